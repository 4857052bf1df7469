//! Which test decides a hit, and what becomes of one bullet under it.

use super::scene::Rules;
use crate::math::{Rectangle, Triangle, Vec2};

/// The test that decides hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Collision {
    /// The original's: [`Triangle::area_test`] on the bullet's centre.
    Area,
    /// [`Triangle::angle_test`] on the bullet's centre.
    Angle,
    /// [`Triangle::exact_test`] on the bullet's centre.
    Exact,
    /// [`Triangle::swept_test`] on the path of the centre in this tick.
    Swept,
}

impl Collision {
    pub(crate) const ALL: [Self; 4] = [Self::Area, Self::Angle, Self::Exact, Self::Swept];

    /// Its name in scene files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Area => "area",
            Self::Angle => "angle",
            Self::Exact => "exact",
            Self::Swept => "swept",
        }
    }

    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl Rules {
    /// Whether a centre at `point` is a hit.
    #[inline]
    pub fn holds(&self, bonus: Triangle, point: Vec2) -> bool {
        match self.collision {
            Collision::Area => bonus.area_test(point, self.tolerance).hit,
            Collision::Angle => bonus.angle_test(point, self.angle_tolerance).hit,
            Collision::Exact | Collision::Swept => bonus.exact_test(point).is_hit(),
        }
    }
}

/// The path of a bullet's centre in one tick. A new bullet's has no length.
#[derive(Clone, Copy, Debug, Default)]
pub struct Step {
    pub from: Vec2,
    pub to: Vec2,
}

pub enum Fate {
    Flies,
    Hit,
    Left,
}

/// Decides what becomes of bullets.
pub struct Referee<'a> {
    pub rules: Rules,
    pub field: Rectangle,
    pub bonuses: &'a [Triangle],
}

impl Referee<'_> {
    /// Tests a bullet against the bonuses `nearby`, and reports each that it hits, and where.
    #[inline]
    pub fn judge(&self, step: Step, nearby: &[u32], mut hit: impl FnMut(u32, Vec2)) -> Fate {
        let in_field = self.is_in_field(step.to);
        let mut fate = if in_field { Fate::Flies } else { Fate::Left };
        if self.rules.collision == Collision::Swept {
            if let Some((bonus, point)) = self.first_contact(step, nearby)
                && (in_field || self.is_in_field(step.from) && self.is_in_field(point))
            {
                hit(bonus, point);
                fate = Fate::Hit;
            }
        } else if in_field {
            // No early exit, as in the original: one bullet hits every bonus that holds it.
            for &bonus in nearby {
                if self.rules.holds(self.bonuses[bonus as usize], step.to) {
                    hit(bonus, step.to);
                    fate = Fate::Hit;
                }
            }
        }
        fate
    }

    /// The earliest contact wins, and a tie goes to the lowest index.
    fn first_contact(&self, step: Step, nearby: &[u32]) -> Option<(u32, Vec2)> {
        let contacts = nearby.iter().filter_map(|&bonus| {
            Some((
                bonus,
                self.bonuses[bonus as usize].swept_test(step.from, step.to)?,
            ))
        });
        let first =
            contacts.min_by(|(i, first), (j, second)| first.t.total_cmp(&second.t).then(i.cmp(j)));
        first.map(|(bonus, contact)| (bonus, contact.point))
    }

    fn is_in_field(&self, point: Vec2) -> bool {
        self.field.projection_test(point).hit
    }
}
