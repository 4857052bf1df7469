//! Connects to the display, or says why that cannot be done, and fits a window to its screen.

use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::error::EventLoopError;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowAttributes};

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
/// On Linux it uses X11, or XWayland on a Wayland desktop. For Wayland itself, turn on the `wayland`
/// features of winit and glutin-winit in your own manifest.
///
/// # Errors
///
/// If there is no display, or a system library is missing.
pub fn event_loop() -> Result<EventLoop<()>, Error> {
    if is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") {
        check_libraries(WAYLAND)?;
    } else if cfg!(target_os = "linux") && !is_set("DISPLAY") {
        let cause = "neither DISPLAY nor WAYLAND_DISPLAY is set";
        return Err(Error::NoDisplay(cause.into()));
    } else {
        check_x11_libraries()?;
    }
    EventLoop::new().map_err(|error| {
        // winit's message begins with a place in its own source, which is left out.
        let message = error.to_string();
        Error::NoDisplay(message.rsplit(": ").next().unwrap_or_default().into())
    })
}

/// Runs an event loop. With `dyn`, winit's large generic loop is compiled only once.
pub(super) fn run_app(
    event_loop: EventLoop<()>,
    mut app: &mut dyn ApplicationHandler,
) -> Result<(), EventLoopError> {
    event_loop.run_app(&mut app)
}

/// Looks for X11's libraries if there is an X11 display, as there is under XWayland too.
pub(super) fn check_x11_libraries() -> Result<(), Error> {
    check_libraries(if is_set("DISPLAY") { X11 } else { &[] })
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
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let missing = Vec::from_iter(needed.iter().copied().filter(is_missing));
    if missing.is_empty() {
        Ok(())
    } else {
        Err(Error::MissingLibraries(missing))
    }
}

/// The attributes of a window that has this size at 100% scaling. If the screen has no room for that,
/// the window is smaller and keeps its shape.
#[must_use]
pub fn fitted_to_screen(
    event_loop: &ActiveEventLoop,
    (width, height): (u32, u32),
) -> WindowAttributes {
    /// The height of a title bar and a task bar together. winit does not tell the real work area.
    const BARS: f64 = 80.0;

    let wanted = LogicalSize::new(f64::from(width.max(1)), f64::from(height.max(1)));
    let attributes = Window::default_attributes().with_inner_size(wanted);
    let monitor = (event_loop.primary_monitor()).or_else(|| event_loop.available_monitors().next());
    let Some(monitor) = monitor.filter(|monitor| monitor.size().height > 0) else {
        return attributes;
    };
    let scale = monitor.scale_factor();
    let screen: LogicalSize<f64> = monitor.size().to_logical(scale);
    if wanted.width <= screen.width && wanted.height <= screen.height - BARS {
        return attributes;
    }
    // It leaves a little room to spare. In steps of 1/80, a window of 1280 x 720 stays exactly 16:9.
    let fits =
        ((screen.width - 16.0) / wanted.width).min((screen.height - BARS - 24.0) / wanted.height);
    let steps = (fits * 80.0).floor().max(1.0);
    let size = LogicalSize::new(wanted.width * steps / 80.0, wanted.height * steps / 80.0);
    // Left to itself, the system may put the window partly off the screen.
    let mut corner = monitor.position();
    corner.x += ((screen.width - size.width) / 2.0 * scale) as i32;
    corner.y += (8.0 * scale) as i32;
    attributes.with_inner_size(size).with_position(corner)
}
