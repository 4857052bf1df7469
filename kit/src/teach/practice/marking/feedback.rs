//! A mark, and the words for it. They say what gives the student's number, and never what the student
//! did, which nobody can know from a number.

use crate::words::{Lang, Phrase, fill, phrase};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Right,
    /// Right for the student's earlier numbers, of which one is rounded.
    RoundedTooSoon,
    /// A decimal that is a little out.
    Close,
    /// Right for the student's earlier numbers, of which one is wrong.
    Follows,
    /// Wrong, and what a usual slip gives.
    Slip,
    Wrong,
    /// It does not count as a try. The phrase says what to write instead.
    Unreadable(Phrase),
}

impl Grade {
    /// Whether this grade ends a run of right answers. Bad rounding does not.
    pub fn is_wrong(self) -> bool {
        matches!(self, Self::Follows | Self::Slip | Self::Wrong)
    }

    /// Lower is better for the student.
    pub(super) fn rank(self) -> u8 {
        match self {
            Self::Right => 0,
            Self::RoundedTooSoon => 1,
            Self::Close => 2,
            Self::Follows => 3,
            Self::Slip => 4,
            Self::Wrong | Self::Unreadable(_) => 5,
        }
    }

    /// A slip has words of its own.
    fn words(self) -> Option<Phrase> {
        Some(match self {
            Self::Right => phrase("Right."),
            Self::RoundedTooSoon => phrase(
                "This follows from an earlier number that is rounded too soon. Go on from the exact one.",
            ),
            Self::Close => {
                phrase("Close, but not exact enough. Round only at the end, to two decimals.")
            }
            Self::Follows => phrase("This follows from your earlier numbers. Mend those first."),
            Self::Slip => return None,
            Self::Wrong => phrase("Not yet. Go through it again, one step at a time."),
            Self::Unreadable(advice) => advice,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NamedSlip {
    /// It may have the gap `{number}`, for the student's number.
    pub reason: Phrase,
    /// Whether the slip gives the student's number only after rounding.
    pub is_rounded: bool,
}

/// What Check made of one part.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub grade: Grade,
    /// The slips that give the answer, and that the other parts do not rule out.
    pub slips: Vec<NamedSlip>,
    /// The number as it was read, with a decimal point. It is empty if the answer is no number.
    pub number: String,
    /// Whether the answer could be read in more than one way.
    pub is_ambiguous: bool,
}

impl Mark {
    pub fn new(grade: Grade) -> Self {
        Self {
            grade,
            slips: Vec::new(),
            number: String::new(),
            is_ambiguous: false,
        }
    }

    /// The mark of an option in a step, which has a reason against it unless it is the right one.
    pub fn of_option(why_not: Option<Phrase>) -> Self {
        let Some(reason) = why_not else {
            return Self::new(Grade::Right);
        };
        let slips = vec![NamedSlip {
            reason,
            is_rounded: false,
        }];
        Self {
            slips,
            ..Self::new(Grade::Slip)
        }
    }

    pub fn is_right(&self) -> bool {
        self.grade == Grade::Right
    }

    /// Whether the part has had its try.
    pub fn counts(&self) -> bool {
        !matches!(self.grade, Grade::Unreadable(_))
    }

    pub fn words(&self, lang: Lang) -> String {
        let name = |slip: &NamedSlip| {
            let number = match lang.with_mark(&self.number) {
                none if none.is_empty() => lang.say(phrase("this answer")).into(),
                number if slip.is_rounded => fill!(lang, "about {number}", number),
                number => number,
            };
            lang.fill(slip.reason, &[("number", &number)])
        };
        let mut explanations: Vec<String> = self.slips.iter().map(name).collect();
        explanations.extend(self.grade.words().map(|words| lang.say(words).into()));
        if explanations.len() > 1 {
            let opening = phrase("There is more than one way to get this.");
            explanations.insert(0, lang.say(opening).into());
        }
        explanations.join("\n")
    }
}
