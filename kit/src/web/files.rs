//! Files in and out. The script reads and saves the bytes.

use wasm_bindgen::prelude::wasm_bindgen;

use super::App;
use crate::files::scene::SceneFile;
use crate::files::{Refusal, scene};
use crate::screens::Screen;
use crate::screens::command::Command;
use crate::screens::event::SystemEvent;
use crate::screens::game::MOST_BULLETS_IN_BROWSER;
use crate::words::{Message, Phrase, fill, phrase};
use segitiga::sim::Action;

// A phone closes a tab that asks for too much, and says nothing.
const MOST_BYTES: u32 = 4_000_000;
const MOST_BYTES_IN_TABLE: u32 = 16_000_000;
const MOST_BONUSES: u32 = 2_000;
const MOST_NOTICES: usize = 3;

const UNREADABLE: Phrase =
    phrase("the browser could not read it; choose a file that is on this device");

#[wasm_bindgen]
impl App {
    /// Whether a file is a class's table, and not a scene. A phone may add an ending of its own to a
    /// name, so with no known ending in it, the screen on show decides.
    fn is_table(&self, name: &str) -> bool {
        let has = |ending| name.to_lowercase().contains(ending);
        let is_for_teacher = self.screens.screen() == Screen::Teacher;
        !has(".toml") && (is_for_teacher || [".csv", ".tsv", ".xls", ".ods"].into_iter().any(has))
    }

    /// Whether a file of so many bytes may be read. If not, the page says why.
    pub fn check_size(&mut self, name: &str, bytes: f64) -> bool {
        let most = if self.is_table(name) {
            MOST_BYTES_IN_TABLE
        } else {
            MOST_BYTES
        };
        let checked = check_limit(bytes as u64, phrase("bytes"), most);
        checked
            .map_err(|refusal| self.refuse(name, &refusal))
            .is_ok()
    }

    pub fn open_file(&mut self, name: &str, bytes: Vec<u8>) {
        if self.is_table(name) {
            self.open_table(name, bytes);
        } else {
            self.open_scene(name, &bytes);
        }
    }

    /// Plays a scene or a recording. If it is refused, the game goes on.
    fn open_scene(&mut self, name: &str, bytes: &[u8]) {
        let read = scene::read_with_notices(bytes);
        match read.and_then(|read| check_counts(&read.0).map(|()| read)) {
            Ok((scene, notices)) => {
                self.execute(Command::OpenScene(name.into(), Box::new(scene)));
                let notices = notices.iter().take(MOST_NOTICES);
                self.screens.handle(SystemEvent::Report(
                    notices.map(|notice| notice.in_file(name)).collect(),
                ));
            }
            Err(refusal) => self.refuse(name, &refusal),
        }
    }

    pub fn report_unreadable(&mut self, name: &str) {
        self.refuse(name, &Refusal::whole_file(UNREADABLE));
    }

    /// The scene and every input, as `segitiga run` replays them.
    pub fn recording(&mut self) -> String {
        self.execute(Command::Commit);
        scene::write(&self.screens.recording().scene())
    }

    pub(super) fn refuse(&mut self, name: &str, refusal: &Refusal) {
        self.screens
            .handle(SystemEvent::Report(vec![refusal.in_file(name)]));
    }
}

fn check_counts(SceneFile { scene, inputs, .. }: &SceneFile) -> Result<(), Refusal> {
    let mut bullets = scene.rules.bullet_slots;
    let mut bonuses = scene.bonuses.len() as u64;
    if let Some(swarm) = scene.swarm {
        bullets = bullets.max(swarm.bullets);
        bonuses += u64::from(swarm.bonuses);
        for input in inputs {
            if let Action::SetSwarmBullets(count) = input.action {
                bullets = bullets.max(count);
            }
        }
    }
    check_limit(bullets.into(), phrase("bullets"), MOST_BULLETS_IN_BROWSER)?;
    check_limit(bonuses, phrase("bonuses"), MOST_BONUSES)
}

fn check_limit(count: u64, things: Phrase, most: u32) -> Result<(), Refusal> {
    if count <= most.into() {
        return Ok(());
    }
    Err(Refusal::whole_file(Message::new(|lang| {
        fill!(
            lang,
            "it has {count} {things}, and the limit in a browser is {most}; open it with the desktop program",
            count = lang.count(count),
            things = lang.say(things),
            most = lang.count(most.into())
        )
    })))
}
