//! Numbers as people type them. Options, cells, fields and links all read their numbers here.

mod list;
mod reading;
#[cfg(test)]
mod tests;

pub use self::list::numbers;
pub use self::reading::{DecimalMark, Reading};
use super::decimal::Decimal;
use super::{Lang, Message, Phrase, fill, message, phrase};

/// Exact arithmetic slows down as numbers grow longer, so their length has a limit.
const MOST_DIGITS: usize = 100;
/// For the same reason, a number below 1e-100 is read as 0. An `f32` already holds 1e-46 as 0.
const LEAST_MAGNITUDE: i64 = -100;

const EMPTY: Phrase = phrase("a number is missing; write one such as 12 or -0.5");

/// A number with every digit that was typed, and the `f32` that is nearest to it.
#[derive(Clone, Debug)]
pub struct Typed {
    digits: String,
    nearest_f32: f32,
    /// The notice of how the text was read, if it could have meant something else.
    guess: Option<Box<Message>>,
    /// The text was not ambiguous to someone whose usual decimal mark is this one.
    plain_with: Option<DecimalMark>,
}

/// One number, with a decimal point or a decimal comma, or a fraction such as `3/2`.
pub fn number(text: &str) -> Result<Typed, Message> {
    let text = text.trim();
    if let Some((top, bottom)) = text.split_once('/') {
        return fraction(top, bottom).ok_or_else(|| message!("`{text}` is not a fraction; write one such as 3/2, of whole numbers with up to 15 digits, and not over 0", text = excerpt(text)));
    }
    let number = match Reading::of(text) {
        Reading::Clear(number, _) => number,
        Reading::Ambiguous {
            mark,
            fraction,
            thousands,
        } => {
            let notice = Message::new(|lang| {
                let (taken, other) = (fraction.text(lang), thousands.text(lang));
                fill!(
                    lang,
                    "`{text}` was read as the decimal {taken}, not as {other}; write thousands with no mark",
                    text = excerpt(text),
                    taken,
                    other
                )
            });
            let mut number = fraction.guessed(notice);
            // Needless zeros, as in `4.000`, leave a doubt in any language.
            number.plain_with = (!text.ends_with('0')).then_some(mark);
            number
        }
        Reading::Invalid => return Err(not_a_number(text)),
    };
    number.check_length()?;
    Ok(number)
}

fn fraction(top: &str, bottom: &str) -> Option<Typed> {
    /// An `f64` holds every whole number below this exactly.
    const MOST: u64 = 1_000_000_000_000_000;
    let whole = |text: &str| {
        let number: i64 = text.trim().replace(['−', '–'], "-").parse().ok()?;
        (number.unsigned_abs() < MOST).then_some(number)
    };
    let (top, bottom) = (whole(top)?, whole(bottom).filter(|&bottom| bottom != 0)?);
    let (top, bottom) = (top * bottom.signum(), bottom.abs());
    Some(Typed {
        digits: format!("{top}/{bottom}"),
        ..Typed::from((top as f64 / bottom as f64) as f32)
    })
}

/// What to say about text that [`Reading::of`] finds invalid.
pub fn not_a_number(text: &str) -> Message {
    if text.is_empty() {
        EMPTY.into()
    } else {
        message!(
            "`{text}` is not a finite number; write one such as 12, -0.5 or 1e-3, within ±3.4e38",
            text = excerpt(text)
        )
    }
}

/// The start of what someone typed, safe to put in a one-line message.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 60;
    let mut short: String = text.chars().take(MOST).collect();
    if short.len() < text.len() {
        short.push('…');
    }
    short.replace(char::is_control, " ")
}

impl Typed {
    /// Reads a number as Rust writes one, if it is within the range of `f32`.
    fn from_plain(text: &str) -> Option<Self> {
        let nearest_f32: f32 = text.parse().ok()?;
        if !nearest_f32.is_finite() {
            return None;
        }
        let decimal = Decimal::read(text);
        if decimal.magnitude() < LEAST_MAGNITUDE {
            return Some(Self::from(0.0).guessed(message!(
                "`{text}` is far too small for an f32, and was read as 0",
                text = excerpt(text)
            )));
        }
        Some(Self::new(&decimal, nearest_f32))
    }

    fn new(decimal: &Decimal, nearest_f32: f32) -> Self {
        Self {
            digits: decimal.written(21),
            nearest_f32,
            guess: None,
            plain_with: None,
        }
    }

    fn guessed(mut self, notice: Message) -> Self {
        self.guess = Some(Box::new(notice));
        self
    }

    pub fn to_f32(&self) -> f32 {
        self.nearest_f32
    }

    /// The number in plain ASCII with a decimal point, for a link. It reads back as the same number.
    pub fn digits(&self) -> &str {
        &self.digits
    }

    /// The number for a text field, with the language's decimal mark.
    pub fn text(&self, lang: Lang) -> String {
        lang.with_mark(&self.digits)
    }

    /// How it was read, if it could have meant something else.
    pub fn guess(&self) -> Option<Message> {
        self.guess.as_deref().cloned()
    }

    /// As [`Self::guess`], but `None` if the text is plain to someone who types in this language.
    pub fn guess_for(&self, lang: Lang) -> Option<Message> {
        let usual = if lang.marks().0 == "," {
            DecimalMark::Comma
        } else {
            DecimalMark::Point
        };
        self.guess().filter(|_| self.plain_with != Some(usual))
    }

    /// Whether it is a whole number that an `f32` is sure to hold exactly.
    pub fn is_small_and_whole(&self) -> bool {
        self.digits.len() <= 7 && !self.digits.contains(['.', 'e', '/'])
    }

    /// Whether it is short enough to be worked with on paper.
    pub fn check_length(&self) -> Result<(), Message> {
        let could_be_long = self.digits.len() > MOST_DIGITS;
        if could_be_long && Decimal::read(&self.digits).digits.len() > MOST_DIGITS {
            return Err(message!(
                "`{text}` is longer than the limit of 100 digits; round it",
                text = excerpt(&self.digits)
            ));
        }
        Ok(())
    }
}

/// Two spellings of one number are equal.
impl PartialEq for Typed {
    fn eq(&self, other: &Self) -> bool {
        self.digits == other.digits
    }
}

/// The shortest decimal that reads back as this `f32`. One that is not finite gives 0.
impl From<f32> for Typed {
    fn from(value: f32) -> Self {
        let nearest_f32 = if value.is_finite() { value } else { 0.0 };
        Self::new(&Decimal::of(nearest_f32).unwrap_or_default(), nearest_f32)
    }
}
