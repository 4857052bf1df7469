//! Connects to the display, or says why that cannot be done.

use winit::application::ApplicationHandler;
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;

use super::Error;

/// Each library that winit loads on Linux, with its Debian package.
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

/// Makes winit's event loop.
///
/// On Linux it uses X11, or XWayland on a Wayland desktop. For Wayland itself, turn on this crate's
/// feature `wayland`.
///
/// # Errors
///
/// If there is no display, a system library is missing, this is not the main thread, or the program
/// has made an event loop before.
pub fn event_loop() -> Result<EventLoop<()>, Error> {
    let has_x11 = is_set("DISPLAY");
    let has_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    let uses_wayland = has_wayland && cfg!(feature = "wayland");
    if cfg!(target_os = "linux") {
        if uses_wayland {
            check_libraries(WAYLAND)?;
        } else if has_x11 {
            check_libraries(X11)?;
        } else if !has_wayland {
            let cause = "neither DISPLAY nor WAYLAND_DISPLAY is set";
            return Err(Error::NoDisplay(cause.into()));
        }
    }
    // winit panics on any other thread. Rust gives the main thread this name.
    if std::thread::current().name() != Some("main") {
        return Err(Error::NotMainThread);
    }
    EventLoop::new().map_err(|error| match error {
        EventLoopError::RecreationAttempt => Error::SecondEventLoop,
        _ if has_wayland && !uses_wayland && !has_x11 => Error::NoXWayland,
        _ => {
            // winit's message begins with a place in its own source, which is left out.
            let message = error.to_string();
            Error::NoDisplay(message.rsplit(": ").next().unwrap_or_default().into())
        }
    })
}

/// Runs an event loop. With `dyn`, winit's large generic loop is compiled only once.
pub(super) fn run_app(
    event_loop: EventLoop<()>,
    mut app: &mut dyn ApplicationHandler,
) -> Result<(), EventLoopError> {
    event_loop.run_app(&mut app)
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// winit panics if some of its libraries are missing, so they are looked for first.
fn check_libraries(needed: &[(&'static str, &'static str)]) -> Result<(), Error> {
    let is_missing = |(library, _): &(&str, &str)| {
        // SAFETY: these are system libraries that winit is about to load anyway.
        #[expect(unsafe_code)]
        let loaded = unsafe { libloading::Library::new(library) };
        // They are never unloaded, since not all of them survive that.
        loaded.map(std::mem::forget).is_err()
    };
    let missing = Vec::from_iter(needed.iter().copied().filter(is_missing));
    if missing.is_empty() {
        Ok(())
    } else {
        Err(Error::MissingLibraries(missing))
    }
}
