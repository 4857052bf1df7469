//! Keeps a recording on disk while the game is played, so that a killed program loses little.
//!
//! The first save writes the whole file. A later one writes only the new inputs and a new `[end]`,
//! over the old `[end]`. Another thread does the writing, so a slow disk never stalls the game.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::output::{self, Output};
use super::{Failure, say};
use crate::files::scene;
use crate::screens::timeline::Timeline;
use crate::sim::scene::{End, Input, Scene};

const INTERVAL: Duration = Duration::from_secs(2);

pub struct Recorder {
    pub name: PathBuf,
    /// `None` if it saves only at the end: to a pipe, or after a save has failed.
    next_save: Option<Instant>,
    /// The latest save, which may still be going on.
    latest: Option<(Moment, JoinHandle<Option<OnDisk>>)>,
}

/// How far a timeline has got.
#[derive(Clone, Copy, PartialEq)]
struct Moment {
    rewinds: u64,
    ticks: u64,
}

impl Moment {
    fn of(timeline: &Timeline) -> Self {
        Self {
            rewinds: timeline.rewinds(),
            ticks: timeline.world().ticks(),
        }
    }
}

impl Recorder {
    /// Refuses a file that holds anything but an earlier recording.
    pub fn new(name: &Path) -> Result<Self, Failure> {
        if output::would_replace_something(name) && !is_recording(name) {
            return Err(Failure::Input(format!(
                "{} is not a recording, and would be lost; record under another name, or remove it first",
                name.display()
            )));
        }
        Ok(Self {
            name: name.into(),
            next_save: (!output::is_stream(name)).then(|| Instant::now() + INTERVAL),
            latest: None,
        })
    }

    /// When [`Self::keep`] should be called again, if there is something new to save.
    pub fn due(&self, timeline: &Timeline) -> Option<Instant> {
        match &self.latest {
            Some((saved, _)) if *saved == Moment::of(timeline) => None,
            _ => self.next_save,
        }
    }

    /// Starts a save if one is due. It is cheap enough to call after every tick.
    pub fn keep(&mut self, timeline: &Timeline) {
        if self.due(timeline).is_some_and(|due| due <= Instant::now()) {
            self.next_save = Some(Instant::now() + INTERVAL);
            self.start_saving(timeline);
        }
    }

    fn start_saving(&mut self, timeline: &Timeline) {
        let now = Moment::of(timeline);
        let mut earlier = None;
        if let Some((saved, writer)) = self.latest.take_if(|(_, writer)| writer.is_finished()) {
            let Ok(Some(on_disk)) = writer.join() else {
                self.next_save = None;
                return;
            };
            // After a rewind, the file may hold inputs that never happened.
            if saved.rewinds == now.rewinds && saved.ticks < now.ticks {
                earlier = Some((saved.ticks, on_disk));
            }
        }
        let is_still_writing = self.latest.is_some();
        if is_still_writing {
            return;
        }

        let name = self.name.clone();
        let writer = if let Some((ticks, on_disk)) = earlier {
            let inputs = timeline.inputs_since(ticks);
            let end = timeline.end();
            in_background(move || {
                let extended = on_disk.extend(&inputs, end);
                extended.map_err(|error| output::failure(&name, &error))
            })
        } else {
            let recording = timeline.recording();
            in_background(move || OnDisk::create(&name, &recording))
        };
        self.latest = Some((now, writer));
    }

    /// Saves all that was played, and waits until that is done.
    pub fn finish(&mut self, timeline: &Timeline) -> Result<(), Failure> {
        self.next_save = None;
        if let Some((_, writer)) = self.latest.take() {
            _ = writer.join();
        }
        let text = save(&self.name, &timeline.recording())?;
        scene::check_size(text.len() as u64).map_err(|refusal| {
            let too_large = refusal.in_file(self.name.display());
            Failure::Machine(format!("{too_large}, so it was saved but will not replay"))
        })
    }
}

fn is_recording(name: &Path) -> bool {
    let Ok(file) = File::open(name) else {
        return false;
    };
    scene::read(file).is_ok_and(|scene| scene.end.is_some())
}

fn in_background(
    write: impl FnOnce() -> Result<OnDisk, Failure> + Send + 'static,
) -> JoinHandle<Option<OnDisk>> {
    thread::spawn(|| match write() {
        Ok(on_disk) => Some(on_disk),
        Err(failure) => {
            say(format_args!("{failure}. The next try is when play ends"));
            None
        }
    })
}

/// Returns the text that it saved.
fn save(name: &Path, recording: &Scene) -> Result<String, Failure> {
    let text = scene::write(recording);
    let text = text.map_err(|error| output::failure(name, &io::Error::other(error)))?;
    Output::save(name, text.as_bytes())?;
    Ok(text)
}

/// A saved recording that can be made longer.
struct OnDisk {
    file: File,
    /// Its `[end]` table, and where that starts.
    end: String,
    end_offset: u64,
}

impl OnDisk {
    fn create(name: &Path, recording: &Scene) -> Result<Self, Failure> {
        let text = save(name, recording)?;
        let file = File::options().write(true).open(name);
        let file = file.map_err(|error| output::failure(name, &error))?;
        Ok(Self::after(file, 0, &text))
    }

    /// Once `text` has been written at `offset`.
    fn after(file: File, offset: u64, text: &str) -> Self {
        let (before, end) = text.split_at(scene::end_offset(text));
        Self {
            file,
            end: end.into(),
            end_offset: offset + before.len() as u64,
        }
    }

    fn extend(self, inputs: &[Input], end: End) -> io::Result<Self> {
        let text = scene::write_ending(inputs, end).map_err(io::Error::other)?;
        if let Err(error) = self.replace_end(&text) {
            // A full disk may have taken half of it. The old end still fits.
            self.replace_end(&self.end)?;
            return Err(error);
        }
        Ok(Self::after(self.file, self.end_offset, &text))
    }

    fn replace_end(&self, text: &str) -> io::Result<()> {
        let mut file = &self.file;
        file.seek(SeekFrom::Start(self.end_offset))?;
        file.write_all(text.as_bytes())?;
        file.set_len(self.end_offset + text.len() as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vec2;
    use crate::screens::timeline::HISTORY_BYTES;
    use crate::sim::Action;

    #[test]
    fn each_save_leaves_the_same_file_as_a_whole_one_even_after_a_rewind() {
        let folder = tempfile::tempdir().unwrap();
        let name = folder.path().join("r.toml");
        let script = scene::read(scene::built_in("demo").unwrap().as_bytes()).unwrap();
        let mut timeline = Timeline::new(script, HISTORY_BYTES);
        let mut recorder = Recorder::new(&name).unwrap();
        for round in 0..8 {
            if round == 5 {
                assert!(timeline.seek(70));
            }
            let shot = Action::FireAt(vec2(round as f32, 0.0));
            for tick in 0..20 {
                let is_shot = round != 2 && tick % 7 == 0;
                timeline.step(is_shot.then_some(shot).as_slice(), |_| {});
            }
            // Past the tick of the last save, so that only the count of rewinds tells.
            while round == 5 && timeline.world().ticks() < 110 {
                timeline.step(&[], |_| {});
            }
            recorder.start_saving(&timeline);
            while !recorder.latest.as_ref().unwrap().1.is_finished() {
                thread::yield_now();
            }
            let whole = scene::write(&timeline.recording()).unwrap();
            assert_eq!(std::fs::read_to_string(&name).unwrap(), whole);
            assert_eq!(recorder.due(&timeline), None);
        }
    }
}
