//! The event loop: hands input and time to the demo, and shows what it paints.

mod input;
#[cfg(target_os = "linux")]
mod map_watch;
mod screen;

use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use self::screen::Screen;
use super::assets::Assets;
use super::audio::Audio;
use super::display::event_loop;
use super::{Failure, gl, output, say};
use crate::demo::{Demo, Key, Request};
use crate::draw::{Art, Canvas, Immediate};
use crate::words::{Phrase, phrase};

const SAVED: Phrase = phrase("Saved {}", "Tersimpan sebagai {}");
const NOT_SAVED: Phrase = phrase(
    "The screenshot was not saved: {}",
    "Tangkapan layar gagal disimpan: {}",
);
/// A swap can fail for a moment, as when a screen is unplugged. This many in a row is for good.
const MAX_FAILED_FRAMES: u32 = 30;

/// Plays until the player quits or the program is told to stop. However play ends, `save` is
/// called before the window closes, since some systems end the process right after that.
pub fn play(
    demo: Demo,
    assets: Assets,
    title: &str,
    save: &dyn Fn(&Demo) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let event_loop = event_loop()?;
    let proxy = event_loop.create_proxy();
    if let Err(error) = ctrlc::set_handler(move || _ = proxy.send_event(())) {
        say(format_args!(
            "Ctrl+C will not save a recording ({error}); quit with Esc"
        ));
    }
    let mut app = App {
        demo,
        title,
        save,
        art: assets.art,
        audio: Audio::new(assets.sounds),
        list: Immediate::new(Canvas::letterbox(1280, 720)),
        screen: None,
        pointer: None,
        shortcut_held: false,
        needs_frame: true,
        caught_up: Instant::now(),
        failed_frames: 0,
        outcome: Ok(()),
    };
    let ended = event_loop.run_app(&mut app);
    app.outcome
        .and(ended.map_err(|error| Failure::Machine(format!("the display went away ({error})"))))
}

struct App<'a> {
    demo: Demo,
    title: &'a str,
    save: &'a dyn Fn(&Demo) -> Result<(), Failure>,
    art: Art,
    audio: Audio,
    list: Immediate,
    screen: Option<Screen>,
    pointer: Option<PhysicalPosition<f64>>,
    /// Ctrl, Alt or the logo key, with which a key is the desktop's and not ours.
    shortcut_held: bool,
    needs_frame: bool,
    /// The demo has been given the time up to here.
    caught_up: Instant,
    failed_frames: u32,
    outcome: Result<(), Failure>,
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_none() {
            match Screen::open(event_loop, self.title, &self.art) {
                Ok(screen) => self.screen = Some(screen),
                Err(failure) => self.fail(event_loop, failure),
            }
            self.caught_up = Instant::now();
        }
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.demo.release_all();
    }

    /// Ctrl+C, or a request to terminate.
    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        event_loop.exit();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(screen) = &mut self.screen else {
            return;
        };
        match event {
            WindowEvent::RedrawRequested => return self.frame(event_loop),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => {
                screen.size = size.into();
                screen.follow_monitor();
                self.update_pointer();
            }
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => {
                screen.follow_monitor()
            }
            WindowEvent::Occluded(occluded) => screen.occluded = occluded,
            WindowEvent::Focused(focused) => {
                screen.focused = focused;
                self.demo.release_all();
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                let held = modifiers.state();
                self.demo.shift = held.shift_key();
                self.shortcut_held = held.control_key() || held.alt_key() || held.super_key();
            }
            // A synthetic press is a key that was down already when the focus came.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic,
                ..
            } if !event.state.is_pressed() || !(is_synthetic || self.shortcut_held) => {
                self.key(event_loop, input::key(&event), event.state, event.repeat);
            }
            WindowEvent::MouseInput { button, state, .. } => {
                self.key(event_loop, input::button(button), state, false)
            }
            WindowEvent::MouseWheel { delta, .. } => self.demo.scroll(input::notches(delta)),
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = Some(position);
                return self.update_pointer();
            }
            WindowEvent::CursorLeft { .. } => {
                self.pointer = None;
                return self.update_pointer();
            }
            _ => return,
        }
        self.needs_frame = true;
    }

    /// Sleeps until the next frame is due, or for ever if the picture is still or hidden.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(screen) = &self.screen else { return };
        let wait = if self.needs_frame {
            Some(Duration::ZERO)
        } else {
            self.demo.still_for()
        };
        let due = wait.map(|wait| screen.next_frame.max(self.caught_up + wait));
        match due {
            Some(due) if due > Instant::now() => {
                return event_loop.set_control_flow(ControlFlow::WaitUntil(due));
            }
            Some(_) if !screen.is_hidden() => screen.gl.window.request_redraw(),
            _ => {}
        }
        event_loop.set_control_flow(ControlFlow::Wait);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_some()
            && let Err(failure) = (self.save)(&self.demo)
        {
            self.fail(event_loop, failure);
        }
        // While the connection to the display is still open.
        self.screen = None;
    }
}

impl App<'_> {
    fn frame(&mut self, event_loop: &ActiveEventLoop) {
        let started = Instant::now();
        let ticks = self.catch_up();
        let Some(screen) = self
            .screen
            .as_mut()
            .filter(|screen| screen.size.0 > 0 && screen.size.1 > 0)
        else {
            return;
        };
        let ticked = started.elapsed();
        screen.start_frame(started);
        let is_resized = screen.size != screen.gl.size;
        self.list.clear(screen.viewport());
        self.demo.paint(&mut self.list, &self.art);
        let shown = screen.gl.present(&mut self.list.list);
        self.demo
            .timings
            .get_or_insert_default()
            .record(ticked.checked_div(ticks), started.elapsed());

        // Some drivers take up a new size only at a swap, so the first frame at it can be wrong.
        self.needs_frame = shown.is_err() || is_resized;
        self.failed_frames = if shown.is_err() {
            self.failed_frames + 1
        } else {
            0
        };
        if let (Err(failure), MAX_FAILED_FRAMES) = (shown, self.failed_frames) {
            self.fail(event_loop, failure);
        }
        self.audio.maintain(!self.demo.is_muted());
        self.demo
            .take_sounds()
            .for_each(|sound| self.audio.play(sound));
    }

    fn catch_up(&mut self) -> u32 {
        let before = std::mem::replace(&mut self.caught_up, Instant::now());
        self.demo.advance(self.caught_up - before)
    }

    fn key(
        &mut self,
        event_loop: &ActiveEventLoop,
        key: Option<Key>,
        state: ElementState,
        repeat: bool,
    ) {
        let Some(key) = key else { return };
        if !state.is_pressed() {
            return self.demo.release(key);
        }
        // Time spent paused must pass before the key that ends the pause.
        if self.demo.still_for() != Some(Duration::ZERO) {
            self.catch_up();
        }
        match self.demo.press(key, repeat) {
            Some(Request::Quit) => event_loop.exit(),
            Some(Request::FullScreen) => self.screen.iter().for_each(Screen::switch_full_screen),
            Some(Request::Screenshot) => match self.screenshot() {
                Ok(name) => {
                    say(format_args!("saved {name}"));
                    self.demo.notify(SAVED, &[&name]);
                }
                Err(cause) => {
                    say(format_args!(
                        "the screenshot was not saved: {cause}. It goes in the folder that the program was started from"
                    ));
                    self.demo.notify(NOT_SAVED, &[&cause]);
                }
            },
            None => {}
        }
    }

    fn update_pointer(&mut self) {
        let Some(screen) = &self.screen else { return };
        self.needs_frame |= self.demo.point_at(self.pointer.map(|at| {
            let canvas = screen.viewport();
            canvas.point(at.x as f32 / canvas.density, at.y as f32 / canvas.density)
        }));
    }

    fn screenshot(&mut self) -> Result<String, Box<dyn std::error::Error>> {
        let screen = self.screen.as_mut().ok_or("there is no window")?;
        self.demo.clear_notice();
        self.list.clear(screen.viewport());
        self.demo.paint(&mut self.list, &self.art);
        let frame = screen.gl.renderer.capture(&mut self.list.list)?;
        Ok(output::save_numbered(&output::png(&gl::photograph(
            frame,
        ))?)?)
    }

    /// Ends play. If something else has failed already, both are reported.
    fn fail(&mut self, event_loop: &ActiveEventLoop, failure: Failure) {
        if let Err(earlier) = std::mem::replace(&mut self.outcome, Err(failure)) {
            say(earlier);
        }
        event_loop.exit();
    }
}
