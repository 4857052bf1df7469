//! A sketch pad: `cargo run --example sketch`.
//!
//! `window::paint` keeps the picture from frame to frame, so each piece of a line is drawn only once.

use segitiga::draw::{Colour, Immediate, Mode};
use segitiga::math::{Vec2, vec2};
use segitiga::window::{self, Button, Press};

const BLACK: Colour = Colour::rgb(0.0, 0.0, 0.0);
const HELP: &str = "Drag: draw   1 to 4: colour   C: clear   Q: quit";

fn main() -> Result<(), window::Error> {
    let mut ink = BLACK;
    // Where the line has got to, while the button is down.
    let mut pen: Option<Vec2> = None;

    window::paint("segitiga: sketch", (640, 480), |gl, input| {
        if input.is_first_frame() {
            gl.ortho_2d(0.0, 640.0, 0.0, 480.0);
            gl.clear_colour(Colour::WHITE);
            gl.line_width(5.0);
            gl.point_size(5.0);
            new_page(gl);
        }

        for key in input.typed().chars() {
            match key {
                '1' => ink = BLACK,
                '2' => ink = Colour::rgb(1.0, 0.0, 0.0),
                '3' => ink = Colour::rgb(0.0, 0.6, 0.0),
                '4' => ink = Colour::rgb(0.0, 0.0, 1.0),
                'c' | 'C' => new_page(gl),
                'q' | 'Q' => window::quit(),
                _ => {}
            }
        }

        gl.colour(ink);
        for &press in input.presses() {
            if let Press::Click(Button::Left, point) = press {
                gl.begin(Mode::Points).vertex(point).end();
                pen = Some(point);
            }
        }
        let to = input.pointer();
        if let Some(from) = pen
            && from != to
        {
            gl.begin(Mode::Lines).vertex(from).vertex(to).end();
            // A wide line has square ends, so a dot fills the corner between two pieces.
            gl.begin(Mode::Points).vertex(to).end();
            pen = Some(to);
        }
        if !input.is_button_down(Button::Left) {
            pen = None;
        }
    })
}

fn new_page(gl: &mut Immediate) {
    gl.erase();
    gl.colour(Colour::rgb(0.4, 0.4, 0.4));
    gl.text(vec2(10.0, 10.0), HELP);
}
