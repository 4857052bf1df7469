//! The working, remarks and verdict that a lesson writes about its figure.
//!
//! A student will check every line on a calculator. So the numbers are worked on paper, and a line
//! has `=` only if none of them was rounded to be shown. Otherwise it has `≈`.

use std::fmt::Display;

use super::setup::Setup;
use crate::paint::Bitmap;
use crate::paper::{Number, Point, Shown, equals};
use crate::teach::lessons::MAX_GOALS;
use crate::view::block::{Block, Span, span};
use crate::view::theme::Theme;
use crate::words::{Lang, Phrase, fill, phrase, place_name};
use segitiga::draw::Colour;
use segitiga::math::Location;

const EQUAL_CORNERS: Phrase = phrase(
    "Two corners are in one place, so a side has no length and no direction. Drag them apart.",
);
const FLAT: Phrase =
    phrase("The corners are on one line, so the triangle has no area and no inside.");
const EXPONENT: Phrase =
    phrase("An e in a number stands for a power of ten: 6e−8 is 6 × 10⁻⁸, or 0.00000006.");

pub struct Sheet<'a> {
    pub lang: Lang,
    pub theme: Theme,
    /// The picture that the masking lesson draws.
    pub sprite: Option<&'a Bitmap>,
    /// Whether P came from the game as the swept test's point of contact.
    pub is_contact: bool,
    pub working: Vec<Block>,
    /// Whole sentences that follow the working.
    pub remarks: Vec<Span>,
    /// What the figure's marks mean, or why it is odd.
    pub legend: Vec<Block>,
    pub verdict: Option<Span>,
    /// Which of the lesson's goals this figure meets.
    pub meets: [bool; MAX_GOALS],
}

impl<'a> Sheet<'a> {
    pub fn new(lang: Lang, theme: Theme, sprite: Option<&'a Bitmap>) -> Self {
        Self {
            lang,
            theme,
            sprite,
            is_contact: false,
            working: Vec::new(),
            remarks: Vec::new(),
            legend: Vec::new(),
            verdict: None,
            meets: [false; MAX_GOALS],
        }
    }

    /// What a lesson concludes about a figure, for a step to show by itself.
    pub fn verdict_of(describe: fn(&mut Sheet<'_>, &Setup), setup: &Setup, lang: Lang) -> String {
        let mut sheet = Sheet::new(lang, Theme::default(), None);
        describe(&mut sheet, setup);
        sheet.verdict.map(|span| span.text).unwrap_or_default()
    }

    /// Adds a line to the working.
    pub fn row(&mut self, colour: Colour, text: impl Display) {
        self.working.push(Block::Row(vec![span(colour, text)]));
    }

    /// Adds a line that gives a name its value.
    pub fn value(&mut self, colour: Colour, name: impl Display, value: &Shown) {
        self.row(colour, format!("{name} {} {value}", equals(&[value])));
    }

    /// Adds "name = top / bottom = result", and returns the result, unless the bottom is 0.
    pub fn quotient(
        &mut self,
        colour: Colour,
        name: impl Display,
        top: &Number,
        bottom: &Number,
    ) -> Option<Number> {
        let result = top.divided_by(bottom)?;
        let [top, bottom, shown] = [top, bottom, &result].map(|number| number.shown(self.lang));
        let (first, second) = (equals(&[&top, &bottom]), equals(&[&top, &bottom, &shown]));
        self.row(
            colour,
            format!(
                "{name} {first} {top} / {} {second} {shown}",
                bracketed(&bottom)
            ),
        );
        Some(result)
    }

    /// Adds "name = w × x + y × z = result", or with another `operator` in the middle.
    pub fn products(
        &mut self,
        colour: Colour,
        name: &str,
        factors: [&Number; 4],
        operator: char,
        result: &Number,
    ) {
        let [w, x, y, z] = factors.map(|factor| factor.shown(self.lang));
        let result = result.shown(self.lang);
        let (first, second) = (
            equals(&[&w, &x, &y, &z]),
            equals(&[&w, &x, &y, &z, &result]),
        );
        let [w, x, y, z] = [w, x, y, z].map(|factor| bracketed(&factor));
        self.row(
            colour,
            format!("{name} {first} {w} × {x} {operator} {y} × {z} {second} {result}"),
        );
    }

    pub fn gap(&mut self) {
        self.working.push(Block::Gap);
    }

    /// Sets the verdict. A hit is shown in the accent colour.
    pub fn conclude(&mut self, hit: bool, text: impl Display) {
        self.verdict = Some(span(
            if hit {
                self.theme.accent
            } else {
                self.theme.text
            },
            text,
        ));
    }

    pub fn note(&mut self, colour: Colour, words: Phrase) {
        self.legend
            .push(Block::Prose(span(colour, self.lang.say(words))));
    }

    /// Says what a colour in the figure means. The words are quiet, so as not to pass for the answer.
    pub fn key(&mut self, colour: Colour, words: Phrase) {
        let words = span(self.theme.quiet, self.lang.say(words));
        self.legend
            .push(Block::Row(vec![span(colour, "■ "), words]));
    }

    /// Sets a verdict of two lines: where P truly is, and what the game's test makes of it.
    pub fn conclude_both_ways(&mut self, truth: Location, in_f32: Span) {
        let lang = self.lang;
        let on_paper = fill!(
            lang,
            "On paper, P is {place}.",
            place = lang.say(place_name(truth))
        );
        self.verdict = Some(span(
            in_f32.colour,
            format!("{on_paper}\nf32: {}", in_f32.text),
        ));
    }

    /// Explains the notation of a very small or very large number, if the sheet has one.
    pub fn explain_exponents(&mut self) {
        let rows = self.working.iter().flat_map(|block| match block {
            Block::Row(spans) => spans.as_slice(),
            _ => &[],
        });
        let mut spans = rows.chain(&self.verdict).chain(&self.remarks);
        if spans.any(|span| has_exponent(&span.text)) {
            self.remarks
                .push(span(self.theme.quiet, self.lang.say(EXPONENT)));
        }
    }

    pub fn note_if_degenerate(&mut self, [a, b, c]: [&Point; 3]) {
        if a == b || b == c || c == a {
            self.note(self.theme.text, EQUAL_CORNERS);
        } else if (b - a).cross(&(c - a)).is_zero() {
            self.note(self.theme.text, FLAT);
        }
    }
}

/// The number, in brackets if it is negative, for use after an operator or under a power.
pub fn bracketed(number: &Shown) -> String {
    if number.text.starts_with('−') {
        format!("({number})")
    } else {
        number.to_string()
    }
}

/// The vector of length 1 that points the same way, unless there is no such way.
pub fn unit_vector(vector: &Point, lang: Lang) -> Option<Shown> {
    with_length(vector, &Number::from(1), lang)
}

/// As [`unit_vector`], for any length.
pub fn with_length(vector: &Point, wanted: &Number, lang: Lang) -> Option<Shown> {
    let (length, is_exact) = vector.dot(vector).root();
    let mut scaled = (vector * &wanted.divided_by(&length)?).shown(lang);
    scaled.is_exact &= is_exact;
    Some(scaled)
}

/// Whether the text has a number such as `6e−8` or `1.5e9`.
fn has_exponent(text: &str) -> bool {
    text.match_indices('e')
        .any(|(at, _)| text[..at].ends_with(|before: char| before.is_ascii_digit()))
}
