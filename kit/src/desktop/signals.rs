//! Ctrl+C, and the other ways in which a system asks a program to stop.

use std::sync::{Mutex, Once, PoisonError};
use std::time::{Duration, Instant};

use super::{output, say};

/// A terminal that closes sends two signals at once. Those are one request.
const SAME_REQUEST: Duration = Duration::from_millis(300);

static HANDLER: Mutex<Handler> = Mutex::new(Handler {
    wind_up: None,
    first_request: None,
});

struct Handler {
    wind_up: Option<Box<dyn Fn() + Send>>,
    first_request: Option<Instant>,
}

/// The first request calls `wind_up`, on another thread. A second one ends the program at once.
pub fn on_request_to_stop(wind_up: impl Fn() + Send + 'static) {
    listen();
    let mut handler = HANDLER.lock().unwrap_or_else(PoisonError::into_inner);
    handler.wind_up = Some(Box::new(wind_up));
}

/// Starts to catch requests to stop, so that none leaves an unfinished file behind.
pub fn listen() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        // `nohup` starts a program with hang-ups ignored. ctrlc would undo that.
        let was_ignoring = ignore_hang_ups();
        if let Err(error) = ctrlc::set_handler(handle_request) {
            say(format_args!("Ctrl+C will stop without saving ({error})"));
        }
        if was_ignoring {
            ignore_hang_ups();
        }
        #[cfg(windows)]
        wait_when_the_console_closes();
    });
}

fn handle_request() {
    let mut handler = HANDLER.lock().unwrap_or_else(PoisonError::into_inner);
    match (&handler.wind_up, handler.first_request) {
        (Some(wind_up), None) => {
            wind_up();
            handler.first_request = Some(Instant::now());
        }
        (_, Some(time)) if time.elapsed() < SAME_REQUEST => {}
        _ => {
            say("stopped at once, without saving");
            output::abandon_and_exit();
        }
    }
}

/// Windows ends the process as soon as the handler of a closing console returns, and ctrlc's
/// returns at once. This one is asked first, and leaves the program its five seconds to save.
#[cfg(windows)]
#[allow(unsafe_code)]
fn wait_when_the_console_closes() {
    use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};

    extern "system" fn handler(event: u32) -> i32 {
        if event != CTRL_CLOSE_EVENT {
            return 0;
        }
        handle_request();
        // The program's own end cuts this short.
        std::thread::sleep(Duration::from_secs(5));
        1
    }
    // SAFETY: the handler is a plain function, which uses only what any thread may.
    unsafe { SetConsoleCtrlHandler(Some(handler), 1) };
}

/// Makes the program ignore hang-ups, and returns whether it already did.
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
