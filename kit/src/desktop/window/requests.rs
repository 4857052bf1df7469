//! What the screens ask the window to do: full screen, screenshots and opening a dropped file.

use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::time::Instant;

use winit::event_loop::ActiveEventLoop;

use super::App;
use crate::desktop::{output, say, screenshot};
use crate::files::scene::SceneFile;
use crate::files::{Notice, Refusal, scene};
use crate::screens::command::{Command, Request};
use crate::screens::event::SystemEvent;
use crate::words::message;

impl App {
    pub(super) fn grant(&mut self, event_loop: &ActiveEventLoop, request: Request) {
        let Some(screen) = &self.screen else { return };
        self.wanted_at = Some(Instant::now());
        match request {
            Request::Leave if screen.is_full_screen() => screen.switch_full_screen(),
            Request::Leave => event_loop.exit(),
            Request::FullScreen => screen.switch_full_screen(),
            Request::LargerText => self.panel.resize_text(1),
            Request::SmallerText => self.panel.resize_text(-1),
            Request::FocusControls => {
                self.panel.focus_controls();
                self.has_input_waiting = true;
            }
            Request::Screenshot => {
                let notice = match self.screenshot() {
                    Ok(name) => {
                        say(format_args!("saved {name}"));
                        message!("Saved {name}", name)
                    }
                    Err(cause) => {
                        say(format_args!(
                            "the screenshot was not saved: {cause}. It goes in the folder that the program was started from"
                        ));
                        message!("The picture was not saved: {cause}", cause)
                    }
                };
                self.screens.handle(SystemEvent::Notify(notice));
            }
        }
    }

    fn screenshot(&mut self) -> Result<String, Box<dyn Error>> {
        let screen = self.screen.as_mut().ok_or("there is no window")?;
        // The notice that the last screenshot was saved must not show in this one.
        self.screens.clear_notice();
        let input = screen.egui.take_egui_input(screen.window.winit());
        let canvas = self.gl.canvas();
        self.gl.start_frame(canvas);
        self.panel.frame(&mut self.screens, input, &mut self.gl);
        let picture = screenshot::capture(&mut self.gl, screen.window.renderer())?;
        Ok(output::save_numbered(&output::png(&picture)?)?)
    }

    /// Plays a file that was dropped on the window. A bad one gives its message, and the game goes on.
    pub(super) fn open_file(&mut self, path: &Path) {
        let name = path.file_name().unwrap_or_default().display().to_string();
        match read(path) {
            Ok((scene, notices)) => {
                let open = Command::OpenScene(name.clone(), Box::new(scene));
                self.screens.execute(open);
                if let Some(notice) = notices.first() {
                    self.screens.notify_if_silent(notice.in_file(name));
                }
            }
            Err(refusal) => {
                self.screens
                    .handle(SystemEvent::Notify(refusal.in_file(name)));
            }
        }
    }
}

fn read(path: &Path) -> Result<(SceneFile, Vec<Notice>), Refusal> {
    let file = File::open(path)?;
    scene::check_size(file.metadata()?.len())?;
    scene::read_with_notices(file)
}
