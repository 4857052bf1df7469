//! Finds the scene that the command line names.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use crate::desktop::{Failure, say};
use crate::files::scene::SceneFile;
use crate::files::{self, Notice, Refusal, scene};
use crate::teach::lessons::LESSONS;
use crate::words::{Lang, message};

/// Reads a scene. A built-in name wins over a file of that name, which can be given as `./name`.
pub fn open(path: &Path, lang: Lang) -> Result<SceneFile, Failure> {
    match read(path) {
        Ok((scene, notices)) => {
            for notice in notices {
                say(notice.in_file(path.display()).text(lang));
            }
            Ok(scene)
        }
        Err(refusal) => {
            let message = refusal.in_file(path.display());
            Err(Failure::Input(message.text(lang).into()))
        }
    }
}

fn read(path: &Path) -> Result<(SceneFile, Vec<Notice>), Refusal> {
    let name = path.to_string_lossy();
    if let Some(text) = scene::built_in(&name) {
        return scene::read_with_notices(text.as_bytes());
    }
    match File::open(path) {
        Ok(file) => {
            scene::check_size(file.metadata()?.len())?;
            scene::read_with_notices(file)
        }
        Err(error) if error.kind() == ErrorKind::NotFound => Err(not_found(&name)),
        Err(error) => Err(error.into()),
    }
}

fn not_found(name: &str) -> Refusal {
    let built_in = scene::BUILT_IN.map(|(name, _)| name).join(", ");
    Refusal::whole_file(match likely_meaning(name) {
        Some(guess) => message!(
            "no such file. Did you mean `{guess}`? The built-in scenes are {scenes}",
            guess,
            scenes = built_in
        ),
        None => message!(
            "no such file. The built-in scenes are {scenes}",
            scenes = built_in
        ),
    })
}

fn likely_meaning(name: &str) -> Option<String> {
    if LESSONS.iter().any(|lesson| lesson.name == name) {
        return Some(format!("--lesson {name}"));
    }
    // Notepad adds this ending, and Windows then hides it.
    let as_text_file = format!("{name}.txt");
    if Path::new(&as_text_file).is_file() {
        return Some(as_text_file);
    }
    let scenes = scene::BUILT_IN.map(|(name, _)| name);
    let nearest = files::nearest(name, scenes.into_iter().chain(super::COMMANDS))?;
    (strsim::jaro(nearest, name) > 0.75).then(|| nearest.into())
}
