//! Reads what a program printed in one run.

use crate::teach::marking::Answer;
use crate::words::typed::excerpt;
use crate::words::{Message, message};

/// What a program did with one case.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// It printed this line, which may be no answer.
    Line(String),
    /// It stops at this case with no answer, even when it is given no other.
    Crash,
    /// It never reached the case.
    Missing,
}

pub struct Printed {
    /// One line for each case, from the first, for as long as they can be matched with the cases.
    pub lines: Vec<String>,
    /// What is wrong with the output as a whole.
    pub notes: Vec<Message>,
    /// There are more answers than cases, so some may stand beside the wrong case.
    pub is_out_of_step: bool,
}

impl Printed {
    /// `count` is the number of cases that the program was given.
    pub fn read(output: &str, count: usize) -> Self {
        let lines = output.trim_start_matches('\u{feff}').lines().map(str::trim);
        let lines = lines.filter(|line| !line.is_empty()).take(count + 1);
        let mut lines: Vec<String> = lines.map(str::to_owned).collect();
        let mut notes = Vec::new();
        let first_stray = lines.iter().position(|line| Answer::read(line).is_none());
        if let Some(at) = first_stray.filter(|&at| at < count) {
            notes.push(message!(
                "The program printed `{text}`, which is not an answer. Print only inside, boundary or outside, with no prompt. Anything else can go to standard error.",
                text = visible(&lines[at])
            ));
            // After such a line, nobody can tell which case an answer is for.
            if lines.len() != count {
                lines.truncate(at);
            }
        }
        let has_too_many = lines.len() > count;
        if has_too_many {
            notes.push(message!(
                "The program printed more lines than the {count} cases. Print one line for each, and stop when the input ends.",
                count
            ));
            lines.truncate(count);
        }
        Self {
            lines,
            notes,
            is_out_of_step: has_too_many && first_stray.is_none(),
        }
    }
}

/// The start of a line, with each character that cannot be seen written as an escape, such as `\0`.
pub fn visible(line: &str) -> String {
    let escaped = |letter: char| match letter {
        '\'' | '"' | '\\' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    };
    excerpt(&String::from_iter(line.chars().map(escaped)))
}
