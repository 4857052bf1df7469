//! Random programs, drawn with our calls and with Mesa's real `glBegin`.

mod program;

use segitiga::draw::Mode::{self, *};

use self::program::{Call, SIZE, draw_both_ways, random_program};
use crate::{Picture, block};

const FILLED: [Mode; 6] = [
    Triangles,
    TriangleStrip,
    TriangleFan,
    Quads,
    QuadStrip,
    Polygon,
];
const THIN: [Mode; 4] = [Points, Lines, LineStrip, LineLoop];

fn difference(first: [u8; 4], second: [u8; 4]) -> u8 {
    (0..3)
        .map(|channel| first[channel].abs_diff(second[channel]))
        .max()
        .unwrap()
}

/// A pixel and the eight round it.
fn around((x, y): (u32, u32)) -> impl Iterator<Item = (u32, u32)> {
    block(
        x.saturating_sub(1)..(x + 2).min(SIZE.0),
        y.saturating_sub(1)..(y + 2).min(SIZE.1),
    )
}

fn differing(ours: &Picture, real: &Picture, allowed: u8) -> Vec<(u32, u32)> {
    let differs = |&place: &(u32, u32)| difference(ours.at(place), real.at(place)) > allowed;
    ours.places().filter(differs).collect()
}

/// Each program has two frames, so that the second shows which settings have lasted.
fn programs(count: u64, modes: &[Mode], shapes: usize) -> Vec<Vec<Call>> {
    (0..count)
        .map(|seed| random_program(seed, modes, shapes))
        .collect()
}

#[test]
#[ignore = "needs OpenGL"]
fn filled_shapes_agree_but_for_rounding_on_their_edges() {
    let mut shown = 0;
    for (seed, [ours, real]) in draw_both_ways(&programs(200, &FILLED, 6))
        .iter()
        .enumerate()
    {
        let differing = differing(ours, real, 3);
        assert!(differing.len() <= 12, "seed {seed}: {differing:?}");
        for place in differing {
            let is_edge = |picture: &Picture| {
                around(place).any(|near| difference(picture.at(near), picture.at(place)) > 3)
            };
            assert!(is_edge(ours) && is_edge(real), "seed {seed}: {place:?}");
        }
        shown += real
            .places()
            .filter(|&place| real.at(place) != real.at((0, 0)))
            .count();
    }
    assert!(shown > 200 * 3_000, "the programs drew only {shown} pixels");
}

#[test]
#[ignore = "needs OpenGL"]
fn points_and_lines_agree_to_within_one_pixel() {
    let mut programs = programs(600, &THIN, 1);
    for program in &mut programs {
        // With these left out, every pixel that a shape covers differs from the black background.
        program.retain(|call| !matches!(call, Call::ClearColour(_) | Call::Blend(_)));
    }
    let (mut lit, mut moved) = (0, 0);
    for (seed, [ours, real]) in draw_both_ways(&programs).iter().enumerate() {
        let (our_pixels, real_pixels) = (ours.lit(), real.lit());
        for (these, others) in [(&our_pixels, &real_pixels), (&real_pixels, &our_pixels)] {
            for &place in these.difference(others) {
                assert!(
                    around(place).any(|near| others.contains(&near)),
                    "seed {seed}: {place:?}"
                );
                moved += 1;
            }
        }
        lit += real_pixels.len();
    }
    assert!(
        lit > 600 * 200 && moved * 100 < lit,
        "{moved} of {lit} pixels differ"
    );
}

#[test]
#[ignore = "needs OpenGL"]
fn all_ten_modes_agree_in_colour_texture_blending_and_order() {
    let modes = [&FILLED[..], &THIN, &THIN].concat();
    let (mut thin, mut differing_in_all) = (0, 0);
    let programs = programs(200, &modes, 8);
    let mut only_filled = programs.clone();
    for program in &mut only_filled {
        program.retain(|call| !matches!(call, Call::Shape(mode, _) if THIN.contains(mode)));
    }
    let both = draw_both_ways(&programs)
        .into_iter()
        .zip(draw_both_ways(&only_filled));
    for ([ours, real], [_, without_thin]) in both {
        thin += differing(&real, &without_thin, 8).len();
        differing_in_all += differing(&ours, &real, 8).len();
    }
    assert!(
        thin > 200 * 500 && differing_in_all * 25 < thin,
        "{differing_in_all} of {thin}"
    );
}
