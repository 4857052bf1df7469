//! Shapes that tile at 100% scaling tile at any other.

use fastrand::Rng;
use segitiga::draw::{Colour, Factor, Immediate, Mode};
use segitiga::math::vec2;

use crate::{block, scaled, shape, with_renderer};

/// Covers each pixel of a box once, in one of the ways that programs do.
fn fill(gl: &mut Immediate, random: &mut Rng, [left, bottom, right, top]: [u32; 4]) {
    let (width, height) = (right - left, top - bottom);
    // Programs give a pixel by its corner or by its middle.
    let offset = if random.bool() { 0.0 } else { 0.5 };
    let size = (1..=4).filter(|&size| width % size == 0 && height % size == 0);
    let size = random.choice(Vec::from_iter(size)).unwrap();
    let middle = |edge: u32| {
        edge as f32 + if size.is_multiple_of(2) { 0.0 } else { offset } + (size / 2) as f32
    };
    let step = size as usize;
    gl.point_size(size as f32);
    gl.line_width(size as f32);
    let mut ends = |from: u32, to: u32| {
        let mut ends = [from as f32, to as f32];
        random.shuffle(&mut ends);
        ends
    };
    let (across, up) = (ends(left, right), ends(bottom, top));
    match random.u8(..4) {
        0 => gl.rect(vec2(across[0], up[0]), vec2(across[1], up[1])),
        1 => {
            let squares = block(0..width / size, 0..height / size);
            let centres =
                squares.map(|(x, y)| (middle(left + x * size), middle(bottom + y * size)));
            shape(gl, Mode::Points, centres);
        }
        2 => {
            let rows = (bottom..top).step_by(step);
            shape(
                gl,
                Mode::Lines,
                rows.flat_map(|y| across.map(|x| (x, middle(y)))),
            );
        }
        _ => {
            let columns = (left..right).step_by(step);
            shape(
                gl,
                Mode::Lines,
                columns.flat_map(|x| up.map(|y| (middle(x), y))),
            );
        }
    }
}

/// Cuts a box in two, again and again, and fills each piece.
fn tile(gl: &mut Immediate, random: &mut Rng, part: [u32; 4]) {
    let axis = usize::from(part[3] - part[1] > part[2] - part[0]);
    if part[axis + 2] - part[axis] < 20 {
        return fill(gl, random, part);
    }
    let (mut first, mut second) = (part, part);
    second[axis] = random.u32(part[axis] + 1..part[axis + 2]);
    first[axis + 2] = second[axis];
    tile(gl, random, first);
    tile(gl, random, second);
}

/// Makes each shape add 50 to every channel, so that a gap is 0 and an overlap 100.
fn count_layers(gl: &mut Immediate) {
    gl.enable_blend();
    gl.blend_func(Factor::One, Factor::One);
    gl.colour(Colour::hex(0x323232));
}

/// The usual scalings, and some at random from 100% to 200%.
fn factor(random: &mut Rng) -> f32 {
    let any = 1.0 + random.f32();
    random
        .choice([1.0, 1.1, 1.25, 1.5, 1.75, 2.0, any, any])
        .unwrap()
}

#[test]
#[ignore = "needs OpenGL"]
fn points_scan_lines_and_rectangles_tile_with_each_other() {
    with_renderer(|renderer| {
        for seed in 0..200 {
            let random = &mut Rng::with_seed(seed);
            let (size, factor) = ((random.u32(60..160), random.u32(60..160)), factor(random));
            let picture = scaled(renderer, size, factor, |gl| {
                count_layers(gl);
                tile(gl, random, [0, 0, size.0, size.1]);
            });
            let wrong = Vec::from_iter(picture.places().filter(|&at| picture.at(at)[0] != 50));
            assert_eq!(wrong, [], "seed {seed}: {size:?} at {factor}");
        }
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn sloping_lines_that_are_side_by_side_tile() {
    with_renderer(|renderer| {
        for seed in 0..100 {
            let random = &mut Rng::with_seed(seed);
            let (rise, width, factor) = (random.i8(-40..=40), random.u8(1..4), factor(random));
            let picture = scaled(renderer, (40, 200), factor, |gl| {
                count_layers(gl);
                gl.line_width(width.into());
                let line = |y: i16| [(0.0, y.into()), (40.0, f32::from(y) + f32::from(rise))];
                shape(
                    gl,
                    Mode::Lines,
                    (45..155).step_by(width.into()).flat_map(line),
                );
            });
            let middle = block(
                0..picture.width,
                picture.height * 9 / 20..picture.height * 11 / 20,
            );
            let wrong = Vec::from_iter(middle.filter(|&at| picture.at(at)[0] != 50));
            assert_eq!(wrong, [], "seed {seed}: a rise of {rise} at {factor}");
        }
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn at_200_percent_a_point_and_a_line_take_four_pixels_for_each() {
    let picture = with_renderer(|renderer| {
        scaled(renderer, (160, 120), 2.0, |gl| {
            shape(gl, Mode::Points, [(5.0, 5.0)]);
            shape(gl, Mode::Lines, [(10.0, 30.0), (90.0, 30.0)]);
        })
    });
    let expected = block(10..12, 10..12).chain(block(20..180, 60..62));
    assert_eq!(picture.lit(), expected.collect());
}
