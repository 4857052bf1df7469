//! The OpenGL boundary. Nearly all of the crate's `unsafe` is here.
//!
//! Every GL call needs a context that is current on this thread. A [`Renderer`] is only ever made
//! and owned by the value that holds its context, is dropped before it, and cannot leave the thread.
#![allow(unsafe_code)]

mod capture;
mod context;
mod offscreen;
mod program;
mod renderer;
#[cfg(test)]
mod tests;
mod texture;

pub use context::GlWindow;
pub use offscreen::offscreen;
pub use renderer::Renderer;

use super::Failure;

/// The limit on a picture or a texture, in pixels.
pub const MAX_SIDE: u32 = 8_192;

fn no_opengl(cause: impl std::fmt::Display) -> Failure {
    let fix = if cfg!(target_os = "linux") {
        "Update the graphics driver, or install Mesa (Debian and Ubuntu: apt install libegl1 libgl1-mesa-dri) and set LIBGL_ALWAYS_SOFTWARE=1"
    } else {
        "Update the graphics driver"
    };
    Failure::Machine(format!(
        "drawing needs OpenGL 3.3 or OpenGL ES 3.0, and neither could be started ({cause}). {fix}"
    ))
}
