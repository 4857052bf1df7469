//! The classic scene in the real program, on X11.

use std::error::Error;
use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use segitiga::internal::{self, Subject};
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use crate::timing::{median, time};

pub fn measure(program: &str, notes: &mut Vec<String>) -> Result<(), Box<dyn Error>> {
    let mut frame_time = 0.0;
    internal::frames(Subject::Classic, |frame| frame_time = time(100, frame))?;

    let (mut starts, mut loads) = (Vec::new(), [0.0; 2]);
    for round in 0..5 {
        let started = Instant::now();
        let mut child = Command::new(program)
            .env_remove("WAYLAND_DISPLAY")
            .stderr(Stdio::null())
            .spawn()?;
        let mut observe = || -> Result<(), Box<dyn Error>> {
            let window = first_frame(child.id(), started)?;
            starts.push(started.elapsed().as_secs_f64() * 1000.0);
            if round == 4 {
                loads[0] = load(child.id())?;
                xdotool(&format!("windowfocus --sync {window} key p sleep 0.5"))?;
                loads[1] = load(child.id())?;
            }
            Ok(())
        };
        let observed = observe();
        child.kill()?;
        child.wait()?;
        observed?;
    }
    notes.push(format!(
        "classic: first frame after {:.0} ms; a frame takes {frame_time:.2} ms; {:.0}% of a core playing, {:.1}% paused",
        median(starts),
        loads[0],
        loads[1]
    ));
    Ok(())
}

/// Waits until the middle of the program's window is no longer black, and returns the window.
fn first_frame(process: u32, started: Instant) -> Result<u32, Box<dyn Error>> {
    let (connection, _) = x11rb::connect(None)?;
    let mut window = None;
    while started.elapsed() < Duration::from_secs(20) {
        let Some(window) = window else {
            window = xdotool(&format!("search --onlyvisible --pid {process}"))?
                .trim()
                .parse()
                .ok();
            continue;
        };
        let middle = connection
            .get_image(ImageFormat::Z_PIXMAP, window, 640, 360, 1, 1, 0xff_ffff)?
            .reply();
        if middle.is_ok_and(|middle| middle.data.iter().any(|&byte| byte != 0)) {
            return Ok(window);
        }
        sleep(Duration::from_millis(2));
    }
    Err("the program showed no frame".into())
}

/// Percent of one core over three seconds, the driver's threads included.
fn load(process: u32) -> Result<f64, Box<dyn Error>> {
    let hundredths = || {
        fs::read_to_string(format!("/proc/{process}/stat")).map(|stat| {
            stat.split(' ')
                .skip(13)
                .take(2)
                .flat_map(str::parse::<f64>)
                .sum::<f64>()
        })
    };
    let before = hundredths()?;
    sleep(Duration::from_secs(3));
    Ok((hundredths()? - before) / 3.0)
}

fn xdotool(arguments: &str) -> Result<String, Box<dyn Error>> {
    Ok(String::from_utf8(
        Command::new("xdotool")
            .args(arguments.split(' '))
            .output()?
            .stdout,
    )?)
}
