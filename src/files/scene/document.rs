//! The shape of a scene file, key for key. Every key may be left out.

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::input::InputEntry;
use super::values::{
    BonusCount, BulletCount, Checked, Checksum, Corners, Interval, Point, Positive, Test, TickRate,
    Tolerance, Whole,
};
use crate::math::Bounds;
use crate::sim::scene::{End, FighterSetup, Launch, Rules, Swarm};

#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    pub version: Option<Whole>,
    pub rules: Option<Spanned<RulesTable>>,
    pub field: Option<Spanned<FieldTable>>,
    pub fighter: Option<Spanned<FighterTable>>,
    pub swarm: Option<Spanned<SwarmTable>>,
    pub bonus: Option<Vec<Spanned<BonusEntry>>>,
    pub bullet: Option<Vec<Spanned<BulletEntry>>>,
    pub input: Option<Vec<Spanned<InputEntry>>>,
    pub end: Option<Spanned<EndTable>>,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "[rules]")]
pub struct RulesTable {
    pub tick_rate: Option<TickRate>,
    pub collision: Option<Test>,
    pub tolerance: Option<Tolerance>,
    pub angle_tolerance: Option<Tolerance>,
    pub bullet_slots: Option<BulletCount>,
    pub bullet_size: Option<Positive>,
    pub bullet_speed: Option<Positive>,
    pub fire_interval: Option<Interval>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "[field]")]
pub struct FieldTable {
    pub min: Option<Point>,
    pub max: Option<Point>,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "[fighter]")]
pub struct FighterTable {
    pub position: Option<Point>,
    pub speed: Option<Positive>,
    pub acceleration: Option<Positive>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "[swarm]")]
pub struct SwarmTable {
    pub bullets: Option<BulletCount>,
    pub bonuses: Option<BonusCount>,
    pub speed: Option<Positive>,
    pub seed: Option<Whole>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "[[bonus]]")]
pub struct BonusEntry {
    pub corners: Spanned<Corners>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "[[bullet]]")]
pub struct BulletEntry {
    pub position: Point,
    pub velocity: Point,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "[end]")]
pub struct EndTable {
    pub ticks: Whole,
    pub checksum: Checksum,
}

impl RulesTable {
    pub fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        set(&mut rules.tick_rate, self.tick_rate);
        set(&mut rules.collision, self.collision);
        set(&mut rules.tolerance, self.tolerance);
        set(&mut rules.angle_tolerance, self.angle_tolerance);
        set(&mut rules.bullet_slots, self.bullet_slots);
        set(&mut rules.bullet_size, self.bullet_size);
        set(&mut rules.bullet_speed, self.bullet_speed);
        set(&mut rules.fire_interval, self.fire_interval);
        rules
    }
}

impl FieldTable {
    pub fn field(&self, mut classic: Bounds) -> Bounds {
        set(&mut classic.min, self.min);
        set(&mut classic.max, self.max);
        classic
    }
}

impl FighterTable {
    pub fn fighter(&self, mut classic: FighterSetup) -> FighterSetup {
        set(&mut classic.position, self.position);
        set(&mut classic.speed, self.speed);
        classic.acceleration = self.acceleration.map(Checked::inner);
        classic
    }
}

impl SwarmTable {
    pub fn swarm(&self) -> Swarm {
        let mut swarm = Swarm::default();
        set(&mut swarm.bullets, self.bullets);
        set(&mut swarm.bonuses, self.bonuses);
        set(&mut swarm.speed, self.speed);
        set(&mut swarm.seed, self.seed);
        swarm
    }
}

impl BulletEntry {
    pub fn launch(&self) -> Launch {
        Launch {
            position: self.position.0,
            velocity: self.velocity.0,
        }
    }
}

impl EndTable {
    pub fn end(&self) -> End {
        End {
            ticks: self.ticks.0,
            checksum: self.checksum.0,
        }
    }
}

/// A key that was left out keeps its default.
fn set<T>(setting: &mut T, given: Option<impl Checked<T>>) {
    if let Some(value) = given {
        *setting = value.inner();
    }
}
