//! Whether a scene is safe to play. A scene from a file and a scene built in code both come here.

use std::error::Error;
use std::fmt::{self, Debug, Display};

use super::limits::{self, Limit, MAX_BONUSES, translatable};
use super::settings::{Setting, Table};
use super::{Action, Scene};

const EMPTY_FIELD: &str = translatable(
    "the field is empty; `max` must be greater than `min` in both x and y, by 0.001 or more",
);
const TOO_MANY_BONUSES: &str = translatable("this bonus is past the limit of 100,000 bonuses");
const TOO_MANY_TOGETHER: &str = translatable(
    "the swarm's `bonuses` and the [[bonus]] entries together pass the limit of 100,000",
);
const NO_SLOT: &str = translatable(
    "this bullet has no slot, because `bullet_slots` is {slots}; raise it to {count}, or remove bullets",
);
const SET_FLAT_BONUS: &str = translatable(
    "`set_bonus`: this bonus has no area, because its corners are on one line; move one off it",
);
const NO_SUCH_BONUS: &str = translatable(
    "`set_bonus` has `index` {index}, but there is no such bonus; the scene has {count}, counted from 0",
);

/// Why a [`Scene`] cannot be played. Its message names the part that is wrong, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SceneError {
    pub(crate) part: ScenePart,
    /// English with gaps, such as `{count}`, and what goes in them. A file's reader translates it.
    pub(crate) cause: &'static str,
    pub(crate) values: Vec<(&'static str, String)>,
}

/// A part of a scene, so that the reader of a file can find its line. A number is a place in the
/// scene's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScenePart {
    Rules,
    Field,
    Fighter,
    Swarm,
    Bonus(usize),
    Bullet(usize),
    Input(usize),
}

impl Display for SceneError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cause = self.cause.to_owned();
        for (gap, value) in &self.values {
            cause = cause.replace(&format!("{{{gap}}}"), value);
        }
        match self.part {
            ScenePart::Rules => write!(out, "rules: {cause}"),
            ScenePart::Field => write!(out, "field: {cause}"),
            ScenePart::Fighter => write!(out, "fighter: {cause}"),
            ScenePart::Swarm => write!(out, "swarm: {cause}"),
            ScenePart::Bonus(index) => write!(out, "bonus {index}: {cause}"),
            ScenePart::Bullet(index) => write!(out, "bullet {index}: {cause}"),
            ScenePart::Input(index) => write!(out, "input {index}: {cause}"),
        }
    }
}

impl Error for SceneError {}

type Checked = Result<(), SceneError>;

impl ScenePart {
    fn refuse(self, cause: &'static str, values: &[(&'static str, &dyn Display)]) -> Checked {
        let values = values.iter().map(|&(gap, value)| (gap, value.to_string()));
        Err(SceneError {
            part: self,
            cause,
            values: values.collect(),
        })
    }

    fn check_table(self, mut table: impl Table) -> Checked {
        for (name, setting) in table.settings() {
            match setting {
                Setting::Count(count, limit) => self.check(name, *count, limit)?,
                Setting::Number(number, limit) | Setting::Optional(Some(number), limit) => {
                    self.check(name, *number, limit)?;
                }
                Setting::Point(point) => self.check(name, *point, limits::POINT)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn check<T: Copy + Debug>(self, name: &str, value: T, limit: Limit<T>) -> Checked {
        if limit.allows(value) {
            return Ok(());
        }
        let value = format!("{value:?}");
        self.refuse(
            "`{name}`: {value} is not allowed; use {advice}",
            &[
                ("name", &name),
                ("value", &value),
                ("advice", &limit.advice),
            ],
        )
    }
}

impl Scene {
    /// Finds the first thing that is wrong.
    pub(crate) fn check(&self) -> Checked {
        ScenePart::Rules.check_table(self.rules)?;
        ScenePart::Field.check_table(self.field)?;
        // In a much smaller field, the field test's squares underflow.
        if self.field.size().x < 0.001 || self.field.size().y < 0.001 {
            return ScenePart::Field.refuse(EMPTY_FIELD, &[]);
        }
        ScenePart::Fighter.check_table(self.fighter)?;
        self.check_bonuses()?;
        self.check_bullets()?;
        if let Some(swarm) = self.swarm {
            ScenePart::Swarm.check_table(swarm)?;
        }
        if self.bonus_count() > MAX_BONUSES as usize {
            return ScenePart::Swarm.refuse(TOO_MANY_TOGETHER, &[]);
        }
        self.check_inputs()
    }

    fn check_bonuses(&self) -> Checked {
        for (index, &bonus) in self.bonuses.iter().enumerate() {
            if let Err(cause) = limits::check_bonus(bonus) {
                return ScenePart::Bonus(index).refuse(cause, &[]);
            }
            if index == MAX_BONUSES as usize {
                return ScenePart::Bonus(index).refuse(TOO_MANY_BONUSES, &[]);
            }
        }
        Ok(())
    }

    fn check_bullets(&self) -> Checked {
        let (count, slots) = (self.bullets.len(), self.rules.bullet_slots as usize);
        if count > slots {
            return ScenePart::Bullet(slots)
                .refuse(NO_SLOT, &[("slots", &slots), ("count", &count)]);
        }
        for (index, &bullet) in self.bullets.iter().enumerate() {
            ScenePart::Bullet(index).check_table(bullet)?;
        }
        Ok(())
    }

    /// A world would ignore a bad `SetBonus`. In a scene it is a mistake that its writer should hear of.
    fn check_inputs(&self) -> Checked {
        let count = self.bonus_count();
        for (place, input) in self.inputs.iter().enumerate() {
            let Action::SetBonus { index, corners } = input.action else {
                continue;
            };
            let part = ScenePart::Input(place);
            if corners.is_degenerate() {
                return part.refuse(SET_FLAT_BONUS, &[]);
            }
            if index as usize >= count {
                return part.refuse(NO_SUCH_BONUS, &[("index", &index), ("count", &count)]);
            }
        }
        Ok(())
    }

    fn bonus_count(&self) -> usize {
        let seeded = self.swarm.map_or(0, |swarm| swarm.bonuses);
        self.bonuses.len() + seeded as usize
    }
}
