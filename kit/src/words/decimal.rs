//! A decimal number as its digits, so that nothing is rounded on the way to or from text.

/// The number `digits` × 10^`exponent`. Each number has only one such form.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decimal {
    pub is_negative: bool,
    /// The digits, with no zero at either end. They are empty for the number 0.
    pub digits: String,
    pub exponent: i64,
}

impl Decimal {
    pub fn new(is_negative: bool, digits: &str, exponent: i64) -> Self {
        let digits = digits.trim_start_matches('0');
        let kept = digits.trim_end_matches('0');
        if kept.is_empty() {
            return Self::default();
        }
        Self {
            is_negative,
            digits: kept.to_owned(),
            exponent: exponent + (digits.len() - kept.len()) as i64,
        }
    }

    /// Reads a finite number as Rust writes one, such as `-1.5e3`.
    pub fn read(text: &str) -> Self {
        let (front, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        // Only a number far below the smallest `f32`, or 0, is finite with a longer exponent.
        let exponent: i32 = exponent.parse().unwrap_or(i32::MIN);
        let unsigned = front.trim_start_matches(['-', '+']);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        Self::new(
            front.starts_with('-'),
            &[whole, fraction].concat(),
            i64::from(exponent) - fraction.len() as i64,
        )
    }

    /// The shortest decimal that reads back as this `f32`, if that is finite.
    pub fn of(value: f32) -> Option<Self> {
        value.is_finite().then(|| Self::read(&format!("{value:e}")))
    }

    /// The power of ten of the first digit: 2 for 345, and −1 for 0.5.
    pub fn magnitude(&self) -> i64 {
        self.exponent + self.digits.len().max(1) as i64 - 1
    }

    /// The number with no exponent, however many zeros that takes.
    pub fn in_full(&self) -> String {
        let (sign, digits) = (self.sign(), &self.digits);
        let zeros = |count: i64| "0".repeat(count as usize);
        let whole_digits = self.magnitude() + 1;
        if digits.is_empty() {
            "0".to_owned()
        } else if self.exponent >= 0 {
            [sign, digits, &zeros(self.exponent)].concat()
        } else if whole_digits > 0 {
            let (whole, fraction) = digits.split_at(whole_digits as usize);
            [sign, whole, ".", fraction].concat()
        } else {
            [sign, "0.", &zeros(-whole_digits), digits].concat()
        }
    }

    /// The number as text. It has an exponent if it is tiny, or has more than `most_whole_digits` before the point.
    pub fn written(&self, most_whole_digits: i64) -> String {
        let magnitude = self.magnitude();
        if (-7..most_whole_digits).contains(&magnitude) {
            return self.in_full();
        }
        let (first, rest) = self.digits.split_at(1);
        let point = if rest.is_empty() { "" } else { "." };
        format!("{}{first}{point}{rest}e{magnitude}", self.sign())
    }

    fn sign(&self) -> &'static str {
        if self.is_negative { "-" } else { "" }
    }
}
