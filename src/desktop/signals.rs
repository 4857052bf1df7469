//! Ctrl+C, and the other ways in which a system asks a program to stop.

use std::time::{Duration, Instant};

use super::say;

/// A terminal that closes sends two signals at once. Those are one request.
const SAME_REQUEST: Duration = Duration::from_millis(300);

/// The first request calls `wind_up`, on another thread. A second one ends the program at once.
pub fn on_request_to_stop(wind_up: impl Fn() + Send + 'static) {
    let mut first_request: Option<Instant> = None;
    let handler = move || match first_request {
        None => {
            first_request = Some(Instant::now());
            wind_up();
        }
        Some(time) if time.elapsed() < SAME_REQUEST => {}
        Some(_) => {
            say("stopped at once, without saving");
            std::process::exit(1);
        }
    };

    // `nohup` starts a program with hang-ups ignored. ctrlc would undo that.
    let was_ignoring = ignore_hang_ups();
    if let Err(error) = ctrlc::set_handler(handler) {
        say(format_args!("Ctrl+C will stop without saving ({error})"));
    }
    if was_ignoring {
        ignore_hang_ups();
    }
}

/// Returns whether they were ignored already.
#[cfg(unix)]
#[allow(unsafe_code)]
fn ignore_hang_ups() -> bool {
    // SAFETY: ignoring a signal installs no code of ours.
    unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN }
}

#[cfg(not(unix))]
fn ignore_hang_ups() -> bool {
    false
}
