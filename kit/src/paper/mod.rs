//! The same geometry as `math`, on paper: with numbers as they were typed, and nothing rounded.

mod area;
mod figure;
mod flight;
mod locate;
mod number;
mod point;
mod root;
mod shown;

pub use self::area::{AreaWorking, Areas};
pub use self::figure::{F32Figure, Paper, TypedFigure};
pub use self::flight::Flight;
pub use self::locate::{locate, sides, way_through};
pub use self::number::Number;
pub use self::point::Point;
pub use self::root::Root;
pub use self::shown::{Shown, equals};
