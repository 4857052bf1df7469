//! The one rule for writing a table, a sheet, a key or a recording: an existing file that would
//! change is first kept as `name-old-N`, and the program says so.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::output::{self, Output};
use super::{Failure, say};
use crate::words::{Lang, fill};

/// Endings that make a system open a file as some particular format. Any other ending is allowed.
const KNOWN_ENDINGS: &str = "csv tsv txt html htm toml json xml xls xlsx xlsm xlsb ods numbers \
    pdf doc docx odt rtf ppt pptx odp png jpg jpeg gif bmp webp svg mp4 webm avi mov zip";

#[derive(Clone, Copy)]
pub enum FileKind {
    Table,
    Html,
    Recording,
}

impl FileKind {
    /// The endings that suit this kind of file. The usual one is first.
    fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Table => &["csv", "tsv", "txt"],
            Self::Html => &["html", "htm"],
            Self::Recording => &["toml", "txt"],
        }
    }

    /// Refuses a name such as `marks.xlsx`, which no program would open as what it holds.
    pub fn check_name(self, name: &Path, lang: Lang) -> Result<(), Failure> {
        let ending = name.extension().unwrap_or_default();
        let is_ending = |known: &str| ending.eq_ignore_ascii_case(known);
        let suits = self.endings().iter().copied().any(is_ending);
        if suits || !KNOWN_ENDINGS.split(' ').any(is_ending) {
            return Ok(());
        }
        Err(Failure::Input(fill!(
            lang,
            "{file} would hold another format than its name says; end it with .{ending}",
            file = name.display(),
            ending = self.endings()[0]
        )))
    }
}

/// A file that is being written under the rule. Nothing on disk changes until it is committed.
pub struct UserFile {
    name: PathBuf,
    output: Output,
    lang: Lang,
}

impl UserFile {
    /// Writes a whole file at once.
    pub fn save(name: &Path, kind: FileKind, bytes: &[u8], lang: Lang) -> Result<(), Failure> {
        let mut file = Self::create(name, kind, lang)?;
        file.write(bytes)?;
        file.commit()
    }

    pub fn create(name: &Path, kind: FileKind, lang: Lang) -> Result<Self, Failure> {
        kind.check_name(name, lang)?;
        Ok(Self {
            name: name.into(),
            output: Output::create(name)?,
            lang,
        })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        let written = self.output.write_all(bytes);
        written.map_err(|error| output::failure(&self.name, &error))
    }

    pub fn commit(self) -> Result<(), Failure> {
        Self::commit_all(vec![self])
    }

    /// Commits files that belong together. A full disk then leaves all the earlier ones in place,
    /// and not a new sheet beside an old key.
    pub fn commit_all(mut files: Vec<Self>) -> Result<(), Failure> {
        for file in &mut files {
            let flushed = file.output.flush();
            flushed.map_err(|error| output::failure(&file.name, &error))?;
        }
        files.iter_mut().try_for_each(Self::keep_earlier)?;
        files.into_iter().try_for_each(|file| file.output.commit())
    }

    /// Whether the existing file already holds exactly what has been written.
    pub fn changes_nothing(&mut self) -> bool {
        self.output.changes_nothing()
    }

    fn keep_earlier(&mut self) -> Result<(), Failure> {
        if !output::would_replace_something(&self.name) || self.changes_nothing() {
            return Ok(());
        }
        let kept = output::keep_copy(&self.name);
        let kept = kept.map_err(|error| output::failure(&self.name, &error))?;
        say(fill!(
            self.lang,
            "the earlier {file} is kept as {kept}",
            file = self.name.display(),
            kept = kept.display()
        ));
        Ok(())
    }
}
