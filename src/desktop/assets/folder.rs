//! Finds each asset: the user's if they gave one, and otherwise the built-in one.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::desktop::say;
use crate::files::art::{self, AssetFile, BUILT_IN};

/// Enough for the largest picture as a 32-bit BMP.
const MAX_FILE_BYTES: u64 = 257 << 20;

/// The user's files, each with the name of the built-in file that it replaces.
#[derive(Default)]
pub struct Folder(Vec<(&'static str, PathBuf)>);

impl Folder {
    pub fn open(path: &Path) -> Result<Self, String> {
        let entries = fs::read_dir(path).map_err(|error| {
            format!(
                "cannot read the folder {}: {error}. Give --assets a folder",
                path.display()
            )
        })?;
        let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        files.sort();
        let (mut folder, mut strays) = (Self::default(), Vec::new());
        for file in files {
            let name = file
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .to_lowercase();
            let as_built_in = |name: &str| name.replace(['-', ' '], "_").replace(".png", ".bmp");
            match BUILT_IN
                .iter()
                .find(|(known, _)| as_built_in(known) == as_built_in(&name))
            {
                Some(&(known, _)) => match folder.0.iter().find(|(taken, _)| *taken == known) {
                    Some((_, other)) => {
                        return Err(format!(
                            "{} and {} both replace {known}; remove one",
                            other.display(),
                            file.display()
                        ));
                    }
                    None => folder.0.push((known, file)),
                },
                None if [".bmp", ".png", ".jpg", ".gif", ".wav", ".mp3", ".ogg"]
                    .iter()
                    .any(|kind| name.ends_with(kind)) =>
                {
                    strays.push(file)
                }
                None => {}
            }
        }
        let known = BUILT_IN.map(|(name, _)| name).join(", ");
        if folder.0.is_empty() {
            return Err(format!(
                "{} has no file that replaces anything. The names are {known}; a picture may be BMP or PNG",
                path.display()
            ));
        }
        if let Some(stray) = strays.first() {
            say(format_args!(
                "{} is not used; the names are {known}",
                stray.display()
            ));
        }
        Ok(folder)
    }

    /// `stem` is a built-in file's name without its ending.
    pub fn file(&self, stem: &str) -> Result<AssetFile, String> {
        let is_it = |name: &str| name.split('.').next() == Some(stem);
        let Some((_, path)) = self.0.iter().find(|(name, _)| is_it(name)) else {
            return art::built_in(stem);
        };
        let name = path.display().to_string();
        let unreadable = |error| format!("cannot read {name}: {error}");
        let found = path.metadata().map_err(unreadable)?;
        if !found.is_file() || found.len() > MAX_FILE_BYTES {
            return Err(format!("{name} must be a file within the limit of 257 MiB"));
        }
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|mut file| file.read_to_end(&mut bytes))
            .map_err(unreadable)?;
        Ok(AssetFile {
            name,
            bytes: bytes.into(),
            is_users: true,
        })
    }
}
