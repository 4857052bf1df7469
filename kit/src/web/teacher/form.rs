//! The form that makes a set's worksheets, their key, and the table for marking.

use maud::{Markup, html};

use super::Download;
use super::sets::{SavedSet, SavedSets};
use crate::teach::worksheet::{Level, MOST_PROBLEMS, MOST_VERSIONS, Separator, Set, Worksheet};
use crate::words::{Lang, Message, Phrase, fill, phrase};

const ABOUT: Phrase = phrase(
    "Each student gets a different version to print. The seed is the number that chooses the problems: with it anyone can make the key, so keep it from the class.",
);
const ABOUT_SETS: Phrase = phrase(
    "These sets were made in this browser. Anyone who uses this browser can open their keys.",
);
const NOT_STORED: Phrase = phrase(
    "This browser is not keeping the sets. Save the key and the table now, or write down the seed.",
);
const NO_SHEETS_YET: Phrase = phrase(
    "For a key or a table, first make the worksheet, or type the seed of one that you have printed.",
);
const ABOUT_MARKING: Phrase = phrase(
    "Open the table in a spreadsheet. Fill its column “answer” with inside, boundary or outside, and add a column for the students' names. Save it as CSV, and open it here. It stays on this device.",
);

pub struct SheetForm {
    /// The text in each of the three number fields.
    problems: String,
    versions: String,
    seed: String,
    is_easy: bool,
    /// `None` until the teacher chooses. Until then it follows the language.
    has_semicolons: Option<bool>,
    /// Whether the teacher typed the seed, and so is asking for that very set.
    is_seed_typed: bool,
    /// Whether the form has been used in this tab. Until then it shows the latest set.
    is_used: bool,
    /// Counts the times that the program has filled the fields. The script leaves the text of a
    /// number field alone, so new text needs new elements.
    fillings: u32,
    pub sets: SavedSets,
}

impl SheetForm {
    pub fn new(seed: u32) -> Self {
        Self {
            problems: "10".into(),
            versions: "1".into(),
            seed: seed.to_string(),
            is_easy: false,
            has_semicolons: None,
            is_seed_typed: false,
            is_used: false,
            fillings: 0,
            sets: SavedSets::default(),
        }
    }

    pub fn set_field(&mut self, name: &str, value: &str) {
        match name {
            "problems" => self.problems = value.into(),
            "versions" => self.versions = value.into(),
            "seed" => (self.seed, self.is_seed_typed) = (value.into(), true),
            "typed" => self.is_seed_typed = value == "true",
            "easy" => self.is_easy = value == "true",
            "semicolons" => self.has_semicolons = value.parse().ok(),
            _ => return,
        }
        self.is_used = true;
    }

    /// The fields as text for the tab to store, so that they outlast a reload.
    pub fn to_store(&self) -> Option<String> {
        let semicolons = self.has_semicolons.map(|has| format!("semicolons {has}\n"));
        self.is_used.then(|| {
            format!(
                "problems {}\nversions {}\nseed {}\ntyped {}\neasy {}\n{}",
                self.problems,
                self.versions,
                self.seed,
                self.is_seed_typed,
                self.is_easy,
                semicolons.unwrap_or_default()
            )
        })
    }

    pub fn load_fields(&mut self, text: &str) {
        for (name, value) in text.lines().filter_map(|line| line.split_once(' ')) {
            self.set_field(name, value);
        }
        self.fillings += 1;
    }

    pub fn load_sets(&mut self, text: &str) {
        let latest = self.sets.list.first().copied();
        self.sets.load(text);
        if !self.is_used && self.sets.list.first() != latest.as_ref() {
            self.show(0);
        }
    }

    /// Shows the set at this place in the list.
    pub fn choose(&mut self, place: usize) {
        self.show(place);
        self.is_used = true;
    }

    /// Starts a set of the same size and level, with other problems.
    pub fn start_new_set(&mut self, seed: u32) {
        self.seed = seed.to_string();
        (self.is_seed_typed, self.is_used) = (false, true);
        self.fillings += 1;
    }

    /// Forgets the set with this code, and shows the latest one that is left or else a new one.
    pub fn forget(&mut self, code: &str, new_seed: u32) {
        self.sets.list.retain(|saved| saved.set.code() != code);
        self.start_new_set(new_seed);
        self.show(0);
    }

    fn show(&mut self, place: usize) {
        let Some(saved) = self.sets.list.get(place) else {
            return;
        };
        self.problems = saved.set.problems.to_string();
        self.versions = saved.versions.to_string();
        self.seed = saved.set.seed.to_string();
        self.is_easy = saved.set.level == Level::Easy;
        self.has_semicolons = Some(saved.separator == Separator::Semicolon);
        self.is_seed_typed = false;
        self.fillings += 1;
    }

    /// The set that the fields describe, unless one of them is empty.
    fn set(&self) -> Option<Set> {
        Some(Set {
            seed: whole_number(&self.seed)?,
            level: if self.is_easy {
                Level::Easy
            } else {
                Level::Normal
            },
            problems: whole_number(&self.problems)? as usize,
        })
    }

    fn is_listed(&self) -> bool {
        self.set().is_some_and(|set| self.sets.has(set))
    }

    /// The key or table of a set that nobody has printed would give a class the wrong marks.
    fn offers_key(&self) -> bool {
        self.is_listed() || (self.is_seed_typed && self.set().is_some())
    }

    /// A spreadsheet that writes decimal commas expects semicolons.
    fn separator(&self, lang: Lang) -> Separator {
        match self.has_semicolons.unwrap_or(lang.with_mark(".") == ",") {
            true => Separator::Semicolon,
            false => Separator::Comma,
        }
    }

    /// Makes the `worksheet`, the `key` or the `table`, and remembers its set.
    pub fn make(&mut self, what: &str, lang: Lang) -> Result<Download, Message> {
        let is_sheets = what == "worksheet";
        let set = self.set().filter(|_| is_sheets || self.offers_key());
        let made = SavedSet {
            set: set.ok_or(NO_SHEETS_YET)?,
            versions: whole_number(&self.versions).unwrap_or(0) as usize,
            separator: self.separator(lang),
        };
        let worksheet = Worksheet::new(made.set, made.versions)?;
        let (ending, text) = match what {
            "key" => ("html", worksheet.key(lang)),
            "table" => ("csv", worksheet.table(made.separator)),
            _ => ("html", worksheet.sheet(lang)),
        };
        self.sets.remember(made, is_sheets);
        (self.is_seed_typed, self.is_used) = (self.is_seed_typed && !is_sheets, true);
        Ok(Download {
            name: format!("segitiga-{}-{what}.{ending}", made.set.code()),
            bytes: text.into(),
        })
    }

    pub fn html(&self, lang: Lang) -> Markup {
        let fields = [
            (
                phrase("Problems"),
                "problems",
                &self.problems,
                1..=MOST_PROBLEMS as u32,
            ),
            (
                phrase("Versions"),
                "versions",
                &self.versions,
                1..=MOST_VERSIONS as u32,
            ),
            (phrase("Seed"), "seed", &self.seed, 0..=u32::MAX),
        ];
        let has_semicolons = self.separator(lang) == Separator::Semicolon;
        let boxes = [
            (phrase("Easy numbers"), "easy", self.is_easy),
            (
                phrase("Semicolons in the table"),
                "semicolons",
                has_semicolons,
            ),
        ];
        let buttons = [
            (phrase("Make a worksheet"), "worksheet", true),
            (phrase("Answer key"), "key", self.offers_key()),
            (phrase("Table for marking"), "table", self.offers_key()),
        ];
        let code = self.set().filter(|_| self.offers_key()).map(Set::code);
        html! {
            h2 { (lang.say(phrase("1. Make worksheets for a class"))) }
            form {
                p { (lang.say(ABOUT)) }
                div.controls data-id={ "numbers " (self.fillings) } {
                    @for (label, name, text, allowed) in fields {
                        div.number {
                            label {
                                span { (lang.say(label)) }
                                input type="number" name=(name) value=(text) min=(allowed.start()) max=(allowed.end()) required;
                            }
                        }
                    }
                }
                div.controls data-id="options" {
                    @for (label, name, is_on) in boxes {
                        label.pill {
                            input type="checkbox" name=(name) checked[is_on];
                            span.box aria-hidden="true" {}
                            (lang.say(label))
                        }
                    }
                }
                div.controls data-id="make" {
                    @for (label, what, is_offered) in buttons {
                        button value=(what) disabled[!is_offered] { (lang.say(label)) }
                    }
                }
                p data-id="code" role="status" {
                    @match code {
                        Some(code) => (fill!(lang, "These settings give set {code}. Compare that with the code on your sheets. If it differs, copy all the settings from the foot of their key.", code)),
                        None => (lang.say(NO_SHEETS_YET)),
                    }
                }
                (self.list_of_sets(lang))
            }
            h2 { (lang.say(phrase("2. Mark their answers"))) }
            p { (lang.say(ABOUT_MARKING)) }
        }
    }

    fn list_of_sets(&self, lang: Lang) -> Markup {
        let shown = self
            .sets
            .list
            .iter()
            .find(|saved| Some(saved.set) == self.set());
        let question = shown.map(|saved| {
            fill!(
                lang,
                "Forget set {set}? To make its key or table again, you will need the seed at the foot of its key.",
                set = describe(saved, lang)
            )
        });
        html! {
            @if !self.sets.list.is_empty() {
                p { (lang.say(if self.sets.is_stored() { ABOUT_SETS } else { NOT_STORED })) }
                div.controls data-id="sets" {
                    @for (place, saved) in self.sets.list.iter().enumerate() {
                        @let is_shown = Some(saved) == shown;
                        button.main[is_shown] type="button" data-set=(place) aria-pressed=(is_shown) {
                            (describe(saved, lang))
                        }
                    }
                }
            }
            div.controls data-id="new or forget" {
                button #new-set type="button" { (lang.say(phrase("New set"))) }
                button #forget-set type="button" value=[shown.map(|saved| saved.set.code())] data-question=[question] disabled[shown.is_none()] {
                    (lang.say(phrase("Forget this set")))
                }
            }
        }
    }
}

/// Such as `K7M3P: 32 versions, 5 problems, easy`.
fn describe(saved: &SavedSet, lang: Lang) -> String {
    let versions = match saved.versions {
        1 => lang.say(phrase("1 version")).into(),
        count => fill!(lang, "{count} versions", count),
    };
    let problems = match saved.set.problems {
        1 => lang.say(phrase("1 problem")).into(),
        count => fill!(lang, "{count} problems", count),
    };
    let level = lang.say(match saved.set.level {
        Level::Normal => phrase("normal"),
        Level::Easy => phrase("easy"),
    });
    format!("{}: {versions}, {problems}, {level}", saved.set.code())
}

/// A number field may hold `1e3` or `36.0`. Before the form is sent, the browser checks that each
/// number is whole and within its limits.
fn whole_number(text: &str) -> Option<u64> {
    text.parse().ok().map(|number: f64| number as u64)
}
