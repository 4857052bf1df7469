//! Whether a scene is safe to play. A scene from a file and a scene built in code both come here.

use std::error::Error;
use std::fmt::{self, Debug, Display};

use super::limits::{self, Limit, MAX_BONUSES};
use super::{Action, Scene};

/// Why a [`Scene`] cannot be played. Its message names the part that is wrong, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SceneError {
    pub(crate) part: ScenePart,
    pub(crate) cause: String,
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
        let cause = &self.cause;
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
    fn refuse(self, cause: impl Into<String>) -> Checked {
        Err(SceneError {
            part: self,
            cause: cause.into(),
        })
    }

    fn check<T: Copy + Debug>(self, name: &str, value: T, limit: Limit<T>) -> Checked {
        if limit.allows(value) {
            return Ok(());
        }
        self.refuse(format!(
            "`{name}`: {value:?} is not allowed; use {}",
            limit.advice
        ))
    }
}

impl Scene {
    /// Finds the first thing that is wrong.
    pub(crate) fn check(&self) -> Checked {
        self.check_rules()?;
        self.check_field()?;
        self.check_fighter()?;
        self.check_bonuses()?;
        self.check_bullets()?;
        self.check_swarm()?;
        self.check_inputs()
    }

    fn check_rules(&self) -> Checked {
        let (part, rules) = (ScenePart::Rules, &self.rules);
        part.check("tick_rate", rules.tick_rate, limits::TICK_RATE)?;
        part.check("tolerance", rules.tolerance, limits::TOLERANCE)?;
        part.check("angle_tolerance", rules.angle_tolerance, limits::TOLERANCE)?;
        part.check("bullet_slots", rules.bullet_slots, limits::BULLET_COUNT)?;
        part.check("bullet_size", rules.bullet_size, limits::POSITIVE)?;
        part.check("bullet_speed", rules.bullet_speed, limits::POSITIVE)?;
        part.check("fire_interval", rules.fire_interval, limits::INTERVAL)
    }

    fn check_field(&self) -> Checked {
        ScenePart::Field.check("min", self.field.min, limits::POINT)?;
        ScenePart::Field.check("max", self.field.max, limits::POINT)?;
        limits::check_field_size(self.field).or_else(|cause| ScenePart::Field.refuse(cause))
    }

    fn check_fighter(&self) -> Checked {
        ScenePart::Fighter.check("position", self.fighter.position, limits::POINT)?;
        ScenePart::Fighter.check("speed", self.fighter.speed, limits::POSITIVE)?;
        if let Some(rate) = self.fighter.acceleration {
            ScenePart::Fighter.check("acceleration", rate, limits::POSITIVE)?;
        }
        Ok(())
    }

    fn check_bonuses(&self) -> Checked {
        for (index, &bonus) in self.bonuses.iter().enumerate() {
            if let Err(cause) = limits::check_bonus(bonus) {
                return ScenePart::Bonus(index).refuse(cause);
            }
            if index == MAX_BONUSES as usize {
                return ScenePart::Bonus(index)
                    .refuse("this bonus is past the limit of 100,000 bonuses");
            }
        }
        Ok(())
    }

    fn check_bullets(&self) -> Checked {
        let count = self.bullets.len();
        let slots = self.rules.bullet_slots as usize;
        if count > slots {
            return ScenePart::Bullet(slots).refuse(format!(
                "this bullet has no slot, because `bullet_slots` is {slots}; raise it to {count}, or remove bullets"
            ));
        }
        for (index, bullet) in self.bullets.iter().enumerate() {
            ScenePart::Bullet(index).check("position", bullet.position, limits::POINT)?;
            ScenePart::Bullet(index).check("velocity", bullet.velocity, limits::POINT)?;
        }
        Ok(())
    }

    fn check_swarm(&self) -> Checked {
        let Some(swarm) = self.swarm else {
            return Ok(());
        };
        ScenePart::Swarm.check("bullets", swarm.bullets, limits::BULLET_COUNT)?;
        ScenePart::Swarm.check("bonuses", swarm.bonuses, limits::BONUS_COUNT)?;
        ScenePart::Swarm.check("speed", swarm.speed, limits::POSITIVE)?;
        if self.bonus_count() > MAX_BONUSES as usize {
            return ScenePart::Swarm.refuse(
                "the swarm's `bonuses` and the [[bonus]] entries together pass the limit of 100,000",
            );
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
            if let Err(cause) = limits::check_bonus(corners) {
                return ScenePart::Input(place).refuse(format!("`set_bonus`: {cause}"));
            }
            if index as usize >= count {
                return ScenePart::Input(place).refuse(format!(
                    "`set_bonus` has `index` {index}, but there is no such bonus; the scene has {count}, counted from 0"
                ));
            }
        }
        Ok(())
    }

    fn bonus_count(&self) -> usize {
        let seeded = self.swarm.map_or(0, |swarm| swarm.bonuses);
        self.bonuses.len() + seeded as usize
    }
}
