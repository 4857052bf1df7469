//! The bonuses and the bullet.

use crate::layers::{Body, Sprite, fire};

/// A gem's shades, from its deepest shadow to its brightest edge.
pub type Shades = [u32; 6];
pub const TEAL: Shades = [0x06525f, 0x08798a, 0x0fa3ad, 0x25cbc8, 0x74ecdf, 0xc4fff5];
pub const RED: Shades = [0x8c0410, 0xb80712, 0xdc0c16, 0xf8181e, 0xff3a34, 0xff8f80];

/// A cut gem that fills the half ABC of its square: lower left, lower right, upper right.
pub fn bonus(shades: Shades) -> Sprite {
    const SIDE: f32 = 320.0;
    let mix = |from: (f32, f32), to: (f32, f32), t: f32| {
        (from.0 + (to.0 - from.0) * t, from.1 + (to.1 - from.1) * t)
    };
    let outer = [(0.0, SIDE), (SIDE, SIDE), (SIDE, 0.0)];
    let incentre = (SIDE / 2_f32.sqrt(), SIDE / 2_f32.sqrt());
    let table = outer.map(|corner| mix(incentre, corner, 0.52));

    let mut body = Body::new(SIDE as u32);
    // The light comes from the upper left, so the long side is the brightest.
    for (side, shade) in [(0, 0), (1, 1), (2, 3)] {
        let next = (side + 1) % 3;
        let middle = mix(outer[side], outer[next], 0.5);
        let edge = (shades[4], 1.2);
        body.shape(
            &[outer[side], middle, table[side]],
            [shades[shade], shades[shade + 1]],
            edge,
        );
        body.shape(
            &[outer[next], middle, table[next]],
            [shades[shade + 1], shades[shade]],
            edge,
        );
        body.shape(
            &[middle, table[side], table[next]],
            [shades[shade.saturating_sub(1)], shades[(shade + 2).min(4)]],
            edge,
        );
    }
    body.shape(
        &[table[2], table[0], table[1]],
        [shades[3], shades[2]],
        (shades[5], 2.0),
    );
    let glint = mix(table[0], table[2], 0.72);
    body.lit(|x, y| {
        let (dx, dy) = ((x - glint.0).abs(), (y - glint.1).abs());
        [((-dx / 9.0 - dy / 1.3).exp() + (-dy / 9.0 - dx / 1.3).exp()) * 1.1; 3]
    })
}

/// A white-hot ball in an orange glow.
pub fn bullet() -> Sprite {
    let mut body = Body::new(64);
    let ball: Vec<_> = (0..32)
        .map(|step| (step as f32 / 32.0 * std::f32::consts::TAU).sin_cos())
        .map(|(y, x)| (32.0 + 9.0 * x, 32.0 + 9.0 * y))
        .collect();
    body.shape(&ball, [0x303040; 2], (0x101018, 1.0));
    body.lit(|x, y| {
        fire(
            1.35 * (1.0 - (x - 32.0).hypot(y - 32.0) / 31.0)
                .max(0.0)
                .powf(1.45),
        )
    })
}
