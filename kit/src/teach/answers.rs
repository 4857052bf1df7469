//! The right answer to a problem, and the word for it in tables.

use crate::paper::TypedFigure;
use segitiga::math::Location;

/// Programs read these words, so they are not phrases and never change.
pub fn location_word(location: Location) -> &'static str {
    match location {
        Location::Inside => "inside",
        Location::Boundary => "boundary",
        Location::Outside => "outside",
    }
}

/// Where P is for the numbers as typed.
pub fn paper_location(figure: &TypedFigure) -> Location {
    // Paper is slow, and most rows of a long table have no need of it.
    if figure.differs_on_paper() {
        figure.paper().location()
    } else {
        figure.to_f32().location()
    }
}
