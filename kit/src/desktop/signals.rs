//! Ctrl+C, and the other ways in which a system asks a program to stop.

use std::time::{Duration, Instant};

use super::say;

/// A terminal that closes sends two signals at once. Those are one request.
const SAME_REQUEST: Duration = Duration::from_millis(300);

/// The first request calls `wind_up`, on another thread. A second one ends the program at once.
pub fn on_request_to_stop(wind_up: impl Fn() + Clone + Send + 'static) {
    #[cfg(windows)]
    let on_close = wind_up.clone();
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
    #[cfg(windows)]
    wait_when_the_console_closes(on_close);
}

/// Windows ends the process as soon as the handler of a closing console returns, and ctrlc's
/// returns at once. This one is asked first, and leaves the program its five seconds to save.
#[cfg(windows)]
#[allow(unsafe_code)]
fn wait_when_the_console_closes(wind_up: impl Fn() + Send + 'static) {
    use std::sync::Mutex;

    use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};

    static WIND_UP: Mutex<Option<Box<dyn Fn() + Send>>> = Mutex::new(None);
    extern "system" fn handler(event: u32) -> i32 {
        if event != CTRL_CLOSE_EVENT {
            return 0;
        }
        if let Ok(Some(wind_up)) = WIND_UP.lock().as_deref() {
            wind_up();
        }
        // The program's own end cuts this short.
        std::thread::sleep(Duration::from_secs(5));
        1
    }
    if let Ok(mut place) = WIND_UP.lock() {
        *place = Some(Box::new(wind_up));
    }
    // SAFETY: the handler is a plain function, which uses only what any thread may.
    unsafe { SetConsoleCtrlHandler(Some(handler), 1) };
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
