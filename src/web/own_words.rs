//! The words and controls that only a browser needs: sharing, files and worksheets.

use maud::{Markup, html};
use wasm_bindgen::prelude::wasm_bindgen;

use super::html::close_button;
use crate::words::{Lang, Phrase, phrase};

pub const TOO_SLOW: Phrase = phrase(
    "This scene is too slow for this device, so it has been paused. Try it with fewer bullets or bonuses, or in the desktop program",
);

const ABOUT_WORKSHEETS: Phrase = phrase(
    "Each student gets a different version to print. Note the seed, and keep it from the class: the same numbers always give the same sheets and key.",
);

/// What the script may have to tell.
#[wasm_bindgen]
pub enum Notice {
    Copied,
    CopiedFromFile,
    NoLinkToFile,
    MayNotSave,
    NoFullScreen,
}

impl Notice {
    pub fn words(self) -> Phrase {
        match self {
            Self::Copied => phrase("The link has been copied"),
            Self::CopiedFromFile => phrase(
                "The link has been copied, but it leads to a file on this device. Send that file too, and have others add the part from # to its address",
            ),
            Self::NoLinkToFile => {
                phrase("A link cannot carry a file. Save a recording under More, and send that")
            }
            Self::MayNotSave => phrase(
                "A chat program's own browser may not save files. If nothing is saved, open this page in Chrome or Safari",
            ),
            Self::NoFullScreen => phrase("This browser does not let the page fill the screen"),
        }
    }
}

/// As [`html::parts`](super::html::parts), for the rest of the document.
pub fn parts(link_to_copy: Option<&str>, seed: u32, lang: Lang) -> [(&'static str, Markup); 3] {
    let link = html! {
        @if let Some(link) = link_to_copy {
            label { (lang.say(phrase("Copy this link"))) input.link-to-copy type="text" readonly value=(link); }
            (close_button(lang))
        }
    };
    let files = html! {
        h2 { (lang.say(phrase("Files"))) }
        div.controls {
            // It has no `accept`, with which a phone would refuse to choose a .toml file.
            label.pill.file { input type="file"; (lang.say(phrase("Open a scene or recording"))) }
            button #save-recording type="button" { (lang.say(phrase("Save a recording"))) }
        }
        (worksheet_form(seed, lang))
    };
    [
        ("share", html! { (lang.say(phrase("Share"))) }),
        ("link", link),
        ("files", files),
    ]
}

fn worksheet_form(seed: u32, lang: Lang) -> Markup {
    let fields = [
        (phrase("Problems"), "problems", 10, 1..=100),
        (phrase("Versions"), "versions", 1, 1..=500),
        (phrase("Seed"), "seed", seed, 0..=u32::MAX),
    ];
    let buttons = [
        (phrase("Make a worksheet"), "worksheet.html"),
        (phrase("Answer key"), "key.html"),
        (phrase("Table for marking"), "table.csv"),
    ];
    html! {
        h2 { (lang.say(phrase("Worksheets for a class"))) }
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
