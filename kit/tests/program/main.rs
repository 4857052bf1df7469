//! The built program, used from outside. Each test starts it in an empty folder of its own.

mod check;
#[cfg(target_os = "linux")]
mod controls;
#[cfg(target_os = "linux")]
mod demo;
#[cfg(target_os = "linux")]
mod desktop;
mod judge;
mod run;
#[cfg(unix)]
mod shell;
#[cfg(target_os = "linux")]
mod window;
mod worksheet;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use image::RgbImage;
use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_segitiga");

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(name: &str, contents: &str) -> Self {
        let folder = Self::new();
        fs::write(folder.path(name), contents).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Returns whether the file appears within a minute.
    fn wait_for(&self, name: &str) -> bool {
        (0..1_200).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            self.path(name).exists()
        })
    }

    fn files(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    /// In English, and on Linux with no display. Elsewhere a window would open and wait, so a test
    /// that starts the game must make it fail before then.
    fn prepared(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("LANGUAGE", "en")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET");
        command
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = self.prepared(PROGRAM);
        command.args(arguments.split_whitespace());
        command
    }

    /// Runs a line of shell, in which `$0` is the program.
    #[cfg(unix)]
    fn shell(&self, line: &str) -> Output {
        self.prepared("sh")
            .args(["-c", line, PROGRAM])
            .output()
            .unwrap()
    }

    fn stdout(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.stdout(&format!("run --json {arguments}"))).unwrap()
    }

    fn assert_fails(&self, arguments: &str, status: i32, words: &str) {
        assert_ends(&self.command(arguments).output().unwrap(), status, words);
    }

    fn picture(&self, name: &str) -> RgbImage {
        image::open(self.path(name)).unwrap().into_rgb8()
    }
}

fn assert_ends(output: &Output, status: i32, words: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(status)
            && message.contains(words)
            && !message.contains("panicked"),
        "{output:?}, not {words}"
    );
}

/// How many of the pixels within 12 of a point of the classic field are strongly red.
fn red_near(picture: &RgbImage, x: i32, y: i32) -> usize {
    let scale = (picture.width() as f32 / 1920.0).min(picture.height() as f32 / 1080.0);
    let (x, y) = (
        picture.width() as f32 / 2.0 + x as f32 * scale,
        picture.height() as f32 / 2.0 - y as f32 * scale,
    );
    let patch = image::imageops::crop_imm(picture, x as u32 - 12, y as u32 - 12, 24, 24).to_image();
    patch
        .pixels()
        .filter(|pixel| pixel[0] > 180 && pixel[1] < 70 && pixel[2] < 70)
        .count()
}
