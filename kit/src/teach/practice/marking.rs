//! Marks each part of a question, in a lesson's step or in practice, and finds the slips that give it.

mod feedback;
mod part;

pub use self::feedback::{Grade, Mark, NamedSlip};
pub use self::part::{Answer, Input, NEVER, PLACES, Part};
use super::reader::{self, Reading};
use crate::paper::Root;
use crate::words::Phrase;

/// Makes a question's parts from the numbers that the student has given so far, one for each part.
pub type Question<'a> = &'a dyn Fn(&[Option<Root>]) -> Vec<Part>;

/// One mark for each part. A part that was left empty has none.
pub fn mark(question: Question<'_>, texts: &[String]) -> Vec<Option<Mark>> {
    let mut results: Vec<Option<Result<Response, Phrase>>> = Vec::new();
    let mut numbers = Vec::new();
    let mut is_earlier_wrong = false;
    for (index, part) in question(&[]).iter().enumerate() {
        let respond = |given: Given| {
            let part = question(&[&numbers[..], &[given.number()]].concat()).remove(index);
            Response::new(part, given, is_earlier_wrong)
        };
        let text = texts.get(index).filter(|text| !text.trim().is_empty());
        let result = text.map(|text| read_and_grade(part.input, text, &respond));
        let response = result.iter().flatten().next();
        numbers.push(response.and_then(|response| response.given.number()));
        is_earlier_wrong |= response.is_some_and(|response| response.grade.is_wrong());
        results.push(result);
    }

    let all: Vec<&Response> = results.iter().flatten().flatten().collect();
    let mark = |result: &Result<Response, Phrase>| match result {
        Ok(response) => response.mark(&all),
        Err(advice) => Mark::new(Grade::Unreadable(*advice)),
    };
    results
        .iter()
        .map(|result| result.as_ref().map(mark))
        .collect()
}

/// Grades a text. Of a chain such as `√52 = 7.21`, the worst link counts, in its best reading.
fn read_and_grade(
    input: Input,
    text: &str,
    respond: &dyn Fn(Given) -> Response,
) -> Result<Response, Phrase> {
    if let Some(word) = input.word(text) {
        return Ok(respond(Given::Word(word)));
    }
    let rank = |response: &Response| response.grade.rank();
    let best_reading = |readings: Vec<Reading>| {
        let is_ambiguous = readings.len() > 1;
        let responses = readings.into_iter().map(Given::Number).map(respond);
        responses.min_by_key(rank).map(|best| Response {
            is_ambiguous,
            ..best
        })
    };
    let links = reader::read(text, input)?.into_iter();
    let worst = links.filter_map(best_reading).max_by_key(rank);
    worst.ok_or(reader::NOT_A_NUMBER)
}

enum Given {
    Number(Reading),
    Word(Answer),
}

impl Given {
    fn reading(&self) -> Option<&Reading> {
        match self {
            Self::Number(reading) => Some(reading),
            Self::Word(_) => None,
        }
    }

    fn number(&self) -> Option<Root> {
        Some(self.reading()?.value.clone())
    }
}

/// What a student gave for one part, with its grade.
struct Response {
    part: Part,
    given: Given,
    grade: Grade,
    /// Whether the text had another reading too.
    is_ambiguous: bool,
}

impl Response {
    /// Every way in which the right method can give the answer is tried before a slip is.
    fn new(part: Part, given: Given, is_earlier_wrong: bool) -> Self {
        let mut response = Self {
            part,
            given,
            grade: Grade::Wrong,
            is_ambiguous: false,
        };
        let Part { right, follows, .. } = &response.part;
        let followed = if is_earlier_wrong {
            Grade::Follows
        } else {
            Grade::RoundedTooSoon
        };
        let is_roughly = |answer| response.is_near(answer, Reading::is_roughly);
        response.grade = if response.is(right) {
            Grade::Right
        } else if response.is_followed() {
            followed
        } else if is_roughly(right) {
            Grade::Close
        } else if follows.iter().any(is_roughly) {
            followed
        } else if !response.slips().is_empty() {
            Grade::Slip
        } else if response.is_near(right, Reading::is_close_to) {
            Grade::Close
        } else {
            Grade::Wrong
        };
        response
    }

    fn is_exactly(&self, answer: &Answer) -> bool {
        match &self.given {
            Given::Number(reading) => {
                matches!(answer, Answer::Number(root) if *root == reading.value)
            }
            Given::Word(word) => word == answer,
        }
    }

    /// Applies one of the tests in `rounding`. A tick is a count, so it passes none of them.
    fn is_near(&self, answer: &Answer, test: fn(&Reading, &Root) -> bool) -> bool {
        match (self.part.input, self.given.reading(), answer) {
            (Input::Number, Some(reading), Answer::Number(root)) => test(reading, root),
            _ => false,
        }
    }

    fn is(&self, answer: &Answer) -> bool {
        self.is_exactly(answer) || self.is_near(answer, Reading::is_rounding_of)
    }

    fn is_followed(&self) -> bool {
        self.part.follows.iter().any(|answer| self.is(answer))
    }

    /// Whether the right method accounts for the answer, given the earlier ones and some rounding.
    fn fits_the_right_method(&self) -> bool {
        !matches!(self.grade, Grade::Slip | Grade::Wrong)
    }

    /// Whether a student who made this slip wherever it can be made would give this answer.
    fn fits(&self, slip: Phrase) -> bool {
        let of_slip = self.part.slips.iter().filter(|(_, reason)| *reason == slip);
        let mut answers = of_slip.map(|(answer, _)| answer).peekable();
        match answers.peek() {
            Some(_) => answers.any(|answer| self.is(answer)),
            None => self.fits_the_right_method(),
        }
    }

    /// Each slip that gives this answer, unless the right method gives it too.
    fn slips(&self) -> Vec<NamedSlip> {
        let mut slips: Vec<NamedSlip> = Vec::new();
        if self.is(&self.part.right) || self.is_followed() {
            return slips;
        }
        for (answer, reason) in &self.part.slips {
            if slips.iter().all(|slip| slip.reason != *reason) && self.is(answer) {
                slips.push(NamedSlip {
                    reason: *reason,
                    is_rounded: !self.is_exactly(answer),
                });
            }
        }
        slips
    }

    /// Of the explanations of this answer, the mark keeps those that fit the most of `all` the answers.
    fn mark(&self, all: &[&Self]) -> Mark {
        let support = |slip: &NamedSlip| all.iter().filter(|each| each.fits(slip.reason)).count();
        let for_rounding = self.fits_the_right_method().then(|| {
            all.iter()
                .filter(|each| each.fits_the_right_method())
                .count()
        });
        let mut slips = self.slips();
        let most = slips.iter().map(support).chain(for_rounding).max();
        slips.retain(|slip| Some(support(slip)) == most);
        Mark {
            grade: self.grade,
            slips,
            number: self
                .given
                .reading()
                .map(|reading| reading.text.clone())
                .unwrap_or_default(),
            is_ambiguous: self.is_ambiguous,
        }
    }
}
