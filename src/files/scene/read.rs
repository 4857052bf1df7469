//! From a file's bytes to a scene that is safe to run.

use std::io::Read;

use toml::Spanned;

use super::document::{Document, FieldTable, FighterTable, RulesTable, SwarmTable};
use super::source::{Piece, for_each_piece, line_at};
use crate::files::{Refusal, text};
use crate::math::{Bounds, Triangle};
use crate::sim::limits::MAX_BONUSES;
use crate::sim::scene::{End, FighterSetup, Launch, Rules, Scene, Swarm};
use crate::sim::{Action, Collision};

const MAX_BYTES: u64 = 64 << 20;
/// In a much smaller field, the field test's squares underflow.
const MIN_FIELD: f32 = 0.001;

pub fn check_size(bytes: u64) -> Result<(), Refusal> {
    if bytes > MAX_BYTES {
        return Err(Refusal::whole_file(
            "is larger than the limit of 64 MiB for a scene file",
        ));
    }
    Ok(())
}

pub fn read(source: impl Read) -> Result<Scene, Refusal> {
    let mut raw = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut raw)?;
    check_size(raw.len() as u64)?;
    let mut bytes = Vec::new();
    text::as_utf8(&raw[..]).read_to_end(&mut bytes)?;
    let mut text = String::from_utf8_lossy(&bytes);
    if !text.contains('\n') {
        text = text.replace('\r', "\n").into();
    }
    // A scene that is pasted from a slide or a web page brings their typography.
    for (fancy, plain) in [('\u{a0}', " "), ('−', "-"), ('“', "\""), ('”', "\"")] {
        if text.contains(fancy) {
            text = text.replace(fancy, plain).into();
        }
    }

    let mut draft = Draft::default();
    for_each_piece(&text, |piece| draft.add(piece.parse()?, piece))?;
    draft.finish(&text)
}

/// A scene that is being gathered from the pieces of a file.
#[derive(Default)]
struct Draft {
    scene: Scene,
    bonuses: Option<Vec<Triangle>>,
    names_a_test: bool,
    tables_seen: Vec<&'static str>,
    /// Where things are in the text, for refusals that have to wait for the whole file.
    bullet_offsets: Vec<usize>,
    swarm_offset: usize,
    /// With the index that each `set_bonus` names.
    set_bonus_offsets: Vec<(usize, u32)>,
}

impl Draft {
    fn add(&mut self, document: Document, piece: &Piece<'_>) -> Result<(), Refusal> {
        if let Some(rules) = self.once("rules", document.rules, piece)? {
            self.names_a_test = rules.collision.is_some();
            self.scene.rules = rules_from(&rules);
        }
        if let Some(field) = self.once("field", document.field, piece)? {
            self.scene.field = field_from(&field, self.scene.field, piece)?;
        }
        if let Some(fighter) = self.once("fighter", document.fighter, piece)? {
            self.scene.fighter = fighter_from(&fighter, self.scene.fighter);
        }
        self.swarm_offset = document
            .swarm
            .as_ref()
            .map_or(self.swarm_offset, |swarm| piece.offset(swarm));
        if let Some(swarm) = self.once("swarm", document.swarm, piece)? {
            self.scene.swarm = Some(swarm_from(&swarm));
        }
        if let Some(end) = self.once("end", document.end, piece)? {
            self.scene.end = Some(End {
                ticks: end.ticks.0,
                checksum: end.checksum.0,
            });
        }
        if let Some(entries) = document.bonus {
            let bonuses = self.bonuses.get_or_insert_default();
            for corners in entries.into_iter().map(|entry| entry.into_inner().corners) {
                let refusal = |cause| Err(piece.refusal(corners.span().start, cause));
                if corners.get_ref().0.is_degenerate() {
                    return refusal(
                        "this bonus has no area, because its corners are on one line; move one off it",
                    );
                }
                if bonuses.len() == MAX_BONUSES as usize {
                    return refusal("this [[bonus]] is past the limit of 100,000 bonuses");
                }
                bonuses.push(corners.get_ref().0);
            }
        }
        for entry in document.bullet.into_iter().flatten() {
            self.bullet_offsets.push(piece.offset(&entry));
            self.scene.bullets.push(Launch {
                position: entry.get_ref().position.0,
                velocity: entry.get_ref().velocity.0,
            });
        }
        for entry in document.input.into_iter().flatten() {
            let input = entry.get_ref().input();
            let input = input.map_err(|cause| piece.refusal(entry.span().start, cause))?;
            if let Action::SetBonus { index, .. } = input.action {
                self.set_bonus_offsets.push((piece.offset(&entry), index));
            }
            self.scene.inputs.push(input);
        }
        Ok(())
    }

    /// The parser refuses a repeated table within a piece. This does so across pieces.
    fn once<T>(
        &mut self,
        name: &'static str,
        table: Option<Spanned<T>>,
        piece: &Piece<'_>,
    ) -> Result<Option<T>, Refusal> {
        let Some(table) = table else { return Ok(None) };
        if self.tables_seen.contains(&name) {
            return Err(piece.refusal(
                table.span().start,
                &format!("[{name}] is given twice; join the two"),
            ));
        }
        self.tables_seen.push(name);
        Ok(Some(table.into_inner()))
    }

    fn finish(self, text: &str) -> Result<Scene, Refusal> {
        let mut scene = self.scene;
        let slots = scene.rules.bullet_slots;
        if let Some(&offset) = self.bullet_offsets.get(slots as usize) {
            let count = scene.bullets.len();
            let cause = format!(
                "{count} [[bullet]] entries, but `bullet_slots` is {slots}; raise it, or remove some"
            );
            return Err(Refusal::at(line_at(text, offset), cause));
        }
        if scene.swarm.is_some() || self.bonuses.is_some() {
            scene.bonuses = self.bonuses.unwrap_or_default();
        }
        if let Some(swarm) = scene.swarm {
            if scene.bonuses.len() + swarm.bonuses as usize > MAX_BONUSES as usize {
                let cause = "the swarm's `bonuses` and the [[bonus]] entries together pass the limit of 100,000";
                return Err(Refusal::at(line_at(text, self.swarm_offset), cause));
            }
            if !self.names_a_test {
                scene.rules.collision = Collision::Exact;
            }
        }
        let count = scene.bonuses.len() as u32 + scene.swarm.map_or(0, |swarm| swarm.bonuses);
        for (offset, index) in self.set_bonus_offsets {
            if index >= count {
                let cause = format!(
                    "`set_bonus` has `index` {index}, but there is no such bonus; the scene has {count}, counted from 0"
                );
                return Err(Refusal::at(line_at(text, offset), cause));
            }
        }
        scene.inputs.sort_by_key(|input| input.tick);
        Ok(scene)
    }
}

fn rules_from(table: &RulesTable) -> Rules {
    let classic = Rules::default();
    Rules {
        tick_rate: table.tick_rate.map_or(classic.tick_rate, |value| value.0),
        collision: table.collision.map_or(classic.collision, |value| value.0),
        tolerance: table.tolerance.map_or(classic.tolerance, |value| value.0),
        angle_tolerance: table
            .angle_tolerance
            .map_or(classic.angle_tolerance, |value| value.0),
        bullet_slots: table
            .bullet_slots
            .map_or(classic.bullet_slots, |value| value.0),
        bullet_size: table
            .bullet_size
            .map_or(classic.bullet_size, |value| value.0),
        bullet_speed: table
            .bullet_speed
            .map_or(classic.bullet_speed, |value| value.0),
        fire_interval: table
            .fire_interval
            .map_or(classic.fire_interval, |value| value.0),
    }
}

fn field_from(table: &FieldTable, classic: Bounds, piece: &Piece<'_>) -> Result<Bounds, Refusal> {
    let min = table
        .min
        .as_ref()
        .map_or(classic.min, |value| value.get_ref().0);
    let max = table
        .max
        .as_ref()
        .map_or(classic.max, |value| value.get_ref().0);
    if (max.x - min.x).min(max.y - min.y) < MIN_FIELD {
        let at = table
            .max
            .as_ref()
            .or(table.min.as_ref())
            .map_or(0, |value| value.span().start);
        let cause = format!(
            "the field is empty; `max` must be greater than `min` in both x and y, by {MIN_FIELD} or more"
        );
        return Err(piece.refusal(at, &cause));
    }
    Ok(Bounds::new(min, max))
}

fn fighter_from(table: &FighterTable, classic: FighterSetup) -> FighterSetup {
    FighterSetup {
        position: table.position.map_or(classic.position, |value| value.0),
        speed: table.speed.map_or(classic.speed, |value| value.0),
        acceleration: table.acceleration.map(|value| value.0),
    }
}

fn swarm_from(table: &SwarmTable) -> Swarm {
    let usual = Swarm::default();
    Swarm {
        bullets: table.bullets.map_or(usual.bullets, |value| value.0),
        bonuses: table.bonuses.map_or(usual.bonuses, |value| value.0),
        speed: table.speed.map_or(usual.speed, |value| value.0),
        seed: table.seed.map_or(usual.seed, |value| value.0),
    }
}
