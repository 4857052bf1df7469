//! A first triangle: `cargo run --example triangle`.

use segitiga::draw::{Colour, Mode};
use segitiga::math::vec2;
use segitiga::window;

fn main() -> Result<(), window::Error> {
    window::run("segitiga: triangle", (640, 480), |gl, _input| {
        let mut triangle = gl.begin(Mode::Triangles);
        triangle.colour(Colour::rgb(1.0, 0.0, 0.0));
        triangle.vertex(vec2(-0.8, -0.8));
        triangle.colour(Colour::rgb(0.0, 1.0, 0.0));
        triangle.vertex(vec2(0.8, -0.8));
        triangle.colour(Colour::rgb(0.0, 0.0, 1.0));
        triangle.vertex(vec2(0.0, 0.8));
        triangle.end();
    })
}
