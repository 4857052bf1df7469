//! Checks that a scene is safe to play.

use std::error::Error;
use std::fmt::{self, Debug, Display};

use super::limits::{self, MAX_BONUSES, MAX_BULLETS};
use super::{FighterSetup, Launch, Rules, Scene, Swarm};
use crate::math::{Bounds, Triangle, Vec2};

/// Why a [`Scene`] cannot be played. Its message names the part that is wrong, and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SceneError {
    /// A value is outside its [limits]. The text says which, and what is allowed.
    OutOfRange(String),
    /// The field is less than 0.001 wide or high.
    EmptyField,
    /// The corners of the bonus with this index are on one line.
    FlatBonus(usize),
    /// The scene lists more than [`MAX_BONUSES`].
    TooManyBonuses,
    /// The scene's bonuses and its swarm's together are more than [`MAX_BONUSES`].
    TooManySwarmBonuses,
    /// The scene starts with more bullets than it has slots.
    TooManyBullets {
        /// How many bullets it starts with.
        bullets: usize,
        /// How many slots it has.
        slots: usize,
    },
}

impl Display for SceneError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfRange(message) => out.write_str(message),
            Self::EmptyField => out.write_str(
                "field: the field is empty; `max` must be greater than `min` in both x and y, by 0.001 or more",
            ),
            Self::FlatBonus(index) => write!(
                out,
                "bonus {index}: this bonus has no area, because its corners are on one line; move one off it"
            ),
            Self::TooManyBonuses => write!(
                out,
                "bonus {MAX_BONUSES}: this bonus is past the limit of 100,000 bonuses"
            ),
            Self::TooManySwarmBonuses => out.write_str(
                "swarm: its `bonuses` and the scene's together pass the limit of 100,000",
            ),
            Self::TooManyBullets { bullets, slots } => write!(
                out,
                "bullet {slots}: this bullet has no slot, because `bullet_slots` is {slots}; \
                 raise it to {bullets}, or remove bullets"
            ),
        }
    }
}

impl Error for SceneError {}

type Checked = Result<(), SceneError>;

// Each struct is taken apart in full, so that a new field does not compile until it is checked.
impl Scene {
    /// Checks the scene as [`World::from_scene`](super::World::from_scene) does, without the cost of
    /// making a world.
    ///
    /// # Errors
    ///
    /// The first thing that is wrong with it.
    pub fn check(&self) -> Result<(), SceneError> {
        let Self {
            rules,
            field,
            fighter,
            bonuses,
            bullets,
            swarm,
        } = self;
        check_rules(*rules)?;
        check_field(*field)?;
        check_fighter(*fighter)?;
        for (index, &bonus) in bonuses.iter().enumerate() {
            check_bonus(index, bonus)?;
        }
        check_bullets(bullets, rules.bullet_slots as usize)?;
        swarm.map_or(Ok(()), |swarm| check_swarm(swarm, bonuses.len()))
    }
}

fn check_rules(rules: Rules) -> Checked {
    let Rules {
        tick_rate,
        collision: _,
        tolerance,
        angle_tolerance,
        bullet_slots,
        bullet_size,
        bullet_speed,
        fire_interval,
    } = rules;
    let part = Part(&"rules");
    part.count("tick_rate", tick_rate, limits::TICK_RATE.into_inner())?;
    part.tolerance("tolerance", tolerance)?;
    part.tolerance("angle_tolerance", angle_tolerance)?;
    part.count("bullet_slots", bullet_slots, (0, MAX_BULLETS))?;
    part.positive("bullet_size", bullet_size)?;
    part.positive("bullet_speed", bullet_speed)?;
    let interval = limits::FIRE_INTERVAL.into_inner();
    part.count("fire_interval", fire_interval, interval)
}

fn check_field(field: Bounds) -> Checked {
    let part = Part(&"field");
    part.point("min", field.min)?;
    part.point("max", field.max)?;
    // In a much smaller field, the field test's squares underflow.
    if field.size().x < 0.001 || field.size().y < 0.001 {
        return Err(SceneError::EmptyField);
    }
    Ok(())
}

fn check_fighter(fighter: FighterSetup) -> Checked {
    let FighterSetup {
        position,
        speed,
        acceleration,
    } = fighter;
    let part = Part(&"fighter");
    part.point("position", position)?;
    part.positive("speed", speed)?;
    acceleration.map_or(Ok(()), |rate| part.positive("acceleration", rate))
}

pub(super) fn check_bonus(index: usize, bonus: Triangle) -> Checked {
    if !bonus
        .corners()
        .into_iter()
        .all(|corner| limits::POINT.contains(corner))
    {
        return Err(SceneError::OutOfRange(format!(
            "bonus {index}: this bonus has a corner that is not finite, or is past the limit of ±1,000,000"
        )));
    }
    if bonus.is_degenerate() {
        return Err(SceneError::FlatBonus(index));
    }
    if index >= MAX_BONUSES as usize {
        return Err(SceneError::TooManyBonuses);
    }
    Ok(())
}

fn check_bullets(bullets: &[Launch], slots: usize) -> Checked {
    if bullets.len() > slots {
        let bullets = bullets.len();
        return Err(SceneError::TooManyBullets { bullets, slots });
    }
    for (index, &Launch { position, velocity }) in bullets.iter().enumerate() {
        let part = Part(&format_args!("bullet {index}"));
        part.point("position", position)?;
        part.point("velocity", velocity)?;
    }
    Ok(())
}

fn check_swarm(swarm: Swarm, other_bonuses: usize) -> Checked {
    let Swarm {
        bullets,
        bonuses,
        speed,
        seed: _,
    } = swarm;
    let part = Part(&"swarm");
    part.count("bullets", bullets, (0, MAX_BULLETS))?;
    part.count("bonuses", bonuses, (0, MAX_BONUSES))?;
    part.positive("speed", speed)?;
    if other_bonuses + bonuses as usize > MAX_BONUSES as usize {
        return Err(SceneError::TooManySwarmBonuses);
    }
    Ok(())
}

/// The name of the part of the scene whose values are being checked, for the message.
struct Part<'a>(&'a dyn Display);

impl Part<'_> {
    fn count(&self, name: &str, count: u32, (least, most): (u32, u32)) -> Checked {
        let allowed = format_args!("a whole number from {least} to {most}");
        self.require((least..=most).contains(&count), name, count, allowed)
    }

    fn positive(&self, name: &str, number: f32) -> Checked {
        let allowed = "a positive number, above 0 and up to the limit of 1,000,000";
        self.require(limits::POSITIVE.contains(&number), name, number, allowed)
    }

    fn tolerance(&self, name: &str, number: f32) -> Checked {
        let allowed = "a finite number, 0 or more";
        self.require(limits::TOLERANCE.contains(&number), name, number, allowed)
    }

    fn point(&self, name: &str, point: Vec2) -> Checked {
        let allowed = "finite numbers within the limit of ±1,000,000";
        self.require(limits::POINT.contains(point), name, point, allowed)
    }

    fn require(
        &self,
        is_ok: bool,
        name: &str,
        value: impl Debug,
        allowed: impl Display,
    ) -> Checked {
        if is_ok {
            return Ok(());
        }
        let Self(part) = self;
        Err(SceneError::OutOfRange(format!(
            "{part}: `{name}`: {value:?} is not allowed; use {allowed}"
        )))
    }
}
