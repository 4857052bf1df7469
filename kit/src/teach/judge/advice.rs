//! What a student is told about each fault.

use super::fault::Fault;
use crate::words::{Phrase, phrase};

pub fn advice(fault: Fault) -> Phrase {
    match fault {
        Fault::AlwaysOutside => phrase(
            "The program says outside every time, so its test is not written yet, or can never be true.",
        ),
        Fault::NeverOutside => phrase(
            "The program never says outside. If it adds areas, take the absolute value of each, since signed areas always add up to the whole.",
        ),
        Fault::BoundingBox | Fault::UntestedEdge(_) => phrase(
            "P must pass a test for each of the three edges; a box round the triangle is not enough.",
        ),
        Fault::OneWinding(_) => phrase(
            "When the corners go clockwise, every cross product changes its sign, so accept either sign and take no area as negative.",
        ),
        Fault::StrictComparison => phrase(
            "A point on an edge or a corner counts: look for < where <= is meant, or for an edge that the test of the boundary leaves out.",
        ),
        Fault::OneWordForHits => phrase(
            "The boundary is the edges and corners themselves, and nothing more; to count it with the inside, print hit and miss.",
        ),
        Fault::RayThroughCorner(_) => {
            phrase("A ray from P that goes through a corner may be counted twice, or not at all.")
        }
        Fault::AnyZero => phrase(
            "A cross product of 0 means only that P is on the edge's line, which goes on past the corners.",
        ),
        Fault::Slope(_) => phrase(
            "A slope divides by zero on an upright or level edge, and a cross product needs no division.",
        ),
        Fault::WholeDivision => {
            phrase("An area can end in a half, which whole-number division drops.")
        }
        Fault::WideTolerance => {
            phrase("Here the areas can differ by as little as 1, which a wide tolerance hides.")
        }
        Fault::Rounding(_) => phrase(
            "The same figure gets another answer at another size, which points to rounding. Roots and quotients are not exact, so they fail with == or beside 0; cross products need neither.",
        ),
        Fault::WholeLine => phrase(
            "With the corners on one line, every point of that line passes the test, but only those between the corners should.",
        ),
        Fault::NoArea => phrase(
            "A triangle with no area still has a boundary: P is on it if it is between two corners. Test for that before you divide by an area or a length.",
        ),
        Fault::UnreadDecimals => phrase(
            "The program stopped at the first number with a decimal point, which it could not read. Read doubles, not whole numbers. In Java, call useLocale(Locale.US) on the Scanner.",
        ),
        Fault::Precision => phrase(
            "No fixed tolerance suits every size, and a float or a 32-bit int cannot hold these products, so use the signs of cross products in doubles.",
        ),
    }
}
