//! The OpenGL boundary: a [`Renderer`] makes textures, and draws what [`draw`](crate::draw) has
//! recorded. It knows no window and no game, so any `glow::Context` will do, from OpenGL 3.3,
//! OpenGL ES 3.0 or WebGL2.
//!
//! Every GL call needs a context that is current on this thread. Whoever makes a [`Renderer`]
//! promises that it will be for as long as the renderer lives, and a renderer cannot leave its thread.
#![allow(unsafe_code)]

mod error;
mod mipmap;
#[cfg(feature = "window")]
mod picture_files;
mod program;
mod renderer;
mod target;
mod texture;

pub use error::Error;
/// The glow that the renderer takes, so that you need not match its version.
#[doc(no_inline)]
pub use glow;
pub use renderer::Renderer;
pub use texture::Filter;
