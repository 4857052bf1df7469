//! The game's words and controls: the status line, the bar, the overlay and the panel.

use super::time::{NO_REWIND, Timings};
use super::what_if::{BULLET_SPEEDS, TOLERANCES};
use super::{GameScreen, SLOW_MOTIONS};
use crate::files::scene;
use crate::screens::command::{Command, Field, GameCommand, GameField, Hold, Tool};
use crate::screens::common;
use crate::screens::form::Form;
use crate::screens::keys::Shell;
use crate::screens::page::{Control, Item, Page, Pick, Widget};
use crate::sim::Collision;
use crate::teach::lessons::nearest_stop;
use crate::view::area_figure::SmallTriangle;
use crate::view::area_words::{self, CONSTRUCTION};
use crate::view::block::{Span, span};
use crate::words::typed::Typed;
use crate::words::{Phrase, fill, phrase, test_name};

const HINTS: Phrase = phrase("Arrows: fly     Click: go there     Right click: aim");
const EASED: Phrase = phrase("accelerating");
const MATCHES: Phrase = phrase("The recording ended with checksum {reached}, which matches");
const DIFFERS: Phrase =
    phrase("The recording ended with checksum {reached}, which does not match its {recorded}");

const FIRE: Phrase = phrase("Fire");
const OUTLINES: Phrase = phrase("Outlines");
const EXPLAIN: Phrase = phrase("Explain");
const LESSONS: Phrase = phrase("Lessons");
const MORE: Phrase = phrase("More");
const ZOOM: Phrase = phrase("Zoom");
const NO_BONUS: Phrase = phrase("This scene has no bonus to explain");

const TIME: Phrase = phrase("Time");
const ABOUT_TICKS: Phrase = phrase("A tick is one step of the game's clock. Red marks are hits.");
const TICK: Phrase = phrase("Tick");
const SPEED: Phrase = phrase("Slow motion");
const WHAT_IF: Phrase = phrase("What if");
const TEST: Phrase = phrase("Test");
const TOLERANCE: Phrase = phrase("Tolerance");
const BULLET_SPEED: Phrase = phrase("Bullet speed");
const ABOUT_SPEED: Phrase =
    phrase("That speed is for the fighter's shots. The scene's own bullets keep theirs.");
const BONUS: Phrase = phrase("Bonus");
const ABOUT_DRAGGING: Phrase = phrase("Drag a bonus or its corners, or type them here.");
const MORE_BULLETS: Phrase = phrase("Bullets × 10");
const FEWER_BULLETS: Phrase = phrase("Bullets ÷ 10");
const FIGHTER: Phrase = phrase("Fighter");
const TOOL: Phrase = phrase("A click");
const TOOLS: [(Tool, Phrase); 3] = [
    (Tool::Fly, phrase("Flies")),
    (Tool::Waypoint, phrase("Adds a waypoint")),
    (Tool::Aim, phrase("Aims")),
];
const TARGET: Phrase = phrase("Target");
const USE_TOOL: Phrase = phrase("Click on the target");
const AIM: Phrase = phrase("Aim");
const ACCELERATION: Phrase = phrase("Acceleration");
const SCENE: Phrase = phrase("Scene");
const BUILT_IN: Phrase = phrase("Built in");
const ABOUT_DROPPING: Phrase = phrase("Or drop a scene file on the window.");

/// More marks than this could not be told apart on a slider.
const MAX_MARKS: u64 = 200;

impl GameScreen {
    pub(in crate::screens) fn page(&self, form: Form<'_>) -> Page {
        let mut page = Page {
            is_game: true,
            title: self.name.clone(),
            status: self.status(form),
            hints: form.lang.say(HINTS).into(),
            notice: self.end_of_recording(form),
            bar: self.bar(form),
            ..Page::default()
        };
        if self.explain {
            self.add_overlay(&mut page, form);
        }
        if self.shows_panel {
            page.panel.extend(self.time_section(form));
            page.panel.extend(self.what_if_section(form));
            page.panel.extend(self.fighter_section(form));
            page.panel.extend(self.scene_section(form));
        }
        page
    }

    fn status(&self, form: Form<'_>) -> Vec<Span> {
        let Form { lang, theme, .. } = form;
        let world = self.shown();
        let hits: Vec<String> = match world.hits().len() {
            1..=6 => world.hits().map(|hits| lang.count(hits)).collect(),
            _ => vec![lang.count(world.hits().sum())],
        };
        let mut status = vec![
            span(
                theme.text,
                fill!(lang, "Hits: {hits}", hits = hits.join(" · ")),
            ),
            span(
                theme.text,
                fill!(
                    lang,
                    "Test: {test}",
                    test = lang.say(test_name(world.rules().collision))
                ),
            ),
        ];
        if self.is_swarm() {
            status.push(span(
                theme.text,
                fill!(
                    lang,
                    "Bullets: {count}",
                    count = lang.count(world.bullet_count() as u64)
                ),
            ));
            if let Some(Timings { tick, frame }) = self.timings {
                status.push(span(
                    theme.quiet,
                    fill!(
                        lang,
                        "tick {tick} ms, frame {frame} ms",
                        tick = lang.hundredths(tick),
                        frame = lang.hundredths(frame)
                    ),
                ));
            }
        }
        if world.fighter().mover.acceleration().is_some() {
            status.push(span(theme.quiet, lang.say(EASED)));
        }
        if self.slow_motion > 1 {
            status.push(span(
                theme.yellow,
                fill!(lang, "Slow motion 1/{times}", times = self.slow_motion),
            ));
        }
        if self.play.is_paused {
            status.push(span(
                theme.yellow,
                fill!(lang, "Paused, next tick {tick}", tick = world.ticks()),
            ));
        }
        status
    }

    fn end_of_recording(&self, form: Form<'_>) -> Option<String> {
        let reached = format!("{:016x}", self.play.reached?);
        let recorded = format!("{:016x}", self.timeline().recorded_end()?.checksum);
        let words = if reached == recorded {
            MATCHES
        } else {
            DIFFERS
        };
        Some(
            form.lang
                .fill(words, &[("reached", &reached), ("recorded", &recorded)]),
        )
    }

    fn bar(&self, form: Form<'_>) -> Vec<Control> {
        let press = Command::Game(GameCommand::Hold(Hold::Fire));
        let release = Command::Game(GameCommand::LetGo(Hold::Fire));
        let mut bar =
            vec![form.control(FIRE, form.key(&press), Widget::Trigger { press, release })];
        // A phone has no right button.
        if form.shell == Shell::Browser {
            let is_aiming = self.tool == Tool::Aim;
            let other_tool = if is_aiming { Tool::Fly } else { Tool::Aim };
            bar.push(form.checkbox(AIM, is_aiming, GameCommand::Tool(other_tool)));
        }
        bar.push(form.checkbox(OUTLINES, self.outlines, GameCommand::Outlines));
        bar.push(form.checkbox(EXPLAIN, self.explain, GameCommand::Explain));
        bar.extend(common::time_controls(form, self.play.is_paused));
        bar.push(common::reset(form));
        bar.push(form.button(LESSONS, Command::NextLesson));
        bar.push(form.checkbox(MORE, self.shows_panel, GameCommand::Panel));
        bar
    }

    fn add_overlay(&self, page: &mut Page, form: Form<'_>) {
        let Some(subject) = self.subject() else {
            return page.overlay.push(form.remark(NO_BONUS));
        };
        let Form { lang, theme, .. } = form;
        let world = self.shown();
        let parts = SmallTriangle::OPTIONS
            .into_iter()
            .zip(SmallTriangle::OPTION_NAMES)
            .map(|(part, name)| {
                form.pick(
                    name,
                    part == self.construction,
                    GameCommand::Construction(part),
                )
            });
        page.verdict = Some(area_words::verdict(&subject.test(world), lang, theme));
        page.overlay_steps_aside = self.overlay_steps_aside(subject);
        page.overlay = vec![
            Item::Working(subject.working(world, self.construction, lang, theme)),
            Item::Words(subject.caption(world, lang, theme)),
            Item::Controls(vec![form.choice(
                CONSTRUCTION,
                Some(Command::Game(GameCommand::NextConstruction)),
                parts,
            )]),
            Item::Controls(vec![
                form.checkbox(ZOOM, self.is_zoomed, GameCommand::ZoomToFigure),
                form.checkbox(
                    phrase("Pause on hit"),
                    self.pauses_on_hit,
                    GameCommand::PauseOnHit,
                ),
                form.button(phrase("Open in lesson"), Command::OpenInLesson),
            ]),
        ];
    }

    fn time_section(&self, form: Form<'_>) -> Vec<Item> {
        let mut items = vec![form.heading(TIME)];
        if self.is_swarm() {
            items.push(form.remark(NO_REWIND));
        } else {
            items.extend([self.timeline_slider(form), form.remark(ABOUT_TICKS)]);
        }
        let speeds = SLOW_MOTIONS.map(|times| Pick {
            label: if times == 1 {
                "1".into()
            } else {
                format!("1/{times}")
            },
            is_chosen: times == self.slow_motion,
            command: Command::Game(GameCommand::SlowMotion(times)),
        });
        let next = Command::Game(GameCommand::NextSlowMotion);
        items.push(Item::Controls(vec![form.choice(SPEED, Some(next), speeds)]));
        // The overlay has these two when it is on show.
        if !self.explain {
            items.push(Item::Controls(vec![
                form.checkbox(
                    phrase("Pause on hit"),
                    self.pauses_on_hit,
                    GameCommand::PauseOnHit,
                ),
                form.button(phrase("Open in lesson"), Command::OpenInLesson),
            ]));
        }
        items
    }

    fn timeline_slider(&self, form: Form<'_>) -> Item {
        let (first, last) = self.timeline().reach().into_inner();
        let now = self.shown().ticks();
        // A mark stands where its hit is first seen: just after its tick.
        let after_hits = self.timeline().hit_ticks().iter().map(|tick| tick + 1);
        let mut marks: Vec<u64> = after_hits
            .filter_map(|ticks| ticks.checked_sub(first))
            .collect();
        marks.dedup_by_key(|mark| *mark * MAX_MARKS / (last - first).max(1));
        form.slider(
            Field::Game(GameField::Tick),
            TICK,
            now.to_string(),
            (now - first, last - first),
            marks,
        )
    }

    fn what_if_section(&self, form: Form<'_>) -> Vec<Item> {
        let world = self.shown();
        let rules = world.rules();
        let typed = |number: f32| Typed::from(number).text(form.lang);
        let slider = |field, label, stops: &[f32], value: f32| {
            let place = (nearest_stop(stops, value) as u64, stops.len() as u64 - 1);
            form.slider(Field::Game(field), label, typed(value), place, Vec::new())
        };
        let tests = Collision::ALL.map(|test| {
            form.pick(
                test_name(test),
                test == rules.collision,
                GameCommand::Test(test),
            )
        });
        let mut items = vec![
            form.heading(WHAT_IF),
            Item::Controls(vec![form.choice(
                TEST,
                Some(Command::Game(GameCommand::NextTest)),
                tests,
            )]),
            slider(
                GameField::Tolerance,
                TOLERANCE,
                &TOLERANCES,
                rules.tolerance,
            ),
            slider(
                GameField::BulletSpeed,
                BULLET_SPEED,
                &BULLET_SPEEDS,
                rules.bullet_speed,
            ),
        ];
        if self.is_swarm() || !world.scene().bullets.is_empty() {
            items.push(form.remark(ABOUT_SPEED));
        }
        if self.is_swarm() {
            items.push(Item::Controls(vec![
                form.button(FEWER_BULLETS, GameCommand::FewerBullets),
                form.button(MORE_BULLETS, GameCommand::MoreBullets),
            ]));
        }
        let index = self.play.chosen_bonus;
        if let Some(bonus) = world.bonuses().get(index) {
            let which = form.number(
                Field::Game(GameField::Bonus),
                form.lang.say(BONUS),
                index.to_string(),
            );
            items.extend([form.remark(ABOUT_DRAGGING), Item::Controls(vec![which])]);
            for (corner, (name, point)) in
                ["A", "B", "C"].into_iter().zip(bonus.corners()).enumerate()
            {
                let field = |axis| Field::Game(GameField::Corner { corner, axis });
                items.push(form.coordinates(name, field, [typed(point.x), typed(point.y)]));
            }
        }
        items
    }

    fn fighter_section(&self, form: Form<'_>) -> [Item; 5] {
        let target =
            [self.target.x, self.target.y].map(|number| Typed::from(number).text(form.lang));
        let field = |axis| Field::Game(GameField::Target { axis });
        let tools =
            TOOLS.map(|(tool, name)| form.pick(name, tool == self.tool, GameCommand::Tool(tool)));
        let accelerates = self.shown().fighter().mover.acceleration().is_some();
        [
            form.heading(FIGHTER),
            Item::Controls(vec![form.choice(TOOL, None, tools)]),
            form.coordinates(form.lang.say(TARGET), field, target),
            Item::Controls(vec![form.button(USE_TOOL, GameCommand::UseTool)]),
            Item::Controls(vec![form.checkbox(
                ACCELERATION,
                accelerates,
                GameCommand::Acceleration,
            )]),
        ]
    }

    fn scene_section(&self, form: Form<'_>) -> Vec<Item> {
        let scenes = scene::BUILT_IN.map(|(name, _)| Pick {
            label: name.into(),
            is_chosen: name == self.name,
            command: Command::OpenBuiltIn(name),
        });
        let mut items = vec![
            form.heading(SCENE),
            Item::Controls(vec![form.choice(BUILT_IN, None, scenes)]),
        ];
        if form.shell == Shell::Desktop {
            items.push(form.remark(ABOUT_DROPPING));
        }
        items
    }
}
