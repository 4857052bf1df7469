//! Which decimal mark a table uses, for a number such as `1.234` that could be read two ways.

use crate::words::typed::DecimalMark;

/// The marks that the table's other numbers have shown.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    point: bool,
    comma: bool,
}

impl Seen {
    pub fn add(&mut self, mark: Option<DecimalMark>) {
        match mark {
            Some(DecimalMark::Point) => self.point = true,
            Some(DecimalMark::Comma) => self.comma = true,
            None => {}
        }
    }

    pub fn has(self, mark: DecimalMark) -> bool {
        match mark {
            DecimalMark::Point => self.point,
            DecimalMark::Comma => self.comma,
        }
    }

    pub fn has_other_than(self, mark: DecimalMark) -> bool {
        match mark {
            DecimalMark::Point => self.comma,
            DecimalMark::Comma => self.point,
        }
    }

    pub fn has_any(self) -> bool {
        self.point || self.comma
    }

    pub fn has_both(self) -> bool {
        self.point && self.comma
    }

    /// Chooses the table's decimal mark: the only one seen or, failing that, the `written` one if it
    /// is usual with this delimiter.
    pub fn choose(self, written: DecimalMark, delimiter: u8) -> Option<DecimalMark> {
        let is_usual = matches!(
            (written, delimiter),
            (DecimalMark::Point, b',') | (DecimalMark::Comma, b';')
        );
        match (self.point, self.comma) {
            (true, false) => Some(DecimalMark::Point),
            (false, true) => Some(DecimalMark::Comma),
            (false, false) => is_usual.then_some(written),
            (true, true) => None,
        }
    }
}
