//! One `[[input]]` of a scene file: a tick and an action.

use toml::de::DeValue;

use super::Input;
use super::limits::{BULLET_COUNT, POSITIVE, TOLERANCE};
use super::values::{self, Keys, Value};
use super::write::{corners, number, point};
use crate::files::Refusal;
use crate::words::{message, phrase};
use segitiga::sim::Action;

type ReadAction = fn(Value) -> Result<Action, Refusal>;

#[rustfmt::skip]
const ACTIONS: [(&str, ReadAction); 15] = [
    ("move_to", |value| value.point().map(Action::MoveTo)),
    ("add_waypoint", |value| value.point().map(Action::AddWaypoint)),
    ("fire_at", |value| value.point().map(Action::FireAt)),
    ("fire", |value| if_true(value, Action::Fire)),
    ("hold_fire", |value| value.read(|toml| toml.as_bool(), phrase("true or false")).map(Action::HoldFire)),
    ("steer", steer),
    ("acceleration", |value| value.number(POSITIVE).map(Some).map(Action::SetAcceleration)),
    ("constant_speed", |value| if_true(value, Action::SetAcceleration(None))),
    ("collision", |value| value.test().map(Action::SetCollision)),
    ("swarm_bullets", |value| value.count(BULLET_COUNT).map(Action::SetSwarmBullets)),
    ("reset", |value| if_true(value, Action::Reset)),
    ("wait", |value| if_true(value, Action::Wait)),
    ("set_bonus", set_bonus),
    ("tolerance", |value| value.number(TOLERANCE).map(Action::SetTolerance)),
    ("bullet_speed", |value| value.number(POSITIVE).map(Action::SetBulletSpeed)),
];

pub fn read(entry: Value) -> Result<Input, Refusal> {
    let names = [&["tick"], &ACTIONS.map(|(name, _)| name)[..]].concat();
    let values = entry.table(&names, Keys::Optional, "[[input]]")?;
    let tick = values[0].map_or(Ok(0), Value::whole)?;
    let mut actions = Vec::new();
    for (value, (_, read)) in values[1..].iter().zip(ACTIONS) {
        actions.extend(value.map(read).transpose()?);
    }
    match actions[..] {
        [action] => Ok(Input { tick, action }),
        [] => entry.refuse(message!(
            "this [[input]] has no action; add one of these: {actions}",
            actions = names[1..].join(", ")
        )),
        _ => entry.refuse(message!(
            "this [[input]] has more than one action; give each an [[input]] of its own"
        )),
    }
}

fn if_true(value: Value, action: Action) -> Result<Action, Refusal> {
    let read = |toml: &DeValue| toml.as_bool()?.then_some(action);
    value.read(read, phrase("true, or leave the entry out"))
}

fn steer(value: Value) -> Result<Action, Refusal> {
    let sign = |toml: &DeValue| values::finite(toml).filter(|sign| [-1.0, 0.0, 1.0].contains(sign));
    let signs = |toml: &DeValue| values::several(toml, sign);
    let [x, y] = value.read(signs, phrase("[x, y], each -1, 0 or 1"))?;
    Ok(Action::Steer(x as i8, y as i8))
}

fn set_bonus(value: Value) -> Result<Action, Refusal> {
    let example = "{ index = 0, corners = [[ax, ay], [bx, by], [cx, cy]] }";
    let values = value.table(&["index", "corners"], Keys::Required, example)?;
    let values: Vec<Value> = values.into_iter().flatten().collect();
    let advice = phrase("a bonus's place in the scene, counting from 0");
    Ok(Action::SetBonus {
        index: values[0].read(values::count, advice)?,
        corners: values[1].corners()?,
    })
}

// `Action` may gain variants. This lint, and a test, keep the last arm from losing one.
#[deny(clippy::wildcard_enum_match_arm)]
pub fn write(Input { tick, action }: Input) -> String {
    let action = match action {
        Action::MoveTo(to) => format!("move_to = {}", point(to)),
        Action::AddWaypoint(to) => format!("add_waypoint = {}", point(to)),
        Action::FireAt(target) => format!("fire_at = {}", point(target)),
        Action::Fire => "fire = true".into(),
        Action::HoldFire(is_held) => format!("hold_fire = {is_held}"),
        Action::Steer(x, y) => format!("steer = [{}, {}]", x.signum(), y.signum()),
        Action::SetAcceleration(rate) => match rate {
            Some(rate) => format!("acceleration = {}", number(rate)),
            None => "constant_speed = true".into(),
        },
        Action::SetCollision(test) => format!("collision = \"{}\"", test.name()),
        Action::SetBonus { index, corners: to } => {
            format!(
                "\n[input.set_bonus]\nindex = {index}\ncorners = {}",
                corners(to)
            )
        }
        Action::SetTolerance(tolerance) => format!("tolerance = {}", number(tolerance)),
        Action::SetBulletSpeed(speed) => format!("bullet_speed = {}", number(speed)),
        Action::SetSwarmBullets(count) => format!("swarm_bullets = {count}"),
        Action::Reset => "reset = true".into(),
        Action::Wait => "wait = true".into(),
        _ => unreachable!("{action:?} has no form in a scene file"),
    };
    format!("\n[[input]]\ntick = {tick}\n{action}\n")
}
