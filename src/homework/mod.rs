//! Arithmetic on numbers as they were typed, and the worked answer.

mod area;
mod locate;
mod number;
mod point;
mod shown;
pub mod worked;

pub use self::area::AreaWorking;
pub use self::locate::{locate, sides};
pub use self::number::Number;
pub use self::point::Point;
pub use self::shown::{Shown, equals};
