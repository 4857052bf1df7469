//! The open window, with what egui needs to know of it.

use winit::dpi::PhysicalPosition;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Fullscreen;

use crate::desktop::Failure;
use crate::desktop::assets::AssetsToCome;
use crate::desktop::panel::{MAX_TEXTURE_SIDE, Panel};
use crate::paint::{self, Painter};
use segitiga::window::{GlWindow, fitted_to_screen};

pub struct Screen {
    /// Turns winit's events into egui's.
    pub egui: egui_winit::State,
    pub window: GlWindow,
    scene_name: String,
    /// Where the pointer was last seen in the window, and where the window then was on the desktop.
    pointer: Option<(PhysicalPosition<f64>, PhysicalPosition<i32>)>,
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
        let attributes = fitted_to_screen(event_loop, (1280, 720)).with_title(title(scene_name));
        // scripts/windows puts an icon in the program, as resource 1.
        #[cfg(windows)]
        let attributes = {
            use winit::platform::windows::IconExtWindows;
            attributes.with_window_icon(winit::window::Icon::from_resource(1, None).ok())
        };
        let mut window = GlWindow::open(event_loop, attributes)?;
        paint::load(window.renderer(), &assets.art)?;
        let scale = Some(window.winit().scale_factor() as f32);
        let (context, viewport) = (panel.context.clone(), egui::ViewportId::ROOT);
        Ok(Self {
            egui: egui_winit::State::new(
                context,
                viewport,
                window.winit(),
                scale,
                None,
                Some(MAX_TEXTURE_SIDE),
            ),
            scene_name: scene_name.into(),
            pointer: None,
            #[cfg(target_os = "linux")]
            map_watch: super::map_watch::MapWatch::new(window.winit()),
            window,
        })
    }

    /// Keeps up with where the window is, and whether it can be seen.
    pub fn follow(&mut self, event: &WindowEvent) {
        self.window.follow(event);
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = self
                    .window
                    .winit()
                    .inner_position()
                    .ok()
                    .map(|corner| (position, corner));
            }
            // Full screen moves the window under a pointer that stands still, and no event says so.
            WindowEvent::MouseInput { device_id, .. }
            | WindowEvent::MouseWheel { device_id, .. } => {
                if let (Some((seen, then)), Ok(now)) =
                    (self.pointer, self.window.winit().inner_position())
                {
                    let position = PhysicalPosition::new(
                        seen.x + f64::from(then.x - now.x),
                        seen.y + f64::from(then.y - now.y),
                    );
                    _ = self.egui.on_window_event(
                        self.window.winit(),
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

    /// Draws the frame that has been painted, and shows it.
    pub fn present(&mut self, painter: &mut Painter) -> Result<(), Failure> {
        let frame = painter.finish(self.window.renderer())?;
        Ok(self.window.present(frame)?)
    }

    pub fn set_scene_name(&mut self, name: &str) {
        if name != self.scene_name {
            self.scene_name = name.into();
            self.window.winit().set_title(&title(name));
        }
    }

    /// Whether drawing would be wasted, because nobody can see the window.
    pub fn is_hidden(&self) -> bool {
        #[cfg(target_os = "linux")]
        if let Some(watch) = &self.map_watch
            // `is_unmapped` costs a round trip, and a window with the focus is on show.
            && !self.window.winit().has_focus()
            && watch.is_unmapped()
        {
            return true;
        }
        self.window.is_hidden()
    }

    pub fn is_full_screen(&self) -> bool {
        self.window.winit().fullscreen().is_some()
    }

    pub fn switch_full_screen(&self) {
        let wanted = (!self.is_full_screen()).then_some(Fullscreen::Borderless(None));
        self.window.winit().set_fullscreen(wanted);
    }
}

fn title(scene_name: &str) -> String {
    format!("segitiga - {scene_name}")
}
