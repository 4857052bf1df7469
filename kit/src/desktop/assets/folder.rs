//! Finds each asset: the user's if they gave one, and otherwise the built-in one.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::fault::Fault;
use crate::files::art::{self, AssetFile, BUILT_IN, BadAsset};

/// The limit for one file. It holds the largest picture as a 32-bit BMP.
const MAX_FILE_BYTES: u64 = 257 << 20;
/// Of two files for one asset, the one whose ending comes first here is used.
const PICTURE_ENDINGS: [&str; 7] = ["png", "bmp", "webp", "gif", "jpg", "jpeg", "jfif"];
const SOUND_ENDINGS: [&str; 5] = ["wav", "flac", "ogg", "oga", "mp3"];

/// The user's files, by the stem of the built-in file that each replaces.
#[derive(Default)]
pub struct Folder(BTreeMap<&'static str, PathBuf>);

impl Folder {
    pub fn open(path: &Path, notices: &mut Vec<String>) -> Result<Self, BadAsset> {
        let mut files = visible_files(path)?;
        let mut folder = Self::default();
        let mut stems = Vec::new();
        for &(name, _) in BUILT_IN {
            let (stem, ending) = name.split_once('.').unwrap_or_default();
            let endings: &[&str] = match ending {
                "wav" => &SOUND_ENDINGS,
                _ => &PICTURE_ENDINGS,
            };
            if let Some(index) = find(&files, stem, endings) {
                folder.0.insert(stem, files.remove(index));
            }
            stems.push(stem);
        }

        let advice = format!(
            "Give one file for each of these names that you want to change: {}. \
             A picture may be PNG, BMP, JPEG, GIF or WebP, and a sound WAV, MP3, Ogg or FLAC",
            stems.join(", ")
        );
        let path = path.display();
        if folder.0.is_empty() {
            return Err(Fault::ReplacesNothing(advice).of(path));
        }
        if !files.is_empty() {
            let unused = Vec::from_iter(files.iter().map(|file| name_of(file))).join(", ");
            notices.push(format!("not used in {path}: {unused}. {advice}"));
        }
        Ok(folder)
    }

    /// Reads the user's file for an asset, or else the built-in one. `stem` is the name with no
    /// ending.
    pub fn file(&self, stem: &str) -> Result<AssetFile, BadAsset> {
        let Some(path) = self.0.get(stem) else {
            return art::built_in(stem);
        };
        let name = path.display().to_string();
        let unreadable = |error| art::Fault::Unreadable(error).of(&name);
        let found = path.metadata().map_err(unreadable)?;
        if !found.is_file() || found.len() > MAX_FILE_BYTES {
            return Err(Fault::FileTooLarge.of(name));
        }
        let bytes = fs::read(path).map_err(unreadable)?;
        Ok(AssetFile {
            name,
            bytes: bytes.into(),
            is_from_user: true,
        })
    }
}

/// The folder's files in order of name, without those that operating systems add.
fn visible_files(folder: &Path) -> Result<Vec<PathBuf>, BadAsset> {
    let entries =
        fs::read_dir(folder).map_err(|error| Fault::NotAFolder(error).of(folder.display()))?;
    let mut files = Vec::new();
    for entry in entries.flatten() {
        let file = entry.path();
        let name = name_of(&file).to_lowercase();
        let is_hidden = name.starts_with('.') || name == "thumbs.db" || name == "desktop.ini";
        if !is_hidden && !file.is_dir() {
            files.push(file);
        }
    }
    files.sort();
    Ok(files)
}

/// Finds the file for an asset, however it is spelled: `Bonus-Hit.PNG` matches `bonus_hit`.
fn find(files: &[PathBuf], stem: &str, endings: &[&str]) -> Option<usize> {
    endings.iter().find_map(|ending| {
        // Windows hides endings, so people often type a second one.
        let names = [
            format!("{stem}.{ending}"),
            format!("{stem}.{ending}.{ending}"),
        ];
        let plain = |file: &PathBuf| name_of(file).to_lowercase().replace(['-', ' '], "_");
        files.iter().position(|file| names.contains(&plain(file)))
    })
}

fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().display().to_string()
}
