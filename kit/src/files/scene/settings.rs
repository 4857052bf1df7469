//! The tables of a scene file: each setting's key, where it is kept, and its limit. Reading a file
//! and writing one both go by these lists.

use segitiga::math::{Bounds, Vec2};
use segitiga::sim::{Collision, FighterSetup, Launch, Rules, Swarm};

use super::End;
use super::limits::{BONUS_COUNT, BULLET_COUNT, INTERVAL, Limit, POSITIVE, TICK_RATE, TOLERANCE};

pub enum Setting<'a> {
    Count(&'a mut u32, Limit<u32>),
    Number(&'a mut f32, Limit<f32>),
    Optional(&'a mut Option<f32>, Limit<f32>),
    Point(&'a mut Vec2),
    Test(&'a mut Collision),
    Whole(&'a mut u64),
    Checksum(&'a mut u64),
}
use Setting::{Checksum, Count, Number, Optional, Point, Test, Whole};

/// A part of a scene that is one table in a file.
pub trait Table: Copy {
    fn settings(&mut self) -> Vec<(&'static str, Setting<'_>)>;
}

impl Table for Rules {
    #[rustfmt::skip]
    fn settings(&mut self) -> Vec<(&'static str, Setting<'_>)> {
        vec![
            ("tick_rate", Count(&mut self.tick_rate, TICK_RATE)),
            ("collision", Test(&mut self.collision)),
            ("tolerance", Number(&mut self.tolerance, TOLERANCE)),
            ("angle_tolerance", Number(&mut self.angle_tolerance, TOLERANCE)),
            ("bullet_slots", Count(&mut self.bullet_slots, BULLET_COUNT)),
            ("bullet_size", Number(&mut self.bullet_size, POSITIVE)),
            ("bullet_speed", Number(&mut self.bullet_speed, POSITIVE)),
            ("fire_interval", Count(&mut self.fire_interval, INTERVAL)),
        ]
    }
}

impl Table for Bounds {
    fn settings(&mut self) -> Vec<(&'static str, Setting<'_>)> {
        vec![("min", Point(&mut self.min)), ("max", Point(&mut self.max))]
    }
}

impl Table for FighterSetup {
    fn settings(&mut self) -> Vec<(&'static str, Setting<'_>)> {
        vec![
            ("position", Point(&mut self.position)),
            ("speed", Number(&mut self.speed, POSITIVE)),
            ("acceleration", Optional(&mut self.acceleration, POSITIVE)),
        ]
    }
}

impl Table for Swarm {
    fn settings(&mut self) -> Vec<(&'static str, Setting<'_>)> {
        vec![
            ("bullets", Count(&mut self.bullets, BULLET_COUNT)),
            ("bonuses", Count(&mut self.bonuses, BONUS_COUNT)),
            ("speed", Number(&mut self.speed, POSITIVE)),
            ("seed", Whole(&mut self.seed)),
        ]
    }
}

impl Table for Launch {
    fn settings(&mut self) -> Vec<(&'static str, Setting<'_>)> {
        vec![
            ("position", Point(&mut self.position)),
            ("velocity", Point(&mut self.velocity)),
        ]
    }
}

impl Table for End {
    fn settings(&mut self) -> Vec<(&'static str, Setting<'_>)> {
        vec![
            ("ticks", Whole(&mut self.ticks)),
            ("checksum", Checksum(&mut self.checksum)),
        ]
    }
}
