//! Textures, errors and memory.

use segitiga::draw::{Colour, Immediate, Mistake, Mode, Texture};
use segitiga::gl::glow::{self, HasContext};
use segitiga::gl::{Error, Filter};
use segitiga::math::{Bounds, vec2};
use segitiga::window;

use crate::old_gl::{bind_new_framebuffer, read_pixels};
use crate::{block, drawn, shape, with_renderer};

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const BLACK: [u8; 4] = [0, 0, 0, 255];

#[test]
#[ignore = "needs OpenGL"]
fn a_texture_stands_upright_in_the_box_that_ortho_shows() {
    with_renderer(|renderer| {
        let texture = renderer
            .create_texture(2, 2, [RED, GREEN, BLUE, BLUE].as_flattened())
            .unwrap();
        let picture = drawn(renderer, |gl| {
            gl.ortho(vec2(0.0, 0.0), vec2(1.0, 1.0));
            gl.bind_texture(texture);
            let mut quad = gl.begin(Mode::Quads);
            for corner in Bounds::square(vec2(0.5, 0.5), 1.0).corners() {
                quad.tex_coord(corner.x, corner.y).vertex(corner);
            }
            quad.end();
        });
        let pixels =
            [(80, 470), (559, 470), (80, 5), (79, 240), (560, 240)].map(|at| picture.at(at));
        assert_eq!(pixels, [RED, GREEN, BLUE, BLACK, BLACK]);
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn a_named_texture_can_be_changed_in_part_and_drawn_as_a_clipped_point_sprite() {
    const TEXTURE: Texture = Texture::named("flag");
    with_renderer(|renderer| {
        renderer
            .tex_image(TEXTURE, (2, 2), [RED; 4].as_flattened(), Filter::Linear)
            .unwrap();
        renderer
            .tex_sub_image(TEXTURE, (1, 0), (1, 1), &GREEN)
            .unwrap();
        let picture = drawn(renderer, |gl| {
            gl.bind_texture(TEXTURE);
            gl.scissor(Some(Bounds::new(vec2(0.0, 0.0), vec2(640.0, 105.0))));
            gl.point_sprites(20.0, [vec2(100.0, 100.0)]);
        });
        assert_eq!(picture.lit(), block(90..110, 90..105).collect());
        assert_eq!([picture.at((91, 91)), picture.at((108, 91))], [RED, GREEN]);
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn a_bad_picture_an_unknown_texture_and_a_second_context_are_refused() {
    with_renderer(|renderer| {
        for (side, bytes) in [(2, &[0; 12][..]), (0, &[]), (u32::MAX, &[0; 4])] {
            let refused = renderer.create_texture(side, side, bytes);
            assert!(matches!(refused, Err(Error::NotRgba { .. })));
        }
        let too_wide = renderer.create_texture(100_000, 1, &vec![0; 400_000]);
        assert!(matches!(too_wide, Err(Error::TooLarge { .. })));

        let (mut gl, unknown) = (Immediate::default(), Texture::named("unknown"));
        gl.bind_texture(unknown);
        shape(&mut gl, Mode::Points, [(0.0, 0.0)]);
        assert_eq!(
            renderer.read_pixels(&mut gl),
            Err(Error::UnknownTexture(unknown))
        );
        gl.clear(u32::MAX, u32::MAX);
        assert!(matches!(
            renderer.read_pixels(&mut gl),
            Err(Error::TooLarge { .. })
        ));

        assert!(matches!(
            window::offscreen(|_| {}),
            Err(window::Error::SecondContext)
        ));
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn a_forgotten_end_is_an_error_and_the_rest_of_the_frame_is_drawn() {
    with_renderer(|renderer| {
        bind_new_framebuffer(renderer.context(), (1, 1));
        let mut gl = Immediate::default();
        shape(&mut gl, Mode::Points, [(0.0, 0.0)]);
        gl.begin(Mode::Lines).vertex(vec2(0.0, 0.0));
        assert_eq!(
            renderer.draw(&mut gl),
            Err(Error::Mistake(Mistake::MissingEnd))
        );
        assert_eq!(read_pixels(renderer.context(), (1, 1)), [255; 4]);
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn a_frame_with_nothing_to_draw_on_is_skipped_and_a_debug_build_reports_other_errors() {
    with_renderer(|renderer| {
        // With no window and no framebuffer, OpenGL raises the error of a new window on macOS.
        let gl = renderer.context();
        // SAFETY: the context is current.
        let raised = unsafe {
            gl.clear(glow::COLOR_BUFFER_BIT);
            gl.get_error()
        };
        assert_eq!(raised, 0x0506);
        let mut frame = Immediate::default();
        assert_eq!(renderer.draw(&mut frame), Ok(()));

        renderer
            .tex_sub_image(Texture::WHITE, (5, 5), (1, 1), &RED)
            .unwrap();
        assert_eq!(
            renderer.read_pixels(&mut frame).is_err(),
            cfg!(debug_assertions)
        );
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn a_warm_frame_allocates_nothing() {
    with_renderer(|renderer| {
        bind_new_framebuffer(renderer.context(), (64, 64));
        let mut gl = Immediate::default();
        let mut frame = || {
            gl.clear(64, 64);
            for mode in [Mode::Points, Mode::LineLoop, Mode::Polygon, Mode::QuadStrip] {
                gl.push_matrix();
                gl.rotate(10.0);
                gl.colour(Colour::rgb(0.5, 0.5, 0.5));
                shape(
                    &mut gl,
                    mode,
                    [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)],
                );
                gl.text(vec2(0.0, 0.0), format_args!("{mode:?}"));
                gl.point_sprites(3.0, [vec2(0.0, 0.0)]);
                gl.pop_matrix();
            }
            renderer.draw(&mut gl).unwrap();
        };
        frame();
        assert_eq!(allocation_counter::measure(frame).count_total, 0);
    });
}
