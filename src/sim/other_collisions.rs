//! The loop of `bullets.rs`, for the three tests that the listing does not have.

use super::Event;
use super::bullets::Slot;
use crate::math::{Contact, Rectangle, Triangle, Vec2};

/// For the angle test and the exact test. `holds` says whether a bonus holds a point.
pub fn test_points_and_move(
    bullets: &mut [Slot],
    field: Rectangle,
    bonuses: &[Triangle],
    holds: impl Fn(Triangle, Vec2) -> bool,
    mut report: impl FnMut(Event),
) {
    for (i, bullet) in active(bullets) {
        let p = bullet.quad.centre();
        if field.projection_test(p).hit {
            for (j, &bonus) in bonuses.iter().enumerate() {
                if holds(bonus, p) {
                    bullet.active = false;
                    report(Event::hit(i, j, p));
                }
            }
        } else {
            bullet.active = false;
            report(Event::left(i, p));
        }
        move_on(bullet);
    }
}

/// For the swept test, which asks about the whole step since the last tick.
pub fn test_steps_and_move(
    bullets: &mut [Slot],
    field: Rectangle,
    bonuses: &[Triangle],
    mut report: impl FnMut(Event),
) {
    let is_in_field = |point| field.projection_test(point).hit;
    for (i, bullet) in active(bullets) {
        let from = bullet.shown.centre();
        let to = bullet.quad.centre();
        // A bullet that leaves the field in this step can still hit on its way out.
        if let Some((j, contact)) = first_contact(bonuses, from, to)
            && (is_in_field(to) || is_in_field(from) && is_in_field(contact.point))
        {
            bullet.active = false;
            report(Event::hit(i, j, contact.point));
        } else if !is_in_field(to) {
            bullet.active = false;
            report(Event::left(i, to));
        }
        move_on(bullet);
    }
}

/// The earliest contact wins, and a tie goes to the lowest index.
fn first_contact(bonuses: &[Triangle], from: Vec2, to: Vec2) -> Option<(usize, Contact)> {
    let mut first: Option<(usize, Contact)> = None;
    for (j, bonus) in bonuses.iter().enumerate() {
        if let Some(contact) = bonus.swept_test(from, to)
            && first.is_none_or(|(_, earliest)| contact.t < earliest.t)
        {
            first = Some((j, contact));
        }
    }
    first
}

fn active(bullets: &mut [Slot]) -> impl Iterator<Item = (usize, &mut Slot)> {
    let numbered = bullets.iter_mut().enumerate();
    numbered.filter(|(_, bullet)| bullet.active)
}

fn move_on(bullet: &mut Slot) {
    bullet.shown = bullet.quad;
    bullet.quad = bullet.quad.translate(bullet.velocity);
}
