//! Chooses a window's size and place, so that all of it is on the screen.

use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowAttributes};

/// The longest side that a window may be given, in pixels. X11 has no larger coordinate.
pub const MAX_SIDE: u32 = 32_767;
/// The height of a title bar and a task bar together. winit does not tell the real work area.
const BARS: f64 = 80.0;
/// The width of a window's left and right borders together.
const BORDERS: f64 = 16.0;

/// The attributes of a window that has this size at 100% scaling, in the middle of the screen. If the
/// screen has no room for that, the window is smaller and keeps its shape.
#[must_use]
pub fn fitted_to_screen(
    event_loop: &ActiveEventLoop,
    (width, height): (u32, u32),
) -> WindowAttributes {
    let [width, height] = [width, height].map(|side| f64::from(side.clamp(1, MAX_SIDE)));
    let wanted = LogicalSize::new(width, height);
    let attributes = Window::default_attributes().with_inner_size(wanted);
    let monitor = (event_loop.primary_monitor()).or_else(|| event_loop.available_monitors().next());
    let Some(monitor) = monitor.filter(|monitor| monitor.size().height > 0) else {
        return attributes;
    };
    let scale = monitor.scale_factor();
    let (size, margin) = fit(wanted, monitor.size().to_logical(scale));
    // Left to itself, Windows may put even a window that fits partly off the screen.
    let (mut corner, margin): (_, PhysicalSize<i32>) =
        (monitor.position(), margin.to_physical(scale));
    corner.x += margin.width;
    corner.y += margin.height;
    attributes.with_inner_size(size).with_position(corner)
}

/// The window's size, and the room to leave to its left and above it.
fn fit(wanted: LogicalSize<f64>, screen: LogicalSize<f64>) -> (LogicalSize<f64>, LogicalSize<f64>) {
    let (across, down) = (screen.width - BORDERS, screen.height - BARS);
    let mut size = wanted;
    if wanted.width > across || wanted.height > down {
        // It leaves a little room to spare. In steps of 1/80, a window of 1280 x 720 stays exactly 16:9.
        let fits = (across / wanted.width).min((down - 24.0) / wanted.height) * 80.0;
        let steps = if fits < 1.0 { fits } else { fits.floor() };
        let [width, height] =
            [wanted.width, wanted.height].map(|side| (side * steps / 80.0).max(1.0));
        size = LogicalSize::new(width, height);
    }
    let margin = LogicalSize::new((across - size.width) / 2.0, (down - size.height) / 2.0);
    (size, margin)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_with_its_borders_is_wholly_on_the_screen_and_above_the_task_bar() {
        for (screen, scale) in [
            ((1920, 1200), 1.5),
            ((1920, 1080), 1.25),
            ((1366, 768), 1.0),
        ] {
            let screen = PhysicalSize::<u32>::from(screen).to_logical(scale);
            for wanted in [(1280, 720), (640, 480), (32_767, 1), (1, 32_767)] {
                let (size, margin) = fit(wanted.into(), screen);
                assert!(
                    size.width.min(size.height) >= 1.0 && margin.width.min(margin.height) > -0.01
                );
                // Windows 11 has borders of 8 pixels, a title bar of 31 and a task bar of 48.
                assert!(margin.width + size.width + 16.0 <= screen.width + 0.01);
                assert!(margin.height + size.height + 31.0 + 48.0 <= screen.height);
                assert!(wanted != (640, 480) || size == wanted.into());
            }
        }
    }
}
