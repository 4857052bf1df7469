//! From a file's bytes to a scene that is safe to run.

use std::io::Read;

use toml::Spanned;

use super::document::Document;
use super::parse::parse;
use super::pieces::{Piece, for_each_piece, line_at};
use crate::files::{Notice, Refusal, text};
use crate::math::Triangle;
use crate::sim::check::ScenePart;
use crate::sim::limits::MAX_BONUSES;
use crate::sim::scene::{Input, Scene};
use crate::sim::{Action, Collision, SceneError};
use crate::words::{Lang, Message, Phrase, phrase, typed};

const MAX_BYTES: u64 = 64 << 20;

const TOO_LARGE: Phrase = phrase(
    "is larger than the limit of 64 MiB for a scene file",
    "melebihi batas 64 MiB untuk berkas adegan",
);
const GIVEN_TWICE: Phrase = phrase(
    "[{}] is given twice; join the two",
    "[{}] ditulis dua kali; gabungkan keduanya",
);
const EMPTY: Phrase = phrase(
    "is empty, so this is the classic scene; did you save it?",
    "kosong, jadi yang dibuka adegan klasik; apakah sudah disimpan?",
);
const NO_SWARM: Phrase = phrase(
    "`swarm_bullets` does nothing, because this scene has no [swarm]; add one",
    "`swarm_bullets` tidak berpengaruh karena adegan ini tidak punya [swarm]; tambahkan tabel itu",
);

pub fn check_size(bytes: u64) -> Result<(), Refusal> {
    if bytes > MAX_BYTES {
        return Err(Refusal::whole_file(TOO_LARGE));
    }
    Ok(())
}

pub fn read(source: impl Read) -> Result<Scene, Refusal> {
    let (scene, _) = read_with_notices(source)?;
    Ok(scene)
}

/// A notice is about something that was accepted, but may not be what its writer meant.
pub fn read_with_notices(source: impl Read) -> Result<(Scene, Vec<Notice>), Refusal> {
    let mut raw = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut raw)?;
    check_size(raw.len() as u64)?;
    let mut bytes = Vec::new();
    text::as_utf8(&raw[..]).read_to_end(&mut bytes)?;
    read_text(&String::from_utf8_lossy(&bytes))
}

/// For text that is already decoded. The web page uses only this, which keeps the decoder's
/// large tables out of it.
pub fn read_text(text: &str) -> Result<(Scene, Vec<Notice>), Refusal> {
    let text = plain_text(text);
    let mut draft = Draft::default();
    for_each_piece(&text, |piece| draft.add(parse(piece)?, piece))?;
    draft.finish(&text)
}

fn plain_text(text: &str) -> String {
    let has_line_feeds = text.contains('\n');
    // A scene that is pasted from a slide or a web page brings their typography.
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
    scene: Scene,
    bonuses: Option<Vec<Triangle>>,
    names_a_test: bool,
    tables_seen: Vec<&'static str>,
    /// Where each part is in the text, for refusals that have to wait for the whole file.
    offsets: Vec<(ScenePart, usize)>,
    thousands: Option<Notice>,
}

impl Draft {
    fn add(&mut self, document: Document, piece: &Piece<'_>) -> Result<(), Refusal> {
        if let Some(table) = document.rules {
            self.once("rules", &table, piece)?;
            self.names_a_test = table.get_ref().collision.is_some();
            self.scene.rules = table.get_ref().rules();
        }
        if let Some(table) = document.field {
            self.once("field", &table, piece)?;
            self.place(ScenePart::Field, &table, piece);
            self.scene.field = table.get_ref().field(self.scene.field);
        }
        if let Some(table) = document.fighter {
            self.once("fighter", &table, piece)?;
            self.scene.fighter = table.get_ref().fighter(self.scene.fighter);
        }
        if let Some(table) = document.swarm {
            self.once("swarm", &table, piece)?;
            self.place(ScenePart::Swarm, &table, piece);
            self.scene.swarm = Some(table.get_ref().swarm());
        }
        if let Some(table) = document.end {
            self.once("end", &table, piece)?;
            self.scene.end = Some(table.get_ref().end());
        }
        if let Some(entries) = document.bonus {
            let mut bonuses = self.bonuses.take().unwrap_or_default();
            for entry in entries {
                let corners = entry.into_inner().corners;
                self.place(ScenePart::Bonus(bonuses.len()), &corners, piece);
                bonuses.push(corners.get_ref().0);
            }
            self.bonuses = Some(bonuses);
        }
        for entry in document.bullet.unwrap_or_default() {
            self.place(ScenePart::Bullet(self.scene.bullets.len()), &entry, piece);
            self.scene.bullets.push(entry.get_ref().launch());
        }
        for entry in document.input.unwrap_or_default() {
            self.place(ScenePart::Input(self.scene.inputs.len()), &entry, piece);
            match entry.get_ref().input() {
                Ok(input) => self.scene.inputs.push(input),
                Err(cause) => return Err(piece.refusal(entry.span().start, cause)),
            }
        }
        if self.thousands.is_none() {
            self.thousands = first_thousands(piece);
        }
        Ok(())
    }

    fn place<T>(&mut self, part: ScenePart, value: &Spanned<T>, piece: &Piece<'_>) {
        self.offsets.push((part, piece.start + value.span().start));
    }

    /// The parser refuses a repeated table within a piece. This does so across pieces.
    fn once<T>(
        &mut self,
        name: &'static str,
        table: &Spanned<T>,
        piece: &Piece<'_>,
    ) -> Result<(), Refusal> {
        if self.tables_seen.contains(&name) {
            return Err(piece.refusal(table.span().start, GIVEN_TWICE.with(&[&name])));
        }
        self.tables_seen.push(name);
        Ok(())
    }

    fn finish(self, text: &str) -> Result<(Scene, Vec<Notice>), Refusal> {
        let line_of = |wanted: ScenePart| {
            let found = self.offsets.iter().find(|(part, _)| *part == wanted);
            line_at(text, found.map_or(0, |&(_, offset)| offset))
        };
        let mut scene = self.scene;
        if scene.swarm.is_some() || self.bonuses.is_some() {
            scene.bonuses = self.bonuses.unwrap_or_default();
        }
        if scene.swarm.is_some() && !self.names_a_test {
            scene.rules.collision = Collision::Exact;
        }
        if let Err(error) = scene.check() {
            return Err(Refusal::at(line_of(error.part), translated(&error)));
        }

        let mut notices = Vec::from_iter(self.thousands);
        if text.trim().is_empty() {
            notices.push(Notice::whole_file(EMPTY));
        }
        let resizes_swarm = |input: &Input| matches!(input.action, Action::SetSwarmBullets(_));
        if scene.swarm.is_none()
            && let Some(index) = scene.inputs.iter().position(resizes_swarm)
        {
            notices.push(Notice::at(line_of(ScenePart::Input(index)), NO_SWARM));
        }
        scene.inputs.sort_by_key(|input| input.tick);
        Ok((scene, notices))
    }
}

/// In Indonesian, 100.000 is a hundred thousand. Nobody ends a decimal with zeros for nothing, and
/// no recording does, so only such a number gets a notice.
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

/// The simulation speaks only English. Each value has passed its own check by now, so the part
/// says what else is wrong.
fn translated(error: &SceneError) -> Message {
    let indonesian = match error.part {
        ScenePart::Rules | ScenePart::Fighter => &error.cause,
        ScenePart::Field => {
            "area tembaknya kosong; `max` harus melebihi `min` pada x dan y, sedikitnya sebesar 0.001"
        }
        ScenePart::Swarm => {
            "jumlah `bonuses` di [swarm] dan entri [[bonus]] melebihi batas 100.000"
        }
        ScenePart::Bonus(index) if index == MAX_BONUSES as usize => {
            "bonus ini melebihi batas 100.000 bonus"
        }
        ScenePart::Bonus(_) => {
            "bonus ini tidak punya luas karena titik-titik sudutnya segaris; geser salah satunya"
        }
        ScenePart::Bullet(_) => {
            "peluru ini tidak kebagian slot; naikkan `bullet_slots`, atau kurangi pelurunya"
        }
        ScenePart::Input(_) => {
            "`set_bonus` perlu `index` dari bonus yang ada, dihitung dari 0, dan tiga titik sudut yang tidak segaris"
        }
    };
    Message::new(|lang| match lang {
        Lang::English => error.cause.as_str(),
        Lang::Indonesian => indonesian,
    })
}
