//! The teaching kit: lessons, the worked answer to a problem, worksheets and their marking.

pub mod answers;
pub mod lessons;
pub mod marking;
pub mod practice;
pub mod working;
pub mod worksheet;
