//! Changing the rules in the middle of play. Each change is an action, so it records and rewinds.

use super::{GameScreen, MOST_BULLETS_IN_BROWSER};
use crate::files::scene::limits::CORNERS;
use crate::geometry::with_axis;
use crate::screens::command::GameField;
use crate::screens::keys::Shell;
use crate::words::{Message, Phrase, fill, message, phrase, test_name};
use segitiga::math::{Triangle, Vec2};
use segitiga::sim::limits::{self, MAX_BULLETS};
use segitiga::sim::{Action, Collision};

/// The acceleration for a scene that names none, in units a tick each tick.
const USUAL_ACCELERATION: f32 = 2.0;
/// Where the sliders stop. Any other value can be typed.
pub const TOLERANCES: [f32; 12] = [
    0.0, 0.001, 0.01, 0.1, 0.5, 2.0, 10.0, 100.0, 500.0, 2000.0, 5000.0, 20000.0,
];
pub const BULLET_SPEEDS: [f32; 12] = [
    2.0, 5.0, 10.0, 20.0, 30.0, 40.0, 60.0, 80.0, 120.0, 160.0, 240.0, 400.0,
];

const ACCELERATING: Phrase = phrase("The fighter speeds up and brakes on routes");
const CONSTANT_SPEED: Phrase = phrase("The fighter flies routes at constant speed");
const NOT_A_SWARM: Phrase = phrase("That key is for swarms: choose the swarm scene under More");
const BAD_SPEED: Phrase = phrase("A speed is above 0, and at most 1,000,000");
const BAD_CORNER: Phrase = phrase("The corners must not lie on one line, nor beyond ±1,000,000");

pub fn test_notice(test: Collision) -> Message {
    Message::new(|lang| {
        fill!(
            lang,
            "The {test} test now decides hits",
            test = lang.say(test_name(test))
        )
    })
}

impl GameScreen {
    /// The number that a field stands for.
    pub(in crate::screens) fn number(&self, field: GameField) -> Option<f32> {
        let on_axis = |point: Vec2, axis: usize| [point.x, point.y][axis];
        Some(match field {
            GameField::Tick => self.shown().ticks() as f32,
            GameField::Tolerance => self.shown().rules().tolerance,
            GameField::BulletSpeed => self.shown().rules().bullet_speed,
            GameField::Target { axis } => on_axis(self.target, axis),
            GameField::Bonus => self.play.chosen_bonus as f32,
            GameField::Corner { corner, axis } => {
                let bonus = self.shown().bonuses().get(self.play.chosen_bonus)?;
                on_axis(bonus.corners()[corner], axis)
            }
        })
    }

    /// Leaves a test that is too slow for the scene's swarm, which would freeze a window.
    /// A recording must play as it was made.
    pub fn avoid_slow_test(&mut self) {
        if self.play.timeline.end_in_file().is_none() {
            self.leave_test_if_slow();
        }
    }

    /// The person's choice of a test, in a step that can be undone.
    pub(super) fn change_test(&mut self, wanted: Collision) {
        let test = self.fast_enough(wanted);
        self.change_rule(Action::SetCollision(test), false);
    }

    /// Returns `wanted`, or the next test after it that is fast enough, and says which it is.
    fn fast_enough(&mut self, wanted: Collision) -> Collision {
        let mut test = wanted;
        while self.shown().is_too_slow(test, self.shown().swarm_bullets()) {
            test = next_test(test);
        }
        let passed_over = Message::new(|lang| {
            fill!(
                lang,
                "Passed over the {test} test: its halo is too wide for the grid, so it is too slow for this swarm",
                test = lang.say(test_name(wanted))
            )
        });
        self.notice = Some(if test == wanted {
            test_notice(test)
        } else {
            passed_over
        });
        test
    }

    pub(super) fn leave_test_if_slow(&mut self) {
        let test = self.shown().rules().collision;
        if self.shown().is_too_slow(test, self.shown().swarm_bullets()) {
            let test = self.fast_enough(test);
            self.play.set(Action::SetCollision(test));
        }
    }

    pub(super) fn resize_swarm(&mut self, count: u32) {
        match self.set_swarm_bullets(count) {
            Ok(()) => {}
            Err(why) if self.is_swarm() => {
                self.notice = Some(Message::new(|lang| {
                    fill!(
                        lang,
                        "That would make {count}. {limit}",
                        count = lang.count(count.into()),
                        limit = why.text(lang)
                    )
                }));
            }
            Err(why) => self.notice = Some(why),
        }
    }

    pub(super) fn set_swarm_bullets(&mut self, count: u32) -> Result<(), Message> {
        if !self.is_swarm() {
            return Err(NOT_A_SWARM.into());
        }
        let most = match self.shell {
            Shell::Desktop => MAX_BULLETS,
            Shell::Browser => MOST_BULLETS_IN_BROWSER,
        };
        if !(1..=most).contains(&count) {
            return Err(Message::new(|lang| {
                fill!(
                    lang,
                    "A swarm has from 1 to {most} bullets",
                    most = lang.count(most.into())
                )
            }));
        }
        self.change_rule(Action::SetSwarmBullets(count), false);
        Ok(())
    }

    pub(super) fn switch_acceleration(&mut self) {
        let world = self.shown();
        let (rate, notice) = match world.fighter().mover.acceleration() {
            Some(_) => (None, CONSTANT_SPEED),
            None => (
                world
                    .scene()
                    .fighter
                    .acceleration
                    .or(Some(USUAL_ACCELERATION)),
                ACCELERATING,
            ),
        };
        self.change_rule(Action::SetAcceleration(rate), false);
        self.notice = Some(notice.into());
    }

    /// Gives a bonus new corners, if they make a triangle. It is part of a gesture, so
    /// that a drag, or a typed corner and the refused ones that it lets in, are one step.
    pub(super) fn set_bonus(&mut self, index: usize, corners: Triangle) -> Result<(), Message> {
        if !(CORNERS.allows)(corners) || corners.is_degenerate() {
            return Err(BAD_CORNER.into());
        }
        let index = index as u32;
        self.change_rule(Action::SetBonus { index, corners }, true);
        // That hit was on another triangle.
        self.play.hit_on_show = None;
        Ok(())
    }

    /// Enters the numbers of several corner fields at once. The other corners are the set-up's,
    /// since those on show may be from before they were typed.
    pub(in crate::screens) fn enter_corners(
        &mut self,
        entries: &[(GameField, f32)],
    ) -> Result<(), Message> {
        let index = self.play.chosen_bonus;
        let is_on_show = |&(field, number): &(GameField, f32)| self.number(field) == Some(number);
        let Some(bonus) = self.play.latest_bonus(index) else {
            return Ok(());
        };
        if entries.iter().all(is_on_show) {
            return Ok(());
        }
        let mut corners = bonus.corners();
        for &(field, number) in entries {
            if let GameField::Corner { corner, axis } = field {
                corners[corner] = with_axis(corners[corner], axis, number);
            }
        }
        self.set_bonus(index, Triangle::new(corners[0], corners[1], corners[2]))
    }

    pub(in crate::screens) fn enter(
        &mut self,
        field: GameField,
        number: f32,
    ) -> Result<(), Message> {
        match field {
            GameField::Tick => {
                let reach = self.play.timeline.reach();
                self.seek(whole_number(number, *reach.start(), *reach.end())?);
            }
            GameField::Tolerance if limits::TOLERANCE.contains(&number) => {
                self.change_rule(Action::SetTolerance(number), false);
            }
            GameField::Tolerance => return Err(phrase("A tolerance is 0 or more").into()),
            GameField::BulletSpeed if limits::POSITIVE.contains(&number) => {
                self.change_rule(Action::SetBulletSpeed(number), false);
            }
            GameField::BulletSpeed => return Err(BAD_SPEED.into()),
            GameField::Target { axis } => {
                let target = with_axis(self.target, axis, number);
                if !limits::POINT.contains(target) {
                    return Err(phrase("A coordinate is within ±1,000,000").into());
                }
                self.target = target;
            }
            GameField::Bonus => {
                let last = self.shown().bonuses().len().saturating_sub(1);
                self.play.chosen_bonus = whole_number(number, 0, last as u64)? as usize;
            }
            GameField::Corner { .. } => self.enter_corners(&[(field, number)])?,
        }
        Ok(())
    }

    pub(in crate::screens) fn slide(&mut self, field: GameField, position: u64) {
        let stop = |stops: [f32; 12]| stops[position.min(11) as usize];
        // Every stop is a value that is allowed.
        match field {
            GameField::Tick => _ = self.seek(self.play.timeline.reach().start() + position),
            GameField::Tolerance => self.change_rule(Action::SetTolerance(stop(TOLERANCES)), true),
            GameField::BulletSpeed => {
                self.change_rule(Action::SetBulletSpeed(stop(BULLET_SPEEDS)), true)
            }
            GameField::Target { .. } | GameField::Bonus | GameField::Corner { .. } => {}
        }
    }
}

fn whole_number(number: f32, least: u64, most: u64) -> Result<u64, Message> {
    if number.fract() == 0.0 && (least as f32..=most as f32).contains(&number) {
        Ok((number as u64).clamp(least, most))
    } else {
        Err(message!(
            "Give a whole number from {least} to {most}",
            least,
            most
        ))
    }
}

/// The test after this one, and after the last the first.
pub(super) fn next_test(test: Collision) -> Collision {
    let mut from_this = Collision::ALL
        .into_iter()
        .skip_while(|&other| other != test);
    from_this.nth(1).unwrap_or(Collision::ALL[0])
}
