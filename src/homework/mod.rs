//! Arithmetic on numbers as they were typed, and the worked answer.

pub mod worked;
