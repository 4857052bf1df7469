//! The game's words and controls: the status line, the bar, the overlay and the panel.

use super::time::{NO_REWIND, Timings};
use super::what_if::{BULLET_SPEEDS, TOLERANCES};
use super::{GameScreen, SLOW_MOTIONS};
use crate::files::scene;
use crate::screens::Screen;
use crate::screens::command::{Command, Field, GameCommand, GameField, Hold, Tool};
use crate::screens::common;
use crate::screens::form::Form;
use crate::screens::keys::Shell;
use crate::screens::page::{Control, Item, Page, Pick, Widget};
use crate::teach::lessons::nearest_stop;
use crate::view::area_figure::SmallTriangle;
use crate::view::area_words::{self, CONSTRUCTION};
use crate::view::block::{Span, span};
use crate::words::typed::Typed;
use crate::words::{Phrase, fill, phrase, test_name};
use segitiga::sim::Collision;

const HINTS: Phrase = phrase("Arrows: fly     Click: go there     Right click: aim");

const ABOUT_TICKS: Phrase = phrase("A tick is one step of the game's clock. Red marks are hits.");
const ABOUT_SPEED: Phrase =
    phrase("That speed is for the fighter's shots. The scene's own bullets keep theirs.");
const ABOUT_DRAGGING: Phrase = phrase("Drag a bonus or its corners, or type them here.");
const TOOLS: [(Tool, Phrase); 3] = [
    (Tool::Fly, phrase("Flies")),
    (Tool::Waypoint, phrase("Adds a waypoint")),
    (Tool::Aim, phrase("Aims")),
];

/// More marks than this could not be told apart on a slider.
const MAX_MARKS: u64 = 200;

/// What a tap does, if it does not fly. The control that chose the tool may be out of sight.
fn about_tool(tool: Tool) -> Option<Phrase> {
    match tool {
        Tool::Fly => None,
        Tool::Waypoint => Some(phrase("A tap or click adds a waypoint.")),
        Tool::Aim => Some(phrase("A tap or click fires at that point.")),
    }
}

fn welcome(tool: Tool, form: Form<'_>) -> [String; 2] {
    let what_to_do = about_tool(tool).unwrap_or(match form.shell {
        Shell::Browser => phrase("Tap or click to fly, and fire at a triangle."),
        Shell::Desktop => phrase("Fly with the arrows or a click, and fire at a triangle."),
    });
    [phrase("Segitiga: hit or miss?"), what_to_do].map(|words| form.lang.say(words).into())
}

impl GameScreen {
    pub(in crate::screens) fn page(&self, form: Form<'_>) -> Page {
        let mut page = Page {
            welcome: self.is_plain().then(|| welcome(self.tool, form)),
            title: self.name.clone(),
            status: self.status(form),
            hints: form.lang.say(about_tool(self.tool).unwrap_or(HINTS)).into(),
            bar: self.bar(form),
            ..Page::default()
        };
        self.add_end_of_recording(&mut page, form);
        if self.explain {
            self.add_overlay(&mut page, form);
        }
        if self.shows_panel {
            page.panel.extend(self.time_section(form));
            page.panel.extend(self.what_if_section(form));
            page.panel.extend(self.fighter_section(form));
            page.panel.extend(self.scene_section(form));
            let mut others = vec![form.button(phrase("Lessons"), Command::NextLesson)];
            if form.shell == Shell::Browser {
                others.push(form.button(phrase("For teachers"), Screen::Teacher));
            }
            page.panel.push(Item::Controls(others));
        }
        page
    }

    /// Whether this is the calm first screen. The rest is under More.
    fn is_plain(&self) -> bool {
        !self.shows_panel && !self.explain
    }

    fn status(&self, form: Form<'_>) -> Vec<Span> {
        let Form { lang, theme, .. } = form;
        let world = self.shown();
        let hits: Vec<String> = match world.hits().len() {
            1..=6 => world.hits().map(|hits| lang.count(hits)).collect(),
            _ => vec![lang.count(world.hits().sum())],
        };
        let mut status = vec![span(
            theme.text,
            fill!(lang, "Hits: {hits}", hits = hits.join(" · ")),
        )];
        let test = world.rules().collision;
        if !self.is_plain() || test != Collision::Area {
            status.push(span(
                theme.text,
                fill!(lang, "Test: {test}", test = lang.say(test_name(test))),
            ));
        }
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
            status.push(span(theme.quiet, lang.say(phrase("accelerating"))));
        }
        if self.slow_motion > 1 {
            status.push(span(
                theme.yellow,
                fill!(lang, "Slow motion 1/{times}", times = self.slow_motion),
            ));
        }
        let ticks_left = self.timeline().length() - world.ticks();
        if ticks_left > 0 && !self.play.is_paused {
            let seconds = ticks_left
                .div_ceil(world.tick_rate().into())
                .saturating_mul(self.slow_motion.into());
            status.push(span(
                theme.yellow,
                fill!(lang, "Replaying, {seconds} s left", seconds),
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

    fn add_end_of_recording(&self, page: &mut Page, form: Form<'_>) {
        let (Some(reached), Some(end)) = (self.play.reached, self.timeline().recorded_end()) else {
            return;
        };
        let [reached, recorded] = [reached, end.checksum].map(|sum| format!("{sum:016x}"));
        if reached == recorded {
            page.result = Some(fill!(
                form.lang,
                "The recording ended with checksum {reached}, which matches",
                reached
            ));
        } else {
            page.problems.push(fill!(
                form.lang,
                "The recording ended with checksum {reached}, which does not match its {recorded}",
                reached,
                recorded
            ));
        }
    }

    fn bar(&self, form: Form<'_>) -> Vec<Control> {
        let press = Command::Hold(Hold::Fire);
        let release = Command::LetGo(Hold::Fire);
        let mut bar = vec![form.control(
            phrase("Fire"),
            form.key(&press),
            Widget::Trigger { press, release },
        )];
        // A phone has no right button.
        let is_aiming = self.tool == Tool::Aim;
        if is_aiming && self.is_plain() || form.shell == Shell::Browser && !self.is_plain() {
            let other_tool = if is_aiming { Tool::Fly } else { Tool::Aim };
            bar.push(form.checkbox(phrase("Aim"), is_aiming, GameCommand::Tool(other_tool)));
        }
        bar.push(form.checkbox(phrase("Outlines"), self.outlines, GameCommand::Outlines));
        let [pause, step_back, step] = common::time_controls(form, self.play.is_paused);
        if !self.is_plain() {
            bar.push(form.checkbox(phrase("Explain"), self.explain, GameCommand::Explain));
            bar.extend([pause, step_back, step, common::reset(form)]);
        } else if self.play.is_paused {
            bar.push(pause);
        }
        bar.push(Control {
            is_main: true,
            ..form.button(phrase("Learn"), Screen::Path)
        });
        bar.push(form.checkbox(phrase("More"), self.shows_panel, GameCommand::Panel));
        bar
    }

    fn add_overlay(&self, page: &mut Page, form: Form<'_>) {
        let Some(subject) = self.subject() else {
            return page
                .overlay
                .push(form.remark(phrase("This scene has no bonus to explain")));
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
                form.checkbox(phrase("Zoom"), self.is_zoomed, GameCommand::ZoomToFigure),
                form.checkbox(
                    phrase("Pause on hit"),
                    self.pauses_on_hit,
                    GameCommand::PauseOnHit,
                ),
                self.open_in_lesson(form),
            ]),
        ];
    }

    fn open_in_lesson(&self, form: Form<'_>) -> Control {
        Control {
            is_enabled: !self.shown().bonuses().is_empty(),
            ..form.button(phrase("Open in lesson"), Command::OpenInLesson)
        }
    }

    fn time_section(&self, form: Form<'_>) -> Vec<Item> {
        let mut items = vec![form.heading(phrase("Time"))];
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
        items.push(Item::Controls(vec![form.choice(
            phrase("Slow motion"),
            Some(next),
            speeds,
        )]));
        // The overlay has these two when it is on show.
        if !self.explain {
            items.push(Item::Controls(vec![
                form.checkbox(
                    phrase("Pause on hit"),
                    self.pauses_on_hit,
                    GameCommand::PauseOnHit,
                ),
                self.open_in_lesson(form),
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
            phrase("Tick"),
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
            form.heading(phrase("What if")),
            Item::Controls(vec![form.choice(
                phrase("Test"),
                Some(Command::Game(GameCommand::NextTest)),
                tests,
            )]),
            slider(
                GameField::Tolerance,
                phrase("Tolerance"),
                &TOLERANCES,
                rules.tolerance,
            ),
            slider(
                GameField::BulletSpeed,
                phrase("Bullet speed"),
                &BULLET_SPEEDS,
                rules.bullet_speed,
            ),
        ];
        if self.is_swarm() || !world.scene().bullets.is_empty() {
            items.push(form.remark(ABOUT_SPEED));
        }
        if self.is_swarm() {
            items.push(Item::Controls(vec![
                form.button(phrase("Bullets ÷ 10"), GameCommand::FewerBullets),
                form.button(phrase("Bullets × 10"), GameCommand::MoreBullets),
            ]));
        }
        let index = self.play.chosen_bonus;
        if let Some(bonus) = world.bonuses().get(index) {
            let which = form.number(
                Field::Game(GameField::Bonus),
                form.lang.say(phrase("Bonus")),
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
        items.push(Item::Controls(common::undo_and_redo(form)));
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
            form.heading(phrase("Fighter")),
            Item::Controls(vec![form.choice(phrase("A click"), None, tools)]),
            form.coordinates(form.lang.say(phrase("Target")), field, target),
            Item::Controls(vec![
                form.button(phrase("Click on the target"), GameCommand::UseTool),
            ]),
            Item::Controls(vec![form.checkbox(
                phrase("Acceleration"),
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
            form.heading(phrase("Scene")),
            Item::Controls(vec![form.choice(phrase("Built in"), None, scenes)]),
        ];
        if form.shell == Shell::Desktop {
            items.push(form.remark(phrase("Or drop a scene file on the window.")));
        }
        items
    }
}
