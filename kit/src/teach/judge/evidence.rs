//! A program's right and wrong answers, and the questions that a fault asks of them.

use std::collections::HashMap;

use super::groups::SCALES;
use super::shape::Shape;
use super::{Case, Reply};
use crate::teach::marking::Answer;
use segitiga::math::Location;

/// How a program did on one case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Right,
    /// A point outside was called a hit.
    FalseHit,
    /// A hit was called outside.
    FalseMiss,
    /// Inside was called boundary, or the other way round.
    WrongKindOfHit,
    Crash,
}

impl Outcome {
    /// `None` if the reply says nothing about the program's geometry.
    pub fn of(case: &Case, reply: &Reply) -> Option<Self> {
        let answer = match reply {
            Reply::Line(line) => Answer::read(line)?,
            Reply::Crash => return Some(Self::Crash),
            Reply::Missing => return None,
        };
        Some(match (case.truth, answer) {
            _ if answer.is_right(case.truth) => Self::Right,
            (Location::Outside, _) => Self::FalseHit,
            (_, Answer::At(Location::Outside)) => Self::FalseMiss,
            _ => Self::WrongKindOfHit,
        })
    }
}

/// The cases that a program answered or crashed on.
pub struct Evidence<'a>(pub Vec<(&'a Case, Outcome)>);

impl Evidence<'_> {
    pub fn ever(&self, outcome: Outcome) -> bool {
        self.0.iter().any(|&(_, got)| got == outcome)
    }

    /// Whether every such case had this outcome, and there are too many of them for chance. One
    /// crash is enough, since the rest of its group is then not tried.
    pub fn always(&self, outcome: Outcome, is_such: impl Fn(&Case) -> bool) -> bool {
        let enough = if outcome == Outcome::Crash { 1 } else { 5 };
        let such = || self.0.iter().filter(|(case, _)| is_such(case));
        such().all(|&(_, got)| got == outcome) && such().count() >= enough
    }

    /// Whether enlarging a case with this right answer sometimes mends the program's answer, and
    /// sometimes spoils it. A wrong formula does neither, and a wrong constant does only one.
    pub fn varies_with_size(&self, truth: Location) -> bool {
        let such = self.0.iter().filter(|(case, _)| case.truth == truth);
        let is_right: HashMap<Shape, bool> = such
            .map(|(case, outcome)| (case.shape, *outcome == Outcome::Right))
            .collect();
        [true, false].into_iter().all(|when_small| {
            let changes = |small: &Shape| {
                let when_large = SCALES.map(|by| is_right.get(&small.scaled(by)));
                when_large.contains(&Some(&!when_small))
            };
            let mut cases = is_right.iter();
            cases.any(|(small, &was_right)| was_right == when_small && changes(small))
        })
    }
}
