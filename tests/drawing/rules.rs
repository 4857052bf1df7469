//! Rules of OpenGL 1.1 that are easy to get wrong. The pixels are those of its specification.

use std::collections::BTreeSet;

use segitiga::draw::{Colour, Factor, Immediate, Mode, Sprite, Texture, draw_masked, draw_outline};
use segitiga::math::{Bounds, vec2};

use crate::{Picture, block, drawn, shape, with_renderer};

#[test]
#[ignore = "needs OpenGL"]
fn a_point_lights_the_pixel_above_and_to_the_right_of_its_vertex() {
    with_renderer(|renderer| {
        let row = drawn(renderer, |gl| {
            shape(gl, Mode::Points, (0..640).map(|x| (x as f32, 0.0)))
        });
        assert_eq!(row.lit(), block(0..640, 0..1).collect());

        for (size, columns, rows) in [
            (0.1, 10..11, 20..21),
            (1.0, 10..11, 20..21),
            (1.6, 9..11, 19..21),
            (3.4, 9..12, 19..22),
            // These two reach past the frame, and the last is too large for OpenGL's own points.
            (30.0, 0..25, 5..35),
            (301.0, 0..161, 0..171),
        ] {
            let picture = drawn(renderer, |gl| {
                gl.point_size(size);
                gl.scale(vec2(0.1, 0.1));
                shape(gl, Mode::Points, [(100.0, 200.0), (-10.0, 3000.0)]);
            });
            assert_eq!(picture.lit(), block(columns, rows).collect(), "size {size}");
        }
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn a_great_many_points_make_the_same_pixels_as_a_few_at_a_time() {
    with_renderer(|renderer| {
        for size in [1.0, 2.0, 5.0] {
            // Blending with (One, Zero) changes no pixel, but it keeps the points from being plotted.
            let [plotted, one_by_one] = [false, true].map(|is_blending| {
                drawn(renderer, |gl| {
                    gl.clear_colour(Colour::hex(0x203040));
                    gl.scissor(Some(Bounds::new(vec2(0.0, 9.0), vec2(640.0, 480.0))));
                    gl.point_size(size);
                    if is_blending {
                        gl.enable_blend();
                    }
                    let mut random = fastrand::Rng::with_seed(1);
                    let mut points = gl.begin(Mode::Points);
                    for _ in 0..20_000 {
                        points.colour(Colour([random.u8(..), 0, random.u8(..), random.u8(..2)]));
                        points.vertex(vec2(random.f32() * 650.0 - 5.0, random.f32() * 490.0 - 5.0));
                    }
                    points.end();
                    shape(gl, Mode::Triangles, [(0.0, 0.0), (99.0, 0.0), (0.0, 99.0)]);
                })
            });
            assert!(
                plotted.top_row_first == one_by_one.top_row_first,
                "size {size}"
            );
        }
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn a_wide_line_is_columns_of_pixels_with_no_caps_whatever_the_scale() {
    with_renderer(|renderer| {
        for scale in [1.0, 4.0] {
            let picture = drawn(renderer, |gl| {
                gl.line_width(10.0);
                gl.scale(vec2(scale, scale));
                shape(
                    gl,
                    Mode::Lines,
                    [100.0, 200.0].map(|end| (end / scale, end / scale)),
                );
            });
            let lit = picture.lit();
            assert_eq!(lit.len(), 1_000);
            for column in 100..200 {
                assert_eq!(lit.iter().filter(|(x, _)| *x == column).count(), 10);
            }
        }
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn a_thin_line_has_no_gap_and_each_joint_is_blended_once() {
    let square = [
        (100.0, 100.0),
        (200.0, 100.0),
        (200.0, 200.0),
        (100.0, 200.0),
    ];
    let zigzag = [
        (10.0, 10.0),
        (90.0, 30.0),
        (110.0, 120.0),
        (200.0, 90.0),
        (230.0, 20.0),
    ];
    let sine = Vec::from_iter(
        (0..2_000).map(|x| (x as f32 * 0.3, 240.0 + 200.0 * (x as f32 / 99.0).sin())),
    );
    with_renderer(|renderer| {
        for (mode, vertices) in [
            (Mode::LineLoop, &square[..]),
            (
                Mode::LineLoop,
                &[square[3], square[2], square[1], square[0]],
            ),
            (Mode::LineStrip, &zigzag),
            (Mode::LineStrip, &sine),
        ] {
            for offset in [0.0, 0.5, 0.3] {
                let picture = drawn(renderer, |gl| {
                    gl.enable_blend();
                    gl.blend_func(Factor::SrcAlpha, Factor::OneMinusSrcAlpha);
                    gl.colour(Colour::rgba(1.0, 1.0, 1.0, 0.5));
                    gl.translate(vec2(offset, offset));
                    shape(gl, mode, vertices.iter().copied());
                });
                let reds =
                    BTreeSet::from_iter(picture.lit().iter().map(|&place| picture.at(place)[0]));
                assert_eq!(reds, [128].into(), "{:?} {offset}", vertices[0]);
                assert!(is_connected(picture.lit()), "{:?} {offset}", vertices[0]);
            }
        }
    });
}

/// Whether every pixel can be reached from the first, by steps across sides and corners.
fn is_connected(mut pixels: BTreeSet<(u32, u32)>) -> bool {
    let mut reached = Vec::from_iter(pixels.pop_first());
    while let Some((x, y)) = reached.pop() {
        let near = block(x.saturating_sub(1)..x + 2, y.saturating_sub(1)..y + 2);
        reached.extend(near.filter(|place| pixels.remove(place)));
    }
    pixels.is_empty()
}

#[test]
#[ignore = "needs OpenGL"]
fn a_line_whose_ends_are_far_outside_still_crosses_the_frame() {
    let line = [(-1e9, 20.5), (1e9, 20.5)];
    let picture = with_renderer(|renderer| drawn(renderer, |gl| shape(gl, Mode::Lines, line)));
    assert_eq!(picture.lit(), block(0..640, 20..21).collect());
}

#[test]
#[ignore = "needs OpenGL"]
fn a_scale_factor_magnifies_points_lines_and_text_and_leaves_no_gaps() {
    with_renderer(|renderer| {
        let mut scaled = |factor: f32, draw: &dyn Fn(&mut Immediate)| {
            let size = ((160.0 * factor) as u32, (120.0 * factor) as u32);
            let mut gl = Immediate::default();
            gl.scale_factor(factor);
            gl.ortho_2d(0.0, 160.0, 0.0, 120.0);
            gl.clear(size.0, size.1);
            draw(&mut gl);
            Picture::of(&mut gl, size, renderer)
        };
        for factor in [1.25, 1.5, 2.0] {
            let every_unit = || block(0..160, 0..120).map(|(x, y)| (x as f32, y as f32));
            let picture = scaled(factor, &|gl| shape(gl, Mode::Points, every_unit()));
            assert_eq!(picture.lit().len(), picture.places().count(), "{factor}");
        }

        let draw = |gl: &mut Immediate| {
            shape(gl, Mode::Points, [(5.0, 5.0)]);
            shape(gl, Mode::Lines, [(10.0, 30.5), (90.0, 30.5)]);
            gl.text(vec2(10.0, 60.0), "Score: 3");
        };
        let doubled = |&(x, y): &(u32, u32)| block(2 * x..2 * x + 2, 2 * y..2 * y + 2);
        let expected = scaled(1.0, &draw).lit().iter().flat_map(doubled).collect();
        assert_eq!(scaled(2.0, &draw).lit(), expected);
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn text_stands_upright_on_its_baseline_and_leaves_every_setting_as_it_was() {
    with_renderer(|renderer| {
        let plain = drawn(renderer, |gl| gl.text(vec2(100.0, 50.0), "L")).lit();
        let width_of_row = |row| plain.iter().filter(|(_, y)| *y == row).count();
        assert_eq!(plain.first(), Some(&(100, 50)));
        assert!(plain.is_subset(&block(100..108, 50..64).collect()));
        assert!(
            width_of_row(50) > width_of_row(58),
            "the foot of the L is at the bottom"
        );

        let blue = renderer.create_texture(1, 1, &[0, 0, 255, 255]).unwrap();
        let picture = drawn(renderer, |gl| {
            gl.ortho_2d(640.0, 0.0, 480.0, 0.0);
            gl.bind_texture(blue);
            gl.colour(Colour::hex(0xff00ff));
            gl.rotate(90.0);
            gl.text(vec2(430.0, -540.0), "L");
            shape(gl, Mode::Points, [(430.5, -340.5)]);
        });
        assert_eq!(
            picture.lit(),
            plain.iter().copied().chain([(299, 49)]).collect()
        );
        assert_eq!(picture.at((100, 50)), [255, 0, 255, 255]);
        assert_eq!(picture.at((299, 49)), [0, 0, 255, 255]);
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn the_frame_is_opaque_in_the_last_clear_colour_whatever_is_blended_on_it() {
    with_renderer(|renderer| {
        assert_eq!(drawn(renderer, |_| {}).at((0, 0)), [0, 0, 0, 255]);
        let picture = drawn(renderer, |gl| {
            gl.clear_colour(Colour::hex(0xff0000));
            gl.colour(Colour::rgba(1.0, 1.0, 1.0, 0.0));
            shape(gl, Mode::Points, [(1.0, 0.0)]);
            gl.enable_blend();
            gl.blend_func(Factor::Zero, Factor::Zero);
            shape(gl, Mode::Points, [(2.0, 0.0)]);
            gl.clear_colour(Colour::rgba(0.0, 0.0, 1.0, 0.0));
        });
        let pixels = [0, 1, 2].map(|x| picture.at((x, 0)));
        assert_eq!(pixels, [[0, 0, 255, 255], [255; 4], [0, 0, 0, 255]]);
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn a_sprite_and_an_outline_keep_their_own_colours_after_a_coloured_shape() {
    with_renderer(|renderer| {
        let picture = renderer.create_texture(1, 1, &[10, 200, 30, 255]).unwrap();
        let sprite = Sprite {
            picture,
            mask: Texture::WHITE,
        };
        let corners = |x| Bounds::square(vec2(x, 50.5), 20.0).corners();
        let picture = drawn(renderer, |gl| {
            gl.colour(Colour::hex(0x0000ff));
            draw_masked(gl, sprite, corners(50.5));
            gl.colour(Colour::hex(0x0000ff));
            draw_outline(gl, &corners(100.5));
        });
        assert_eq!(picture.at((50, 50)), [10, 200, 30, 255]);
        assert_eq!(picture.at((100, 40)), [255, 0, 0, 255]);
    });
}
