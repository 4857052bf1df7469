//! What the tests and their answers are called.

use super::{Phrase, phrase};
use crate::math::Location;
use crate::sim::Collision;

pub fn test_name(collision: Collision) -> Phrase {
    match collision {
        Collision::Area => const { phrase("area", "luas") },
        Collision::Angle => const { phrase("angle", "sudut") },
        Collision::Exact => const { phrase("exact", "eksak") },
        Collision::Swept => const { phrase("swept", "sapuan") },
    }
}

pub fn location_name(location: Location) -> Phrase {
    match location {
        Location::Inside => const { phrase("inside", "di dalam") },
        Location::Boundary => const { phrase("boundary", "di tepi") },
        Location::Outside => const { phrase("outside", "di luar") },
    }
}

/// For a sentence that says where P is.
pub fn place_name(location: Location) -> Phrase {
    match location {
        Location::Boundary => const { phrase("on the edge", "di tepi") },
        Location::Inside | Location::Outside => location_name(location),
    }
}
