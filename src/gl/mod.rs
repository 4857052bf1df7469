//! The OpenGL boundary. It draws a list on any `glow::Context`, and knows no window and no game.
//! It uses only what OpenGL 3.3, OpenGL ES 3.0 and WebGL2 all have.
//!
//! Every GL call needs a context that is current on this thread. Whoever makes a [`Renderer`]
//! promises that for as long as it lives, and it cannot leave the thread.
#![allow(unsafe_code)]

mod capture;
mod program;
mod renderer;
mod swarm;
mod texture;

pub use renderer::Renderer;
