//! A program for the window tests. It prints its input on standard error, and Q quits it. Then it
//! tries to open a second window. With the argument `offscreen`, it calls that twice instead.

use segitiga::math::vec2;
use segitiga::window::{self, Button, Key, Press};

fn main() -> Result<(), window::Error> {
    if std::env::args().any(|argument| argument == "offscreen") {
        window::offscreen(|_| eprintln!("drawn"))?;
        return window::offscreen(|_| {});
    }
    let (mut pointer, mut frames_after_quit) = (vec2(0.0, 0.0), None);
    window::run("segitiga:\0 probe", (640, 480), |gl, input| {
        gl.ortho_2d(0.0, 640.0, 480.0, 0.0);
        gl.rect(vec2(0.0, 0.0), vec2(99.0, 99.0));
        frames_after_quit = frames_after_quit.map(|frames| frames + 1);
        for character in input.typed().chars() {
            eprintln!("typed {character:?}");
            if character == 'Q' {
                window::quit();
                frames_after_quit = Some(0);
            }
        }
        if input.was_pressed_or_repeated(Key::ArrowRight) {
            eprintln!("right, new: {}", input.was_pressed(Key::ArrowRight));
        }
        if std::mem::replace(&mut pointer, input.pointer()) != pointer {
            let is_down = input.is_button_down(Button::Left);
            eprintln!("at {:.0} {:.0}, down: {is_down}", pointer.x, pointer.y);
        }
        for press in input.presses() {
            if let Press::Click(button, _) = press {
                eprintln!("{button:?} pressed");
            }
        }
        if input.was_button_released(Button::Left) {
            eprintln!("Left released");
        }
    })?;
    eprintln!("frames after quit: {frames_after_quit:?}");
    window::run("again", (640, 480), |_, _| {})
}
