//! Marks each part of a question, in a lesson's step or in practice, and names the slip if it can.

use std::ops::Range;

use super::reader::{self, Reading};
use crate::paper::{Number, Root};
use crate::teach::answers::location_word;
use crate::words::{Lang, Phrase, phrase};
use segitiga::math::Location;

pub const PLACES: [Location; 3] = [Location::Inside, Location::Boundary, Location::Outside];
/// The answer for a bullet that never hits. Browsers store this word, so it is not translated.
pub const NEVER: &str = "never";

/// One thing that a question asks for.
#[derive(Clone)]
pub struct Part {
    pub name: Phrase,
    pub input: Input,
    pub right: Answer,
    /// What the right method gives from the student's own numbers, and the parts that hold those.
    follows: Option<(Answer, Range<usize>)>,
    /// The usual wrong answers, each with its reason. The first that fits is named.
    pub slips: Vec<(Answer, Phrase)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Number,
    /// A whole number of ticks, or [`NEVER`].
    TickOrNever,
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
    /// It does not count as a try. The phrase says what to write instead.
    Unreadable(Phrase),
}

/// What Check made of one part.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub grade: Grade,
    /// How the answer was read, if it could be read in more than one way.
    pub read_as: Option<String>,
}

impl Mark {
    pub fn is_right(&self) -> bool {
        self.grade == Grade::Right
    }

    /// Whether the part has had its try.
    pub fn counts(&self) -> bool {
        !matches!(self.grade, Grade::Unreadable(_))
    }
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
            Self::Slip(reason) | Self::Unreadable(reason) => reason,
            Self::Close => {
                phrase("Close, but not exact enough. Round only at the end, to two decimals.")
            }
            Self::Wrong => phrase("Not yet. Go through it again, one step at a time."),
        }
    }

    /// Whether this grade ends a run of right answers. Bad rounding does not.
    pub fn is_wrong(self) -> bool {
        matches!(self, Self::Follows | Self::Slip(_) | Self::Wrong)
    }

    /// Lower is better for the student. An answer with two readings gets the better grade.
    fn rank(self) -> u8 {
        match self {
            Self::Right => 0,
            Self::RoundedTooSoon => 1,
            Self::Follows => 2,
            Self::Close => 3,
            Self::Slip(_) => 4,
            Self::Wrong | Self::Unreadable(_) => 5,
        }
    }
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
            follows: None,
            slips: Vec::new(),
        }
    }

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

    /// `answer` is what the right method gives from the student's numbers in the earlier `parts`.
    pub fn following(mut self, parts: Range<usize>, answer: Option<impl Into<Answer>>) -> Self {
        self.follows = answer.map(|answer| (answer.into(), parts));
        self
    }

    /// The grade of a word that was chosen with a control, or `None` if the text is no such word.
    fn grade_word(&self, text: &str, earlier: &[Option<Mark>]) -> Option<Grade> {
        let chosen = match self.input {
            Input::Number => None,
            Input::TickOrNever => (text == NEVER).then_some(Answer::Never),
            Input::Place => {
                let place = PLACES
                    .into_iter()
                    .find(|&place| location_word(place) == text);
                place.map(Answer::Place)
            }
        }?;
        let is = |answer: &Answer| *answer == chosen;
        let right = is(&self.right).then_some(Grade::Right);
        let grade = right.or_else(|| self.followed(is, earlier));
        Some(grade.or_else(|| self.slipped(is)).unwrap_or(Grade::Wrong))
    }

    /// Every way in which the right method can give the number is tried before a slip is named.
    fn grade_number(&self, reading: &Reading, earlier: &[Option<Mark>]) -> Grade {
        let matches = |test: fn(&Reading, &Root) -> bool| move |answer: &Answer| matches!(answer, Answer::Number(root) if test(reading, root));
        let is = matches(Reading::is);
        // Nobody rounds on the way to a count of ticks.
        let allows_rounding = self.input == Input::Number;
        let is_roughly = |answer: &Answer| allows_rounding && matches(Reading::is_roughly)(answer);
        let is_close = || allows_rounding && matches(Reading::is_close_to)(&self.right);

        (is(&self.right).then_some(Grade::Right))
            .or_else(|| self.followed(is, earlier))
            .or_else(|| is_roughly(&self.right).then_some(Grade::Close))
            .or_else(|| self.followed(is_roughly, earlier))
            .or_else(|| self.slipped(is))
            .or_else(|| is_close().then_some(Grade::Close))
            .unwrap_or(Grade::Wrong)
    }

    /// The grade of an answer that the right method gives from the student's earlier numbers.
    fn followed(&self, is: impl Fn(&Answer) -> bool, earlier: &[Option<Mark>]) -> Option<Grade> {
        let (_, parts) = self.follows.as_ref().filter(|(answer, _)| is(answer))?;
        let mut marks = earlier[parts.clone()].iter().flatten();
        Some(if marks.any(|mark| mark.grade.is_wrong()) {
            Grade::Follows
        } else {
            Grade::RoundedTooSoon
        })
    }

    fn slipped(&self, is: impl Fn(&Answer) -> bool) -> Option<Grade> {
        let (_, reason) = self.slips.iter().find(|(answer, _)| is(answer))?;
        Some(Grade::Slip(*reason))
    }
}

/// Makes a question's parts from the numbers that the student has given so far, one for each part.
pub type Question<'a> = &'a dyn Fn(&[Option<Root>]) -> Vec<Part>;

/// One mark for each part. A part that was left empty has none.
pub fn mark(question: Question<'_>, texts: &[String]) -> Vec<Option<Mark>> {
    let mut marks = Vec::new();
    let mut numbers = Vec::new();
    for index in 0..question(&[]).len() {
        let text = texts.get(index).filter(|text| !text.trim().is_empty());
        let (mark, number) = text
            .map(|text| mark_next(question, text, &numbers, &marks))
            .unzip();
        marks.push(mark);
        numbers.push(number.flatten());
    }
    marks
}

/// Marks the part after those that have these `numbers` and `marks`. It also returns the reading
/// that earned the mark, which the later parts carry on from.
fn mark_next(
    question: Question<'_>,
    text: &str,
    numbers: &[Option<Root>],
    marks: &[Option<Mark>],
) -> (Mark, Option<Root>) {
    let part_for =
        |number: Option<Root>| question(&[numbers, &[number]].concat()).remove(marks.len());
    let readings = reader::read(text);
    let graded = readings.iter().flatten().map(|reading| {
        let part = part_for(Some(reading.value.clone()));
        (part.grade_number(reading, marks), reading)
    });
    if let Some((grade, reading)) = graded.min_by_key(|(grade, _)| grade.rank()) {
        let is_ambiguous = readings.iter().flatten().count() > 1;
        let read_as = is_ambiguous.then(|| reading.text.clone());
        return (Mark { grade, read_as }, Some(reading.value.clone()));
    }
    let unreadable = Grade::Unreadable(readings.err().unwrap_or(reader::NOT_A_NUMBER));
    let grade = part_for(None).grade_word(text, marks).unwrap_or(unreadable);
    (
        Mark {
            grade,
            read_as: None,
        },
        None,
    )
}
