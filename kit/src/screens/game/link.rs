//! The game in a link: its scene, how it is shown, and what the player has changed in its rules.

use super::{GameScreen, SLOW_MOTIONS};
use crate::files::link::{Link, index_below, one_of};
use crate::files::scene;
use crate::screens::command::GameField;
use crate::screens::set_up::is_scenes_own;
use crate::view::area_figure::SmallTriangle;
use crate::view::masking::Masking;
use crate::words::typed::{Typed, excerpt};
use crate::words::{Message, Phrase, message, phrase};
use segitiga::math::{Triangle, vec2};
use segitiga::sim::{Action, Collision, limits};

const BAD_ACCELERATION: Phrase =
    phrase("an acceleration is from 0 to 1,000,000, and 0 is constant speed");

const MASKINGS: [(&str, Masking); 2] = [
    ("two-pass", Masking::TwoPass),
    ("one-pass", Masking::OnePass),
];

impl GameScreen {
    pub(in crate::screens) fn link(&self) -> Link {
        let mut link = Link::default();
        link.add(
            if self.is_built_in() { "scene" } else { "file" },
            &self.name,
        );
        self.add_to(&mut link);
        link
    }

    pub fn is_built_in(&self) -> bool {
        scene::BUILT_IN.iter().any(|&(name, _)| name == self.name)
    }

    fn add_to(&self, link: &mut Link) {
        link.add_flag("outlines", self.outlines);
        link.add_flag("explain", self.explain);
        if let Some(option @ 1..) = SmallTriangle::OPTIONS
            .iter()
            .position(|&part| part == self.construction)
        {
            link.add("view", option);
        }
        link.add_flag("zoom", self.is_zoomed);
        link.add_flag("pause-on-hit", self.pauses_on_hit);
        if self.slow_motion > 1 {
            link.add("slow-motion", self.slow_motion);
        }
        if let Some((name, _)) = MASKINGS
            .iter()
            .find(|&&(_, masking)| Some(masking) == self.masking)
        {
            link.add("masking", name);
        }
        // A link cannot carry a file, so it has no use for that scene's settings.
        if self.is_built_in() {
            for setting in self.play.set_up().iter() {
                // The scene's own value needs no key, unless its script would change it.
                if self.timeline().script_sets(setting)
                    || !is_scenes_own(self.shown().scene(), setting)
                {
                    add_setting(link, setting);
                }
            }
        }
    }

    /// Shows the link's game, in a step that can be undone. A link with none of the game's keys,
    /// such as a misspelt one, leaves the game as it was.
    pub(in crate::screens) fn follow(&mut self, link: &mut Link) {
        self.replace(|game| {
            let keys = link.keys().count();
            game.set_up(link);
            link.keys().count() < keys
        });
    }

    pub(super) fn set_up(&mut self, link: &mut Link) {
        self.follow_view(link);
        self.follow_scene(link);
        self.follow_settings(link);
    }

    pub(super) fn follow_view(&mut self, link: &mut Link) {
        self.outlines = link.take_flag("outlines");
        self.explain = link.take_flag("explain");
        let option = link.take("view", |value| {
            index_below(value, SmallTriangle::OPTIONS.len())
        });
        self.construction = SmallTriangle::OPTIONS[option.unwrap_or(0)];
        self.is_zoomed = link.take_flag("zoom");
        self.pauses_on_hit = link.take_flag("pause-on-hit");
        let speeds = SLOW_MOTIONS.map(|times| times.to_string());
        let speeds: Vec<(&str, u32)> = speeds
            .iter()
            .map(String::as_str)
            .zip(SLOW_MOTIONS)
            .collect();
        self.slow_motion = link
            .take("slow-motion", |value| one_of(value, &speeds))
            .unwrap_or(1);
        self.masking = link.take("masking", |name| one_of(name, &MASKINGS));
    }

    fn follow_scene(&mut self, link: &mut Link) {
        let is_open = |name: &str| {
            if name == self.name {
                Ok(())
            } else {
                Err(message!(
                    "a link cannot carry the file `{name}`; open the file itself, under More",
                    name = excerpt(name)
                ))
            }
        };
        if link.take("file", is_open).is_none() {
            let names = scene::BUILT_IN.map(|(name, _)| (name, name));
            let name = link.take("scene", |name| one_of(name, &names));
            let name = name.unwrap_or("classic");
            if let Some(scene) = scene::read_built_in(name) {
                self.load(name.into(), scene);
            }
        }
    }

    /// Each rule is set as its control would set it, so the same values are refused.
    fn follow_settings(&mut self, link: &mut Link) {
        link.take_numbers("tolerance", |[number]| {
            self.enter(GameField::Tolerance, number.to_f32())
        });
        link.take_numbers("bullet-speed", |[number]| {
            self.enter(GameField::BulletSpeed, number.to_f32())
        });
        link.take_numbers("acceleration", |[number]| {
            self.set_acceleration(number.to_f32())
        });
        link.take("bullets", |value| {
            self.set_swarm_bullets(value.parse().unwrap_or(0))
        });
        for index in 0..self.shown().bonuses().len() {
            link.take_numbers(
                &format!("bonus-{index}"),
                |numbers: &[Typed; 6]| -> Result<(), Message> {
                    let [ax, ay, bx, by, cx, cy] = numbers.each_ref().map(Typed::to_f32);
                    self.play.chosen_bonus = index;
                    self.set_bonus(
                        index,
                        Triangle::new(vec2(ax, ay), vec2(bx, by), vec2(cx, cy)),
                    )
                },
            );
        }
        // The test comes last, because whether a test is too slow depends on all the rest.
        let tests = Collision::ALL.map(|test| (test.name(), test));
        if let Some(test) = link.take("collision", |name| one_of(name, &tests)) {
            self.change_test(test);
        }
    }

    fn set_acceleration(&mut self, rate: f32) -> Result<(), Message> {
        if rate != 0.0 && !limits::POSITIVE.contains(&rate) {
            return Err(BAD_ACCELERATION.into());
        }
        self.play
            .set(Action::SetAcceleration((rate > 0.0).then_some(rate)));
        Ok(())
    }
}

fn add_setting(link: &mut Link, action: Action) {
    match action {
        Action::SetCollision(test) => link.add("collision", test.name()),
        Action::SetTolerance(tolerance) => link.add_numbers("tolerance", &[tolerance.into()]),
        Action::SetBulletSpeed(speed) => link.add_numbers("bullet-speed", &[speed.into()]),
        Action::SetAcceleration(rate) => {
            link.add_numbers("acceleration", &[rate.unwrap_or(0.0).into()])
        }
        Action::SetSwarmBullets(count) => link.add("bullets", count),
        Action::SetBonus { index, corners } => {
            let [a, b, c] = corners.corners();
            link.add_numbers(
                &format!("bonus-{index}"),
                &[a.x, a.y, b.x, b.y, c.x, c.y].map(Typed::from),
            );
        }
        _ => {}
    }
}
