//! What `run` prints. Events are written as they happen, so a long run needs no memory for them.

use std::cell::RefCell;
use std::io::{self, Write};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::playback::Playback;
use crate::files::scene::End;
use crate::screens::page::{Item, Page};
use crate::screens::timeline::Timeline;
use crate::view::block::Block;
use segitiga::math::Vec2;
use segitiga::sim::Event;

/// Plays, and prints one JSON object.
pub fn json(out: &mut impl Write, playback: &mut Playback<'_>, events: bool) -> io::Result<()> {
    let mut serializer = serde_json::Serializer::new(&mut *out);
    let mut object = serializer.serialize_map(None)?;
    if events {
        let events = playback.events().filter_map(EventJson::new);
        object.serialize_entry("events", &Streamed(RefCell::new(events)))?;
    }
    playback.play_to_end();

    let world = playback.screens.world();
    let fighter = FighterJson {
        position: world.fighter_position().into(),
        moving: world.fighter().is_moving(),
    };
    let bonuses: Vec<_> = world.hits().map(|hits| json!({ "hits": hits })).collect();
    object.serialize_entry("ticks", &world.ticks())?;
    object.serialize_entry("checksum", &format!("{:016x}", world.checksum()))?;
    object.serialize_entry("fighter", &fighter)?;
    object.serialize_entry("bullets", &world.bullet_count())?;
    object.serialize_entry("bonuses", &bonuses)?;
    if let Some(index) = playback.screens.lesson() {
        object.serialize_entry("lesson", index.name)?;
    }
    object.end()?;
    writeln!(out)
}

/// A list that is written while its items are still being made.
struct Streamed<I>(RefCell<I>);

impl<I: Iterator<Item: Serialize>> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}

#[derive(Serialize)]
struct FighterJson {
    position: [f32; 2],
    moving: bool,
}

#[derive(Serialize)]
struct EventJson {
    tick: u64,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    bullet: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bonus: Option<u32>,
    point: [f32; 2],
}

impl EventJson {
    fn new((tick, event): (u64, Event)) -> Option<Self> {
        let (kind, bullet, bonus, point) = match event {
            Event::Hit {
                bullet,
                bonus,
                point,
                ..
            } => ("hit", Some(bullet), Some(bonus), point),
            Event::Left { bullet, point, .. } => ("left", Some(bullet), None, point),
            Event::Arrived { point, .. } => ("arrived", None, None, point),
            _ => return None,
        };
        Some(Self {
            tick,
            kind,
            bullet,
            bonus,
            point: point.into(),
        })
    }
}

/// Plays, and prints for a person to read.
pub fn text(out: &mut impl Write, playback: &mut Playback<'_>, events: bool) -> io::Result<()> {
    if events {
        for (tick, event) in playback.events() {
            write_event(out, tick, event)?;
        }
    }
    playback.play_to_end();
    match playback.screens.lesson() {
        Some(index) => write_lesson(out, index.name, playback.screens.page()),
        None => write_game(out, playback.screens.timeline()),
    }
}

/// The working and the verdict, as the picture shows them.
fn write_lesson(out: &mut impl Write, name: &str, page: Page) -> io::Result<()> {
    writeln!(out, "lesson     {name}")?;
    for item in &page.panel {
        let Item::Working(blocks) = item else {
            continue;
        };
        for line in blocks.iter().filter_map(plain_line) {
            writeln!(out, "           {line}")?;
        }
    }
    if let Some(verdict) = page.verdict {
        writeln!(out, "verdict    {}", verdict.text)?;
    }
    Ok(())
}

fn plain_line(block: &Block) -> Option<String> {
    match block {
        Block::Heading(text) => Some(text.clone()),
        Block::Prose(span) | Block::Swatch(span, _) => Some(span.text.clone()),
        Block::Row(spans) => Some(spans.iter().map(|span| span.text.as_str()).collect()),
        Block::Bars(_) | Block::Gap | Block::Goal { .. } => None,
    }
}

fn write_event(out: &mut impl Write, tick: u64, event: Event) -> io::Result<()> {
    let (what, Vec2 { x, y }) = match event {
        Event::Hit {
            bullet,
            bonus,
            point,
            ..
        } => (format!("bullet {bullet} hit bonus {bonus}"), point),
        Event::Left { bullet, point, .. } => (format!("bullet {bullet} left the field"), point),
        Event::Arrived { point, .. } => ("the fighter arrived".into(), point),
        _ => return Ok(()),
    };
    writeln!(out, "tick {tick}: {what} at ({x}, {y})")
}

fn write_game(out: &mut impl Write, timeline: &Timeline) -> io::Result<()> {
    let world = timeline.world();
    let Vec2 { x, y } = world.fighter_position();
    let is_moving = world.fighter().is_moving();
    let motion = if is_moving { "moving" } else { "still" };
    writeln!(out, "ticks      {}", world.ticks())?;
    writeln!(out, "collision  {}", world.rules().collision.name())?;
    writeln!(out, "fighter    {motion} at ({x}, {y})")?;
    writeln!(out, "bullets    {} in flight", world.bullet_count())?;

    let bonuses = world.hits().len();
    if bonuses <= 10 {
        for (bonus, hits) in world.hits().enumerate() {
            let unit = if hits == 1 { "hit" } else { "hits" };
            writeln!(out, "bonus {bonus}    {hits} {unit}")?;
        }
    } else {
        let red = world.hits().filter(|&hits| hits > 0).count();
        let hits: u64 = world.hits().sum();
        writeln!(out, "bonuses    {red} of {bonuses} red, {hits} hits in all")?;
    }

    let end = End::of(world);
    let is_verified = timeline.end_in_file() == Some(end);
    let remark = if is_verified { ", as recorded" } else { "" };
    writeln!(out, "checksum   {:016x}{remark}", end.checksum)
}
