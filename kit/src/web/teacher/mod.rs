//! The teacher's screen: make worksheets, and mark the table that comes back. Nothing leaves the
//! device, and no student's name is stored. `page/teacher.ts` calls what is here.

mod form;
mod marks;
mod sets;

use std::time::Duration;

use maud::{Markup, PreEscaped};
use wasm_bindgen::prelude::wasm_bindgen;

pub use self::form::SheetForm;
use super::{App, now, random};
use crate::screens::Screen;
use crate::screens::command::Command;
use crate::screens::event::SystemEvent;
use crate::teach::marking::Grouping;
use crate::teach::marking::class::Class;
use crate::words::Lang;

/// Marking takes only this much of each frame, so that the page still responds.
const TIME_IN_A_FRAME: Duration = Duration::from_millis(20);

/// A table that has been opened.
pub struct Marking {
    /// The file's name.
    name: String,
    class: Class,
    grouping: Grouping,
    /// The results, which are too long to write anew for every frame.
    html: Option<(Lang, String)>,
}

impl Marking {
    pub fn is_running(&self) -> bool {
        !self.class.is_done()
    }

    pub fn html(&mut self, lang: Lang) -> Markup {
        if self.is_running() {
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

/// A different number each time, short enough to write down.
pub fn new_seed() -> u32 {
    1 + (random() * 999_999.0) as u32
}

/// Making worksheets.
#[wasm_bindgen]
impl App {
    pub fn load_sets(&mut self, text: &str) {
        self.sheet_form.load_sets(text);
    }

    pub fn sets_to_store(&self) -> Option<String> {
        self.sheet_form.sets.to_store()
    }

    pub fn load_sheet_form(&mut self, text: &str) {
        self.sheet_form.load_fields(text);
    }

    pub fn sheet_form_to_store(&self) -> Option<String> {
        self.sheet_form.to_store()
    }

    pub fn set_sheet_field(&mut self, name: &str, value: &str) {
        self.sheet_form.set_field(name, value);
    }

    pub fn choose_set(&mut self, place: usize) {
        self.sheet_form.choose(place);
    }

    pub fn start_new_set(&mut self) {
        self.sheet_form.start_new_set(new_seed());
    }

    /// `code` is that of the set which the teacher was asked about.
    pub fn forget_set(&mut self, code: &str) {
        self.sheet_form.forget(code, new_seed());
    }

    /// `what` is `worksheet`, `key` or `table`. If it cannot be made, the page says why.
    pub fn file_of_set(&mut self, what: &str) -> Option<Download> {
        let made = self.sheet_form.make(what, self.screens.lang());
        made.map_err(|why| self.screens.handle(SystemEvent::Report(vec![why])))
            .ok()
    }
}

/// Marking.
#[wasm_bindgen]
impl App {
    pub(super) fn open_table(&mut self, name: &str, bytes: Vec<u8>) {
        self.execute(Command::Show(Screen::Teacher));
        // The last table's scores must not pass for this one's.
        self.marking = None;
        match Class::open(bytes) {
            Ok(class) => {
                self.marking = Some(Marking {
                    name: name.into(),
                    class,
                    grouping: Grouping::Students(None),
                    html: None,
                });
            }
            Err(refusal) => self.refuse(name, &refusal),
        }
    }

    pub(super) fn go_on_marking(&mut self) {
        let start = now();
        while let Some(marking) = self.marking.as_mut().filter(|marking| marking.is_running())
            && now() - start < TIME_IN_A_FRAME
        {
            if let Err(refusal) = marking.class.mark(100) {
                let name = std::mem::take(&mut marking.name);
                self.marking = None;
                self.refuse(&name, &refusal);
            }
        }
    }

    /// Shows the scores by the option at this place in their menu.
    pub fn choose_scores(&mut self, place: usize) {
        if let Some(marking) = &mut self.marking
            && let Some(&(grouping, _)) = marking.class.groupings().get(place)
        {
            (marking.grouping, marking.html) = (grouping, None);
        }
    }

    /// `what` is `marked` or `scores`.
    pub fn file_of_marks(&self, what: &str) -> Option<Download> {
        let marking = self.marking.as_ref()?;
        let Marking { name, class, .. } = marking;
        let bytes = match what {
            "scores" => class
                .scores(marking.grouping)
                .file(class.format(), self.screens.lang()),
            _ => class.marked(),
        };
        let (stem, ending) = name.rsplit_once('.').unwrap_or((name, "csv"));
        let name = format!("{stem}-{what}.{ending}");
        Some(Download { name, bytes })
    }
}
