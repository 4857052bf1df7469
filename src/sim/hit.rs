//! What becomes of one bullet in a tick, under any of the four tests. `bullets.rs` is the listing's
//! own loop, for the area test. Every other loop asks here, about the bonuses that may be near.

use super::{Collision, Event, Rules};
use crate::math::{Rectangle, Triangle, Vec2};

/// The path of a bullet's centre in one tick. A new bullet's has no length.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub from: Vec2,
    pub to: Vec2,
}

/// All that decides a hit.
#[derive(Clone, Copy)]
pub struct HitTest<'a> {
    pub rules: &'a Rules,
    pub field: Rectangle,
    pub bonuses: &'a [Triangle],
}

impl HitTest<'_> {
    /// Reports what becomes of the bullet in `slot`, and returns whether it ended. `nearby` lists, in
    /// order, the index of every bonus that it could hit.
    pub fn run(
        &self,
        slot: usize,
        Step { from, to }: Step,
        nearby: impl Iterator<Item = usize>,
        mut report: impl FnMut(Event),
    ) -> bool {
        let is_in_field = |point| self.field.projection_test(point).hit;
        let (stays, mut has_hit) = (is_in_field(to), false);
        if self.rules.collision == Collision::Swept {
            // The earliest contact wins. `min_by` keeps the first of equals, which is the lowest index.
            let contacts = nearby.filter_map(|j| Some((j, self.bonuses[j].swept_test(from, to)?)));
            // A bullet that leaves the field in this step can still hit on its way out.
            if let Some((j, contact)) =
                contacts.min_by(|(_, one), (_, other)| one.t.total_cmp(&other.t))
                && (stays || is_in_field(from) && is_in_field(contact.point))
            {
                report(Event::hit(slot, j, contact.point));
                has_hit = true;
            }
        } else if stays {
            for j in nearby.filter(|&j| self.holds(self.bonuses[j], to)) {
                report(Event::hit(slot, j, to));
                has_hit = true;
            }
        }
        if !has_hit && !stays {
            report(Event::left(slot, to));
        }
        has_hit || !stays
    }

    #[inline]
    fn holds(&self, bonus: Triangle, point: Vec2) -> bool {
        match self.rules.collision {
            Collision::Area => bonus.area_test(point, self.rules.tolerance).hit,
            Collision::Angle => bonus.angle_test(point, self.rules.angle_tolerance).hit,
            Collision::Exact | Collision::Swept => bonus.exact_test(point).is_hit(),
        }
    }
}
