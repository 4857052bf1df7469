//! A window with OpenGL in it. winit opens the window, glutin gives it a context, and glow finds
//! OpenGL's functions.
//!
//! [`run`] does GLUT's job: it opens a window, and calls your code to draw each frame.
//!
//! ```no_run
//! use segitiga::draw::Mode;
//! use segitiga::math::vec2;
//! use segitiga::window::{self, Key};
//!
//! fn main() -> Result<(), window::Error> {
//!     let mut x = 0.0;
//!     window::run("A line", (640, 480), |gl, input| {
//!         if input.is_down(Key::ArrowRight) {
//!             x += 0.5 * input.delta(); // Half a unit a second, on any screen.
//!         }
//!         gl.begin(Mode::Lines).vertex(vec2(x, 0.0)).vertex(input.pointer()).end();
//!     })
//! }
//! ```
//!
//! [`run_with`] first lets you make textures. A program that needs winit's own event loop can use
//! [`event_loop`] and [`GlWindow`], and [`offscreen`] draws with no window at all.

mod context;
mod display;
mod error;
mod input;
mod offscreen;
mod pacing;

use std::fmt::Display;
use std::io::Write;
use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

pub use context::GlWindow;
pub use display::{event_loop, fitted_to_screen};
pub use error::Error;
pub use input::{Button, Input, Key, KeyFilter, Press};
pub use offscreen::offscreen;
/// The winit that [`GlWindow`] takes, so that you need not match its version.
#[doc(no_inline)]
pub use winit;

use crate::draw::Immediate;
use crate::gl::Renderer;

const NOTHING_IN_VIEW: &str = "nothing that was drawn is inside the view. If that is a surprise, check that \
    `ortho_2d` fits your coordinates, that each shape has enough vertices, and that a `translate` or \
    `scale` is undone by `load_identity` or `pop_matrix` before the next frame";

/// Opens a window, and calls `frame` to draw each frame, until the window is closed or Esc is pressed.
///
/// `size` is the width and height at 100% scaling. The window is smaller if the screen is. Each frame
/// starts blank, and the view is OpenGL's until you change it: from -1 to 1 on both axes.
/// A [`Mistake`](crate::draw::Mistake) in the drawing calls is printed once, and the program goes on.
///
/// # Errors
///
/// If there is no display, or no OpenGL. Call it once, from `main`: some systems allow no more.
#[doc(alias("glutCreateWindow", "glutDisplayFunc", "glutMainLoop"))]
pub fn run(
    title: &str,
    size: (u32, u32),
    mut frame: impl FnMut(&mut Immediate, &Input),
) -> Result<(), Error> {
    run_with(title, size, |_| Ok(()), |(), gl, input| frame(gl, input))
}

/// Like [`run`], but it first calls `set_up`, which can make textures. Each frame is given whatever
/// `set_up` returned.
///
/// # Errors
///
/// Those of [`run`], and any that `set_up` returns.
pub fn run_with<State>(
    title: &str,
    size: (u32, u32),
    set_up: impl FnOnce(&mut Renderer) -> Result<State, Box<dyn std::error::Error>>,
    mut frame: impl FnMut(&mut State, &mut Immediate, &Input),
) -> Result<(), Error> {
    let set_up = |renderer: &mut Renderer| {
        let mut state = set_up(renderer).map_err(Error::SetUp)?;
        let frame: Frame<'_> = Box::new(move |gl, input| frame(&mut state, gl, input));
        Ok(frame)
    };
    run_event_loop(title, size, Box::new(set_up))
}

// The program's two functions are boxed, so that winit's large generic event loop is compiled once,
// with this library, and not again after each edit of the program.
type Frame<'a> = Box<dyn FnMut(&mut Immediate, &Input) + 'a>;
type SetUp<'a> = Box<dyn FnOnce(&mut Renderer) -> Result<Frame<'a>, Error> + 'a>;

fn run_event_loop(title: &str, size: (u32, u32), set_up: SetUp<'_>) -> Result<(), Error> {
    let mut gl = Immediate::default();
    gl.ortho_2d(-1.0, 1.0, -1.0, 1.0);
    let mut app = App {
        title,
        size,
        set_up: Some(set_up),
        running: None,
        gl,
        input: Input::new(),
        said: Vec::new(),
        outcome: Ok(()),
    };
    display::check_x11_libraries()?;
    let ended = display::run_app(event_loop()?, &mut app);
    app.outcome?;
    ended.map_err(|cause| Error::Lost(cause.to_string()))
}

struct App<'a, 'b> {
    title: &'b str,
    size: (u32, u32),
    set_up: Option<SetUp<'a>>,
    /// `None` until the system lets the window open.
    running: Option<(Frame<'a>, GlWindow)>,
    gl: Immediate,
    input: Input,
    /// The messages that have been printed, so that none is printed in every frame.
    said: Vec<String>,
    outcome: Result<(), Error>,
}

/// winit runs the loop, and calls these functions.
impl ApplicationHandler for App<'_, '_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let opened = self.open(event_loop);
        self.stop_on_error(event_loop, opened);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some((_, window)) = &mut self.running else {
            return;
        };
        window.follow(&event);
        self.input.follow(&event, &self.gl);
        if self.input.is_closing() {
            event_loop.exit();
        } else if event == WindowEvent::RedrawRequested {
            let drawn = self.draw();
            self.stop_on_error(event_loop, drawn);
        }
    }

    /// Sleeps until the next frame is due, or until the next event if the window cannot be seen.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some((_, window)) = &self.running else {
            return;
        };
        if Instant::now() < window.next_frame() {
            return event_loop.set_control_flow(ControlFlow::WaitUntil(window.next_frame()));
        }
        if !window.is_hidden() {
            window.winit().request_redraw();
        }
        event_loop.set_control_flow(ControlFlow::Wait);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The window must close while the connection to the display is still open.
        self.running = None;
    }
}

impl App<'_, '_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Error> {
        if let Some(set_up) = self.set_up.take() {
            let attributes = fitted_to_screen(event_loop, self.size).with_title(self.title);
            let mut window = GlWindow::open(event_loop, attributes)?;
            let (width, height) = window.size();
            self.gl.clear(width, height);
            self.running = Some((set_up(window.renderer())?, window));
        }
        Ok(())
    }

    fn draw(&mut self) -> Result<(), Error> {
        let Some((frame, window)) = &mut self.running else {
            return Ok(());
        };
        let now = Instant::now();
        window.start_frame(now);
        let (width, height) = window.size();
        self.gl.clear(width, height);
        self.gl.scale_factor(window.winit().scale_factor() as f32);
        self.input.start_frame(now);
        frame(&mut self.gl, &self.input);
        self.input.end_frame(&self.gl);

        match window.present(&mut self.gl) {
            Ok(()) if self.gl.list.misses_the_view() => self.say_once(&NOTHING_IN_VIEW),
            Ok(()) => {}
            Err(Error::Draw(error)) => self.say_once(&error),
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn say_once(&mut self, message: &dyn Display) {
        let message = message.to_string();
        if !self.said.contains(&message) {
            // Unlike `eprintln!`, this does not panic if standard error is closed.
            _ = writeln!(std::io::stderr(), "segitiga: {message}");
            self.said.push(message);
        }
    }

    fn stop_on_error(&mut self, event_loop: &ActiveEventLoop, result: Result<(), Error>) {
        if result.is_err() {
            self.outcome = result;
            event_loop.exit();
        }
    }
}
