//! Tests one bullet that the narrow phase could not decide, against the bonuses that the grid lists.

use super::grid::Grid;
use crate::math::{Rectangle, Triangle, Vec2};
use crate::sim::scene::Rules;
use crate::sim::{Collision, Event};

/// The path of a bullet's centre in one tick. A new bullet's has no length.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub from: Vec2,
    pub to: Vec2,
}

pub struct Fallback<'a> {
    pub rules: Rules,
    pub field: Rectangle,
    pub bonuses: &'a [Triangle],
    pub grid: &'a Grid,
}

impl Fallback<'_> {
    /// Reports what becomes of the bullet in `slot`, and returns whether it ended. `nearby` is
    /// scratch space for the list of the bonuses along a step.
    #[inline(never)]
    pub fn test(
        &self,
        slot: usize,
        step: Step,
        nearby: &mut Vec<u32>,
        mut report: impl FnMut(Event),
    ) -> bool {
        let in_field = self.is_in_field(step.to);
        let mut has_hit = false;
        if self.rules.collision == Collision::Swept {
            self.grid.list_bonuses_along(step.from, step.to, nearby);
            if let Some((bonus, point)) = self.first_contact(step, nearby)
                && (in_field || self.is_in_field(step.from) && self.is_in_field(point))
            {
                report(Event::hit(slot, bonus as usize, point));
                has_hit = true;
            }
        } else if in_field {
            for &bonus in self.grid.bonuses_at(step.to) {
                if self.holds(self.bonuses[bonus as usize], step.to) {
                    report(Event::hit(slot, bonus as usize, step.to));
                    has_hit = true;
                }
            }
        }
        if !has_hit && !in_field {
            report(Event::left(slot, step.to));
        }
        has_hit || !in_field
    }

    #[inline]
    fn holds(&self, bonus: Triangle, point: Vec2) -> bool {
        match self.rules.collision {
            Collision::Area => bonus.area_test(point, self.rules.tolerance).hit,
            Collision::Angle => bonus.angle_test(point, self.rules.angle_tolerance).hit,
            Collision::Exact | Collision::Swept => bonus.exact_test(point).is_hit(),
        }
    }

    /// `nearby` is in order of index and `min_by` keeps the first of equals, so the lowest wins a tie.
    fn first_contact(&self, step: Step, nearby: &[u32]) -> Option<(u32, Vec2)> {
        let contacts = nearby.iter().filter_map(|&bonus| {
            let contact = self.bonuses[bonus as usize].swept_test(step.from, step.to)?;
            Some((bonus, contact))
        });
        let (bonus, contact) = contacts.min_by(|(_, one), (_, other)| one.t.total_cmp(&other.t))?;
        Some((bonus, contact.point))
    }

    fn is_in_field(&self, point: Vec2) -> bool {
        self.field.projection_test(point).hit
    }
}
