//! Arithmetic on numbers as they were typed, the worked answer, and worksheets.

mod area;
mod figure;
mod in_f32;
mod locate;
mod number;
mod on_paper;
mod point;
mod reasons;
mod shown;
#[cfg(test)]
mod tests;
mod worked;
mod worksheet;

pub use self::area::{AreaWorking, Areas};
pub use self::figure::{Figure, Machine, Paper};
pub use self::locate::{first_contact, locate, sides};
pub use self::number::Number;
pub use self::point::Point;
pub use self::reasons::reasons;
pub use self::shown::{Shown, equals};
pub use self::worked::worked;
pub use self::worksheet::Worksheet;
