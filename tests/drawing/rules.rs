//! Rules of OpenGL 1.1 that are easy to get wrong. The pixels are those of its specification.

use std::collections::BTreeSet;

use segitiga::draw::{Colour, Factor, Immediate, Mode, Sprite, Texture, draw_masked, draw_outline};
use segitiga::math::{Bounds, vec2};

use crate::old_gl::{bind_new_framebuffer, read_pixels};
use crate::{block, drawn, shape, with_renderer};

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
            // These two reach past the frame.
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
fn points_and_lines_have_the_same_pixels_among_triangles_as_alone() {
    let modes = [Mode::Points, Mode::Lines, Mode::LineStrip, Mode::LineLoop];
    with_renderer(|renderer| {
        let [alone, among] = [false, true].map(|has_triangles| {
            drawn(renderer, |gl| {
                let mut random = fastrand::Rng::with_seed(1);
                for mode in modes.repeat(20) {
                    if has_triangles {
                        shape(gl, Mode::Triangles, [(0.0, 0.0); 3]);
                    }
                    gl.point_size(random.u8(1..6).into());
                    gl.line_width(random.u8(1..6).into());
                    let mut shape = gl.begin(mode);
                    for _ in 0..random.u8(..9) {
                        shape.colour(Colour::hex(random.u32(..)));
                        shape.vertex(vec2(random.f32(), random.f32()) * 700.0);
                    }
                    shape.end();
                }
            })
        });
        assert!(alone.lit().len() > 20_000);
        for place in alone.places() {
            let (alone, among) = (alone.at(place), among.at(place));
            assert!(
                (0..3).all(|i| alone[i].abs_diff(among[i]) <= 1),
                "{place:?}: {alone:?} {among:?}"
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
fn a_thin_line_has_no_gap_and_only_a_joint_is_blended_twice() {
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
                let lit = picture.lit();
                let twice = lit.iter().filter(|&&place| picture.at(place)[0] != 128);
                assert!(
                    twice.count() <= vertices.len().min(20),
                    "{:?} {offset}",
                    vertices[0]
                );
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
fn a_plot_through_a_bad_x_keeps_the_rest_of_its_curve() {
    with_renderer(|renderer| {
        for mode in [Mode::Points, Mode::LineStrip] {
            bind_new_framebuffer(renderer.context(), (100, 20));
            let mut gl = Immediate::default();
            gl.clear(100, 20);
            // x / x is 1, but for x = 0.
            let curve =
                (-50..=50).map(|x| (x as f32, x as f32 / (x as f32).abs() * (x as f32).signum()));
            shape(&mut gl, mode, curve);
            let error = renderer.draw(&mut gl).unwrap_err().to_string();
            assert!(error.contains("`vertex` was given a number that is not finite"));
            let pixels = read_pixels(renderer.context(), (100, 20));
            let row = pixels.chunks(400).nth(8).unwrap().chunks(4);
            let dark = Vec::from_iter(
                (0..)
                    .zip(row)
                    .filter(|(_, pixel)| pixel[0] == 0)
                    .map(|(x, _)| x),
            );
            assert_eq!(
                dark,
                if mode == Mode::Points {
                    &[50][..]
                } else {
                    &[49, 50]
                }
            );
        }
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn erase_wipes_to_the_clear_colour_of_that_moment_and_a_rect_takes_any_two_corners() {
    with_renderer(|renderer| {
        let picture = drawn(renderer, |gl| {
            gl.rect(vec2(0.0, 0.0), vec2(640.0, 480.0));
            gl.text(vec2(9.0, 9.0), "gone");
            gl.erase();
            gl.clear_colour(Colour::hex(0xff0000));
            gl.rect(vec2(30.0, 10.0), vec2(20.0, 15.0));
        });
        assert_eq!(picture.lit(), block(20..30, 10..15).collect());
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
