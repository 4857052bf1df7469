//! The classic scene in the kit's program, on X11.

use std::error::Error;
use std::fs;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use segitiga::sim::Scene;
use segitiga_kit::HeadlessGame;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use crate::frames::{self, SIZE};
use crate::macroquad::Job;
use crate::timing::in_turn;

/// From the start of a process until its window shows the scene: ours, and macroquad's.
pub fn first_frame(program: &str) -> Result<[f64; 2], Box<dyn Error>> {
    let mut commands = [Command::new(program), Job::Classic.command("")?];
    let start = |command: &mut Command| Running::start(command).expect("a window opens").1;
    Ok(in_turn(15, || commands.each_mut().map(start)))
}

pub fn frame_and_load(program: &str, notes: &mut Vec<String>) -> Result<(), Box<dyn Error>> {
    let frame_time = frames::with_renderer(|renderer| {
        let mut game =
            HeadlessGame::new(Scene::classic(), SIZE, renderer).expect("the game starts");
        frames::time_frames(100, renderer, |renderer| {
            game.draw(renderer).expect("it is drawn")
        })
    });

    let (running, _) = Running::start(&mut Command::new(program))?;
    let process = running.0.id();
    let playing = load(process)?;
    let window = xdotool(&format!("search --onlyvisible --pid {process}"))?;
    xdotool(&format!("windowfocus --sync {window} key p sleep 1"))?;
    let paused = load(process)?;
    notes.push(format!(
        "classic: a frame takes {frame_time:.2} ms; {playing:.0}% of a core playing, {paused:.1}% paused"
    ));
    Ok(())
}

/// A program that is ended when this is dropped.
struct Running(Child);

impl Running {
    /// Waits until a new window is no longer black near its middle, and says how long that took.
    fn start(command: &mut Command) -> Result<(Self, f64), Box<dyn Error>> {
        // Time for the server to take the last program's window away.
        sleep(Duration::from_millis(100));
        let (server, screen) = x11rb::connect(None)?;
        let root = server.setup().roots[screen].root;
        let earlier = server.query_tree(root)?.reply()?.children;

        command.env_remove("WAYLAND_DISPLAY").stderr(Stdio::null());
        let started = Instant::now();
        let running = Self(command.spawn()?);
        while started.elapsed() < Duration::from_secs(20) {
            let windows = server.query_tree(root)?.reply()?.children;
            for &window in windows.iter().filter(|window| !earlier.contains(window)) {
                let pixel =
                    server.get_image(ImageFormat::Z_PIXMAP, window, 640, 360, 1, 1, 0xff_ffff)?;
                if pixel
                    .reply()
                    .is_ok_and(|pixel| pixel.data.iter().any(|&byte| byte != 0))
                {
                    return Ok((running, started.elapsed().as_secs_f64() * 1000.0));
                }
            }
            sleep(Duration::from_millis(2));
        }
        Err("the program showed no frame".into())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // It can fail only if the program has ended already.
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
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
    let arguments = arguments.split_whitespace();
    let output = Command::new("xdotool").args(arguments).output()?;
    Ok(String::from_utf8(output.stdout)?)
}
