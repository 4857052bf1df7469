//! What the tests and their answers are called.

use super::{Lang, Phrase, phrase};
use segitiga::math::Location;
use segitiga::sim::Collision;

// `Collision` may gain variants, and this lint asks for a translation of each.
#[deny(clippy::wildcard_enum_match_arm)]
pub fn test_name(collision: Collision) -> Phrase {
    match collision {
        Collision::Area => phrase("area"),
        Collision::Angle => phrase("angle"),
        Collision::Exact => phrase("exact"),
        Collision::Swept => phrase("swept"),
        _ => phrase(collision.name()),
    }
}

pub fn verdict_name(hit: bool) -> Phrase {
    if hit { phrase("hit") } else { phrase("miss") }
}

impl Lang {
    /// In capitals, as a lesson gives it.
    pub fn verdict(self, hit: bool) -> String {
        self.say(verdict_name(hit)).to_uppercase()
    }
}

pub fn location_name(location: Location) -> Phrase {
    match location {
        Location::Inside => phrase("inside"),
        Location::Boundary => phrase("boundary"),
        Location::Outside => phrase("outside"),
    }
}

/// For a sentence that says where P is.
pub fn place_name(location: Location) -> Phrase {
    match location {
        Location::Boundary => phrase("on the edge"),
        Location::Inside | Location::Outside => location_name(location),
    }
}
