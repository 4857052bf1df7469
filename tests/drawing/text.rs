//! The place, size and colour of letters.

use segitiga::draw::{Colour, Factor, Immediate, Mode};
use segitiga::math::vec2;

use crate::{Picture, block, drawn, scaled, shape, with_renderer};

#[test]
#[ignore = "needs OpenGL"]
fn text_stands_upright_on_its_baseline_and_leaves_every_setting_as_it_was() {
    with_renderer(|renderer| {
        let plain = drawn(renderer, |gl| gl.text(vec2(100.0, 50.0), "L")).lit();
        let width_of_row = |row| plain.iter().filter(|(_, y)| *y == row).count();
        assert!(plain.is_subset(&block(100..108, 50..64).collect()));
        assert!(
            width_of_row(50) > width_of_row(58) && width_of_row(58) > 0,
            "the foot of the L is at the bottom"
        );

        let blue = renderer.create_texture(1, 1, &[0, 0, 255, 0]).unwrap();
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
        assert!(matches!(
            picture.at((103, 50)),
            [240..=255, 0, 240..=255, 255]
        ));
        assert_eq!(picture.at((299, 49)), [0, 0, 255, 255]);
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn a_cell_is_half_as_wide_as_its_size_and_grows_with_any_scaling() {
    with_renderer(|renderer| {
        for (asked, size) in [
            (1.0, 8.0),
            (16.0, 16.0),
            (25.0, 25.0),
            (64.0, 64.0),
            (99.0, 64.0),
        ] {
            for factor in [1.0, 1.25, 1.5, 2.0] {
                let picture = scaled(renderer, (400, 100), factor, |gl| {
                    gl.text_size(asked);
                    // This character fills its cell.
                    gl.text(vec2(20.0, 20.0), "██████████");
                });
                let lit = picture.lit();
                let extent = |axis: fn(&(u32, u32)) -> u32| {
                    (lit.iter().map(axis).max().unwrap() - lit.iter().map(axis).min().unwrap())
                        as f32
                };
                let (cell, width, height) = (size * factor, extent(|at| at.0), extent(|at| at.1));
                assert!(
                    (width - 5.0 * cell).abs() <= 3.0,
                    "{size} at {factor}: {width}"
                );
                assert!(
                    (height - cell).abs() <= 2.0 + cell / 20.0,
                    "{size} at {factor}: {height}"
                );
            }
        }
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn letters_have_smooth_edges_and_are_see_through_only_with_blending() {
    with_renderer(|renderer| {
        let mut reds = |blend: Option<(Factor, Factor)>| {
            let picture = drawn(renderer, |gl| {
                gl.clear_colour(Colour::hex(0x200000));
                if let Some((source, destination)) = blend {
                    gl.enable_blend();
                    gl.blend_func(source, destination);
                }
                gl.colour(Colour([160, 0, 0, 128]));
                gl.text_size(40.0);
                gl.text(vec2(9.0, 9.0), "O");
            });
            let reds = block(0..60, 0..60).map(|at| picture.at(at)[0]);
            let reds = std::collections::BTreeSet::from_iter(reds);
            assert!(reds.len() > 20 && picture.at((19, 21))[0] == 0x20);
            (*reds.first().unwrap(), *reds.last().unwrap())
        };
        assert_eq!(reds(None), (32, 160));
        assert_eq!(
            reds(Some((Factor::SrcAlpha, Factor::OneMinusSrcAlpha))),
            (32, 96)
        );
        assert_eq!(reds(Some((Factor::One, Factor::One))), (32, 192));
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn two_recorders_with_different_letters_can_share_a_renderer() {
    with_renderer(|renderer| {
        let mut frames = ["first", "other"].map(|word| {
            let mut gl = Immediate::default();
            gl.clear(100, 40);
            gl.text(vec2(-40.0, 0.0), word);
            gl
        });
        let [first, other, again] =
            [0, 1, 0].map(|i| Picture::of(&mut frames[i], (100, 40), renderer).lit());
        assert!(first == again && first != other);
    });
}
