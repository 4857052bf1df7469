//! Numbers as each language writes them. The digits themselves all come from [`Decimal`].

use super::Lang;
use super::decimal::Decimal;

impl Lang {
    /// A number's text, with this language's decimal mark.
    pub fn with_mark(self, text: &str) -> String {
        text.replace('.', self.marks().0)
    }

    /// A number in plain ASCII, with an exponent from a billion up.
    pub fn plain(self, number: &Decimal) -> String {
        self.with_mark(&number.written(9))
    }

    /// As [`Self::plain`], but with a real minus sign, for the screen.
    pub fn shown(self, number: &Decimal) -> String {
        self.plain(number).replace('-', "−")
    }

    /// An `f32` for the screen, with every digit that tells it from the next `f32`.
    pub fn unrounded(self, value: f32) -> String {
        Decimal::of(value).map_or("?".into(), |number| self.shown(&number))
    }

    /// [`rounded`], for the screen.
    pub fn number(self, value: f32) -> String {
        self.unrounded(rounded(value))
    }

    /// A number with exactly two decimals, so that a changing number keeps its width.
    pub fn hundredths(self, value: f32) -> String {
        self.with_mark(&format!("{value:.2}"))
    }

    /// A whole number with its thousands marked.
    pub fn count(self, count: u64) -> String {
        match (count / 1_000, count % 1_000) {
            (0, _) => count.to_string(),
            (thousands, rest) => format!("{}{}{rest:03}", self.count(thousands), self.marks().1),
        }
    }
}

/// `(1, 2)`, or `(1,5; 2)` where a decimal comma needs the semicolon.
pub fn pair(x: &str, y: &str) -> String {
    if x.contains(',') || y.contains(',') {
        format!("({x}; {y})")
    } else {
        format!("({x}, {y})")
    }
}

/// Rounds to four figures, or two if it is tiny. Below a billion, whole digits are never dropped.
pub fn rounded(value: f32) -> f32 {
    let first_digit = value.abs().log10().floor() as i32;
    let digits = match value.abs() {
        size if size == 0.0 || !size.is_finite() => return value,
        ..1e-3 => 1 - first_digit,
        1e-3..1e9 => (3 - first_digit).max(0),
        _ => 3 - first_digit,
    };
    ((f64::from(value) * 10_f64.powi(digits)).round() / 10_f64.powi(digits)) as f32
}

#[cfg(test)]
mod tests {
    use super::Lang::{English, Indonesian};

    #[test]
    fn numbers_follow_each_languages_custom() {
        for (value, text) in [
            (0.5, "0.5"),
            (-1.23456, "−1.235"),
            (123_456.7, "123457"),
            (-0.0, "0"),
            (1.9e-6, "0.0000019"),
            (1.23456e11, "1.235e11"),
            (f32::NAN, "?"),
            (f32::INFINITY, "?"),
        ] {
            assert_eq!(English.number(value), text);
        }
        assert_eq!(super::pair(&Indonesian.number(1.5), "2"), "(1,5; 2)");
        let counts = [0, 999, 1_000_099].map(|count| Indonesian.count(count));
        assert_eq!(counts, ["0", "999", "1.000.099"]);
    }
}
