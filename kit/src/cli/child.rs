//! Runs someone else's program, which may do anything: loop, crash, or print without end.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::desktop::signals;

/// How much a program may print. Of its standard error, where students debug, only the end is kept.
const MOST_BYTES: usize = 4 << 20;
const MOST_ERROR_BYTES: usize = 64 << 20;
/// How long a program may take to end after its last answer, and its pipes to empty after that.
const GRACE: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    PrintedTooMuch,
    /// It printed as many lines as it was given, and went on running.
    Lingered,
    Interrupted,
}

pub struct Outcome {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

/// A command that may be run several times, within one time limit for all the runs.
pub struct Program<'a> {
    name: &'a OsString,
    arguments: &'a [OsString],
    started: Instant,
    limit: Duration,
    is_interrupted: Arc<AtomicBool>,
}

impl<'a> Program<'a> {
    /// The time starts now.
    pub fn new(name: &'a OsString, arguments: &'a [OsString], limit: Duration) -> Self {
        // In a process group of its own, the program does not get the terminal's Ctrl+C.
        let is_interrupted = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_interrupted);
        signals::on_request_to_stop(move || flag.store(true, Ordering::Relaxed));
        Self {
            name,
            arguments,
            started: Instant::now(),
            limit,
            is_interrupted,
        }
    }

    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted.load(Ordering::Relaxed)
    }

    /// When this returns, the program and all that it started have been stopped.
    pub fn run(&self, input: String) -> io::Result<Outcome> {
        let mut child = start(self.name, self.arguments)?;
        let lines = input.lines().count();
        // Each pipe has a thread, since the program may use them in any order, or never.
        if let Some(mut pipe) = child.stdin().take() {
            thread::spawn(move || pipe.write_all(input.as_bytes()));
        }
        let output = Capture::of(child.stdout().take(), MOST_BYTES);
        let errors = Capture::of(child.stderr().take(), MOST_ERROR_BYTES);

        let mut finished: Option<Instant> = None;
        let ending = loop {
            let printed = output.caught().lines;
            if printed >= lines {
                finished.get_or_insert_with(Instant::now);
            }
            if self.is_interrupted() {
                break Ending::Interrupted;
            } else if output.is_full() || errors.is_full() {
                break Ending::PrintedTooMuch;
            // This waits for the program alone. The wrapper would wait for all that it started too.
            } else if let Ok(Some(status)) = child.inner_mut().try_wait() {
                break Ending::Exited(status);
            } else if printed > lines || finished.is_some_and(|time| time.elapsed() >= GRACE) {
                break Ending::Lingered;
            } else if self.started.elapsed() >= self.limit {
                break Ending::OutOfTime;
            }
            thread::sleep(POLL);
        };
        // These fail only when there is nothing left to stop.
        _ = child.start_kill();
        _ = child.inner_mut().kill();

        let deadline = Instant::now() + GRACE;
        Ok(Outcome {
            ending,
            output: output.finish(deadline),
            errors: errors.finish(deadline),
        })
    }
}

/// Starts the program in a process group or a job, so that whatever it starts can be stopped with it.
fn start(program: &OsString, arguments: &[OsString]) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = Command::new(program);
    command.args(arguments);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    // These two stop it even if the judge is killed outright.
    #[cfg(target_os = "linux")]
    command.wrap(process_wrap::std::PropagateThreadDeath::new(libc::SIGKILL)?);
    #[cfg(windows)]
    command
        .wrap(process_wrap::std::KillOnDrop)
        .wrap(process_wrap::std::JobObject);
    command.spawn()
}

/// One of the program's outputs, which a thread reads up to the limit.
struct Capture {
    caught: Arc<Mutex<Caught>>,
    limit: usize,
    reader: JoinHandle<()>,
}

#[derive(Default)]
struct Caught {
    /// The latest bytes, out of `count` in all.
    bytes: Vec<u8>,
    count: usize,
    /// How many whole lines there have been, not counting blank ones.
    lines: usize,
    line_has_text: bool,
}

impl Caught {
    fn add(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes);
        self.count += bytes.len();
        if self.bytes.len() > MOST_BYTES {
            self.bytes.drain(..MOST_BYTES / 2);
        }
        for &byte in bytes {
            self.line_has_text |= !byte.is_ascii_whitespace();
            if byte == b'\n' && self.line_has_text {
                self.lines += 1;
                self.line_has_text = false;
            }
        }
    }
}

impl Capture {
    fn of(pipe: Option<impl Read + Send + 'static>, limit: usize) -> Self {
        let caught = Arc::<Mutex<Caught>>::default();
        let shared = Arc::clone(&caught);
        let reader = thread::spawn(move || {
            let Some(pipe) = pipe else { return };
            let (mut pipe, mut buffer) = (pipe.take(limit as u64), [0; 8192]);
            while let Ok(count @ 1..) = pipe.read(&mut buffer) {
                shared
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .add(&buffer[..count]);
            }
        });
        Self {
            caught,
            limit,
            reader,
        }
    }

    fn caught(&self) -> MutexGuard<'_, Caught> {
        self.caught.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_full(&self) -> bool {
        self.caught().count >= self.limit
    }

    /// A process that left the group could hold the pipe open for ever, so the wait has an end.
    fn finish(self, deadline: Instant) -> String {
        while !self.reader.is_finished() && Instant::now() < deadline {
            thread::sleep(POLL);
        }
        String::from_utf8_lossy(&self.caught().bytes).into()
    }
}
