//! The open window: its size, whether anyone can see it, and when it may be drawn again.

use std::time::{Duration, Instant};

use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window, WindowAttributes};

use crate::desktop::Failure;
use crate::desktop::assets::AssetsToCome;
use crate::desktop::gl::GlWindow;
use crate::desktop::panel::{MAX_TEXTURE_SIDE, Panel};

const USUAL_SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 720.0);
/// The height of a title bar and a task bar together, in logical pixels.
const BARS: f64 = 80.0;

pub struct Screen {
    /// Turns winit's events into egui's.
    pub egui: egui_winit::State,
    pub gl: GlWindow,
    scene_name: String,
    /// Where the pointer was last seen in the window, and where the window then was on the desktop.
    pointer: Option<(PhysicalPosition<f64>, PhysicalPosition<i32>)>,
    /// In physical pixels. It is zero while minimised, on Windows.
    pub size: (u32, u32),
    occluded: bool,
    focused: bool,
    /// No frame starts before this.
    pub next_frame: Instant,
    frame_period: Duration,
    #[cfg(target_os = "linux")]
    map_watch: Option<super::map_watch::MapWatch>,
}

impl Screen {
    pub fn open(
        event_loop: &ActiveEventLoop,
        scene_name: &str,
        assets: &AssetsToCome,
        panel: &Panel,
    ) -> Result<Self, Failure> {
        let attributes = placed_on_screen(event_loop).with_title(title(scene_name));
        // scripts/windows puts an icon in the program, as resource 1.
        #[cfg(windows)]
        let attributes = {
            use winit::platform::windows::IconExtWindows;
            attributes.with_window_icon(winit::window::Icon::from_resource(1, None).ok())
        };
        let mut gl = GlWindow::open(event_loop, attributes)?;
        gl.renderer.load(&assets.art)?;
        let scale = Some(gl.window.scale_factor() as f32);
        let (context, viewport) = (panel.context.clone(), egui::ViewportId::ROOT);
        let mut screen = Self {
            egui: egui_winit::State::new(
                context,
                viewport,
                &gl.window,
                scale,
                None,
                Some(MAX_TEXTURE_SIDE),
            ),
            scene_name: scene_name.into(),
            pointer: None,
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

    /// Keeps up with where the window is, and whether it can be seen.
    pub fn follow(&mut self, event: &WindowEvent) {
        match *event {
            WindowEvent::Resized(size) => {
                self.size = size.into();
                self.follow_monitor();
            }
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => self.follow_monitor(),
            WindowEvent::Occluded(occluded) => self.occluded = occluded,
            WindowEvent::Focused(focused) => self.focused = focused,
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = self
                    .gl
                    .window
                    .inner_position()
                    .ok()
                    .map(|corner| (position, corner));
            }
            // Full screen moves the window under a pointer that stands still, and no event says so.
            WindowEvent::MouseInput { device_id, .. }
            | WindowEvent::MouseWheel { device_id, .. } => {
                if let (Some((seen, then)), Ok(now)) =
                    (self.pointer, self.gl.window.inner_position())
                {
                    let position = PhysicalPosition::new(
                        seen.x + f64::from(then.x - now.x),
                        seen.y + f64::from(then.y - now.y),
                    );
                    _ = self.egui.on_window_event(
                        &self.gl.window,
                        &WindowEvent::CursorMoved {
                            device_id,
                            position,
                        },
                    );
                }
            }
            _ => {}
        }
    }

    pub fn set_scene_name(&mut self, name: &str) {
        if name != self.scene_name {
            self.scene_name = name.into();
            self.gl.window.set_title(&title(name));
        }
    }

    /// Caps frames a little above the monitor's rate, so that vsync sets the pace where it works.
    fn follow_monitor(&mut self) {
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

    pub fn is_full_screen(&self) -> bool {
        self.gl.window.fullscreen().is_some()
    }

    pub fn switch_full_screen(&self) {
        let wanted = (!self.is_full_screen()).then_some(Fullscreen::Borderless(None));
        self.gl.window.set_fullscreen(wanted);
    }
}

fn title(scene_name: &str) -> String {
    format!("segitiga - {scene_name}")
}

/// The usual size or, on a screen that is too small for it, the same shape made to fit.
fn placed_on_screen(event_loop: &ActiveEventLoop) -> WindowAttributes {
    let usual = Window::default_attributes().with_inner_size(USUAL_SIZE);
    let monitor = event_loop
        .primary_monitor()
        .or_else(|| event_loop.available_monitors().next());
    let Some(monitor) = monitor.filter(|monitor| monitor.size().height > 0) else {
        return usual;
    };
    let scale = monitor.scale_factor();
    let room: LogicalSize<f64> = monitor.size().to_logical(scale);
    if room.width >= USUAL_SIZE.width && room.height - BARS >= USUAL_SIZE.height {
        return usual;
    }
    // In whole steps of 16 by 9, with some room to spare.
    let steps = ((room.width - 16.0) / 16.0)
        .min((room.height - BARS - 24.0) / 9.0)
        .floor()
        .max(20.0);
    let size = LogicalSize::new(16.0 * steps, 9.0 * steps);
    // Left to itself, the system may put it partly off the screen.
    let mut corner = monitor.position();
    corner.x += ((room.width - size.width) / 2.0 * scale) as i32;
    corner.y += (8.0 * scale) as i32;
    usual.with_inner_size(size).with_position(corner)
}
