//! When a window should be drawn: not more often than its monitor shows it, and not while it is hidden.

use std::time::{Duration, Instant};

use winit::event::WindowEvent;
use winit::window::Window;

use super::GlWindow;

#[derive(Debug)]
pub struct Pacing {
    /// In real pixels. On Windows it is zero while the window is minimised.
    size: (u32, u32),
    is_covered: bool,
    frame_period: Duration,
    next_frame: Instant,
}

impl Pacing {
    pub fn new(window: &Window) -> Self {
        Self {
            size: window.inner_size().into(),
            is_covered: false,
            frame_period: frame_period(window),
            next_frame: Instant::now(),
        }
    }
}

/// Frames are capped a little above the monitor's rate, so that vsync sets the pace where it works.
fn frame_period(window: &Window) -> Duration {
    let reported = (window.current_monitor()).and_then(|monitor| monitor.refresh_rate_millihertz());
    let hertz = reported
        .map(|rate| rate as f32 / 1000.0)
        .filter(|hertz| (20.0..=500.0).contains(hertz))
        .unwrap_or(60.0);
    Duration::from_secs_f32(1.0 / (hertz * 1.02))
}

impl GlWindow {
    /// Give it every event of the window, so that it knows its size and whether it can be seen.
    pub fn follow(&mut self, event: &WindowEvent) {
        match *event {
            WindowEvent::Resized(size) => self.pacing.size = size.into(),
            WindowEvent::Occluded(is_covered) => return self.pacing.is_covered = is_covered,
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => {}
            _ => return,
        }
        // The window may now be on another monitor.
        self.pacing.frame_period = frame_period(self.winit());
    }

    /// The width and height, in real pixels.
    #[must_use]
    pub fn size(&self) -> (u32, u32) {
        self.pacing.size
    }

    /// Whether the window is minimised or wholly covered, so that drawing it would be wasted.
    #[must_use]
    pub fn is_hidden(&self) -> bool {
        let (
            Pacing {
                size, is_covered, ..
            },
            window,
        ) = (&self.pacing, self.winit());
        // `is_minimized` costs a round trip to the display, and a window with the focus is not minimised.
        let is_minimised = || !window.has_focus() && window.is_minimized() == Some(true);
        size.0 == 0 || size.1 == 0 || *is_covered || is_minimised()
    }

    /// Notes that a frame starts now, which sets the time of the [next](Self::next_frame).
    pub fn start_frame(&mut self, now: Instant) {
        let Pacing {
            frame_period,
            next_frame,
            ..
        } = &mut self.pacing;
        // It counts from the last deadline rather than from now, or late wake-ups would add up.
        *next_frame = (*next_frame + *frame_period).clamp(now, now + *frame_period);
    }

    /// The earliest time at which another frame is worth drawing.
    #[must_use]
    pub fn next_frame(&self) -> Instant {
        self.pacing.next_frame
    }
}
