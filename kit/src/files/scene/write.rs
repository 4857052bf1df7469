//! Writes a scene as TOML. Every value is written out, so the file depends on no default.

use super::SceneFile;
use super::settings::{Setting, Table};
use super::{End, Input};
use super::{VERSION, input};
use segitiga::math::{Triangle, Vec2};

pub fn write(SceneFile { scene, inputs, end }: &SceneFile) -> String {
    let mut text = format!("version = {VERSION}\n");
    if scene.bonuses.is_empty() {
        // Without this line, the scene would get the classic two bonuses.
        text += "bonus = []\n";
    }
    text += &table("[rules]", scene.rules);
    text += &table("[field]", scene.field);
    text += &table("[fighter]", scene.fighter);
    text.extend(scene.swarm.map(|swarm| table("[swarm]", swarm)));
    for &bonus in &scene.bonuses {
        text += &format!("\n[[bonus]]\ncorners = {}\n", corners(bonus));
    }
    for &bullet in &scene.bullets {
        text += &table("[[bullet]]", bullet);
    }
    text += &write_inputs(inputs);
    text.extend(end.map(write_end));
    text
}

pub fn write_inputs(inputs: &[Input]) -> String {
    inputs.iter().copied().map(input::write).collect()
}

/// Writes the `[end]` table. It comes last, so that a recording can grow by writing more inputs and
/// a new end over it.
pub fn write_end(end: End) -> String {
    table("[end]", end)
}

fn table(header: &str, mut table: impl Table) -> String {
    let mut text = format!("\n{header}\n");
    for (key, setting) in table.settings() {
        let value = match setting {
            Setting::Count(count, _) => count.to_string(),
            Setting::Number(value, _) | Setting::Optional(Some(value), _) => number(*value),
            Setting::Optional(None, _) => continue,
            Setting::Point(at) => point(*at),
            Setting::Test(test) => format!("\"{}\"", test.name()),
            Setting::Whole(whole) => whole.to_string(),
            Setting::Checksum(checksum) => format!("\"{checksum:016x}\""),
        };
        text += &format!("{key} = {value}\n");
    }
    text
}

/// The shortest form that reads back as the same `f32`, given that TOML reads it as an `f64` first.
pub fn number(number: f32) -> String {
    let wide = match number.to_string().parse::<f64>() {
        Ok(short) if short as f32 == number => short,
        _ => number.into(),
    };
    let point = if wide.fract() == 0.0 { ".0" } else { "" };
    format!("{wide}{point}")
}

pub fn point(Vec2 { x, y }: Vec2) -> String {
    format!("[{}, {}]", number(x), number(y))
}

pub fn corners(triangle: Triangle) -> String {
    format!("[{}]", triangle.corners().map(point).join(", "))
}
