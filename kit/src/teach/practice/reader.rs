//! Reads a typed answer, such as `1,5`, `-3/2`, `7½`, `akar 13` or `(1/2)√10`.
//!
//! Some spellings have two meanings: `√400/89` may be `√(400/89)` or `(√400)/89`. The reader gives
//! every reading, and leaves the choice to the marking. docs/practice.md states the grammar.

mod chain;
mod characters;
#[cfg(test)]
mod tests;

use super::marking::Input;
use crate::paper::{Number, Root};
use crate::words::typed::{self, Typed};
use crate::words::{Lang, Phrase, phrase};

const MOST_CHARACTERS: usize = 100;
const MOST_NESTED_BRACKETS: i32 = 5;
/// The symbols that a [`Reading`]'s text has, unless it is a plain decimal.
const OPERATORS: [char; 4] = ['/', '√', '×', '−'];

pub const NOT_A_NUMBER: Phrase = phrase(
    "This cannot be read, so it does not count. Write one number, such as 2.5, -3/2 or sqrt(13).",
);
const NOT_A_TICK: Phrase = phrase(
    "This cannot be read, so it does not count. Write a whole number, such as 3, or choose Never.",
);
const TOO_LONG: Phrase = phrase(
    "This is too long to read, so it does not count. Use at most 100 characters, and brackets at most 5 deep.",
);

/// One meaning of a typed answer.
#[derive(Clone, Debug)]
pub struct Reading {
    pub value: Root,
    /// A spelling that has only this meaning, with a decimal point.
    pub text: String,
}

/// The readings of each number in an answer, or the reason why it cannot be read. Only a chain such
/// as `√52 = 7.21` has more than one number.
pub fn read(text: &str, input: Input) -> Result<Vec<Vec<Reading>>, Phrase> {
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        return Err(TOO_LONG);
    }
    let links = chain::links(text, &|link| read_link(link, input).is_ok());
    links.iter().map(|link| read_link(link, input)).collect()
}

/// Whether an answer is "never", in any of the languages.
pub fn is_never(text: &str) -> bool {
    let links = chain::links(text, &|link| read_link(link, Input::TickOrNever).is_ok());
    let [word] = links.as_slice() else {
        return false;
    };
    let mut spellings = Lang::ALL.iter().map(|lang| lang.say(phrase("Never")));
    spellings.any(|never| never.to_lowercase() == word.trim_end_matches('.'))
}

/// Every reading of one number, each with a different value. The first is the one that a calculator would take.
fn read_link(link: &str, input: Input) -> Result<Vec<Reading>, Phrase> {
    let text = characters::symbols(link);
    if bracket_depth(&text) > MOST_NESTED_BRACKETS {
        return Err(TOO_LONG);
    }
    let (text, advice) = match input {
        Input::TickOrNever => (chain::without_tick_words(&text), NOT_A_TICK),
        Input::Number | Input::Place => (text.as_str(), NOT_A_NUMBER),
    };
    let text = chain::without_unit(text);
    let mut readings: Vec<Reading> = Vec::new();
    for reading in
        Convention::all_for(text).flat_map(|convention| grammar::answer(text, convention))
    {
        if readings.iter().all(|known| known.value != reading.value) {
            readings.push(reading);
        }
    }
    if readings.is_empty() {
        return Err(advice);
    }
    Ok(readings)
}

fn bracket_depth(text: &str) -> i32 {
    let depths = text.chars().scan(0, |depth, character| {
        *depth += i32::from(character == '(') - i32::from(character == ')');
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

/// The three points on which writers differ. An answer is parsed once for each combination.
#[derive(Clone, Copy)]
struct Convention {
    /// `2.500` is 2500, and not 2.5.
    marks_thousands: bool,
    /// `√400/89` is `√(400/89)`, and not `(√400)/89`.
    root_covers_fraction: bool,
    /// `1/2√10` is `1/(2√10)`, and not `(1/2)√10`.
    slash_covers_product: bool,
}

impl Convention {
    /// The combinations that could give this text different readings.
    fn all_for(text: &str) -> impl Iterator<Item = Self> {
        let has_mark = text.contains(['.', ',']);
        let has_slash_and_group = text.contains('/') && text.contains(['√', '(']);
        let all = (0..8).map(|bits| Self {
            marks_thousands: bits & 1 != 0,
            root_covers_fraction: bits & 2 != 0,
            slash_covers_product: bits & 4 != 0,
        });
        all.filter(move |convention| {
            let moves_slash = convention.root_covers_fraction || convention.slash_covers_product;
            (has_mark || !convention.marks_thousands) && (has_slash_and_group || !moves_slash)
        })
    }
}

#[derive(Clone, Copy)]
enum Operator {
    Times,
    Over,
}

peg::parser! {
    /// It takes the characters that `characters::symbols` leaves.
    grammar grammar(convention: Convention) for str {
        pub rule answer() -> Reading
            = _ value:product() _ { value }

        rule product() -> Reading
            = first:signed() rest:operation()* {? first.apply(rest).ok_or("a divisor other than 0") }

        rule operation() -> (Operator, Reading)
            = _ "*" _ value:signed() { (Operator::Times, value) }
            / _ "/" _ value:divisor() !(_ "/") { (Operator::Over, value) }
            / implied_product()

        rule divisor() -> Reading
            = when(convention.slash_covers_product) first:signed() rest:implied_product()*
                {? first.apply(rest).ok_or("a product") }
            / when(!convention.slash_covers_product) value:signed() { value }

        // Two numbers side by side are no product, so only a root or a bracket implies one.
        rule implied_product() -> (Operator, Reading)
            = _ &['√' | '('] value:factor() { (Operator::Times, value) }

        rule signed() -> Reading
            = "-" _ value:factor() { value.negated() }
            / "+"? _ value:factor() { value }

        rule factor() -> Reading
            = "√" _ square:radicand() {? square.root().ok_or("a fraction that is not negative") }
            / "(" _ value:product() _ ")" { value }
            / mixed_number()
            / decimal()

        rule radicand() -> Reading
            = when(convention.root_covers_fraction) top:decimal() _ "/" _ bottom:decimal()
                {? top.over(&bottom).ok_or("a divisor other than 0") }
            / factor()

        rule mixed_number() -> Reading
            = whole:whole() " "+ top:whole() _ "/" _ bottom:whole() !['.' | ',']
                {? Reading::mixed(whole, top, bottom).ok_or("a fraction below 1") }
            / whole:(whole:whole() _ { whole })? "{" top:whole() "/" bottom:whole() "}"
                {? Reading::mixed(whole.unwrap_or(0), top, bottom).ok_or("a fraction below 1") }

        rule decimal() -> Reading
            = !recurring() text:$(digits() ("e" ['-' | '+']? digit()+)?)
                {? Reading::decimal(text, convention).ok_or("a number") }

        // `0.1(6)` may be a sixth, so it must not be taken for a product.
        rule recurring() = digit()* ['.' | ','] digit()* _ "(" digit()+ ")"

        // A space may stand between thousands.
        rule digits() = (digit() / ['.' | ','] / " " &(digit()*<3> !digit()))+

        rule whole() -> u16 = text:$(digit()+) {? text.parse().or(Err("a small whole number")) }
        rule digit() = ['0'..='9']
        rule when(holds: bool) = {? holds.then_some(()).ok_or("another convention") }
        rule _ = " "*
    }
}

impl Reading {
    /// Whether it may stand for a rounded number. A fraction or a root of whole numbers is meant exactly.
    pub fn may_be_rounded(&self) -> bool {
        self.text.contains('.') || !self.text.contains(['/', '√'])
    }

    fn decimal(text: &str, convention: Convention) -> Option<Self> {
        let number: Typed = match typed::Reading::of(text) {
            typed::Reading::Ambiguous { thousands, .. } if convention.marks_thousands => thousands,
            typed::Reading::Ambiguous { fraction, .. } => fraction,
            typed::Reading::Clear(number, _) => number,
            typed::Reading::Invalid => return None,
        };
        Some(Self {
            value: Root::from(&Number::from(&number)),
            text: number.digits().into(),
        })
    }

    /// `whole` plus the fraction `top / bottom`, if that fraction is below 1.
    fn mixed(whole: u16, top: u16, bottom: u16) -> Option<Self> {
        let number = |digits: u16| Number::from(i32::from(digits));
        let fraction = number(top).divided_by(&number(bottom))?;
        let sum = &number(whole) + &fraction;
        (top < bottom).then(|| Self {
            value: Root::from(&sum),
            text: sum.to_string(),
        })
    }

    fn negated(&self) -> Self {
        Self {
            value: self.value.times(&Root::from(&Number::from(-1))),
            text: format!("−{}", self.as_factor()),
        }
    }

    fn root(&self) -> Option<Self> {
        let square = self.value.fraction()?;
        (!square.is_negative()).then(|| Self {
            value: Root::of(square),
            text: format!("√{}", self.bracketed()),
        })
    }

    fn times(&self, other: &Self) -> Self {
        Self {
            value: self.value.times(&other.value),
            text: format!("{} × {}", self.as_factor(), other.as_factor()),
        }
    }

    fn over(&self, divisor: &Self) -> Option<Self> {
        let top = match self.text.strip_prefix('−') {
            Some(size) if !size.contains(OPERATORS) => self.text.clone(),
            _ => self.bracketed(),
        };
        Some(Self {
            value: self.value.divided_by(&divisor.value)?,
            text: format!("{top}/{}", divisor.bracketed()),
        })
    }

    /// Applies the operations from left to right. `None` if one divides by 0.
    fn apply(self, operations: Vec<(Operator, Self)>) -> Option<Self> {
        let mut operations = operations.iter();
        operations.try_fold(self, |left, (operator, right)| match operator {
            Operator::Times => Some(left.times(right)),
            Operator::Over => left.over(right),
        })
    }

    /// The text, in brackets unless it is a plain decimal.
    fn bracketed(&self) -> String {
        if self.text.contains(OPERATORS) {
            format!("({})", self.text)
        } else {
            self.text.clone()
        }
    }

    /// The text for one side of a product, where a root or another product needs no brackets.
    fn as_factor(&self) -> String {
        if self.text.contains(['/', '−']) {
            self.bracketed()
        } else {
            self.text.clone()
        }
    }
}
