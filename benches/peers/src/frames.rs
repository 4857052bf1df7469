//! Times our frames with no window, from the first call until the last pixel is drawn.

use segitiga::draw::Immediate;
use segitiga::gl::Renderer;
use segitiga::gl::glow::HasContext;

use crate::old_gl::{bind_new_framebuffer, read_pixels};
use crate::timing::time;

pub const SIZE: (u32, u32) = (1280, 720);

/// Calls `work` with a renderer that draws into memory.
pub fn with_renderer<T>(work: impl FnOnce(&mut Renderer) -> T) -> T {
    let done = segitiga::window::offscreen(|renderer| {
        bind_new_framebuffer(renderer.context(), SIZE);
        work(renderer)
    });
    done.expect("OpenGL starts")
}

/// The median time of so many frames.
pub fn time_frames(
    count: usize,
    renderer: &mut Renderer,
    mut frame: impl FnMut(&mut Renderer),
) -> f64 {
    time(count, || {
        frame(renderer);
        // SAFETY: the renderer's context is current.
        unsafe { renderer.context().finish() }
    })
}

/// The time to record a frame and draw it, and its pixels.
pub fn time_recorded(
    renderer: &mut Renderer,
    gl: &mut Immediate,
    record: impl Fn(&mut Immediate),
) -> (f64, Vec<u8>) {
    let taken = time_frames(9, renderer, |renderer| {
        gl.clear(SIZE.0, SIZE.1);
        record(gl);
        renderer.draw(gl).expect("the frame is drawn");
    });
    (taken, without_alpha(&read_pixels(renderer.context(), SIZE)))
}

pub fn without_alpha(rgba: &[u8]) -> Vec<u8> {
    rgba.chunks(4)
        .flat_map(|pixel| &pixel[..3])
        .copied()
        .collect()
}
