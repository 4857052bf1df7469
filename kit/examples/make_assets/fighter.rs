//! The fighter, nose up, in four frames that differ in their flames.

use image::{RgbImage, imageops};

use crate::layers::{Body, Sprite, fire};

const SIDE: u32 = 256;
const MIDDLE: f32 = 128.0;
const INK: (u32, f32) = (0x141b2e, 2.0);

/// A shape's corners, with x measured from the middle and y from the top.
type Corners = &'static [(f32, f32)];

/// The shapes of the right half, back to front, each with two colours.
const HALF: &[(Corners, [u32; 2])] = &[
    // A gun, the wing, its stripe and flap, and the pod at its tip.
    (
        &[(53.0, 84.0), (58.0, 84.0), (60.0, 140.0), (51.0, 140.0)],
        [0xc8d2e6, 0x4a5670],
    ),
    (
        &[
            (14.0, 78.0),
            (36.0, 112.0),
            (106.0, 160.0),
            (106.0, 180.0),
            (14.0, 172.0),
        ],
        [0xdfe7f5, 0x7f8fb0],
    ),
    (
        &[(70.0, 135.5), (86.0, 146.5), (86.0, 178.0), (70.0, 177.0)],
        [0xffb43c, 0xe8741c],
    ),
    (
        &[(36.0, 158.0), (66.0, 163.0), (66.0, 176.5), (36.0, 174.0)],
        [0x8797b8, 0x5d6b8c],
    ),
    (
        &[
            (108.0, 128.0),
            (113.0, 146.0),
            (113.0, 188.0),
            (103.0, 188.0),
            (103.0, 146.0),
        ],
        [0xf2f6ff, 0x6f7fa3],
    ),
    // The foreplane and the tailplane.
    (
        &[(10.0, 52.0), (38.0, 78.0), (38.0, 86.0), (12.0, 80.0)],
        [0x5f9df0, 0x2a56b0],
    ),
    (
        &[(28.0, 170.0), (62.0, 200.0), (62.0, 211.0), (28.0, 198.0)],
        [0x5f9df0, 0x2a56b0],
    ),
    // An engine: nozzle, casing and intake.
    (
        &[(11.0, 192.0), (31.0, 192.0), (28.0, 206.0), (14.0, 206.0)],
        [0x59627a, 0x232a3d],
    ),
    (
        &[
            (10.0, 108.0),
            (30.0, 116.0),
            (34.0, 150.0),
            (32.0, 194.0),
            (10.0, 194.0),
        ],
        [0xb8c4dc, 0x66759a],
    ),
    (
        &[(12.0, 106.0), (30.0, 114.0), (31.0, 123.0), (12.0, 118.0)],
        [0x232a3d, 0x39435c],
    ),
];

pub fn strip() -> Sprite {
    let body = body();
    let mut strip = Sprite {
        picture: RgbImage::new(SIDE * 4, SIDE),
        mask: RgbImage::new(SIDE * 4, SIDE),
    };
    for (frame, lengths) in (0..).zip([[47.0, 38.0], [35.0, 45.0], [43.0, 33.0], [37.0, 48.0]]) {
        let sprite = body.lit(|x, y| {
            let flame = |centre: f32, length: f32| {
                let along = (y - 205.0) / length;
                let width = 10.0 * (1.05 - along * 0.75);
                if (0.0..1.0).contains(&along) {
                    (1.0 - along).powf(0.7) * (-((x - centre) / width).powi(2)).exp()
                } else {
                    0.0
                }
            };
            fire(flame(MIDDLE - 21.0, lengths[0]) + flame(MIDDLE + 21.0, lengths[1]))
        });
        imageops::replace(
            &mut strip.picture,
            &sprite.picture,
            frame * i64::from(SIDE),
            0,
        );
        imageops::replace(&mut strip.mask, &sprite.mask, frame * i64::from(SIDE), 0);
    }
    strip
}

fn body() -> Body {
    let mut body = Body::new(SIDE);
    for side in [-1.0, 1.0] {
        for (corners, colours) in HALF {
            body.shape(
                &corners
                    .iter()
                    .map(|&(x, y)| (MIDDLE + side * x, y))
                    .collect::<Vec<_>>(),
                *colours,
                INK,
            );
        }
    }
    let fuselage = [
        (0.0, 6.0),
        (5.0, 18.0),
        (10.0, 38.0),
        (14.0, 66.0),
        (16.0, 104.0),
        (14.0, 160.0),
        (8.0, 194.0),
        (0.0, 202.0),
    ];
    let nose = [(0.0, 6.0), (5.0, 18.0), (7.5, 28.0), (0.0, 31.0)];
    let canopy = [
        (0.0, 50.0),
        (5.0, 57.0),
        (8.5, 72.0),
        (9.0, 88.0),
        (6.0, 102.0),
        (0.0, 107.0),
    ];
    let spine = [(0.0, 120.0), (4.0, 136.0), (3.0, 190.0), (0.0, 208.0)];
    for (half, colours) in [
        (&fuselage[..], [0xffffff, 0x9fadcb]),
        (&nose, [0xffb43c, 0xe8741c]),
        (&canopy, [0xa8f4ff, 0x1258b8]),
        (&spine, [0x5f9df0, 0x2a56b0]),
    ] {
        let mirrored = half[1..half.len() - 1].iter().rev().map(|&(x, y)| (-x, y));
        body.shape(
            &half
                .iter()
                .copied()
                .chain(mirrored)
                .map(|(x, y)| (MIDDLE + x, y))
                .collect::<Vec<_>>(),
            colours,
            INK,
        );
    }
    body
}
