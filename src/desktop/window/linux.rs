//! What winit leaves to us on Linux.

use std::env;

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::protocol::xproto::{ConnectionExt, MapState};
use x11rb::rust_connection::RustConnection;

use crate::desktop::Failure;

/// Each library that winit loads, with its Debian package.
const X11: &[(&str, &str)] = &[
    ("libX11.so.6", "libx11-6"),
    ("libX11-xcb.so.1", "libx11-xcb1"),
    ("libXcursor.so.1", "libxcursor1"),
    ("libXi.so.6", "libxi6"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
];
const WAYLAND: &[(&str, &str)] = &[
    ("libwayland-client.so.0", "libwayland-client0"),
    ("libwayland-egl.so.1", "libwayland-egl1"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
];

/// winit panics if some of these libraries are missing, so they are looked for first.
pub fn check_display() -> Result<(), Failure> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let needed = if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        WAYLAND
    } else if is_set("DISPLAY") {
        X11
    } else {
        return Err(super::no_display(
            "neither DISPLAY nor WAYLAND_DISPLAY is set",
        ));
    };
    // SAFETY: these are system libraries that winit is about to load anyway. They are never
    // unloaded, since not all of them survive that.
    #[expect(unsafe_code)]
    let is_missing = |library: &str| {
        unsafe { libloading::Library::new(library) }
            .map(std::mem::forget)
            .is_err()
    };
    let (libraries, packages): (Vec<&str>, Vec<&str>) = needed
        .iter()
        .copied()
        .filter(|(library, _)| is_missing(library))
        .unzip();
    if libraries.is_empty() {
        return Ok(());
    }
    let (libraries, packages) = (libraries.join(", "), packages.join(" "));
    Err(Failure::Machine(format!(
        "a window needs {libraries}, which could not be loaded. On Debian and Ubuntu: apt install {packages}"
    )))
}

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
