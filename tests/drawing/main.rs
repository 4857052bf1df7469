//! The pixels that the drawing calls make, on a real OpenGL context with no display.
//!
//! scripts/test runs these twice: on OpenGL 3.3 core, and on OpenGL ES 3.0.
#![cfg(all(feature = "window", target_os = "linux"))]
#![allow(unsafe_code)]

mod against_mesa;
#[expect(dead_code, reason = "the benchmark calls more of it")]
mod old_gl;
mod renderer;
mod rules;
mod scaling;
mod text;
mod textures;

use std::collections::BTreeSet;

use segitiga::draw::{Immediate, Mode};
use segitiga::gl::Renderer;
use segitiga::math::vec2;

/// A frame's pixels. Its (0, 0) is at the lower left, as OpenGL's is.
struct Picture {
    width: u32,
    height: u32,
    top_row_first: Vec<u8>,
}

impl Picture {
    fn of(gl: &mut Immediate, (width, height): (u32, u32), renderer: &mut Renderer) -> Self {
        let top_row_first = renderer.read_pixels(gl).unwrap();
        Self {
            width,
            height,
            top_row_first,
        }
    }

    fn at(&self, (x, y): (u32, u32)) -> [u8; 4] {
        self.top_row_first.as_chunks().0[((self.height - 1 - y) * self.width + x) as usize]
    }

    fn places(&self) -> impl Iterator<Item = (u32, u32)> + use<> {
        block(0..self.width, 0..self.height)
    }

    /// The pixels that are not black.
    fn lit(&self) -> BTreeSet<(u32, u32)> {
        self.places()
            .filter(|&place| self.at(place)[..3] != [0; 3])
            .collect()
    }
}

fn block(
    columns: std::ops::Range<u32>,
    rows: std::ops::Range<u32>,
) -> impl Iterator<Item = (u32, u32)> {
    columns.flat_map(move |x| rows.clone().map(move |y| (x, y)))
}

fn with_renderer<T>(work: impl FnOnce(&mut Renderer) -> T) -> T {
    segitiga::window::offscreen(work).unwrap()
}

/// Draws a frame of 640 x 480, with one unit to a pixel and (0, 0) at the lower left.
fn drawn(renderer: &mut Renderer, draw: impl FnOnce(&mut Immediate)) -> Picture {
    let mut gl = Immediate::default();
    gl.clear(640, 480);
    gl.ortho_2d(0.0, 640.0, 0.0, 480.0);
    draw(&mut gl);
    Picture::of(&mut gl, (640, 480), renderer)
}

/// Draws a frame that has this size at 100% scaling, as a window does at another.
fn scaled(
    renderer: &mut Renderer,
    (width, height): (u32, u32),
    factor: f32,
    draw: impl FnOnce(&mut Immediate),
) -> Picture {
    let real = |side: u32| (side as f32 * factor).round() as u32;
    let mut gl = Immediate::default();
    gl.clear(real(width), real(height));
    gl.scale_factor(factor);
    gl.ortho_2d(0.0, width as f32, 0.0, height as f32);
    draw(&mut gl);
    Picture::of(&mut gl, (real(width), real(height)), renderer)
}

fn shape(gl: &mut Immediate, mode: Mode, vertices: impl IntoIterator<Item = (f32, f32)>) {
    let mut shape = gl.begin(mode);
    for (x, y) in vertices {
        shape.vertex(vec2(x, y));
    }
    shape.end();
}
