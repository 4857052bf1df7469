//! Writes a file whole or not at all: under a temporary name, which then replaces the real one.
//! Pictures use this directly. All other files go through [`user_file`](super::user_file).

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use image::{ImageEncoder, RgbImage, codecs::png::PngEncoder};
use tempfile::{NamedTempFile, TempPath};

use super::{Failure, signals};

/// The temporary files to remove if the program is stopped before it can drop them.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// A file that is being written. Dropped before `commit`, it leaves nothing behind.
pub struct Output {
    /// The name as the user wrote it, for messages.
    name: PathBuf,
    file: BufWriter<File>,
    /// The temporary file and its destination. A stream is written directly instead.
    staged: Option<(TempPath, PathBuf)>,
}

impl Output {
    pub fn create(name: &Path) -> Result<Self, Failure> {
        Self::open(name).map_err(|error| failure(name, &error))
    }

    /// Finds out now, rather than after an hour of play, whether a file can be written.
    pub fn check(name: &Path) -> Result<(), Failure> {
        // Opening a pipe only to close it would end the stream for its reader.
        if !is_stream(name) {
            Self::create(name)?;
        }
        Ok(())
    }

    pub fn save(name: &Path, bytes: &[u8]) -> Result<(), Failure> {
        let mut output = Self::create(name)?;
        let written = output.write_all(bytes);
        written.map_err(|error| failure(name, &error))?;
        output.commit()
    }

    /// Whether the existing file already holds exactly what has been written.
    pub fn changes_nothing(&mut self) -> bool {
        let Some((temporary, destination)) = &self.staged else {
            return false;
        };
        let bytes = |path: &Path| File::open(path).map(|file| BufReader::new(file).bytes());
        match (self.file.flush(), bytes(temporary), bytes(destination)) {
            (Ok(()), Ok(new), Ok(old)) => new.map_while(Result::ok).eq(old.map_while(Result::ok)),
            _ => false,
        }
    }

    /// Gives the finished file its real name. If that fails, it keeps the temporary one.
    pub fn commit(self) -> Result<(), Failure> {
        let file = self.file.into_inner();
        let file = file.map_err(|error| failure(&self.name, error.error()))?;
        let Some((mut temporary, destination)) = self.staged else {
            return Ok(());
        };
        temporary.disable_cleanup(true);
        let moved = sync(file).and_then(|()| fs::rename(&temporary, destination));
        unfinished().retain(|path| *path != *temporary);
        moved.map_err(|error| {
            Failure::System(format!(
                "cannot finish {}: {error}. What was written is kept in {}",
                self.name.display(),
                temporary.display()
            ))
        })
    }

    fn open(name: &Path) -> io::Result<Self> {
        if is_stream(name) {
            return Ok(Self {
                name: name.into(),
                file: BufWriter::new(open_stream(name)?),
                staged: None,
            });
        }
        let names_a_folder = name.to_string_lossy().ends_with(std::path::is_separator);
        if names_a_folder || name.file_name().is_none() || name.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        // This refuses a read-only file, which renaming would replace.
        let earlier = match File::options().write(true).open(name) {
            Ok(file) => Some(file.metadata()?),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };

        let destination = destination(name);
        let (file, temporary) = temporary_beside(&destination)?.into_parts();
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

/// Waits until the file is on the disk, and closes it.
fn sync(file: File) -> io::Result<()> {
    match file.sync_all() {
        // Some shared folders cannot do this at all, which says nothing against the file.
        Err(error) if error.kind() == ErrorKind::Unsupported => Ok(()),
        Err(error) if error.kind() == ErrorKind::InvalidInput => Ok(()),
        #[cfg(target_os = "macos")]
        Err(error) if error.raw_os_error() == Some(libc::ENOTSUP) => Ok(()),
        outcome => outcome,
    }
}

/// Whether the name is a pipe, a device or an open stream such as `/dev/stdout`. Those are
/// appended to, and never replaced.
pub fn is_stream(name: &Path) -> bool {
    let is_special = |found: fs::Metadata| !found.is_file() && !found.is_dir();
    name.metadata().is_ok_and(is_special) || descriptor(&destination(name)).is_some()
}

/// Whether writing there would replace a file that has something in it.
pub fn would_replace_something(name: &Path) -> bool {
    !is_stream(name) && name.metadata().is_ok_and(|found| found.len() > 0)
}

fn open_stream(name: &Path) -> io::Result<File> {
    // Opened by its name, standard output would get a second position, and write over itself.
    #[cfg(unix)]
    if descriptor(&destination(name)) == Some(1) {
        use std::os::fd::AsFd;
        return Ok(io::stdout().as_fd().try_clone_to_owned()?.into());
    }
    File::options().append(true).open(name)
}

/// The number of the open stream that a path such as `/dev/fd/1` stands for.
fn descriptor(path: &Path) -> Option<u32> {
    if path.parent()? != Path::new("/dev/fd").canonicalize().ok()? {
        return None;
    }
    path.file_name()?.to_str()?.parse().ok()
}

/// Whether two names lead to the same path, even if no file is there yet.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    let resolved = |name: &Path| name.canonicalize().unwrap_or_else(|_| destination(name));
    resolved(first) == resolved(second)
}

/// The path that a name leads to through any links, even if no file is there yet. Writing to that
/// path leaves the links as they are.
fn destination(name: &Path) -> PathBuf {
    /// Links can form a ring.
    const MAX_LINKS: usize = 40;

    let mut path = std::path::absolute(name).unwrap_or_else(|_| name.into());
    for _ in 0..MAX_LINKS {
        let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
        let (Some(folder), Some(file)) = (folder, path.file_name()) else {
            break;
        };
        path = folder.join(file);
        match path.read_link() {
            Ok(target) if descriptor(&path).is_none() => path = folder.join(target),
            _ => break,
        }
    }
    path
}

/// Saves in the current folder as `segitiga-001.png`, or the first later number that is free.
pub fn save_numbered(png: &[u8]) -> io::Result<String> {
    let mut file = temporary_beside(Path::new("./segitiga.png"))?;
    file.write_all(png)?;
    persist_numbered(file, |number| format!("segitiga-{number:03}.png"))
}

/// Copies `key.html` to `key-old-1.html`, or the first later number that is free.
pub fn keep_copy(name: &Path) -> io::Result<PathBuf> {
    let mut earlier = File::open(name)?;
    let mut copy = temporary_beside(&std::path::absolute(name)?)?;
    let metadata = earlier.metadata()?;
    // Some file systems have no permissions or times to keep.
    _ = copy.as_file().set_permissions(metadata.permissions());
    io::copy(&mut earlier, &mut copy)?;
    _ = (metadata.modified()).and_then(|time| copy.as_file().set_modified(time));
    sync(copy.as_file().try_clone()?)?;
    persist_numbered(copy, |number| {
        let mut numbered = name.file_stem().unwrap_or_default().to_owned();
        numbered.push(format!("-old-{number}"));
        name.with_file_name(numbered)
            .with_added_extension(name.extension().unwrap_or_default())
    })
}

fn persist_numbered<Name: AsRef<Path>>(
    mut file: NamedTempFile,
    name: impl Fn(u32) -> Name,
) -> io::Result<Name> {
    let mut number = 0;
    loop {
        number += 1;
        match file.persist_noclobber(name(number)) {
            Ok(_) => return Ok(name(number)),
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

/// Creates a temporary file in the folder of `file`. It may have to be kept, so it has a visible
/// name, the right ending and ordinary permissions.
fn temporary_beside(file: &Path) -> io::Result<NamedTempFile> {
    signals::listen();
    let ending = format!(".{}", file.extension().unwrap_or("tmp".as_ref()).display());
    let mut unfinished = unfinished();
    let temporary = tempfile::Builder::new()
        .prefix("segitiga-unfinished-")
        .suffix(&ending)
        .make_in(file.parent().unwrap_or(file), |path| File::create_new(path))?;
    unfinished.push(temporary.path().into());
    Ok(temporary)
}

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every unfinished file, and ends the program with exit status 1.
pub fn abandon_and_exit() -> ! {
    // The lock is held to the end, so that no other thread can start another file.
    let unfinished = unfinished();
    for path in unfinished.iter() {
        _ = fs::remove_file(path);
    }
    std::process::exit(1)
}

/// Explains why a file could not be written, and what to do about it.
pub fn failure(name: &Path, error: &io::Error) -> Failure {
    let message = |fix: &str| format!("cannot write {}: {fix}", name.display());
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => Failure::Input(message(
            "its folder does not exist. Create it, or choose another",
        )),
        ErrorKind::IsADirectory => Failure::Input(message("it is a folder. Add a file name")),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Failure::System(message(&format!(
            "{error}. Free some space, or choose another disk"
        ))),
        _ => Failure::System(message(&format!(
            "{error}. Choose a place that you can write to"
        ))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_finished_file_that_cannot_take_its_name_is_kept_and_named() {
        let folder = tempfile::tempdir().unwrap();
        let name = folder.path().join("r.toml");
        let mut output = Output::create(&name).unwrap();
        output.write_all(b"an hour of play").unwrap();
        fs::create_dir(&name).unwrap();

        let message = output.commit().unwrap_err().to_string();
        let (_, kept) = message.split_once("is kept in ").unwrap();
        assert!(kept.ends_with(".toml"), "{message}");
        assert_eq!(fs::read_to_string(kept).unwrap(), "an hour of play");
    }
}
