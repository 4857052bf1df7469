//! Checks a whole scene file, once each of its values has been read and found within its limit.

use segitiga::sim::limits::MAX_BONUSES;
use segitiga::sim::{Action, SceneError};

use super::SceneFile;
use crate::words::{Message, message};

/// A part of a scene file, so that a refusal can give its line. A number is an index in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Whole,
    Field,
    Swarm,
    Bonus(usize),
    Bullet(usize),
    Input(usize),
}

/// Finds the first part that is wrong, and says why.
pub fn check(file: &SceneFile) -> Result<(), (Part, Message)> {
    file.scene.check().map_err(translated)?;

    // The game would ignore a bad `SetBonus`, but in a file it is a mistake, so it is refused.
    let count =
        file.scene.bonuses.len() + file.scene.swarm.map_or(0, |swarm| swarm.bonuses as usize);
    for (place, input) in file.inputs.iter().enumerate() {
        let cause = match input.action {
            Action::SetBonus { corners, .. } if corners.is_degenerate() => message!(
                "`set_bonus`: this bonus has no area, because its corners are on one line; move one off it"
            ),
            Action::SetBonus { index, .. } if index as usize >= count => message!(
                "`set_bonus` has `index` {index}, but there is no such bonus; the scene has {count}, counted from 0",
                index,
                count
            ),
            _ => continue,
        };
        return Err((Part::Input(place), cause));
    }
    Ok(())
}

fn translated(error: SceneError) -> (Part, Message) {
    match error {
        SceneError::EmptyField => (
            Part::Field,
            message!(
                "the field is empty; `max` must be greater than `min` in both x and y, by 0.001 or more"
            ),
        ),
        SceneError::FlatBonus(index) => (
            Part::Bonus(index),
            message!(
                "this bonus has no area, because its corners are on one line; move one off it"
            ),
        ),
        SceneError::TooManyBonuses => (
            Part::Bonus(MAX_BONUSES as usize),
            message!("this bonus is past the limit of 100,000 bonuses"),
        ),
        SceneError::TooManySwarmBonuses => (
            Part::Swarm,
            message!(
                "the swarm's `bonuses` and the [[bonus]] entries together pass the limit of 100,000"
            ),
        ),
        SceneError::TooManyBullets { bullets, slots } => (
            Part::Bullet(slots),
            message!(
                "this bullet has no slot, because `bullet_slots` is {slots}; raise it to {count}, or remove bullets",
                slots,
                count = bullets
            ),
        ),
        other => (Part::Whole, Message::new(|_| other.to_string())),
    }
}
