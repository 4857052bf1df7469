//! Marks each part of a question, and finds the reason for a wrong number where there is one.

use std::ops::Range;

use super::written::Written;
use crate::paper::{Number, Root};
use crate::teach::answers::location_word;
use crate::words::{Lang, Phrase, phrase};
use segitiga::math::Location;

pub const PLACES: [Location; 3] = [Location::Inside, Location::Boundary, Location::Outside];
/// What an attempt holds for a bullet that never hits. It is stored, so it is no phrase.
pub const NEVER: &str = "never";

/// One thing that a question asks for.
pub struct Part {
    pub name: Phrase,
    pub input: Input,
    pub right: Answer,
    /// What the student's own numbers in these earlier parts lead to.
    follows: Option<(Answer, Range<usize>)>,
    /// The usual wrong answers, each with its reason. The first that fits is named.
    pub slips: Vec<(Answer, Phrase)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Number,
    NumberOrNever,
    Place,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Number(Root),
    Place(Location),
    Never,
}

impl From<&Number> for Answer {
    fn from(number: &Number) -> Self {
        Self::Number(number.into())
    }
}

impl From<Root> for Answer {
    fn from(root: Root) -> Self {
        Self::Number(root)
    }
}

impl From<Location> for Answer {
    fn from(location: Location) -> Self {
        Self::Place(location)
    }
}

impl Answer {
    /// As a student would type it. The roots in the lessons' steps are of whole numbers.
    pub fn text(&self, lang: Lang) -> String {
        match self {
            Self::Number(root) => match root.fraction() {
                Some(number) => number.exact(lang),
                None => format!("√{}", root.square().exact(lang)),
            },
            Self::Place(place) => location_word(*place).into(),
            Self::Never => NEVER.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Right,
    /// Right for an earlier number of the student's, which is wrong.
    Follows,
    /// Right for an earlier number of the student's, which was rounded.
    RoundedTooSoon,
    Slip(Phrase),
    /// A decimal that is a little out.
    Close,
    Wrong,
    /// It does not count as a try.
    Unreadable,
}

impl Grade {
    pub fn words(self) -> Phrase {
        match self {
            Self::Right => phrase("Right."),
            Self::Follows => phrase(
                "Your method is right here: this follows from your earlier numbers. Mend those first.",
            ),
            Self::RoundedTooSoon => phrase(
                "Your method is right, but you rounded too soon. Go on from the exact fraction.",
            ),
            Self::Slip(reason) => reason,
            Self::Close => {
                phrase("Close, but not exact enough. Round only at the end, to two decimals.")
            }
            Self::Wrong => phrase("Not yet. Go through it again, one step at a time."),
            Self::Unreadable => phrase(
                "This cannot be read, so it does not count. Write one number, such as 2.5, -3/2 or sqrt(13).",
            ),
        }
    }

    /// Whether it ends a run. Rounding badly does not.
    pub fn is_wrong(self) -> bool {
        matches!(self, Self::Follows | Self::Slip(_) | Self::Wrong)
    }
}

impl Part {
    pub fn new(name: Phrase, right: impl Into<Answer>) -> Self {
        let right = right.into();
        let input = match right {
            Answer::Number(_) => Input::Number,
            Answer::Place(_) => Input::Place,
            Answer::Never => Input::NumberOrNever,
        };
        Self {
            name,
            input,
            right,
            follows: None,
            slips: Vec::new(),
        }
    }

    pub fn slip(self, answer: impl Into<Answer>, reason: Phrase) -> Self {
        self.slips(Some(answer), reason)
    }

    /// For a slip that can give several answers, or none.
    pub fn slips(
        mut self,
        answers: impl IntoIterator<Item = impl Into<Answer>>,
        reason: Phrase,
    ) -> Self {
        let slips = answers.into_iter().map(|answer| (answer.into(), reason));
        self.slips.extend(slips);
        self
    }

    pub fn following(mut self, parts: Range<usize>, answer: Option<impl Into<Answer>>) -> Self {
        self.follows = answer.map(|answer| (answer.into(), parts));
        self
    }

    /// `earlier` has the marks of the parts before this one.
    pub(super) fn mark(&self, text: &str, earlier: &[Option<Grade>]) -> Grade {
        let number = Written::read(text);
        let is_a_word = match self.input {
            Input::Number => false,
            Input::NumberOrNever => text == NEVER,
            Input::Place => PLACES.map(location_word).contains(&text),
        };
        if number.is_none() && !is_a_word {
            return Grade::Unreadable;
        }
        let is = |answer: &Answer| match answer {
            Answer::Number(root) => number.as_ref().is_some_and(|number| number.is(root)),
            Answer::Place(place) => text == location_word(*place),
            Answer::Never => text == NEVER,
        };
        if is(&self.right) {
            return Grade::Right;
        }
        if let Some((answer, parts)) = &self.follows
            && is(answer)
        {
            let is_right = |mark: &Option<Grade>| *mark == Some(Grade::Right);
            let were_right = earlier[parts.clone()].iter().all(is_right);
            return if were_right {
                Grade::RoundedTooSoon
            } else {
                Grade::Follows
            };
        }
        if let Some(&(_, reason)) = self.slips.iter().find(|(answer, _)| is(answer)) {
            return Grade::Slip(reason);
        }
        match (&number, &self.right) {
            (Some(number), Answer::Number(right)) if number.is_close_to(right) => Grade::Close,
            _ => Grade::Wrong,
        }
    }
}

/// A question's parts, given the student's numbers.
pub type Question<'a> = &'a dyn Fn(&[Option<Root>]) -> Vec<Part>;

/// One mark for each part. One that was left empty has none.
pub fn mark(question: Question<'_>, texts: &[String]) -> Vec<Option<Grade>> {
    let number = |text: &String| Some(Written::read(text)?.value);
    let mut marks = Vec::new();
    for (index, part) in question(&Vec::from_iter(texts.iter().map(number)))
        .iter()
        .enumerate()
    {
        let text = texts.get(index).map_or("", |text| text.trim());
        marks.push((!text.is_empty()).then(|| part.mark(text, &marks)));
    }
    marks
}
