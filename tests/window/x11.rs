//! An X server of the test's own, with a program's window on it.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use image::RgbImage;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, EventMask, ImageFormat, PropMode, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

/// A process that does not outlive its test.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn();
        Self(child.unwrap_or_else(|error| {
            panic!("{command:?}: {error}; scripts/test installs what is needed")
        }))
    }

    pub fn signal(&self, name: &str) {
        Command::new("sh")
            .args(["-c", &format!("kill -{name} {}", self.0.id())])
            .status()
            .unwrap();
    }

    pub fn finish(&mut self) -> Output {
        let status = eventually("the program ends", || self.0.try_wait().unwrap());
        let mut stderr = Vec::new();
        self.0
            .stderr
            .take()
            .unwrap()
            .read_to_end(&mut stderr)
            .unwrap();
        Output {
            status,
            stdout: Vec::new(),
            stderr,
        }
    }

    /// Waits until it does no work for a while, which a busy program never would.
    pub fn wait_until_idle(&self) {
        let time_used = || {
            fs::read_to_string(format!("/proc/{}/stat", self.0.id()))
                .unwrap()
                .split(' ')
                .skip(13)
                .take(2)
                .collect::<String>()
        };
        eventually("the program rests", || {
            let before = time_used();
            thread::sleep(Duration::from_millis(400));
            (time_used() == before).then_some(())
        });
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Asked to end, a server removes its socket.
        if let Ok(None) = self.0.try_wait() {
            self.signal("TERM");
            thread::sleep(Duration::from_millis(100));
        }
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(
            started.elapsed() < Duration::from_secs(60),
            "gave up waiting until {what}"
        );
        thread::sleep(Duration::from_millis(40));
    }
}

pub struct Server {
    /// The value of `DISPLAY` for this server.
    pub display: String,
    pub connection: RustConnection,
    /// The window of the program that was shown last.
    window: u32,
    _process: Running,
}

impl Server {
    /// `size` is that of the screen, such as `1366x768`.
    pub fn start(size: &str) -> Self {
        let mut server =
            Running::start(Command::new("Xvfb").args(
                format!("-displayfd 1 -screen 0 {size}x24 -noreset -nolisten tcp").split(' '),
            ));
        let number = BufReader::new(server.0.stdout.as_mut().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let display = format!(":{number}");
        Self {
            connection: x11rb::connect(Some(&display)).unwrap().0,
            display,
            window: 0,
            _process: server,
        }
    }

    /// openbox can overlook a window that opens while it is still starting, so this waits until it has.
    pub fn start_window_manager(&self) -> Running {
        let folder = tempfile::tempdir().unwrap();
        let ready = folder.path().join("openbox-is-ready");
        let manager = Running::start(
            Command::new("openbox")
                .args(["--startup", &format!("touch '{}'", ready.display())])
                .env("DISPLAY", &self.display),
        );
        eventually("openbox has started", || ready.exists().then_some(()));
        manager
    }

    /// Starts a command that opens a window here, and waits for its first frame.
    pub fn show(&mut self, command: &mut Command) -> Running {
        let program = Running::start(command.env("DISPLAY", &self.display));
        self.window = eventually("the window opens", || {
            self.xdotool("search --onlyvisible --name ^segitiga")
                .trim()
                .parse()
                .ok()
        });
        self.xdotool("windowfocus --sync WINDOW");
        self.wait_for("the first frame", |picture| {
            picture.pixels().any(|pixel| pixel[1] > 200)
        });
        program
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let arguments = arguments.replace("WINDOW", &self.window.to_string());
        let output = Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn click(&self, button: u8, x: u32, y: u32) {
        self.xdotool(&format!("mousemove --window WINDOW {x} {y} click {button}"));
    }

    pub fn wait_for(&self, what: &str, shows: impl Fn(&RgbImage) -> bool) {
        eventually(what, || shows(&self.picture()).then_some(()));
    }

    /// What a window manager sends when the close button is pressed.
    pub fn press_close_button(&self) {
        self.send("WM_PROTOCOLS", [self.atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
    }

    /// Changes the desktop's scaling. 96 is 100%.
    pub fn set_dots_per_inch(&self, dots: u32) {
        let (root, text) = (
            self.connection.setup().roots[0].root,
            format!("Xft.dpi:\t{dots}\n"),
        );
        let (name, kind) = (self.atom("RESOURCE_MANAGER"), self.atom("STRING"));
        // winit reads the root's property, but watches only its own window's.
        for window in [root, self.window]
            .into_iter()
            .filter(|&window| window != 0)
        {
            let changed = (self.connection).change_property8(
                PropMode::REPLACE,
                window,
                name,
                kind,
                text.as_bytes(),
            );
            changed.unwrap().check().unwrap();
        }
    }

    /// Makes a window that stands for another program's.
    pub fn create_window(&self) -> u32 {
        let (id, root) = (
            self.connection.generate_id().unwrap(),
            self.connection.setup().roots[0].root,
        );
        let class = WindowClass::INPUT_ONLY;
        let created = self.connection.create_window(
            0,
            id,
            root,
            0,
            0,
            1,
            1,
            0,
            class,
            0,
            &Default::default(),
        );
        created.unwrap().check().unwrap();
        id
    }

    pub fn atom(&self, name: &str) -> u32 {
        self.connection
            .intern_atom(false, name.as_bytes())
            .unwrap()
            .reply()
            .unwrap()
            .atom
    }

    /// Sends a message to the window.
    pub fn send(&self, kind: &str, data: [u32; 5]) {
        let message = ClientMessageEvent::new(32, self.window, self.atom(kind), data);
        self.connection
            .send_event(false, self.window, EventMask::NO_EVENT, message)
            .unwrap()
            .check()
            .unwrap();
    }

    pub fn picture(&self) -> RgbImage {
        let size = self
            .connection
            .get_geometry(self.window)
            .unwrap()
            .reply()
            .unwrap();
        let image = self.connection.get_image(
            ImageFormat::Z_PIXMAP,
            self.window,
            0,
            0,
            size.width,
            size.height,
            !0,
        );
        // It fails if the window has shrunk meanwhile.
        let Ok(image) = image.unwrap().reply() else {
            return RgbImage::new(size.width.into(), size.height.into());
        };
        let pixels = image
            .data
            .chunks(4)
            .flat_map(|pixel| [pixel[2], pixel[1], pixel[0]]);
        RgbImage::from_raw(size.width.into(), size.height.into(), pixels.collect()).unwrap()
    }
}
