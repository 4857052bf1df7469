//! The event loop behind `run` and `paint`.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::hints::Hints;
use super::placement::MAX_SIDE;
use super::{Error, GlWindow, Input, display, fitted_to_screen};
use crate::draw::{Colour, Immediate, State, Texture};
use crate::gl::{self, Renderer};
use crate::math::{Bounds, Vec2, vec2};

/// The most characters of a title that are shown.
const MAX_TITLE: usize = 1_000;

static IS_QUITTING: AtomicBool = AtomicBool::new(false);

/// `glutLeaveMainLoop`: makes [`run`](super::run) or [`paint`](super::paint) return after this frame.
#[doc(alias("glutLeaveMainLoop", "exit"))]
pub fn quit() {
    IS_QUITTING.store(true, Ordering::Relaxed);
}

type Frame<'a> = Box<dyn FnMut(&mut Immediate, &Input) + 'a>;
type SetUp<'a> = Box<dyn FnOnce(&mut Renderer) -> Result<Frame<'a>, Error> + 'a>;

/// Boxes a program's two functions, so that winit's large generic event loop is compiled once, with
/// this library, and not again after each edit of the program.
pub fn boxed<'a, T: 'a>(
    set_up: impl FnOnce(&mut Renderer) -> Result<T, Box<dyn std::error::Error>> + 'a,
    mut frame: impl FnMut(&mut T, &mut Immediate, &Input) + 'a,
) -> SetUp<'a> {
    Box::new(|renderer| {
        let mut state = set_up(renderer).map_err(|error| Error::SetUp(error.to_string()))?;
        Ok(Box::new(move |gl, input| frame(&mut state, gl, input)))
    })
}

/// `picture` is the texture that holds a lasting picture, or `None` if each frame starts blank.
pub fn run(
    title: &str,
    size: (u32, u32),
    picture: Option<Texture>,
    set_up: SetUp<'_>,
) -> Result<(), Error> {
    if size.0.max(size.1) > MAX_SIDE {
        return Err(Error::TooLarge(size));
    }
    let mut app = App {
        // A window system takes no NUL, and no title of any length.
        title: title
            .chars()
            .filter(|&c| c != '\0')
            .take(MAX_TITLE)
            .collect(),
        size,
        picture,
        set_up: Some(set_up),
        running: None,
        outcome: Ok(()),
    };
    let ended = display::run_app(display::event_loop()?, &mut app);
    app.outcome?;
    ended.map_err(|cause| Error::Lost(cause.to_string()))
}

struct App<'a> {
    title: String,
    size: (u32, u32),
    picture: Option<Texture>,
    set_up: Option<SetUp<'a>>,
    /// `None` until the system lets the window open.
    running: Option<Running<'a>>,
    outcome: Result<(), Error>,
}

/// winit runs the loop, and calls these functions.
impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let opened = self.open(event_loop);
        self.exit_if_done(event_loop, opened);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some(running) = &mut self.running {
            let handled = running.handle(&event);
            self.exit_if_done(event_loop, handled);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(running) = &mut self.running {
            let wait = running.start_frame_if_due();
            self.exit_if_done(
                event_loop,
                wait.map(|wait| event_loop.set_control_flow(wait)),
            );
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The window must close while the connection to the display is still open.
        self.running = None;
    }
}

impl App<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Error> {
        let Some(set_up) = self.set_up.take() else {
            return Ok(());
        };
        let attributes = fitted_to_screen(event_loop, self.size).with_title(&self.title);
        let mut window = GlWindow::open(event_loop, attributes)?;
        let mut gl = Immediate::default();
        gl.ortho_2d(-1.0, 1.0, -1.0, 1.0);
        gl.clear(self.size.0, self.size.1);
        let running = self.running.insert(Running {
            frame: set_up(window.renderer())?,
            window,
            picture: self.picture,
            picture_size: self.size,
            gl,
            screen: Immediate::default(),
            input: Input::new(),
            hints: Hints::new(self.picture.is_some()),
        });
        // A lasting picture must exist before the system asks to see it.
        self.picture
            .map_or(Ok(()), |picture| running.paint(picture))
    }

    fn exit_if_done(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), Error>) {
        let is_closing = (self.running.as_ref()).is_some_and(|running| running.input.is_closing());
        if outcome.is_err() || is_closing || IS_QUITTING.load(Ordering::Relaxed) {
            self.outcome = outcome;
            // No frame may follow, though winit can still have events to hand over.
            self.running = None;
            event_loop.exit();
        }
    }
}

/// An open window, and the program that draws in it.
struct Running<'a> {
    frame: Frame<'a>,
    window: GlWindow,
    picture: Option<Texture>,
    picture_size: (u32, u32),
    /// What the program draws.
    gl: Immediate,
    /// The one quad that shows a lasting picture.
    screen: Immediate,
    input: Input,
    hints: Hints,
}

impl Running<'_> {
    fn handle(&mut self, event: &WindowEvent) -> Result<(), Error> {
        self.window.follow(event);
        self.input.follow(event, self.window.size(), &self.gl);
        if *event != WindowEvent::RedrawRequested {
            return Ok(());
        }
        let (width, height) = self.window.size();
        let shown = if let Some(picture) = self.picture {
            self.screen.clear(width, height);
            let half = self.screen.list.half_size();
            let whole = Bounds::new(Vec2::ZERO, vec2(1.0, 1.0));
            let state = State {
                texture: picture,
                blend: None,
                scissor: None,
            };
            (self.screen).blit(Bounds::new(-half, half), whole, Colour::WHITE, &state);
            self.window.present(&mut self.screen)
        } else {
            (self.gl).scale_factor(self.window.winit().scale_factor() as f32);
            self.record_frame((width, height));
            self.window.present(&mut self.gl)
        };
        self.report(shown)
    }

    /// Returns how long to sleep: until the next frame is due, or else until the next event.
    fn start_frame_if_due(&mut self) -> Result<ControlFlow, Error> {
        if Instant::now() >= self.window.next_frame() {
            if self.window.is_hidden() {
                return Ok(ControlFlow::Wait);
            }
            let Some(picture) = self.picture else {
                self.window.winit().request_redraw();
                return Ok(ControlFlow::Wait);
            };
            self.paint(picture)?;
        }
        Ok(ControlFlow::WaitUntil(self.window.next_frame()))
    }

    /// Runs a frame of a lasting picture. Only one that draws something reaches the graphics card.
    fn paint(&mut self, picture: Texture) -> Result<(), Error> {
        let is_new = self.input.is_first_frame();
        self.record_frame(self.picture_size);
        let list = &self.gl.list;
        let painted = if is_new || list.erased_to.is_some() || !list.batches.is_empty() {
            self.window.winit().request_redraw();
            self.window.renderer().paint(picture, &mut self.gl)
        } else {
            let mistake = self.gl.take_mistake();
            mistake.map_or(Ok(()), |mistake| Err(gl::Error::Mistake(mistake)))
        };
        self.report(painted.map_err(Error::Draw))
    }

    fn record_frame(&mut self, (width, height): (u32, u32)) {
        let now = Instant::now();
        self.window.start_frame(now);
        self.gl.clear(width, height);
        self.input.start_frame(now);
        (self.frame)(&mut self.gl, &self.input);
        self.input.end_frame(&self.gl);
        self.hints.check(&self.gl.list, self.window.renderer());
    }

    /// Prints an error after which drawing can go on, and returns any other.
    fn report(&mut self, outcome: Result<(), Error>) -> Result<(), Error> {
        match outcome {
            Err(Error::Draw(error)) if !matches!(error, gl::Error::TooLarge { .. }) => {
                self.hints.report(error);
                Ok(())
            }
            outcome => outcome,
        }
    }
}
