//! The open window: its size, whether anyone can see it, and when it may be drawn again.

use std::time::{Duration, Instant};

use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use crate::desktop::Failure;
use crate::desktop::gl::GlWindow;
use crate::draw::{Art, Canvas};

pub struct Screen {
    pub gl: GlWindow,
    /// In physical pixels. It is zero while minimised, on Windows.
    pub size: (u32, u32),
    pub occluded: bool,
    pub focused: bool,
    /// No frame starts before this.
    pub next_frame: Instant,
    frame_period: Duration,
    #[cfg(target_os = "linux")]
    map_watch: Option<super::map_watch::MapWatch>,
}

impl Screen {
    pub fn open(event_loop: &ActiveEventLoop, title: &str, art: &Art) -> Result<Self, Failure> {
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_inner_size(LogicalSize::new(1280, 720));
        let gl = GlWindow::open(event_loop, attributes, art)?;
        let mut screen = Self {
            size: gl.window.inner_size().into(),
            occluded: false,
            focused: false,
            next_frame: Instant::now(),
            frame_period: Duration::ZERO,
            #[cfg(target_os = "linux")]
            map_watch: super::map_watch::MapWatch::new(&gl.window),
            gl,
        };
        screen.follow_monitor();
        Ok(screen)
    }

    /// Caps frames a little above the monitor's rate, so that vsync sets the pace where it works.
    pub fn follow_monitor(&mut self) {
        let reported = self
            .gl
            .window
            .current_monitor()
            .and_then(|monitor| monitor.refresh_rate_millihertz());
        let hertz = reported
            .map(|rate| rate as f32 / 1000.0)
            .filter(|hertz| (20.0..=500.0).contains(hertz))
            .unwrap_or(60.0);
        self.frame_period = Duration::from_secs_f32(1.0 / (hertz * 1.02));
    }

    pub fn start_frame(&mut self, now: Instant) {
        // From the last deadline rather than from now, or late wake-ups would add up.
        self.next_frame = (self.next_frame + self.frame_period).clamp(now, now + self.frame_period);
    }

    pub fn viewport(&self) -> Canvas {
        Canvas::letterbox(self.size.0, self.size.1)
    }

    pub fn is_hidden(&self) -> bool {
        // A window with the focus is neither, and asking costs a round trip.
        self.size.0 == 0 || self.size.1 == 0 || self.occluded || !self.focused && self.is_put_away()
    }

    fn is_put_away(&self) -> bool {
        #[cfg(target_os = "linux")]
        if self
            .map_watch
            .as_ref()
            .is_some_and(|watch| watch.is_unmapped())
        {
            return true;
        }
        self.gl.window.is_minimized() == Some(true)
    }

    pub fn switch_full_screen(&self) {
        let window = &self.gl.window;
        window.set_fullscreen(
            window
                .fullscreen()
                .is_none()
                .then_some(Fullscreen::Borderless(None)),
        );
    }
}
