//! An X server and a folder of the test's own, for the program's window.

#[path = "../../../tests/window/x11.rs"]
#[expect(dead_code, reason = "the demo's tests call more of it")]
mod x11;

use std::ops::{Deref, DerefMut};
use std::process::Command;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent,
    SelectionRequestEvent,
};
use x11rb::wrapper::ConnectionExt as _;

use self::x11::Server;
pub use self::x11::{Running, eventually};
use crate::{Folder, PROGRAM};

pub struct Desktop {
    pub folder: Folder,
    server: Server,
}

impl Deref for Desktop {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.server
    }
}

impl DerefMut for Desktop {
    fn deref_mut(&mut self) -> &mut Server {
        &mut self.server
    }
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_screen("2000x1200")
    }

    pub fn with_screen(size: &str) -> Self {
        Self {
            folder: Folder::new(),
            server: Server::start(size),
        }
    }

    /// With no sound device, whatever the machine has. It hears every signal, even if the tests run under `nohup`.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.folder.prepared("env");
        command
            .args(["--default-signal", PROGRAM])
            .args(arguments.split_whitespace());
        command
            .env("DISPLAY", &self.display)
            .env("ALSA_CONFIG_PATH", "/dev/null");
        command
    }

    pub fn open(&mut self, arguments: &str, variables: &[(&str, &str)]) -> Running {
        let mut command = self.command(arguments);
        self.show(command.envs(variables.iter().copied()))
    }

    /// What a file manager does, by the XDND protocol.
    pub fn drop_file(&self, name: &str) {
        let connection = &self.connection;
        let source = self.create_window();
        connection
            .set_selection_owner(source, self.atom("XdndSelection"), x11rb::CURRENT_TIME)
            .unwrap();
        self.send(
            "XdndEnter",
            [source, 5 << 24, self.atom("text/uri-list"), 0, 0],
        );
        self.send(
            "XdndPosition",
            [source, 0, 0, 0, self.atom("XdndActionCopy")],
        );
        let request = eventually("the window asks what is dragged", || {
            match connection.poll_for_event().unwrap() {
                Some(Event::SelectionRequest(request)) => Some(request),
                _ => None,
            }
        });
        let SelectionRequestEvent {
            time,
            requestor,
            selection,
            target,
            property,
            ..
        } = request;
        let list = format!("file://{}\r\n", self.folder.path(name).display());
        connection
            .change_property8(
                PropMode::REPLACE,
                requestor,
                property,
                target,
                list.as_bytes(),
            )
            .unwrap();
        let response_type = SELECTION_NOTIFY_EVENT;
        let answer = SelectionNotifyEvent {
            response_type,
            sequence: 0,
            time,
            requestor,
            selection,
            target,
            property,
        };
        connection
            .send_event(false, requestor, EventMask::NO_EVENT, answer)
            .unwrap();
        self.send("XdndDrop", [source, 0, 0, 0, 0]);
    }
}
