//! A window with OpenGL in it. winit opens the window, glutin gives it a context, and glow finds
//! OpenGL's functions.
//!
//! [`run`] does GLUT's job: it opens a window, and calls your code to draw each frame.
//!
//! ```no_run
//! use segitiga::draw::Mode;
//! use segitiga::math::vec2;
//! use segitiga::window::{self, Key};
//!
//! fn main() -> Result<(), window::Error> {
//!     let mut x = 0.0;
//!     window::run("A line", (640, 480), |gl, input| {
//!         if input.is_down(Key::ArrowRight) {
//!             x += 0.5 * input.delta(); // Half a unit a second, on any screen.
//!         }
//!         gl.begin(Mode::Lines).vertex(vec2(x, 0.0)).vertex(input.pointer()).end();
//!     })
//! }
//! ```
//!
//! [`run_with`] first lets you make textures, and [`paint`] keeps the picture from frame to frame.
//! A program that needs winit's own event loop can use [`event_loop`] and [`GlWindow`], and
//! [`offscreen`] draws with no window at all.

mod app;
mod context;
mod display;
mod error;
mod hints;
mod input;
mod key_filter;
mod offscreen;
mod pacing;
mod placement;

pub use app::quit;
pub use context::GlWindow;
pub use display::event_loop;
pub use error::Error;
pub use input::{Button, Input, Key, Press};
pub use key_filter::KeyFilter;
pub use offscreen::offscreen;
pub use placement::fitted_to_screen;
/// The winit that [`GlWindow`] takes, so that you need not match its version.
#[doc(no_inline)]
pub use winit;

use crate::draw::{Immediate, Texture};
use crate::gl::Renderer;

/// Opens a window, and calls `frame` to draw each frame, until the window is closed, Esc is pressed or
/// [`quit`] is called.
///
/// `size` is the width and height at 100% scaling. The window is smaller if the screen is. Each frame
/// starts blank, and the view is OpenGL's until you change it: from -1 to 1 on both axes.
/// A [`Mistake`](crate::draw::Mistake) in the drawing calls is printed once, and the program goes on.
///
/// # Errors
///
/// If there is no display or no OpenGL, or a side is over 32,767 pixels. A program can call it only
/// once, and only on its main thread.
#[doc(alias("glutCreateWindow", "glutDisplayFunc", "glutMainLoop", "GLUT_DOUBLE"))]
pub fn run(
    title: &str,
    size: (u32, u32),
    mut frame: impl FnMut(&mut Immediate, &Input),
) -> Result<(), Error> {
    run_with(title, size, |_| Ok(()), |(), gl, input| frame(gl, input))
}

/// Like [`run`], but it first calls `set_up`, which can make textures. Each frame is given whatever
/// `set_up` returned.
///
/// # Errors
///
/// Those of [`run`], and any that `set_up` returns.
pub fn run_with<State>(
    title: &str,
    size: (u32, u32),
    set_up: impl FnOnce(&mut Renderer) -> Result<State, Box<dyn std::error::Error>>,
    frame: impl FnMut(&mut State, &mut Immediate, &Input),
) -> Result<(), Error> {
    app::run(title, size, None, app::boxed(set_up, frame))
}

/// Like [`run`], but the picture lasts: each frame draws over the one before, until
/// [`erase`](Immediate::erase).
///
/// The picture has exactly `size` pixels, and is stretched to fill the window at any size or scaling.
/// It starts in the first frame's clear colour. A frame that draws nothing costs next to nothing.
///
/// ```no_run
/// use segitiga::math::vec2;
///
/// segitiga::window::paint("A still picture", (640, 480), |gl, input| {
///     if input.is_first_frame() {
///         gl.rect(vec2(-0.5, -0.5), vec2(0.5, 0.5));
///     }
/// })?;
/// # Ok::<(), segitiga::window::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`run`], and if the picture is too large for the graphics card.
#[doc(alias = "GLUT_SINGLE")]
pub fn paint(
    title: &str,
    size: (u32, u32),
    mut frame: impl FnMut(&mut Immediate, &Input),
) -> Result<(), Error> {
    paint_with(title, size, |_| Ok(()), |(), gl, input| frame(gl, input))
}

/// Like [`paint`], with a set-up as [`run_with`] has.
///
/// # Errors
///
/// Those of [`paint`], and any that `set_up` returns.
pub fn paint_with<State>(
    title: &str,
    size: (u32, u32),
    set_up: impl FnOnce(&mut Renderer) -> Result<State, Box<dyn std::error::Error>>,
    frame: impl FnMut(&mut State, &mut Immediate, &Input),
) -> Result<(), Error> {
    let picture = Some(Texture::unique());
    app::run(title, size, picture, app::boxed(set_up, frame))
}
