//! Reads a file's bytes as a scene that is safe to run.

use std::io::Read;

use super::SceneFile;
use super::check::{Part, check};
use super::input;
use super::parse::parse;
use super::pieces::{Piece, for_each_piece, line_at};
use super::values::{Keys, Value};
use super::{End, Input};
use crate::files::{Notice, Refusal, text};
use crate::words::{Phrase, message, phrase, typed};
use segitiga::math::Triangle;
use segitiga::sim::{Action, Collision};
use segitiga::sim::{Launch, Swarm};

const MAX_BYTES: u64 = 64 << 20;
const TOP_KEYS: [&str; 9] = [
    "version", "rules", "field", "fighter", "swarm", "bonus", "bullet", "input", "end",
];

const TOO_LARGE: Phrase = phrase("is larger than the limit of 64 MiB for a scene file");
const EMPTY: Phrase = phrase("is empty, so this is the classic scene; did you save it?");
const NO_SWARM: Phrase =
    phrase("`swarm_bullets` does nothing, because this scene has no [swarm]; add one");

pub fn check_size(bytes: u64) -> Result<(), Refusal> {
    if bytes > MAX_BYTES {
        return Err(Refusal::whole_file(TOO_LARGE));
    }
    Ok(())
}

#[cfg(test)]
pub fn read(source: impl Read) -> Result<SceneFile, Refusal> {
    let (scene, _) = read_with_notices(source)?;
    Ok(scene)
}

/// Reads a scene, with notices about things that were accepted but may not be what the writer
/// meant.
pub fn read_with_notices(source: impl Read) -> Result<(SceneFile, Vec<Notice>), Refusal> {
    let mut raw = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut raw)?;
    check_size(raw.len() as u64)?;
    let mut bytes = Vec::new();
    text::as_utf8(&raw[..]).read_to_end(&mut bytes)?;
    read_text(&String::from_utf8_lossy(&bytes))
}

/// Reads a scene whose text is already decoded, such as a built-in one.
pub fn read_text(text: &str) -> Result<(SceneFile, Vec<Notice>), Refusal> {
    let text = plain_text(text);
    let mut draft = Draft::default();
    for_each_piece(&text, |piece| draft.add(piece))?;
    draft.finish(&text)
}

fn plain_text(text: &str) -> String {
    let has_line_feeds = text.contains('\n');
    // A scene that is pasted from a slide or a web page brings typographic spaces, dashes and
    // quotes.
    let plain = text.chars().map(|letter| match letter {
        '\u{a0}' | '\u{202f}' | '\u{200b}' | '\u{feff}' => ' ',
        '−' | '–' => '-',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '\r' if !has_line_feeds => '\n',
        other => other,
    });
    plain.collect()
}

/// A scene that is being gathered from the pieces of a file.
#[derive(Default)]
struct Draft {
    file: SceneFile,
    bonuses: Option<Vec<Triangle>>,
    names_a_test: bool,
    tables_seen: Vec<&'static str>,
    /// Where each part is in the text, for refusals that have to wait for the whole file.
    offsets: Vec<(Part, usize)>,
    thousands: Option<Notice>,
}

impl Draft {
    fn add(&mut self, piece: &Piece<'_>) -> Result<(), Refusal> {
        let toml = &parse(piece)?;
        let values = Value { piece, toml }.table(&TOP_KEYS, Keys::Optional, "")?;
        for (name, value) in TOP_KEYS.into_iter().zip(values) {
            if let Some(value) = value {
                self.add_part(name, value)?;
            }
        }
        if self.thousands.is_none() {
            self.thousands = first_thousands(piece);
        }
        Ok(())
    }

    fn add_part(&mut self, name: &'static str, value: Value) -> Result<(), Refusal> {
        use Keys::{Optional, Required};
        let SceneFile { scene, inputs, end } = &mut self.file;
        let mut place = |part, value: Value| self.offsets.push((part, value.offset()));
        match name {
            "version" => _ = value.whole()?,
            "rules" => {
                scene.rules = value.settings(scene.rules, Optional, "[rules]")?;
                let rules = value.toml.get_ref();
                self.names_a_test = rules.is_array() || rules.get("collision").is_some();
            }
            "field" => {
                scene.field = value.settings(scene.field, Optional, "[field]")?;
                place(Part::Field, value);
            }
            "fighter" => scene.fighter = value.settings(scene.fighter, Optional, "[fighter]")?,
            "swarm" => {
                scene.swarm = Some(value.settings(Swarm::default(), Optional, "[swarm]")?);
                place(Part::Swarm, value);
            }
            "bonus" => {
                let bonuses = self.bonuses.get_or_insert_default();
                for entry in value.list()? {
                    let values = entry.table(&["corners"], Required, "[[bonus]]")?;
                    for corners in values.into_iter().flatten() {
                        place(Part::Bonus(bonuses.len()), corners);
                        bonuses.push(corners.corners()?);
                    }
                }
            }
            "bullet" => {
                for entry in value.list()? {
                    place(Part::Bullet(scene.bullets.len()), entry);
                    let bullet = entry.settings(Launch::default(), Required, "[[bullet]]")?;
                    scene.bullets.push(bullet);
                }
            }
            "input" => {
                for entry in value.list()? {
                    place(Part::Input(inputs.len()), entry);
                    inputs.push(input::read(entry)?);
                }
            }
            _ => *end = Some(value.settings(End::default(), Required, "[end]")?),
        }
        // The parser refuses a table that is repeated within one piece. This refuses one that is
        // repeated in a later piece.
        if value.toml.get_ref().is_table() {
            if self.tables_seen.contains(&name) {
                return value.refuse(message!("[{name}] is given twice; join the two", name));
            }
            self.tables_seen.push(name);
        }
        Ok(())
    }

    fn finish(self, text: &str) -> Result<(SceneFile, Vec<Notice>), Refusal> {
        let line_of = |wanted: Part| {
            let found = self.offsets.iter().find(|(part, _)| *part == wanted);
            line_at(text, found.map_or(0, |&(_, offset)| offset))
        };
        let mut file = self.file;
        let scene = &mut file.scene;
        if scene.swarm.is_some() || self.bonuses.is_some() {
            scene.bonuses = self.bonuses.unwrap_or_default();
        }
        if scene.swarm.is_some() && !self.names_a_test {
            scene.rules.collision = Collision::Exact;
        }
        if let Err((part, cause)) = check(&file) {
            return Err(Refusal::at(line_of(part), cause));
        }

        let mut notices = Vec::from_iter(self.thousands);
        if text.trim().is_empty() {
            notices.push(Notice::whole_file(EMPTY));
        }
        let resizes_swarm = |input: &Input| matches!(input.action, Action::SetSwarmBullets(_));
        if file.scene.swarm.is_none()
            && let Some(index) = file.inputs.iter().position(resizes_swarm)
        {
            notices.push(Notice::at(line_of(Part::Input(index)), NO_SWARM));
        }
        file.inputs.sort_by_key(|input| input.tick);
        Ok((file, notices))
    }
}

/// A notice about the first number that looks like Indonesian thousands, where 100.000 is a hundred
/// thousand. Only three decimals that end in 0 count, since neither people nor recordings write a
/// real decimal so.
fn first_thousands(piece: &Piece<'_>) -> Option<Notice> {
    let is_gap = |letter: char| letter.is_whitespace() || "=,[]{}".contains(letter);
    let mut offset = 0;
    for stretch in piece.text.split_inclusive(is_gap) {
        let word = stretch.trim_end_matches(is_gap);
        let has_three_decimals = word.rfind('.').is_some_and(|at| at + 4 == word.len());
        if has_three_decimals
            && word.ends_with('0')
            && let Ok(number) = typed::number(word)
            && let Some(guess) = number.guess()
        {
            return Some(piece.refusal(offset, guess));
        }
        offset += stretch.len();
    }
    None
}
