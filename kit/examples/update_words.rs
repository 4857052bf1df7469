//! `cargo words` brings each file in assets/lang up to date with the phrases in the source.
//! Its tests fail until that has been done, and every phrase has been translated.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use polib::catalog::Catalog;
use polib::message::{Message, MessageMutView, MessageView};
use polib::po_file;
use proc_macro2::{TokenStream, TokenTree};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// A call of one of these holds a phrase. Before it may stand a context.
const MARKERS: [&str; 4] = ["phrase", "phrase_in", "fill!", "message!"];
/// It makes gettext and Poedit check the gaps.
const GAPS_FLAG: &str = "python-brace-format";

fn main() -> Result<()> {
    for path in files("assets/lang", "po")? {
        let old = read(&path)?;
        let new = updated(&old)?;
        for entry in old.messages().filter(|entry| find(&new, *entry).is_none()) {
            println!("Removed: {:?} = {:?}", entry.msgid(), entry.msgstr()?);
        }
        for entry in new.messages().filter(|entry| !entry.is_translated()) {
            println!("To translate in {}: {:?}", path.display(), entry.msgid());
        }
        po_file::write_to_file(&new, &path)?;
    }
    Ok(())
}

fn read(path: &Path) -> Result<Catalog> {
    parse(&fs::read_to_string(path)?).map_err(|why| format!("{}: {why}", path.display()).into())
}

fn parse(text: &str) -> Result<Catalog> {
    // polib takes a line's last character for its closing quote, and would show the real one.
    for (number, line) in (1..).zip(text.lines()) {
        if !(line.is_empty() || line.starts_with('#') || line.ends_with('"')) {
            return Err(
                format!("line {number} must end with its closing quote, and no space").into(),
            );
        }
    }
    // Some editors write an empty note, a line with only `#`, on which the parser would panic.
    let lines: Vec<&str> = text.lines().filter(|&line| line != "#").collect();
    Ok(po_file::parse_from_reader(lines.join("\n").as_bytes())?)
}

/// An entry for each phrase of the source, with the old catalog's translation and notes.
fn updated(old: &Catalog) -> Result<Catalog> {
    let mut new = Catalog::new(old.metadata.clone());
    for path in files("src", "rs")? {
        let mut found = Vec::new();
        collect(fs::read_to_string(&path)?.parse()?, &mut found);
        let name = path
            .strip_prefix(ROOT)?
            .to_string_lossy()
            .replace('\\', "/");
        for mut entry in found {
            if find(&new, &entry).is_some() {
                continue;
            }
            if let Some(known) = find(old, &entry) {
                entry.set_msgstr(known.msgstr()?.into())?;
                *entry.flags_mut() = known.flags().clone();
                *entry.translator_comments_mut() = known.translator_comments().into();
                *entry.extracted_comments_mut() = known.extracted_comments().into();
            }
            if !gaps(entry.msgid()).is_empty() {
                entry.flags_mut().add_flag(GAPS_FLAG);
            }
            *entry.source_mut() = name.clone();
            new.append_or_update(entry);
        }
    }
    Ok(new)
}

fn collect(tokens: TokenStream, found: &mut Vec<Message>) {
    let mut callee = String::new();
    for token in tokens {
        match token {
            TokenTree::Ident(name) => callee = name.to_string(),
            TokenTree::Group(arguments) => {
                if MARKERS.contains(&callee.as_str()) {
                    found.extend(entry(arguments.stream()));
                }
                callee.clear();
                collect(arguments.stream(), found);
            }
            other => callee += &other.to_string(),
        }
    }
}

/// From the strings that stand before the first `gap = value`.
fn entry(arguments: TokenStream) -> Option<Message> {
    let mut strings: Vec<String> = arguments
        .into_iter()
        .map(|token| token.to_string())
        .take_while(|token| token != "=")
        .filter_map(|token| Some(litrs::StringLit::parse(token).ok()?.value().into()))
        .collect();
    let mut builder = Message::build_singular();
    builder.with_msgid(strings.pop()?);
    builder.with_msgctxt(strings.pop().unwrap_or_default());
    Some(builder.done())
}

fn find<'a>(catalog: &'a Catalog, entry: &dyn MessageView) -> Option<&'a dyn MessageView> {
    catalog.find_message(entry.msgctxt(), entry.msgid(), None)
}

fn gaps(text: &str) -> BTreeSet<&str> {
    let pieces = text.split_inclusive('}');
    pieces
        .filter_map(|piece| Some(&piece[piece.find('{')?..]))
        .collect()
}

/// In order, and from the folders within too.
fn files(folder: impl AsRef<Path>, ending: &str) -> Result<BTreeSet<PathBuf>> {
    let mut found = BTreeSet::new();
    for entry in fs::read_dir(Path::new(ROOT).join(folder))? {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(files(path, ending)?);
        } else if path.extension().is_some_and(|found| found == ending) {
            found.insert(path);
        }
    }
    Ok(found)
}

#[test]
fn every_phrase_is_translated_with_the_same_gaps_and_no_translation_is_unused() {
    for path in files("assets/lang", "po").unwrap() {
        let catalog = read(&path).unwrap();
        let wanted = updated(&catalog).unwrap();
        assert!(wanted.count() > 400);
        for entry in wanted.messages() {
            let (english, translation) = (entry.msgid(), entry.msgstr().unwrap());
            assert!(
                entry.is_translated(),
                "{path:?} lacks {english:?}; run `cargo words`, and then translate it there"
            );
            assert_eq!(gaps(english), gaps(translation), "{path:?}: {english:?}");
        }
        for entry in catalog.messages() {
            let english = entry.msgid();
            assert!(
                find(&wanted, entry).is_some(),
                "{path:?} has {english:?}, which the source does not; run `cargo words`"
            );
        }
    }
}

#[test]
fn anything_after_a_closing_quote_is_refused_with_its_line() {
    let catalog = include_str!("../assets/lang/id.po");
    let number = catalog.lines().count() + 3;
    for ending in [" ", "\t", " # note"] {
        let text = format!("{catalog}\nmsgid \"Up\"\nmsgstr \"Atas\"{ending}\n");
        let why = parse(&text).err().unwrap().to_string();
        assert!(why.starts_with(&format!("line {number} ")), "{why}");
    }
    assert!(parse(&catalog.replace('\n', "\r\n")).is_ok());
}
