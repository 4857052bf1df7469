//! Marks what a program printed.

use super::Case;
use super::groups::Group;
use crate::teach::marking::Answer;
use crate::words::typed::excerpt;
use crate::words::{Message, Phrase, message, phrase};
use segitiga::math::Location;

const NOT_BOUNDARY: Phrase = phrase(
    "The boundary is the edges and corners themselves, and nothing more; to count it with the inside, print hit and miss.",
);

const STOPPED: Phrase = phrase("The answers stop here, so try the program on this line alone.");

const NEVER_OUTSIDE: Phrase = phrase(
    "The program never says outside. If it adds areas, take the absolute value of each, since signed areas always add up to the whole.",
);
const ALWAYS_OUTSIDE: Phrase = phrase(
    "The program says outside every time, so its test is not written yet, or can never be true.",
);

pub struct Verdict<'a> {
    pub groups: Vec<GroupVerdict<'a>>,
    /// How many cases were given a line.
    pub answered: usize,
    /// What is wrong with the output as a whole.
    pub notes: Vec<Message>,
}

pub struct GroupVerdict<'a> {
    pub group: &'static Group,
    pub right: usize,
    pub total: usize,
    /// Its simplest case that is wrong or has no answer.
    pub example: Option<Failed<'a>>,
}

pub struct Failed<'a> {
    pub case: &'a Case,
    pub printed: Option<String>,
    /// `None` where the fault is not in the geometry, or the program never got this far.
    pub cause: Option<Phrase>,
}

impl<'a> Verdict<'a> {
    pub fn new(cases: &'a [Case], output: &str) -> Self {
        let lines = output.trim_start_matches('\u{feff}').lines().map(str::trim);
        let lines = lines.filter(|line| !line.is_empty());
        let mut lines: Vec<&str> = lines.take(cases.len() + 1).collect();
        let mut notes = Vec::new();
        let first_stray = lines.iter().position(|line| Answer::read(line).is_none());
        if let Some(at) = first_stray.filter(|&at| at < cases.len()) {
            notes.push(message!(
                "The program printed `{text}`, which is not an answer. Print only inside, boundary or outside, with no prompt. Anything else can go to standard error.",
                text = excerpt(lines[at])
            ));
            // After such a line, nobody can tell which case an answer is for.
            if lines.len() != cases.len() {
                lines.truncate(at);
            }
        }
        let has_too_many = lines.len() > cases.len();
        if has_too_many {
            notes.push(message!(
                "The program printed more lines than the {count} cases. Print one line for each, and stop when the input ends.",
                count = cases.len()
            ));
        }
        // With too many answers, some are not beside their own cases, and a cause would mislead.
        let is_out_of_step = has_too_many && first_stray.is_none();
        let stopped_at = (first_stray.is_none() && !lines.is_empty()).then_some(lines.len());

        let mut groups: Vec<GroupVerdict> = Vec::new();
        let mut suspects = Suspects::default();
        if lines.len() == cases.len() {
            let is_outside =
                |line: &&str| Answer::read(line) == Some(Answer::At(Location::Outside));
            suspects.too_wide = (!lines.iter().any(is_outside)).then_some(NEVER_OUTSIDE);
            suspects.too_narrow = lines.iter().all(is_outside).then_some(ALWAYS_OUTSIDE);
        }
        let mut numbers = 0..;
        for of_group in cases.chunk_by(|case, next| case.group.name == next.group.name) {
            let group = of_group[0].group;
            let (mut right, mut example) = (0, None);
            for (case, number) in of_group.iter().zip(&mut numbers) {
                let line = lines.get(number);
                let cause = match line.and_then(|line| Answer::read(line)) {
                    Some(answer) if answer.is_right(case.truth) => {
                        right += 1;
                        continue;
                    }
                    Some(answer) => Some(suspects.cause(case, answer)).filter(|_| !is_out_of_step),
                    None if stopped_at == Some(number) => Some(group.crash.unwrap_or(STOPPED)),
                    None => None,
                };
                // Otherwise the example says so.
                if stopped_at == Some(number) && example.is_some() {
                    notes.push(message!(
                        "The answers stop at this line of input: {line}",
                        line = &case.line
                    ));
                }
                let printed = line.map(|line| excerpt(line));
                example.get_or_insert(Failed {
                    case,
                    printed,
                    cause,
                });
            }
            let total = of_group.len();
            groups.push(GroupVerdict {
                group,
                right,
                total,
                example,
            });
        }
        let answered = lines.len().min(cases.len());
        Self {
            groups,
            answered,
            notes,
        }
    }

    pub fn right(&self) -> usize {
        self.groups.iter().map(|group| group.right).sum()
    }

    pub fn total(&self) -> usize {
        self.groups.iter().map(|group| group.total).sum()
    }
}

/// The faults that the basic groups have shown so far. One that makes a program say "hit" too often
/// does so in later groups too, and should not be given a new name in each.
#[derive(Default)]
struct Suspects {
    too_wide: Option<Phrase>,
    too_narrow: Option<Phrase>,
}

impl Suspects {
    fn cause(&mut self, case: &Case, answer: Answer) -> Phrase {
        let group = case.group;
        let (known, own) = match (case.truth, answer) {
            (Location::Outside, _) => (&mut self.too_wide, group.too_wide),
            (_, Answer::At(Location::Outside)) => (&mut self.too_narrow, group.too_narrow),
            // With such numbers it is rounding that takes a point to an edge, or off it.
            _ if group.name == "extremes" => return group.too_narrow,
            _ => return NOT_BOUNDARY,
        };
        if group.is_basic {
            known.get_or_insert(own);
        }
        known.unwrap_or(own)
    }
}
