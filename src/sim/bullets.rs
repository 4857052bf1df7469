//! The article's `Render_Peluru`, step for step. The classic scene runs this loop once a tick.
//! The comments give the listing's names, and docs/walkthrough.md explains each step.

use super::Event;
use crate::math::{Quad, Rectangle, Triangle, Vec2};

/// A place for one bullet: `Peluru_Fighter(i)`.
#[doc(alias = "Peluru_Fighter")]
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    /// `GO_Active`: whether a bullet is flying in this slot.
    pub active: bool,
    /// `Ax` to `Dy`: its corners.
    pub quad: Quad,
    /// `Vektor`: how far it moves in one tick.
    pub velocity: Vec2,
    /// Where it was last tested, which is where the screen shows it.
    pub shown: Quad,
}

/// Tests every bullet against the field and the bonuses, and moves those that fly on.
#[doc(alias = "Render_Peluru")]
pub fn test_and_move(
    bullets: &mut [Slot],
    field: Rectangle,
    bonuses: &[Triangle],
    tolerance: f32,
    mut report: impl FnMut(Event),
) {
    // For i = 0 To 98
    for (i, bullet) in bullets.iter_mut().enumerate() {
        if bullet.active {
            // Titik_Pusat_Poligon: only the centre, P, can hit.
            // The listing keeps it in CenterX_Peluru and CenterY_Peluru.
            let p = bullet.quad.centre();

            // VektorPeluru, SkalaPro1 and SkalaPro2 (math/rectangle.rs): is P in the field?
            if field.projection_test(p).hit {
                // For j = 0 To 1. It does not stop at a hit, so one bullet can hit two bonuses.
                for (j, bonus) in bonuses.iter().enumerate() {
                    // Do Biru + Hijau + Kuning make Merah, within Toleransi? See math/area.rs.
                    if bonus.area_test(p, tolerance).hit {
                        bullet.active = false;
                        // Hit_Status and Sound2: this event turns the bonus red and plays the sound.
                        report(Event::hit(i, j, p));
                    }
                }
            } else {
                bullet.active = false;
                report(Event::left(i, p));
            }
        }

        if bullet.active {
            // The listing draws here. We note the place, and draw/sprite.rs draws there.
            bullet.shown = bullet.quad;

            // Translasi: add the bullet's vector to its corners.
            bullet.quad = bullet.quad.translate(bullet.velocity);
        }
    }
}
