//! Our `begin` and `end` against the real `glBegin`, on the same driver.

use std::f32::consts::TAU;
use std::thread;

use segitiga::draw::{Colour, Immediate, Mode};
use segitiga::gl::glow::{self, HasContext};
use segitiga::math::{Vec2, vec2};

use crate::frames::{self, SIZE};
use crate::old_gl::{OldGl, read_pixels};
use crate::timing::{in_turn, time};

const VIEW: [f32; 4] = [0.0, SIZE.0 as f32, 0.0, SIZE.1 as f32];
/// OpenGL's number for `GL_POLYGON`.
const POLYGON: u32 = 9;

/// A point or a polygon: its place, its colour and its turn in degrees.
type Thing = (Vec2, Colour, f32);

fn things(count: usize) -> Vec<Thing> {
    let mut random = fastrand::Rng::with_seed(1);
    let thing = |_| {
        // No vertex is on the edge of a pixel, where drivers may round either way.
        let [x, y] = [SIZE.0, SIZE.1].map(|side| random.u32(8..side - 8) as f32 + 0.5);
        (
            vec2(x, y),
            Colour::hex(random.u32(..)),
            360.0 * random.f32(),
        )
    };
    (0..count).map(thing).collect()
}

/// 100,000 points in one shape, each with its own colour.
pub fn points() -> [f64; 2] {
    let things = things(100_000);
    let ours = |gl: &mut Immediate| {
        let mut shape = gl.begin(Mode::Points);
        for &(at, colour, _) in &things {
            shape.colour(colour).vertex(at);
        }
        shape.end();
    };
    // SAFETY: the context is current.
    compare(ours, |old| unsafe {
        (old.begin)(glow::POINTS);
        for &(at, Colour([red, green, blue, alpha]), _) in &things {
            (old.colour)(red, green, blue, alpha);
            (old.vertex)(at.x, at.y);
        }
        (old.end)();
    })
}

/// 20,000 hexagons of radius 5, each with its own colour and matrix.
pub fn polygons() -> [f64; 2] {
    let things = things(20_000);
    let corners = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(|corner: f32| {
        let (sin, cos) = (corner * TAU / 6.0).sin_cos();
        vec2(cos, sin) * 5.0
    });
    let ours = |gl: &mut Immediate| {
        for &(at, colour, degrees) in &things {
            gl.push_matrix();
            gl.translate(at);
            gl.rotate(degrees);
            gl.colour(colour);
            let mut shape = gl.begin(Mode::Polygon);
            for corner in corners {
                shape.vertex(corner);
            }
            shape.end();
            gl.pop_matrix();
        }
    };
    // SAFETY: the context is current.
    compare(ours, |old| unsafe {
        for &(at, Colour([red, green, blue, alpha]), degrees) in &things {
            (old.push_matrix)();
            (old.translate)(at.x, at.y, 0.0);
            (old.rotate)(degrees, 0.0, 0.0, 1.0);
            (old.colour)(red, green, blue, alpha);
            (old.begin)(POLYGON);
            for corner in corners {
                (old.vertex)(corner.x, corner.y);
            }
            (old.end)();
            (old.pop_matrix)();
        }
    })
}

/// Times a frame both ways, and checks that they draw the same picture.
fn compare(ours: impl Fn(&mut Immediate), real: impl Fn(&OldGl) + Sync) -> [f64; 2] {
    let time_real = || {
        let old = OldGl::open(SIZE);
        old.ortho_2d(VIEW);
        // SAFETY: the context is current.
        let taken = time(9, || unsafe {
            old.glow.clear(glow::COLOR_BUFFER_BIT);
            real(&old);
            old.glow.finish();
        });
        (taken, frames::without_alpha(&read_pixels(&old.glow, SIZE)))
    };
    frames::with_renderer(|renderer| {
        let mut gl = Immediate::default();
        gl.ortho_2d(VIEW[0], VIEW[1], VIEW[2], VIEW[3]);
        in_turn(7, || {
            let (our_time, our_pixels) = frames::time_recorded(renderer, &mut gl, &ours);
            // Each context needs a thread of its own.
            let (real_time, real_pixels) =
                thread::scope(|scope| scope.spawn(time_real).join()).unwrap();
            let differing = our_pixels
                .iter()
                .zip(&real_pixels)
                .filter(|(ours, real)| ours != real);
            assert!(
                differing.count() * 1_000 < real_pixels.len(),
                "glBegin draws another picture"
            );
            [our_time, real_time]
        })
    })
}
