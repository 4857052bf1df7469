//! Which decimal mark a table uses, for a number such as `1.234` that could be read two ways.

use crate::words::typed::Mark;

/// The marks that the table's other numbers have shown.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    point: bool,
    comma: bool,
}

impl Seen {
    pub fn add(&mut self, mark: Option<Mark>) {
        match mark {
            Some(Mark::Point) => self.point = true,
            Some(Mark::Comma) => self.comma = true,
            None => {}
        }
    }

    pub fn has(self, mark: Mark) -> bool {
        match mark {
            Mark::Point => self.point,
            Mark::Comma => self.comma,
        }
    }

    pub fn has_other_than(self, mark: Mark) -> bool {
        match mark {
            Mark::Point => self.comma,
            Mark::Comma => self.point,
        }
    }

    pub fn has_any(self) -> bool {
        self.point || self.comma
    }

    pub fn has_both(self) -> bool {
        self.point && self.comma
    }

    /// The only mark seen or, failing that, the `written` one if it is usual with this delimiter.
    pub fn choose(self, written: Mark, delimiter: u8) -> Option<Mark> {
        let is_usual = matches!(
            (written, delimiter),
            (Mark::Point, b',') | (Mark::Comma, b';')
        );
        match (self.point, self.comma) {
            (true, false) => Some(Mark::Point),
            (false, true) => Some(Mark::Comma),
            (false, false) => is_usual.then_some(written),
            (true, true) => None,
        }
    }
}
