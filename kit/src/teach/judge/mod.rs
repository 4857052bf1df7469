//! Judges a student's own point-in-triangle program (docs/assignment.md): the cases, the marks for
//! what it printed, the likely causes, and the report. `cli/judge` runs the program.

mod advice;
mod arrangements;
mod cases;
mod evidence;
mod fault;
mod groups;
mod printed;
mod report;
mod shape;
#[cfg(test)]
mod tests;
mod verdict;

pub use self::cases::{Case, cases, input, table};
pub use self::printed::{Printed, Reply};
pub use self::verdict::{Failed, Verdict};

/// Programs that read and print correctly, each with one function left to write.
pub const STARTERS: [(&str, &str); 3] = [
    (
        "python",
        include_str!("../../../assets/starters/starter.py"),
    ),
    (
        "javascript",
        include_str!("../../../assets/starters/starter.js"),
    ),
    ("cpp", include_str!("../../../assets/starters/starter.cpp")),
];
