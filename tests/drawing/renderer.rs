//! Errors, limits and memory.

use segitiga::draw::{Colour, Immediate, Mistake, Mode, Texture};
use segitiga::gl::Error;
use segitiga::gl::glow::{self, HasContext};
use segitiga::math::vec2;
use segitiga::window;

use crate::old_gl::{bind_new_framebuffer, read_pixels};
use crate::{shape, with_renderer};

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

        // SAFETY: the context is current, and a setting that does not exist is only an error.
        unsafe { renderer.context().enable(0) };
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

#[test]
#[ignore = "needs OpenGL"]
fn vertices_past_the_limit_are_refused_and_those_before_it_are_drawn() {
    with_renderer(|renderer| {
        bind_new_framebuffer(renderer.context(), (1, 1));
        let mut gl = Immediate::default();
        shape(&mut gl, Mode::Points, [(0.0, 0.0)]);
        shape(&mut gl, Mode::Triangles, (0..1 << 24).map(|_| (9.0, 9.0)));
        gl.text(vec2(0.0, 0.0), "a");
        let refusal = Err(Error::Mistake(Mistake::TooManyVertices));
        assert_eq!(renderer.draw(&mut gl), refusal);
        assert_eq!(read_pixels(renderer.context(), (1, 1)), [255; 4]);
    });
}

#[test]
fn errors_can_cross_threads_and_a_window_cannot() {
    fn boxed(error: impl std::error::Error + Send + Sync + 'static) -> String {
        Box::<dyn std::error::Error + Send + Sync>::from(error).to_string()
    }
    let error = window::run("", (6_400_000, 480), |_, _| {}).unwrap_err();
    assert!(boxed(error).contains("6400000 x 480"));
    let opened = std::thread::spawn(|| window::event_loop().err());
    // With no display, that is the first cause.
    use window::Error::{NoDisplay, NotMainThread};
    assert!(matches!(
        opened.join(),
        Ok(Some(NotMainThread | NoDisplay(_)))
    ));
}
