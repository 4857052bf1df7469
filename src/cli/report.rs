//! What `run` prints. Events are written as they happen, so a long run needs no memory for them.

use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::Path;

use serde::Serialize;

use super::stdout_failure;
use crate::desktop::Failure;
use crate::math::Vec2;
use crate::sim::{Event, World};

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

#[derive(Serialize)]
struct SummaryJson {
    ticks: u64,
    checksum: String,
    fighter: FighterJson,
    bullets: usize,
    bonuses: Vec<BonusJson>,
}

#[derive(Serialize)]
struct FighterJson {
    position: [f32; 2],
    moving: bool,
}

#[derive(Serialize)]
struct BonusJson {
    hits: u64,
}

pub struct Report {
    out: BufWriter<StdoutLock<'static>>,
    json: bool,
    lists_events: bool,
    /// If so, the run goes on even when nobody is reading any more.
    has_files_to_save: bool,
    any_listed: bool,
    error: Option<io::Error>,
}

impl Report {
    pub fn new(json: bool, lists_events: bool, has_files_to_save: bool) -> Self {
        Self {
            out: BufWriter::new(io::stdout().lock()),
            json,
            lists_events,
            has_files_to_save,
            any_listed: false,
            error: None,
        }
    }

    #[inline]
    pub fn event(&mut self, tick: u64, event: Event) {
        if self.lists_events && self.error.is_none() {
            self.error = self.write_event(tick, event).err();
        }
    }

    /// Fails if there is no reason to go on.
    pub fn check(&mut self) -> Result<(), Failure> {
        self.error
            .take_if(|_| !self.has_files_to_save)
            .map_or(Ok(()), |error| Err(stdout_failure(error)))
    }

    pub fn finish<'a>(
        &mut self,
        world: &World,
        mut saved: impl Iterator<Item = &'a Path>,
    ) -> Result<(), Failure> {
        let written = match self.error.take() {
            Some(error) => Err(error),
            None if self.json => self.write_json(world),
            None => self.write_summary(world).and_then(|()| {
                saved.try_for_each(|name| writeln!(self.out, "saved      {}", name.display()))
            }),
        };
        written
            .and_then(|()| self.out.flush())
            .map_err(stdout_failure)
    }

    fn write_event(&mut self, tick: u64, event: Event) -> io::Result<()> {
        let (kind, bullet, bonus, Vec2 { x, y }) = match event {
            Event::Hit {
                bullet,
                bonus,
                point,
            } => ("hit", Some(bullet), Some(bonus), point),
            Event::Left { bullet, point } => ("left", Some(bullet), None, point),
            Event::Arrived { point } => ("arrived", None, None, point),
            Event::Fired { .. } => return Ok(()),
        };
        if self.json {
            self.out.write_all(if self.any_listed {
                b","
            } else {
                b"{\"events\":["
            })?;
            self.any_listed = true;
            return Ok(serde_json::to_writer(
                &mut self.out,
                &EventJson {
                    tick,
                    kind,
                    bullet,
                    bonus,
                    point: [x, y],
                },
            )?);
        }
        match (bullet, bonus) {
            (Some(bullet), Some(bonus)) => {
                writeln!(
                    self.out,
                    "tick {tick}: bullet {bullet} hit bonus {bonus} at ({x}, {y})"
                )
            }
            (Some(bullet), None) => {
                writeln!(
                    self.out,
                    "tick {tick}: bullet {bullet} left the field at ({x}, {y})"
                )
            }
            _ => writeln!(self.out, "tick {tick}: the fighter arrived at ({x}, {y})"),
        }
    }

    fn write_json(&mut self, world: &World) -> io::Result<()> {
        let Vec2 { x, y } = world.fighter_position();
        let summary = serde_json::to_string(&SummaryJson {
            ticks: world.ticks(),
            checksum: format!("{:016x}", world.checksum()),
            fighter: FighterJson {
                position: [x, y],
                moving: world.fighter().is_moving(),
            },
            bullets: world.bullet_count(),
            bonuses: world.hits().map(|hits| BonusJson { hits }).collect(),
        })?;
        // The events may have opened the object already, so the summary goes in without its brace.
        let opening = match (self.lists_events, self.any_listed) {
            (false, _) => "{",
            (true, false) => "{\"events\":[],",
            (true, true) => "],",
        };
        writeln!(self.out, "{opening}{}", &summary[1..])
    }

    fn write_summary(&mut self, world: &World) -> io::Result<()> {
        let (out, Vec2 { x, y }) = (&mut self.out, world.fighter_position());
        writeln!(out, "ticks      {}", world.ticks())?;
        writeln!(out, "collision  {}", world.rules().collision.name())?;
        writeln!(
            out,
            "fighter    {} at ({x}, {y})",
            if world.fighter().is_moving() {
                "moving"
            } else {
                "still"
            }
        )?;
        writeln!(out, "bullets    {} in flight", world.bullet_count())?;
        if world.hits().len() <= 10 {
            for (bonus, hits) in world.hits().enumerate() {
                writeln!(
                    out,
                    "bonus {bonus}    {hits} {}",
                    if hits == 1 { "hit" } else { "hits" }
                )?;
            }
        } else {
            let red = world.hits().filter(|&hits| hits > 0).count();
            writeln!(
                out,
                "bonuses    {red} of {} red, {} hits in all",
                world.hits().len(),
                world.hits().sum::<u64>()
            )?;
        }
        let is_verified = world
            .scene()
            .end
            .is_some_and(|end| (end.ticks, end.checksum) == (world.ticks(), world.checksum()));
        writeln!(
            out,
            "checksum   {:016x}{}",
            world.checksum(),
            if is_verified { ", as recorded" } else { "" }
        )
    }
}
