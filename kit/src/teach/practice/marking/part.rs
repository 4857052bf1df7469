//! One thing that a question asks for: its right answer, and what the usual slips give.

use crate::paper::{Number, Root};
use crate::teach::answers::location_word;
use crate::teach::practice::reader;
use crate::words::{Lang, Phrase};
use segitiga::math::Location;

pub const PLACES: [Location; 3] = [Location::Inside, Location::Boundary, Location::Outside];
/// The answer for a bullet that never hits. Browsers store this word, so it is not translated.
pub const NEVER: &str = "never";

#[derive(Clone)]
pub struct Part {
    pub name: Phrase,
    pub input: Input,
    pub right: Answer,
    /// What the right method gives from the student's own numbers in the earlier parts.
    pub follows: Vec<Answer>,
    /// What each slip gives here. A slip is known by its reason, which is the same in every part.
    pub slips: Vec<(Answer, Phrase)>,
}

impl Part {
    pub fn new(name: Phrase, right: impl Into<Answer>) -> Self {
        let right = right.into();
        let input = match right {
            Answer::Number(_) => Input::Number,
            Answer::Place(_) => Input::Place,
            Answer::Never => Input::TickOrNever,
        };
        Self {
            name,
            input,
            right,
            follows: Vec::new(),
            slips: Vec::new(),
        }
    }

    /// Adds a slip. In `reason`, the gap `{number}` stands for the student's number.
    pub fn slip(self, answer: impl Into<Answer>, reason: Phrase) -> Self {
        self.slips(Some(answer), reason)
    }

    /// Adds a slip that can give several answers, or none.
    pub fn slips(
        mut self,
        answers: impl IntoIterator<Item = impl Into<Answer>>,
        reason: Phrase,
    ) -> Self {
        let slips = answers.into_iter().map(|answer| (answer.into(), reason));
        self.slips.extend(slips);
        self
    }

    /// Adds what the right method gives from the student's numbers in the earlier parts.
    pub fn following(mut self, answers: impl IntoIterator<Item = impl Into<Answer>>) -> Self {
        self.follows.extend(answers.into_iter().map(Into::into));
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Number,
    /// A whole number of ticks, or [`NEVER`].
    TickOrNever,
    Place,
}

impl Input {
    /// The answer, if the text is one of the words that this input takes.
    pub fn word(self, text: &str) -> Option<Answer> {
        match self {
            Self::Number => None,
            Self::TickOrNever => reader::is_never(text).then_some(Answer::Never),
            Self::Place => {
                let mut places = PLACES.into_iter();
                places
                    .find(|&place| location_word(place) == text)
                    .map(Answer::Place)
            }
        }
    }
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
    /// The answer as a student would type it. A root has no brackets, since the steps' roots are of whole numbers.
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
