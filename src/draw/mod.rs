//! Immediate-style drawing: `glBegin`, `glVertex` and `glEnd`, for an OpenGL that no longer has them.
//!
//! An [`Immediate`] records your calls, and a [`Renderer`](crate::gl::Renderer) draws them. The module
//! `window` makes both for you. With an OpenGL context of your own, a frame looks like this:
//!
//! ```no_run
//! use segitiga::draw::{Immediate, Mode};
//! use segitiga::gl::{Error, Renderer, glow};
//! use segitiga::math::vec2;
//!
//! fn textured_quad(context: glow::Context) -> Result<(), Error> {
//!     // Once. SAFETY: the context is current on this thread, and stays so.
//!     let mut renderer = unsafe { Renderer::new(context)? };
//!     let (red, white) = ([255, 0, 0, 255], [255, 255, 255, 255]);
//!     let flag = renderer.create_texture(1, 2, [red, white].as_flattened())?;
//!     let mut gl = Immediate::default();
//!     gl.ortho_2d(-4.0, 4.0, -3.0, 3.0);
//!
//!     // In each frame.
//!     gl.clear(800, 600); // the window's size, in pixels
//!     gl.bind_texture(flag);
//!     let mut quad = gl.begin(Mode::Quads);
//!     quad.tex_coord(0.0, 0.0).vertex(vec2(-3.0, -2.0));
//!     quad.tex_coord(1.0, 0.0).vertex(vec2(3.0, -2.0));
//!     quad.tex_coord(1.0, 1.0).vertex(vec2(3.0, 2.0));
//!     quad.tex_coord(0.0, 1.0).vertex(vec2(-3.0, 2.0));
//!     quad.end();
//!     renderer.draw(&mut gl) // and then swap the window's buffers
//! }
//! ```
//!
//! The calls follow OpenGL 1.1. A setting lasts until it is set again, from one frame to the next too,
//! and shapes are drawn in the order given. `docs/library.md` lists what differs and what is left out.
//!
//! To read the code, start with `sprite.rs`, `immediate.rs` and `shape.rs`.

mod affine;
mod assemble;
mod colour;
mod glyphs;
mod immediate;
mod list;
mod matrix;
mod mistake;
mod point_sprites;
mod shape;
mod sprite;
#[cfg(test)]
mod tests;
mod text;
mod texture;
mod view;

pub use colour::Colour;
pub use immediate::{Factor, Immediate};
pub use mistake::Mistake;
pub use shape::{Mode, Shape};
pub use sprite::{Sprite, draw_masked, draw_outline};
pub use texture::Texture;

pub(crate) use glyphs::PAGE_SIDE;
pub(crate) use list::{Batch, DrawList, Primitive, State, Vertex};

/// Notes a call, for the test that compares our calls with the original's. Outside tests it is nothing.
macro_rules! trace {
    ($gl:expr, $($call:tt)*) => {
        #[cfg(test)]
        if let Some(trace) = &mut $gl.trace {
            *trace += &(format!($($call)*) + "\n");
        }
    };
}
use trace;
