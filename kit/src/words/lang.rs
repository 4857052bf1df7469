//! The languages, and all that differs between them.

use std::sync::LazyLock;

use polib::catalog::Catalog;
use polib::po_file;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    English,
    Indonesian,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::English, Self::Indonesian];

    /// The language's code, as `--lang`, links and HTML spell it.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Indonesian => "id",
        }
    }

    /// Its decimal mark, and its mark between thousands.
    pub(super) fn marks(self) -> (&'static str, &'static str) {
        match self {
            Self::English => (".", ","),
            Self::Indonesian => (",", "."),
        }
    }

    /// Its translations, which are read when they are first wanted.
    pub(super) fn catalog(self) -> Option<&'static Catalog> {
        static INDONESIAN: LazyLock<Option<Catalog>> = LazyLock::new(|| {
            let file = &include_bytes!("../../assets/lang/id.po")[..];
            let without_notes = po_file::POParseOptions {
                message_body_only: true,
                ..Default::default()
            };
            po_file::parse_from_reader_with_option(file, &without_notes).ok()
        });
        match self {
            Self::English => None,
            Self::Indonesian => INDONESIAN.as_ref(),
        }
    }

    /// The language of a tag such as `id-ID` or `id_ID.UTF-8`, if it is one of ours.
    pub fn from_locale(tag: &str) -> Option<Self> {
        match tag.to_lowercase().split(['-', '_', '.']).next()? {
            // The old code for Indonesian, and the two ways to ask for untranslated text.
            "in" => Some(Self::Indonesian),
            "c" | "posix" => Some(Self::English),
            code => Self::ALL.into_iter().find(|lang| lang.code() == code),
        }
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

#[cfg(test)]
mod tests {
    use super::Lang::{self, English, Indonesian};

    #[test]
    fn only_an_indonesian_locale_gives_indonesian() {
        let found = ["id-ID", "id_ID.UTF-8", "en-IN", "C"].map(Lang::from_locale);
        assert_eq!(found, [Indonesian, Indonesian, English, English].map(Some));
        assert_eq!(Lang::from_locale("fr"), None);
    }
}
