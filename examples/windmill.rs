//! A windmill, animated with the matrix stack: `cargo run --example windmill`.
//!
//! Each part is drawn once, round its own origin. `translate`, `rotate` and `scale` put it in place.

use segitiga::draw::{Colour, Immediate, Mode};
use segitiga::math::vec2;
use segitiga::window;

const DEGREES_A_SECOND: f32 = 45.0;

fn main() -> Result<(), window::Error> {
    window::run("segitiga: windmill", (800, 600), |gl, input| {
        gl.ortho_2d(0.0, 8.0, 0.0, 6.0);
        gl.clear_colour(Colour::rgb(0.55, 0.8, 1.0));
        gl.colour(Colour::rgb(0.3, 0.65, 0.3));
        gl.rect(vec2(0.0, 0.0), vec2(8.0, 1.5));

        // The angle comes from the time, so the sails turn at the same speed on any screen.
        let angle = DEGREES_A_SECOND * input.seconds();
        for (foot, size) in [(vec2(6.3, 1.3), 0.5), (vec2(3.0, 0.7), 1.0)] {
            gl.push_matrix();
            gl.translate(foot);
            gl.scale(vec2(size, size));
            windmill(gl, angle / size);
            gl.pop_matrix();
        }
    })
}

/// Draws a windmill that stands on the origin, with its sails turned by `angle` degrees.
fn windmill(gl: &mut Immediate, angle: f32) {
    let mut tower = gl.begin(Mode::Polygon);
    tower.colour(Colour::rgb(0.45, 0.25, 0.15));
    tower.vertex(vec2(-0.8, 0.0)).vertex(vec2(0.8, 0.0));
    tower.colour(Colour::rgb(0.75, 0.5, 0.3));
    tower.vertex(vec2(0.4, 3.0)).vertex(vec2(0.0, 3.4));
    tower.vertex(vec2(-0.4, 3.0));
    tower.end();

    // From here on, the origin is the hub of the sails.
    gl.push_matrix();
    gl.translate(vec2(0.0, 2.9));
    gl.rotate(angle);
    for _ in 0..4 {
        sail(gl);
        gl.rotate(90.0);
    }
    gl.pop_matrix();
}

/// Draws a sail that points to the right from the origin.
fn sail(gl: &mut Immediate) {
    gl.colour(Colour::rgb(1.0, 1.0, 0.95));
    gl.rect(vec2(0.4, 0.0), vec2(2.0, 0.45));

    gl.colour(Colour::rgb(0.2, 0.1, 0.05));
    gl.line_width(4.0);
    let mut spar = gl.begin(Mode::Lines);
    spar.vertex(vec2(0.0, 0.0)).vertex(vec2(2.0, 0.0));
    spar.end();
}
