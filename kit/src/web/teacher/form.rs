//! The form that makes a class's worksheets, their key, and the table for marking.

use maud::{Markup, html};

use super::Download;
use crate::files::memory::Memory;
use crate::teach::worksheet::{Level, Separator, Worksheet};
use crate::words::{Lang, Message, Phrase, phrase};

const ABOUT: Phrase = phrase(
    "Each student gets a different version to print. The seed is the number that chooses the problems: with it anyone can make the key, so keep it from the class.",
);
const ABOUT_MARKING: Phrase = phrase(
    "Open the table in a spreadsheet. Fill its column “answer” with inside, boundary or outside, and add a column for the students' names. Save it as CSV, and open it here. It stays on this device.",
);

/// Each field's text, by its name. The tab stores it, so that a reload does not lose the seed.
pub struct SheetForm(pub Memory);

impl SheetForm {
    pub fn new(seed: u32) -> Self {
        Self(Memory::read(&format!(
            "problems 10\nversions 1\nseed {seed}"
        )))
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.0.set(name, value);
    }

    fn is_easy(&self) -> bool {
        self.0.get("easy") == "true"
    }

    /// A spreadsheet that writes decimal commas expects them.
    fn has_semicolons(&self, lang: Lang) -> bool {
        self.0
            .get("semicolons")
            .parse()
            .unwrap_or(lang.with_mark(".") == ",")
    }

    /// The browser has already checked that the numbers are whole, and within their limits.
    pub fn make(&self, what: &str, lang: Lang) -> Result<Download, Message> {
        let [seed, versions, problems] = ["seed", "versions", "problems"]
            .map(|name| self.0.get(name).parse().unwrap_or(0.0_f64));
        let (level, easy) = if self.is_easy() {
            (Level::Easy, "-easy")
        } else {
            (Level::Normal, "")
        };
        let worksheet = Worksheet::new(level, seed as u64, versions as usize, problems as usize)?;
        let separator = if self.has_semicolons(lang) {
            Separator::Semicolon
        } else {
            Separator::Comma
        };
        let (name, text) = match what {
            "key" => (
                format!("segitiga-{seed}{easy}-key.html"),
                worksheet.key(lang),
            ),
            "table" => (
                format!("segitiga-{seed}{easy}-table.csv"),
                worksheet.table_with(separator),
            ),
            // The class sees this file's name.
            _ => (
                format!("segitiga{easy}-worksheet.html"),
                worksheet.sheet(lang),
            ),
        };
        Ok(Download {
            name,
            bytes: text.into(),
        })
    }

    pub fn html(&self, lang: Lang) -> Markup {
        let fields = [
            (phrase("Problems"), "problems", 1..=100),
            (phrase("Versions"), "versions", 1..=500),
            (phrase("Seed"), "seed", 0..=u32::MAX),
        ];
        let boxes = [
            (phrase("Easy numbers"), "easy", self.is_easy()),
            (
                phrase("Semicolons in the table"),
                "semicolons",
                self.has_semicolons(lang),
            ),
        ];
        let buttons = [
            (phrase("Make a worksheet"), "worksheet"),
            (phrase("Answer key"), "key"),
            (phrase("Table for marking"), "table"),
        ];
        html! {
            h2 { (lang.say(phrase("1. Make worksheets for a class"))) }
            form {
                p { (lang.say(ABOUT)) }
                div.controls {
                    @for (label, name, allowed) in fields {
                        div.number {
                            label {
                                span { (lang.say(label)) }
                                input type="number" name=(name) value=(self.0.get(name)) min=(allowed.start()) max=(allowed.end()) required;
                            }
                        }
                    }
                }
                div.controls {
                    @for (label, name, is_on) in boxes {
                        label.pill {
                            input type="checkbox" name=(name) checked[is_on];
                            span.box aria-hidden="true" {}
                            (lang.say(label))
                        }
                    }
                }
                div.controls {
                    @for (label, what) in buttons { button value=(what) { (lang.say(label)) } }
                }
            }
            h2 { (lang.say(phrase("2. Mark their answers"))) }
            p { (lang.say(ABOUT_MARKING)) }
        }
    }
}
