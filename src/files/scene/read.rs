//! From a file's bytes to a scene that is safe to run.

use std::io::Read;

use toml::Spanned;

use super::document::{Document, FieldTable, FighterTable, RulesTable, SwarmTable};
use super::source::{Piece, for_each_piece, line_at};
use crate::files::{Refusal, text};
use crate::math::{Bounds, Triangle};
use crate::sim::check::Part;
use crate::sim::scene::{End, FighterSetup, Launch, Rules, Scene, Swarm};
use crate::sim::{Collision, limits};

const MAX_BYTES: u64 = 64 << 20;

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
    offsets: Vec<(Part, usize)>,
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
        if let Some(swarm) = &document.swarm {
            self.offsets.push((Part::Swarm, piece.offset(swarm)));
        }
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
                limits::check_bonus(corners.get_ref().0)
                    .map_err(|cause| piece.refusal(corners.span().start, cause))?;
                let part = Part::Bonus(bonuses.len());
                self.offsets.push((part, piece.offset(&corners)));
                bonuses.push(corners.get_ref().0);
            }
        }
        for entry in document.bullet.into_iter().flatten() {
            let part = Part::Bullet(self.scene.bullets.len());
            self.offsets.push((part, piece.offset(&entry)));
            self.scene.bullets.push(Launch {
                position: entry.get_ref().position.0,
                velocity: entry.get_ref().velocity.0,
            });
        }
        for entry in document.input.into_iter().flatten() {
            let input = entry.get_ref().input();
            let input = input.map_err(|cause| piece.refusal(entry.span().start, cause))?;
            let part = Part::Input(self.scene.inputs.len());
            self.offsets.push((part, piece.offset(&entry)));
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
        if scene.swarm.is_some() || self.bonuses.is_some() {
            scene.bonuses = self.bonuses.unwrap_or_default();
        }
        if scene.swarm.is_some() && !self.names_a_test {
            scene.rules.collision = Collision::Exact;
        }
        if let Err(error) = scene.check() {
            let found = self.offsets.iter().find(|(part, _)| *part == error.part);
            let offset = found.map_or(0, |&(_, offset)| offset);
            return Err(Refusal::at(line_at(text, offset), error.cause));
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
    if let Err(cause) = limits::check_field_size(Bounds::new(min, max)) {
        let at = table
            .max
            .as_ref()
            .or(table.min.as_ref())
            .map_or(0, |value| value.span().start);
        return Err(piece.refusal(at, cause));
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
