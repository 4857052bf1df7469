//! Why a test's verdict is not the one on paper. Each sentence is chosen by checking its claim.

use crate::geometry::has_equal_corners;
use crate::paper::{Areas, F32Figure, Number, Paper, TypedFigure};
use crate::words::typed::Typed;
use crate::words::{Lang, Message, Phrase, fill, phrase, place_name};
use segitiga::math::AreaTest;

const STORED: Phrase = phrase(
    "On paper P is {on_paper}. But an f32 cannot hold {typed}, and stores about {about} instead. With the numbers as stored, P is {stored}.",
);
const EQUAL_CORNERS: Phrase = phrase(
    "The area and angle tests miss because two corners are equal in f32: a side of no length gives no projection and no angle.",
);
const NOT_FINITE: Phrase = phrase(
    "The area test misses because it cannot work out an area: the numbers are too small or too large to square in an f32.",
);
const FLAT: Phrase = phrase(
    "The area test is wrong because on paper the corners are on one line. On or near that line every area is about 0, even where P is outside.",
);

/// Why paper, `f32` and the area test differ about P. It is empty where they agree.
pub fn reasons(triangle: &[Typed; 6], p: &[Typed; 2], tolerance: &Typed) -> Vec<Message> {
    let figure = TypedFigure {
        triangle: triangle.clone(),
        p: p.clone(),
        q: None,
    };
    Case::new(&figure, tolerance).about_point()
}

/// One figure, worked both ways.
pub struct Case<'a> {
    pub figure: &'a TypedFigure,
    pub tolerance: &'a Typed,
    pub paper: Paper,
    pub areas: Areas,
    pub in_f32: F32Figure,
    pub area_test: AreaTest,
}

impl<'a> Case<'a> {
    pub fn new(figure: &'a TypedFigure, tolerance: &'a Typed) -> Self {
        let (paper, in_f32) = (figure.paper(), figure.to_f32());
        let F32Figure { triangle, p, .. } = in_f32;
        Self {
            figure,
            tolerance,
            areas: Areas::new(&paper.corners, &paper.p),
            paper,
            in_f32,
            area_test: triangle.area_test(p, tolerance.to_f32()),
        }
    }

    /// Why paper, `f32` and the area test differ about P.
    pub fn about_point(&self) -> Vec<Message> {
        let (on_paper, stored) = (self.paper.location(), self.in_f32.location());
        let mut reasons = Vec::new();
        if on_paper != stored {
            reasons.extend(self.blame_storing(STORED, |paper| place_name(paper.location())));
        }
        match (on_paper.is_hit(), self.area_test.hit) {
            (true, false) => reasons.push(self.wrong_miss()),
            (false, true) => reasons.extend(self.wrong_hit()),
            (true, true) | (false, false) => {}
        }
        reasons.extend(self.rounded_tolerance());
        reasons
    }

    /// Sets the two verdicts beside the numbers whose rounding changes the one into the other.
    pub fn blame_storing(
        &self,
        sentence: Phrase,
        verdict: impl Fn(&Paper) -> Phrase,
    ) -> Option<Message> {
        let with_stored = |numbers: &[&Typed]| {
            verdict(&self.figure.paper_with(|typed| {
                if numbers.contains(&typed) {
                    held(typed.to_f32())
                } else {
                    typed.into()
                }
            }))
        };
        let mut blamed = Vec::new();
        for typed in self.figure.numbers() {
            if Number::from(typed) != held(typed.to_f32()) && !blamed.contains(&typed) {
                blamed.push(typed);
            }
        }
        let (on_paper, stored) = (verdict(&self.paper), with_stored(&blamed));
        if on_paper == stored {
            return None;
        }
        // A number does not matter if the verdict stays as wrong with that number left as typed.
        for index in (0..blamed.len()).rev() {
            let excused = blamed.remove(index);
            if with_stored(&blamed) != stored {
                blamed.insert(index, excused);
            }
        }
        Some(Message::new(|lang| {
            let list = |text: fn(&Typed, Lang) -> String| {
                let texts = blamed.iter().map(|typed| text(typed, lang));
                let and = |first, second| fill!(lang, "{first} and {second}", first, second);
                texts.reduce(and).unwrap_or_default()
            };
            let (typed, about) = (list(Typed::text), list(as_stored));
            let (on_paper, stored) = (lang.say(on_paper), lang.say(stored));
            lang.fill(
                sentence,
                &[
                    ("on_paper", &on_paper),
                    ("typed", &typed),
                    ("about", &about),
                    ("stored", &stored),
                ],
            )
        }))
    }

    fn wrong_miss(&self) -> Message {
        if has_equal_corners(self.in_f32.triangle) {
            return EQUAL_CORNERS.into();
        }
        let Some(difference) = self.f32_difference() else {
            return NOT_FINITE.into();
        };
        Message::new(|lang| {
            fill!(
                lang,
                "The area test is wrong because of rounding: on paper the areas add up, but in f32 they are about {difference} apart, which is more than the tolerance.",
                difference = about(&difference, lang)
            )
        })
    }

    fn wrong_hit(&self) -> Option<Message> {
        let excess = &self.areas.excess;
        if *excess > Number::from(self.tolerance) {
            // A difference that is still too large in `f32` has a sentence of its own.
            let difference = self.f32_difference()?;
            let is_hidden = difference <= held(self.area_test.tolerance);
            return is_hidden.then(|| {
                Message::new(|lang| {
                    let (on_paper, in_f32) = (about(excess, lang), about(&difference, lang));
                    fill!(lang, "The area test is wrong because rounding hides the extra area. On paper that is about {on_paper}, which is more than the tolerance, but in f32 it is about {in_f32}.", on_paper, in_f32)
                })
            });
        }
        if self.areas.red().is_zero() {
            return Some(FLAT.into());
        }
        let halo = |lang: Lang| {
            fill!(
                lang,
                "The area test is wrong because P is outside, but the extra area is within the tolerance of {tolerance}. The tolerance makes a halo round the triangle, and the smaller the triangle, the wider the halo.",
                tolerance = self.tolerance.text(lang)
            )
        };
        Some(Message::new(halo))
    }

    /// The article compares red with `sum + tolerance` and `sum - tolerance`, which are rounded.
    fn rounded_tolerance(&self) -> Option<Message> {
        let AreaTest { sum, tolerance, .. } = self.area_test;
        if !self.area_test.hit || self.f32_difference()? <= held(tolerance) {
            return None;
        }
        let (sign, limit) = if self.area_test.red.area > sum {
            ('+', sum + tolerance)
        } else {
            ('-', sum - tolerance)
        };
        Some(Message::new(|lang| {
            let [sum, tolerance, limit] = [sum, tolerance, limit].map(Typed::from);
            let [sum, tolerance, limit] = [sum, tolerance, limit].map(|number| number.text(lang));
            fill!(
                lang,
                "In f32 the difference is more than the tolerance, and yet the area test hits. That is because adding the tolerance rounds too: {sum} {sign} {tolerance} is stored as {limit}, which reaches the red area.",
                sum,
                sign,
                tolerance,
                limit
            )
        }))
    }

    /// How far the `f32` sum is from the `f32` red area, if both are finite.
    fn f32_difference(&self) -> Option<Number> {
        let sum = Number::held_by(self.area_test.sum)?;
        let red = Number::held_by(self.area_test.red.area)?;
        Some((&sum - &red).abs())
    }
}

/// What an `f32` makes of a number that it cannot hold, to as many figures as show the change.
fn as_stored(typed: &Typed, lang: Lang) -> String {
    let mut roundings = (9..).map(|figures| held(typed.to_f32()).rounded(figures));
    let about = roundings.find(|about| Number::from(about) != Number::from(typed));
    lang.with_mark(&about.unwrap_or_default().written(21))
}

/// What a typed number's `f32` holds. It is always finite.
fn held(in_f32: f32) -> Number {
    Number::held_by(in_f32).unwrap_or_default()
}

fn about(number: &Number, lang: Lang) -> String {
    lang.plain(&number.rounded(7))
}
