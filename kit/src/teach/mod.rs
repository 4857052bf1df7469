//! The teaching kit: lessons, the worked answer to a problem, worksheets and their marking.

pub mod answers;
// A page cannot run a program.
#[cfg(not(target_arch = "wasm32"))]
pub mod judge;
pub mod lessons;
pub mod marking;
pub mod practice;
pub mod working;
pub mod worksheet;
