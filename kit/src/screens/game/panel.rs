//! The panel that More folds out: time, the rules, the fighter and the scene.

use super::time::NO_REWIND;
use super::what_if::{BULLET_SPEEDS, TOLERANCES};
use super::{GameScreen, SLOW_MOTIONS};
use crate::files::scene;
use crate::screens::Screen;
use crate::screens::command::{Command, Field, GameCommand, GameField, Tool};
use crate::screens::common;
use crate::screens::form::Form;
use crate::screens::keys::Shell;
use crate::screens::page::{Item, Pick};
use crate::teach::lessons::nearest_stop;
use crate::words::typed::Typed;
use crate::words::{Phrase, phrase, test_name};
use segitiga::sim::Collision;

const ABOUT_TICKS: Phrase = phrase("A tick is one step of the game's clock. Red marks are hits.");
const ABOUT_SPEED: Phrase =
    phrase("That speed is for the fighter's shots. The scene's own bullets keep theirs.");
const ABOUT_DRAGGING: Phrase = phrase("Drag a bonus or its corners, or type them here.");
const TOOLS: [(Tool, Phrase); 3] = [
    (Tool::Fly, phrase("Flies")),
    (Tool::Waypoint, phrase("Adds a waypoint")),
    (Tool::Aim, phrase("Aims")),
];

/// The limit on the timeline's marks, since more could not be told apart.
const MAX_MARKS: u64 = 200;

impl GameScreen {
    pub(super) fn panel(&self, form: Form<'_>) -> Vec<Item> {
        let mut items = self.time_section(form);
        items.extend(self.what_if_section(form));
        items.extend(self.fighter_section(form));
        items.extend(self.scene_section(form));
        let mut others = vec![form.button(phrase("Lessons"), Command::NextLesson)];
        if form.shell == Shell::Browser {
            others.push(form.button(phrase("For teachers"), Screen::Teacher));
        }
        items.push(Item::Controls(others));
        items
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
