//! The words and controls that only a browser needs: sharing, files and worksheets.

use maud::{Markup, html};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::words::{Lang, Message, Phrase, phrase};

pub const TOO_SLOW: Phrase = phrase(
    "This scene is too slow for this device, so it has been paused. Try it with fewer bullets or bonuses, or in the desktop program",
);

const SHARE: Phrase = phrase("Share");
const CLOSE: Phrase = phrase("Close");
const FILES: Phrase = phrase("Files");
const OPEN: Phrase = phrase("Open a scene or recording");
const SAVE_RECORDING: Phrase = phrase("Save a recording");
const WORKSHEETS: Phrase = phrase("Worksheets for a class");
const ABOUT_WORKSHEETS: Phrase = phrase(
    "Each student gets a different version to print. Note the seed, and keep it from the class: the same numbers always give the same sheets and key.",
);
const PROBLEMS: Phrase = phrase("Problems");
const VERSIONS: Phrase = phrase("Versions");
const SEED: Phrase = phrase("Seed");
const SHEET: Phrase = phrase("Make a worksheet");
const KEY: Phrase = phrase("Answer key");
const TABLE: Phrase = phrase("Table for marking");

/// What the script may have to tell.
#[wasm_bindgen]
pub enum Notice {
    Copied,
    CopiedFromFile,
    NotCopied,
    NoFullScreen,
}

impl Notice {
    pub fn words(self) -> Phrase {
        match self {
            Self::Copied => phrase("The link has been copied"),
            Self::CopiedFromFile => phrase(
                "The link has been copied, but it leads to a file on this device. Send that file too, and have others add the part from # to its address",
            ),
            Self::NotCopied => phrase(
                "This browser does not let the page copy. Copy the link from the address bar",
            ),
            Self::NoFullScreen => phrase("This browser does not let the page fill the screen"),
        }
    }
}

/// As [`html::parts`](super::html::parts), for the rest of the document.
pub fn parts(problems: &[Message], seed: u32, lang: Lang) -> [(&'static str, Markup); 3] {
    let problems = html! {
        @for problem in problems { p { (problem.text(lang)) } }
        @if !problems.is_empty() { button #dismiss type="button" { (lang.say(CLOSE)) } }
    };
    let files = html! {
        h2 { (lang.say(FILES)) }
        div.controls {
            // It has no `accept`, with which a phone would refuse to choose a .toml file.
            label.pill { input type="file"; (lang.say(OPEN)) }
            button #save-recording type="button" { (lang.say(SAVE_RECORDING)) }
        }
        (worksheet_form(seed, lang))
    };
    [
        ("share", html! { (lang.say(SHARE)) }),
        ("problems", problems),
        ("files", files),
    ]
}

fn worksheet_form(seed: u32, lang: Lang) -> Markup {
    let fields = [
        (PROBLEMS, "problems", 10, 1..=100),
        (VERSIONS, "versions", 1, 1..=500),
        (SEED, "seed", seed, 0..=u32::MAX),
    ];
    let buttons = [
        (SHEET, "worksheet.html"),
        (KEY, "key.html"),
        (TABLE, "table.csv"),
    ];
    html! {
        h2 { (lang.say(WORKSHEETS)) }
        form {
            p { (lang.say(ABOUT_WORKSHEETS)) }
            div.controls {
                @for (label, name, value, allowed) in fields {
                    div.number {
                        label {
                            span { (lang.say(label)) }
                            input type="number" name=(name) value=(value) min=(allowed.start()) max=(allowed.end()) required;
                        }
                    }
                }
            }
            div.controls {
                @for (label, file) in buttons { button value=(file) { (lang.say(label)) } }
            }
        }
    }
}
