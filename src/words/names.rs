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
