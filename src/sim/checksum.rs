//! A checksum of a world, to prove that a replay has reached the same state. Programs store it, so
//! it covers only what a player could observe, and its definition never changes.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::World;
use crate::math::Vec2;

impl World {
    /// A fingerprint of the state, the same on every machine and in every release: the tick count,
    /// the fighter's position, each live bullet's slot, centre and velocity, and each bonus's hits.
    #[must_use]
    pub fn checksum(&self) -> u64 {
        let mut hash = FnvHasher::default();
        let mut add = |word: u64| hash.write(&word.to_le_bytes());
        add(self.ticks());
        add(word(self.fighter_position()));
        add(self.bullet_count() as u64);
        for bullet in self.bullets() {
            add(bullet.slot.into());
            add(word(bullet.centre()));
            add(word(bullet.velocity));
        }
        for hits in self.hits() {
            add(hits);
        }
        hash.finish()
    }
}

/// Packs x into the low half of a word and y into the high half. Adding zero makes -0 and 0 one number.
fn word(point: Vec2) -> u64 {
    let Vec2 { x, y } = point + Vec2::ZERO;
    u64::from(x.to_bits()) | u64::from(y.to_bits()) << 32
}
