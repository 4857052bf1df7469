//! From a scene to text. Every value is written out, so the file depends on no default.

use toml::Spanned;

use super::VERSION;
use super::document::{
    BonusEntry, BulletEntry, Document, EndTable, FieldTable, FighterTable, RulesTable, SwarmTable,
};
use super::input::InputEntry;
use super::values::{
    BonusCount, BulletCount, Checksum, Corners, Interval, Point, Positive, Test, TickRate,
    Tolerance, Whole,
};
use crate::sim::scene::{End, Input, Scene};

pub fn write(scene: &Scene) -> Result<String, toml::ser::Error> {
    let Scene {
        rules,
        field,
        fighter,
        ..
    } = *scene;
    let bonuses = scene.bonuses.iter().map(|&bonus| BonusEntry {
        corners: unplaced(Corners(bonus)),
    });
    let bullets = scene.bullets.iter().map(|bullet| BulletEntry {
        position: Point(bullet.position),
        velocity: Point(bullet.velocity),
    });
    toml::to_string(&Document {
        version: Some(Whole(VERSION as u64)),
        rules: Some(unplaced(RulesTable {
            tick_rate: Some(TickRate(rules.tick_rate)),
            collision: Some(Test(rules.collision)),
            tolerance: Some(Tolerance(rules.tolerance)),
            angle_tolerance: Some(Tolerance(rules.angle_tolerance)),
            bullet_slots: Some(BulletCount(rules.bullet_slots)),
            bullet_size: Some(Positive(rules.bullet_size)),
            bullet_speed: Some(Positive(rules.bullet_speed)),
            fire_interval: Some(Interval(rules.fire_interval)),
        })),
        field: Some(unplaced(FieldTable {
            min: Some(Point(field.min)),
            max: Some(Point(field.max)),
        })),
        fighter: Some(unplaced(FighterTable {
            position: Some(Point(fighter.position)),
            speed: Some(Positive(fighter.speed)),
            acceleration: fighter.acceleration.map(Positive),
        })),
        swarm: scene.swarm.map(|swarm| {
            unplaced(SwarmTable {
                bullets: Some(BulletCount(swarm.bullets)),
                bonuses: Some(BonusCount(swarm.bonuses)),
                speed: Some(Positive(swarm.speed)),
                seed: Some(Whole(swarm.seed)),
            })
        }),
        // `bonus = []` must be written: left out, it would mean the classic two.
        bonus: Some(entries(bonuses).unwrap_or_default()),
        bullet: entries(bullets),
        ..ending(&scene.inputs, scene.end)
    })
}

/// Only the last part of a recording. Written over an earlier `[end]`, it makes that file longer.
pub fn write_ending(inputs: &[Input], end: End) -> Result<String, toml::ser::Error> {
    toml::to_string(&ending(inputs, Some(end)))
}

/// Where `[end]` starts, in text from [`write()`] or [`write_ending`].
pub fn end_offset(text: &str) -> usize {
    text.rfind("[end]").unwrap_or(text.len())
}

fn ending(inputs: &[Input], end: Option<End>) -> Document {
    let end = end.map(|end| EndTable {
        ticks: Whole(end.ticks),
        checksum: Checksum(end.checksum),
    });
    Document {
        input: entries(inputs.iter().map(|&input| InputEntry::new(input))),
        end: end.map(unplaced),
        ..Document::default()
    }
}

fn entries<T>(items: impl ExactSizeIterator<Item = T>) -> Option<Vec<Spanned<T>>> {
    (items.len() > 0).then(|| items.map(unplaced).collect())
}

/// Only reading has a use for a value's place in the text.
fn unplaced<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}
