//! Gets an OpenGL context from the system, with a window or without one.
//!
//! A renderer is only ever made and owned by the value that holds its context, and is dropped first.
#![allow(unsafe_code)]

mod context;
mod offscreen;
#[cfg(test)]
mod tests;

pub use context::GlWindow;
pub use offscreen::offscreen;

use glutin::display::GlDisplay;
use image::RgbImage;

use super::Failure;
use crate::draw::Bitmap;
use crate::gl::Renderer;

/// # Safety
/// A context of `display` must be current on this thread for as long as the renderer lives.
unsafe fn renderer(display: &impl GlDisplay) -> Result<Renderer, Failure> {
    // SAFETY: the caller's promise.
    unsafe {
        let gl = glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));
        Renderer::new(gl).map_err(no_opengl)
    }
}

/// A captured frame as image files want it: the top row first, and no alpha.
pub fn photograph(frame: Bitmap) -> RgbImage {
    RgbImage::from_fn(frame.width, frame.height, |x, y| {
        let row = frame.height - 1 - y;
        let [red, green, blue, _] = frame.texels[(row * frame.width + x) as usize];
        [red, green, blue].into()
    })
}

fn no_opengl(cause: impl std::fmt::Display) -> Failure {
    let fix = if cfg!(target_os = "linux") {
        "Update the graphics driver, or install Mesa (Debian and Ubuntu: apt install libegl1 libgl1-mesa-dri) and set LIBGL_ALWAYS_SOFTWARE=1"
    } else {
        "Update the graphics driver"
    };
    Failure::Machine(format!(
        "drawing needs OpenGL 3.3 or OpenGL ES 3.0, and neither could be started ({cause}). {fix}. \
         Or use the web page, which has the same game and lessons: open segitiga.html, from the same release, in a browser.\n\
         Komputer ini tidak bisa menjalankan OpenGL 3.3. Perbarui driver grafisnya, atau buka segitiga.html di browser."
    ))
}
