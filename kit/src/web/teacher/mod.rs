//! The teacher's screen: make worksheets, and mark the table that comes back. Nothing leaves the
//! device, and no student's name is stored.

mod form;
mod marks;

use std::time::Duration;

use maud::{Markup, PreEscaped};
use wasm_bindgen::prelude::wasm_bindgen;

pub use self::form::SheetForm;
use super::{App, now};
use crate::screens::Screen;
use crate::screens::command::Command;
use crate::screens::event::SystemEvent;
use crate::teach::marking::class::Class;
use crate::words::Lang;

/// Marking takes this much of a frame, so that the page still answers.
const TIME_IN_A_FRAME: Duration = Duration::from_millis(20);

/// A table that has been opened.
pub struct Marking {
    name: String,
    class: Class,
    is_done: bool,
    /// The column that the scores go by.
    column: Option<usize>,
    /// The results, which are too long to write anew for every frame.
    html: Option<(Lang, String)>,
}

impl Marking {
    pub fn is_running(&self) -> bool {
        !self.is_done
    }

    pub fn html(&mut self, lang: Lang) -> Markup {
        if !self.is_done {
            return marks::progress(self, lang);
        }
        let html = match self.html.take() {
            Some((written_in, html)) if written_in == lang => html,
            _ => marks::results(self, lang).into_string(),
        };
        self.html = Some((lang, html.clone()));
        PreEscaped(html)
    }
}

/// A file for the script to save.
#[wasm_bindgen(getter_with_clone)]
pub struct Download {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[wasm_bindgen]
impl App {
    pub fn open_table(&mut self, name: &str, bytes: Vec<u8>) {
        self.execute(Command::Show(Screen::Teacher));
        // The last table's scores must not pass for this one's.
        self.marking = None;
        match Class::open(bytes) {
            Ok(class) => {
                self.marking = Some(Marking {
                    name: name.into(),
                    column: None,
                    class,
                    is_done: false,
                    html: None,
                });
            }
            Err(refusal) => self.refuse(name, &refusal),
        }
    }

    pub(super) fn go_on_marking(&mut self) {
        let start = now();
        while let Some(marking) = self.marking.as_mut().filter(|marking| !marking.is_done)
            && now() - start < TIME_IN_A_FRAME
        {
            match marking.class.mark(100) {
                Ok(false) => {}
                Ok(true) => {
                    marking.is_done = true;
                    marking.column = marking.class.score_columns().first().map(|&(at, _)| at);
                }
                Err(refusal) => {
                    let name = std::mem::take(&mut marking.name);
                    self.marking = None;
                    self.refuse(&name, &refusal);
                }
            }
        }
    }

    /// One of the teacher's fields has this value now.
    pub fn set_teachers_field(&mut self, name: &str, value: &str) {
        match (name, &mut self.marking) {
            ("column", Some(marking)) => {
                (marking.column, marking.html) = (value.parse().ok(), None)
            }
            _ => self.sheet_form.set(name, value),
        }
    }

    /// `what` is the value of the button that asks for it.
    pub fn teachers_file(&mut self, what: &str) -> Option<Download> {
        if !matches!(what, "marked" | "scores") {
            let made = self.sheet_form.make(what, self.screens.lang());
            return made
                .map_err(|why| self.screens.handle(SystemEvent::Report(vec![why])))
                .ok();
        }
        let Marking {
            name,
            class,
            column,
            ..
        } = self.marking.as_ref()?;
        let bytes = match what {
            "scores" => class.scores((*column)?).0.file(class.format()),
            _ => class.marked().to_vec(),
        };
        let (stem, ending) = name.rsplit_once('.').unwrap_or((name, "csv"));
        let name = format!("{stem}-{what}.{ending}");
        Some(Download { name, bytes })
    }
}
