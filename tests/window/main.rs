//! The demo and the examples, used from outside: with a real window, on an X server of the test's own.
#![cfg(all(feature = "window", feature = "sound", target_os = "linux"))]

mod demo;
mod examples;
mod input;
mod x11;

use std::path::{Path, PathBuf};
use std::process::Command;

use image::RgbImage;

use crate::x11::{Running, Server};

const DEMO: &str = env!("CARGO_BIN_EXE_segitiga-demo");

/// `cargo test` builds the examples beside the demo.
fn example(name: &str) -> PathBuf {
    Path::new(DEMO).with_file_name("examples").join(name)
}

/// A command that runs outside the checkout, with no sound device and no display.
fn command(program: impl AsRef<Path>) -> Command {
    let mut command = Command::new(program.as_ref());
    command
        .current_dir("/")
        .env("ALSA_CONFIG_PATH", "/dev/null")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    command
}

/// Starts a program on a new server, and waits for its first frame.
fn open(program: impl AsRef<Path>, screen: &str, scale: &str) -> (Server, Running) {
    let mut server = Server::start(screen);
    let running = server.show(command(program).env("WINIT_X11_SCALE_FACTOR", scale));
    (server, running)
}

/// The least x, least y, greatest x and greatest y of the pixels that have exactly this colour.
fn extent(picture: &RgbImage, colour: [u8; 3]) -> Option<[u32; 4]> {
    let found = picture
        .enumerate_pixels()
        .filter(|(.., pixel)| pixel.0 == colour);
    found
        .map(|(x, y, _)| [x, y, x, y])
        .reduce(|[left, top, right, bottom], [x, y, ..]| {
            [left.min(x), top.min(y), right.max(x), bottom.max(y)]
        })
}
