//! Files that are written whole or not at all: to a temporary name, which then replaces the real one.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use image::{ImageEncoder, RgbImage, codecs::png::PngEncoder};
use tempfile::{NamedTempFile, TempPath};

use super::Failure;

/// A file on its way. Dropped before `commit`, it leaves nothing behind.
pub struct Output {
    /// As the user wrote it.
    name: PathBuf,
    file: BufWriter<File>,
    /// The temporary file and its destination. A device or a pipe is written directly instead.
    staged: Option<(TempPath, PathBuf)>,
}

impl Output {
    pub fn create(name: &Path) -> Result<Self, Failure> {
        Self::open(name).map_err(|error| failure(name, &error))
    }

    /// Finds out now, rather than after an hour of play, whether a file can be written.
    pub fn check(name: &Path) -> Result<(), Failure> {
        // Opening a pipe only to close it would end the stream for its reader.
        let is_stream = name
            .metadata()
            .is_ok_and(|found| !found.is_file() && !found.is_dir());
        if is_stream {
            Ok(())
        } else {
            Self::create(name).map(drop)
        }
    }

    pub fn save(name: &Path, bytes: &[u8]) -> Result<(), Failure> {
        let mut output = Self::create(name)?;
        output
            .write_all(bytes)
            .map_err(|error| failure(name, &error))?;
        output.commit()
    }

    pub fn commit(self) -> Result<(), Failure> {
        let finish = || {
            let file = self.file.into_inner()?;
            let Some((temporary, destination)) = self.staged else {
                return Ok(());
            };
            file.sync_all()?;
            drop(file);
            Ok(temporary.persist(destination)?)
        };
        finish().map_err(|error| failure(&self.name, &error))
    }

    fn open(name: &Path) -> io::Result<Self> {
        let earlier = match fs::metadata(name) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            found => found.ok(),
        };
        if name.file_name().is_none() || name.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(ErrorKind::IsADirectory.into());
        }
        if let Some(earlier) = &earlier {
            // This also refuses a folder or a read-only file, which renaming would replace.
            let file = File::options().write(true).open(name)?;
            if !earlier.is_file() {
                return Ok(Self {
                    name: name.into(),
                    file: BufWriter::new(file),
                    staged: None,
                });
            }
        }
        let destination = destination(name)?;
        let (file, temporary) =
            temporary_in(destination.parent().unwrap_or(&destination))?.into_parts();
        if let Some(earlier) = earlier {
            // Some file systems have no permissions to keep.
            _ = file.set_permissions(earlier.permissions());
        }
        Ok(Self {
            name: name.into(),
            file: BufWriter::new(file),
            staged: Some((temporary, destination)),
        })
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Whether two names lead to one place, be there a file at it or not.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    matches!((destination(first), destination(second)), (Ok(first), Ok(second)) if first == second)
}

/// Through any link, so that writing there leaves the link as it is.
fn destination(name: &Path) -> io::Result<PathBuf> {
    name.canonicalize().or_else(|_| std::path::absolute(name))
}

/// Saves in the current folder as `segitiga-001.png`, or the first later number that is free.
pub fn save_numbered(png: &[u8]) -> io::Result<String> {
    let mut file = temporary_in(Path::new("."))?;
    file.write_all(png)?;
    let mut number = 0;
    loop {
        number += 1;
        let name = format!("segitiga-{number:03}.png");
        match file.persist_noclobber(&name) {
            Ok(_) => return Ok(name),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => file = taken.file,
            Err(other) => return Err(other.error),
        }
    }
}

pub fn png(picture: &RgbImage) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let (width, height) = picture.dimensions();
    PngEncoder::new(&mut bytes)
        .write_image(picture, width, height, image::ExtendedColorType::Rgb8)
        .map_err(io::Error::other)?;
    Ok(bytes)
}

/// With ordinary permissions, not the private ones that temporary files usually get.
fn temporary_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(".segitiga-")
        .make_in(folder, |path| File::create_new(path))
}

pub fn failure(name: &Path, error: &io::Error) -> Failure {
    let message = |fix: &str| format!("cannot write {}: {fix}", name.display());
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => Failure::Input(message(
            "its folder does not exist. Create it, or choose another",
        )),
        ErrorKind::IsADirectory => Failure::Input(message("it is a folder. Add a file name")),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Failure::Machine(message(&format!(
            "{error}. Free some space, or choose another disk"
        ))),
        _ => Failure::Machine(message(&format!(
            "{error}. Choose a place that you can write to"
        ))),
    }
}
