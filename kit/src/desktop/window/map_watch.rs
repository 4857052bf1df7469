//! Whether the window is on another workspace, on X11.

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::protocol::xproto::{ConnectionExt, MapState};
use x11rb::rust_connection::RustConnection;

/// Asks X11 whether the window is mapped. One on another workspace is not, and winit does not say.
pub struct MapWatch {
    connection: RustConnection,
    window: u32,
}

impl MapWatch {
    /// `None` on Wayland, which stops asking a hidden window for frames.
    pub fn new(window: &Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        Some(Self {
            connection: x11rb::connect(None).ok()?.0,
            window: handle.window as u32,
        })
    }

    pub fn is_unmapped(&self) -> bool {
        let reply = self
            .connection
            .get_window_attributes(self.window)
            .ok()
            .and_then(|cookie| cookie.reply().ok());
        reply.is_some_and(|attributes| attributes.map_state != MapState::VIEWABLE)
    }
}
