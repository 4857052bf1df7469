//! The event loop: hands input and time to the screens, and shows their page and picture.

mod events;
mod input;
#[cfg(target_os = "linux")]
mod map_watch;
mod requests;
mod screen;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use self::screen::Screen;
use super::assets::AssetsToCome;
use super::panel::Panel;
use super::recorder::Recorder;
use super::{Failure, say, signals};
use crate::paint::Painter;
use crate::screens::Screens;
use crate::screens::command::Command;
use crate::screens::event::SystemEvent;
use segitiga::window::{KeyFilter, event_loop};

/// Whether the program has been told to stop. An event says so too, but while keys come faster than
/// frames, winit never gets round to delivering it.
static IS_STOPPING: AtomicBool = AtomicBool::new(false);

/// Plays until the player quits or the program is told to stop. However play ends, the recording
/// is finished before the window closes, since some systems end the process right after that.
pub fn play(
    screens: Screens,
    assets: AssetsToCome,
    recorder: Option<Recorder>,
) -> Result<(), Failure> {
    let event_loop = event_loop()?;
    let proxy = event_loop.create_proxy();
    signals::on_request_to_stop(move || {
        IS_STOPPING.store(true, Ordering::Relaxed);
        _ = proxy.send_event(());
    });
    let panel = Panel::new();
    let mut app = App {
        screens,
        recorder,
        assets,
        gl: Painter::new(panel.canvas((1280, 720), 1.0)),
        panel,
        screen: None,
        modifiers: ModifiersState::empty(),
        key_filter: KeyFilter::default(),
        has_input_waiting: false,
        wanted_at: Some(Instant::now()),
        caught_up: Instant::now(),
        outcome: Ok(()),
    };
    let ended = event_loop.run_app(&mut app);
    let lost = |error| Failure::System(format!("the display went away ({error})"));
    app.outcome.and(ended.map_err(lost))
}

struct App {
    screens: Screens,
    recorder: Option<Recorder>,
    assets: AssetsToCome,
    gl: Painter,
    panel: Panel,
    screen: Option<Screen>,
    modifiers: ModifiersState,
    key_filter: KeyFilter,
    /// Whether the panel has a click or a key that it will only see in the next frame.
    has_input_waiting: bool,
    /// When the controls next need a frame. The screens say for themselves when they need one.
    wanted_at: Option<Instant>,
    /// The moment up to which the screens have been advanced.
    caught_up: Instant,
    outcome: Result<(), Failure>,
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_none() {
            match Screen::open(
                event_loop,
                &self.screens.game.name,
                &self.assets,
                &self.panel,
            ) {
                Ok(screen) => self.screen = Some(screen),
                Err(failure) => self.fail(event_loop, failure),
            }
            self.screens.use_art(&self.assets.art);
            self.caught_up = Instant::now();
        }
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.screens.handle(SystemEvent::ReleaseAll);
    }

    /// The program has had Ctrl+C, or a request to terminate.
    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        event_loop.exit();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            _ if IS_STOPPING.load(Ordering::Relaxed) => event_loop.exit(),
            WindowEvent::RedrawRequested => self.frame(event_loop),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            event if self.key_filter.lets_through(&event) => self.handle(event_loop, &event),
            _ => {}
        }
    }

    /// Sleeps until the next frame is due, or for ever if the picture is still or hidden.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(screen) = &self.screen else { return };
        let for_screens = self.screens.still_for().map(|wait| self.caught_up + wait);
        let wanted = self.wanted_at.into_iter().chain(for_screens).min();
        let mut wake_at = wanted.map(|wanted| wanted.max(screen.window.next_frame()));
        if wake_at.take_if(|due| *due <= Instant::now()).is_some() && !screen.is_hidden() {
            screen.window.winit().request_redraw();
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.keep(self.screens.recording());
            wake_at = wake_at
                .into_iter()
                .chain(recorder.due(self.screens.recording()))
                .min();
        }
        event_loop.set_control_flow(wake_at.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        if let (Some(_), Some(mut recorder)) = (&self.screen, self.recorder.take()) {
            self.screens.execute(Command::Commit);
            let ticks = self.screens.recording().ending().1.ticks;
            match recorder.finish(self.screens.recording()) {
                Ok(()) => say(format_args!(
                    "recorded {ticks} ticks in {}",
                    recorder.name.display()
                )),
                Err(failure) => {
                    // Said now, because after Cmd+Q on macOS the event loop never returns.
                    say(failure);
                    let summary = Failure::System("the recording has a problem; see above".into());
                    self.fail(event_loop, summary);
                }
            }
        }
        // The window must close while the connection to the display is still open.
        self.screen = None;
    }
}

impl App {
    fn frame(&mut self, event_loop: &ActiveEventLoop) {
        let started = Instant::now();
        let ticks = self.catch_up();
        let ticked = started.elapsed();
        let Some(screen) = self
            .screen
            .as_mut()
            .filter(|screen| screen.window.size().0 > 0 && screen.window.size().1 > 0)
        else {
            return;
        };
        screen.window.start_frame(started);

        self.gl.start_frame(self.panel.canvas(
            screen.window.size(),
            screen.window.winit().scale_factor() as f32,
        ));
        let input = screen.egui.take_egui_input(screen.window.winit());
        let outcome = self.panel.frame(&mut self.screens, input, &mut self.gl);
        screen
            .egui
            .handle_platform_output(screen.window.winit(), outcome.platform);
        screen.set_scene_name(&self.screens.game.name);
        let shown = screen.present(&mut self.gl);
        let timings = self.screens.game.timings.get_or_insert_default();
        timings.record(ticked.checked_div(ticks), started.elapsed());

        // The panel may still have to answer what it has just been given.
        self.has_input_waiting = outcome.again_after == Some(Duration::ZERO);
        self.wanted_at = outcome
            .again_after
            .and_then(|wait| started.checked_add(wait));
        if let Err(failure) = shown {
            self.fail(event_loop, failure);
        }
        // `about_to_wait` saves the recording too, but a flood of keys can keep it from being called.
        if let Some(recorder) = &mut self.recorder {
            recorder.keep(self.screens.recording());
        }
        if !self.screens.is_muted() {
            segitiga::sound::open_device();
        }
        for sound in self.screens.take_sounds() {
            self.assets.sounds[sound as usize].play();
        }
        for request in outcome.requests {
            self.grant(event_loop, request);
        }
    }

    fn catch_up(&mut self) -> u32 {
        let before = std::mem::replace(&mut self.caught_up, Instant::now());
        self.screens.advance(self.caught_up - before)
    }

    /// Ends play. If something else has failed already, both are reported.
    fn fail(&mut self, event_loop: &ActiveEventLoop, failure: Failure) {
        if let Err(earlier) = std::mem::replace(&mut self.outcome, Err(failure)) {
            say(earlier);
        }
        event_loop.exit();
    }
}
