//! Keeps a recording on disk while the game is played, so that a killed program loses little.
//!
//! The first save writes the whole file. A later one appends: it writes only the new inputs and a
//! new `[end]`, over the old `[end]`.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::output::{self, Output};
use super::user_file::{FileKind, UserFile};
use super::{Failure, say};
use crate::files::scene;
use crate::screens::recording::Recording;
use crate::words::Lang;
use segitiga::sim::Action;

const INTERVAL: Duration = Duration::from_secs(2);

pub struct Recorder {
    pub name: PathBuf,
    /// When the next save is due. `None` means only at the end, as for a pipe or after a failure.
    next_save: Option<Instant>,
    saved: Option<Saved>,
    /// Whether any earlier file of this name has been kept, so that saves may now change it freely.
    owns_file: bool,
    lang: Lang,
}

/// What the file held after the last save.
struct Saved {
    /// How far the timeline had got.
    rewrites: u64,
    ticks: u64,
    waiting: Vec<Action>,
    /// What follows those ticks' inputs in the file, and where that starts.
    end: String,
    end_offset: usize,
}

impl Recorder {
    pub fn new(name: &Path, lang: Lang) -> Result<Self, Failure> {
        FileKind::Recording.check_name(name, lang)?;
        Ok(Self {
            name: name.into(),
            next_save: (!output::is_stream(name)).then(|| Instant::now() + INTERVAL),
            saved: None,
            owns_file: false,
            lang,
        })
    }

    /// When [`Self::keep`] should be called again, if there is something new to save.
    pub fn due(&self, recording: Recording) -> Option<Instant> {
        let Recording { timeline, waiting } = recording;
        let now = (timeline.rewrites(), timeline.length(), waiting);
        let is_saved = |saved: &Saved| (saved.rewrites, saved.ticks, &saved.waiting[..]) == now;
        self.next_save
            .filter(|_| !self.saved.as_ref().is_some_and(is_saved))
    }

    /// Saves if that is due. It is cheap enough to call after every tick.
    pub fn keep(&mut self, recording: Recording) {
        if self.due(recording).is_some_and(|due| due <= Instant::now()) {
            self.next_save = Some(Instant::now() + INTERVAL);
            if let Err(failure) = self.save(recording) {
                say(format_args!("{failure}. The next try is when play ends"));
                self.next_save = None;
            }
        }
    }

    /// Brings the file up to date, and returns its length.
    fn save(&mut self, recording: Recording) -> Result<usize, Failure> {
        let timeline = recording.timeline;
        let (rewrites, ticks) = (timeline.rewrites(), timeline.length());
        // After a rewrite, the file holds inputs that never happened.
        let earlier = self.saved.take();
        let earlier = earlier.filter(|saved| self.owns_file && saved.rewrites == rewrites);
        let (last_inputs, end) = recording.ending();
        let end_text = scene::write_inputs(&last_inputs) + &scene::write_end(end);
        let length = if let Some(earlier) = earlier {
            let text = scene::write_inputs(&timeline.inputs_in(earlier.ticks..ticks)) + &end_text;
            if let Err(error) = self.write_from(earlier.end_offset, &text) {
                // A full disk may have taken half of it. The old end still fits.
                _ = self.write_from(earlier.end_offset, &earlier.end);
                return Err(output::failure(&self.name, &error));
            }
            earlier.end_offset + text.len()
        } else {
            let text = scene::write(&recording.scene());
            self.write_whole(&text)?;
            text.len()
        };
        self.saved = Some(Saved {
            rewrites,
            ticks,
            waiting: recording.waiting.into(),
            end_offset: length - end_text.len(),
            end: end_text,
        });
        Ok(length)
    }

    fn write_whole(&mut self, text: &str) -> Result<(), Failure> {
        if self.owns_file {
            return Output::save(&self.name, text.as_bytes());
        }
        let mut file = UserFile::create(&self.name, FileKind::Recording, self.lang)?;
        file.write(text.as_bytes())?;
        // An identical earlier recording is not copied yet, so the next save must look again.
        let is_different = !file.changes_nothing();
        file.commit()?;
        self.owns_file = is_different;
        Ok(())
    }

    fn write_from(&self, offset: usize, text: &str) -> io::Result<()> {
        let mut file = File::options().write(true).open(&self.name)?;
        file.seek(SeekFrom::Start(offset as u64))?;
        file.write_all(text.as_bytes())?;
        file.set_len((offset + text.len()) as u64)
    }

    /// Saves all that was played as a whole file, whatever has become of the earlier one.
    pub fn finish(&mut self, recording: Recording) -> Result<(), Failure> {
        self.saved = None;
        scene::check_size(self.save(recording)? as u64).map_err(|refusal| {
            let too_large = refusal.in_file(self.name.display());
            Failure::System(format!("{too_large}, so it was saved but will not replay"))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::timeline::{HISTORY_BYTES, Timeline};
    use segitiga::math::vec2;

    #[test]
    fn each_save_leaves_the_same_file_as_a_whole_one_even_after_a_rewind() {
        let folder = tempfile::tempdir().unwrap();
        let name = folder.path().join("r.toml");
        let script = scene::read(scene::built_in("demo").unwrap().as_bytes()).unwrap();
        let mut timeline = Timeline::new(script, HISTORY_BYTES);
        let mut recorder = Recorder::new(&name, Lang::English).unwrap();
        for round in 0..8 {
            if round == 5 {
                assert!(timeline.seek(70));
            }
            let shot = Action::FireAt(vec2(round as f32, 0.0));
            for tick in 0..20 {
                let is_shot = round != 2 && tick % 7 == 0;
                timeline.step(is_shot.then_some(shot).as_slice(), |_| {});
            }
            // Past the tick of the last save, so that only the count of rewrites tells.
            while round == 5 && timeline.world().ticks() < 110 {
                timeline.step(&[], |_| {});
            }
            let waiting = (round % 3 == 0).then_some(Action::SetTolerance(9.0));
            let recording = Recording {
                timeline: &timeline,
                waiting: waiting.as_slice(),
            };
            recorder.save(recording).unwrap();
            let whole = scene::write(&recording.scene());
            assert_eq!(std::fs::read_to_string(&name).unwrap(), whole);
            assert_eq!(recorder.due(recording), None);
        }
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn an_earlier_recording_is_kept_once_even_if_the_new_one_starts_the_same() {
        let folder = tempfile::tempdir().unwrap();
        let name = folder.path().join("r.toml");
        let mut timeline = Timeline::new(scene::SceneFile::default(), HISTORY_BYTES);
        let mut recorder = Recorder::new(&name, Lang::English).unwrap();
        let mut earlier = String::new();
        for tick in 0..4 {
            let recording = Recording {
                timeline: &timeline,
                waiting: &[],
            };
            if tick == 0 {
                earlier = scene::write(&recording.scene());
                std::fs::write(&name, &earlier).unwrap();
            }
            recorder.save(recording).unwrap();
            if tick == 3 {
                recorder.finish(recording).unwrap();
            }
            timeline.step(&[], |_| {});
        }
        let kept = std::fs::read_to_string(folder.path().join("r-old-1.toml"));
        assert_eq!(kept.unwrap(), earlier);
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}
