//! The words and controls that only a browser needs: sharing and files.

use maud::{Markup, html};
use wasm_bindgen::prelude::wasm_bindgen;

use super::html::close_button;
use crate::words::{Lang, Phrase, phrase};

pub const TOO_SLOW: Phrase = phrase(
    "This scene is too slow for this device, so it has been paused. Try it with fewer bullets or bonuses, or in the desktop program",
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
pub fn parts(
    link_to_copy: Option<&str>,
    is_for_teacher: bool,
    lang: Lang,
) -> [(&'static str, Markup); 3] {
    let link = html! {
        @if let Some(link) = link_to_copy {
            label { (lang.say(phrase("Copy this link"))) input.link-to-copy type="text" readonly value=(link); }
            (close_button(lang))
        }
    };
    let open = match is_for_teacher {
        true => phrase("Open a filled table"),
        false => phrase("Open a scene or recording"),
    };
    let files = html! {
        @if !is_for_teacher { h2 { (lang.say(phrase("Files"))) } }
        div.controls data-id="files" {
            // It has no `accept`, with which a phone would refuse to choose a .toml file.
            label.pill.file { input type="file"; (lang.say(open)) }
            @if !is_for_teacher {
                button #save-recording type="button" { (lang.say(phrase("Save a recording"))) }
            }
        }
    };
    [
        ("share", html! { (lang.say(phrase("Share"))) }),
        ("link", link),
        ("files", files),
    ]
}
