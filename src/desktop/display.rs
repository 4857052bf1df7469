//! Connects to the display, or says why that cannot be done.

use std::fmt::Display;

use winit::event_loop::EventLoop;

use super::Failure;

pub fn event_loop() -> Result<EventLoop<()>, Failure> {
    #[cfg(target_os = "linux")]
    check_libraries()?;
    // winit's message begins with a place in its own source.
    EventLoop::new()
        .map_err(|error| no_display(error.to_string().rsplit(": ").next().unwrap_or_default()))
}

fn no_display(cause: impl Display) -> Failure {
    Failure::Machine(format!(
        "no display to open a window on ({cause}). Start it from a desktop, or use `segitiga run`, which needs none: \
         segitiga run demo --screenshot demo.png"
    ))
}

/// Each library that winit loads, with its Debian package.
#[cfg(target_os = "linux")]
const X11: &[(&str, &str)] = &[
    ("libX11.so.6", "libx11-6"),
    ("libX11-xcb.so.1", "libx11-xcb1"),
    ("libXcursor.so.1", "libxcursor1"),
    ("libXi.so.6", "libxi6"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
];
#[cfg(target_os = "linux")]
const WAYLAND: &[(&str, &str)] = &[
    ("libwayland-client.so.0", "libwayland-client0"),
    ("libwayland-egl.so.1", "libwayland-egl1"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
];

/// winit panics if some of these libraries are missing, so they are looked for first.
#[cfg(target_os = "linux")]
fn check_libraries() -> Result<(), Failure> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needed = if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        WAYLAND
    } else if is_set("DISPLAY") {
        X11
    } else {
        return Err(no_display("neither DISPLAY nor WAYLAND_DISPLAY is set"));
    };
    let is_missing = |library: &str| {
        // SAFETY: these are system libraries that winit is about to load anyway.
        #[expect(unsafe_code)]
        let loaded = unsafe { libloading::Library::new(library) };
        // They are never unloaded, since not all of them survive that.
        loaded.map(std::mem::forget).is_err()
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
