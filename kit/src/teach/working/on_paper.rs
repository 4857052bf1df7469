//! The area test as a student writes it out. Every `=` here is exact.

use crate::paper::{AreaWorking, Areas, Number, Point};
use crate::words::{Lang, Phrase, fill, phrase, place_name};
use segitiga::math::Location;

/// What each of the four triangles is called, with its two vectors.
pub struct TriangleNames {
    pub name: &'static str,
    pub base: &'static str,
    pub side: &'static str,
}

/// The names of the four triangles, in the order of [`Areas::parts`].
pub const PARTS: [TriangleNames; 4] = [
    part(["ABC", "BC", "BA"]),
    part(["ABP", "AB", "AP"]),
    part(["BCP", "BC", "BP"]),
    part(["CAP", "CA", "CP"]),
];

const fn part([name, base, side]: [&'static str; 3]) -> TriangleNames {
    TriangleNames { name, base, side }
}

pub const DOT_PRODUCT: Phrase = phrase("dot product");
const MORE: Phrase = phrase("The three areas add up to more than the whole, so P is {place}.");
const NONE_IS_ZERO: Phrase =
    phrase("The three areas add up to the whole and none of them is 0, so P is {place}.");
const ONE_IS_ZERO: Phrase =
    phrase("The three areas add up to the whole and one of them is 0, so P is {place}.");
const TWO_ARE_ZERO: Phrase = phrase(
    "The three areas add up to the whole and two of them are 0, so P is at a corner, which is {place}.",
);
const BETWEEN: Phrase = phrase(
    "Every area is 0, because all four points are on one line. P is not beyond the corners, so it is {place}.",
);
const BEYOND: Phrase = phrase(
    "Every area is 0, because all four points are on one line. P is beyond the corners, so it is {place}.",
);

/// One triangle's working, a line at a time.
pub fn steps(part: &TriangleNames, working: &AreaWorking, lang: Lang) -> Vec<(Phrase, String)> {
    let TriangleNames { base, side, .. } = part;
    let (base_vector, side_vector) = (working.base.exact(lang), working.side.exact(lang));
    let vectors = format!("{base} = {base_vector}, {side} = {side_vector}");
    if working.scale.is_none() {
        return vec![
            (phrase("vectors"), vectors),
            (
                phrase("area"),
                lang.say(phrase("0, because the base has no length"))
                    .to_owned(),
            ),
        ];
    }
    let side_dot = dot_product(&working.side, &working.base, lang);
    let base_dot = dot_product(&working.base, &working.base, lang);
    let in_quotient = |number: &Number| match number.exact(lang) {
        fraction if fraction.contains('/') => format!("({fraction})"),
        decimal => decimal,
    };
    let projection = format!(
        "{} = {}/{} × {base} = {}",
        fill!(lang, "of {side} on {base}", side, base),
        in_quotient(&working.dot),
        in_quotient(&working.base.dot(&working.base)),
        working.projection.exact(lang),
    );
    let height = format!(
        "|{side} - {}| = |{}| = {}",
        lang.say(phrase("projection")),
        working.height.exact(lang),
        measured(&working.height, lang),
    );
    vec![
        (phrase("vectors"), vectors),
        (DOT_PRODUCT, format!("{side} · {base} = {side_dot}")),
        (DOT_PRODUCT, format!("{base} · {base} = {base_dot}")),
        (phrase("projection"), projection),
        (
            phrase("base"),
            format!("|{base}| = {}", measured(&working.base, lang)),
        ),
        (phrase("height"), height),
        (phrase("area"), area(working, lang)),
    ]
}

/// A dot product written out: `1 × 4 + (-2) × 0 = 4`
fn dot_product(first: &Point, second: &Point, lang: Lang) -> String {
    let [x, u, y, v] =
        [&first.x, &second.x, &first.y, &second.y].map(|number| factor(number, lang));
    format!("{x} × {u} + {y} × {v} = {}", first.dot(second).exact(lang))
}

/// A number for use after an operator, in brackets if it is negative.
pub fn factor(number: &Number, lang: Lang) -> String {
    if number.is_negative() {
        format!("({})", number.exact(lang))
    } else {
        number.exact(lang)
    }
}

/// A vector's length, left as a root if it must be: `5` or `√18`.
fn length(vector: &Point, lang: Lang) -> String {
    let square = vector.dot(vector);
    if let (root, true) = square.root() {
        return root.exact(lang);
    }
    let square = square.exact(lang);
    if square.contains(['/', 'e']) {
        format!("√({square})")
    } else {
        format!("√{square}")
    }
}

/// A vector's length, with the decimal for a root: `√18 ≈ 4.243`.
pub fn measured(vector: &Point, lang: Lang) -> String {
    let length = length(vector, lang);
    match vector.dot(vector).root() {
        (_, true) => length,
        (root, false) => format!("{length} ≈ {}", lang.plain(&root.rounded(4))),
    }
}

/// An area written out: `0.5 × √18 × √2 = 3`
pub fn area(working: &AreaWorking, lang: Lang) -> String {
    let (base, height) = (length(&working.base, lang), length(&working.height, lang));
    let (half, area) = (lang.with_mark("0.5"), working.area.exact(lang));
    format!("{half} × {base} × {height} = {area}")
}

/// The sum of the three areas written out: `2 + 2.5 + 1.5 = 6`
pub fn sum(areas: &Areas, lang: Lang) -> String {
    let [_, blue, green, yellow] = areas.parts.each_ref().map(|part| part.area.exact(lang));
    let sum = areas.sum.exact(lang);
    format!("{blue} + {green} + {yellow} = {sum}")
}

/// How the areas show where P is.
pub fn conclusion(areas: &Areas, location: Location, lang: Lang) -> String {
    let is_flat = areas.red().is_zero();
    let zeros = areas
        .parts
        .iter()
        .filter(|part| part.area.is_zero())
        .count();
    let sentence = match location {
        Location::Inside => NONE_IS_ZERO,
        Location::Boundary if is_flat => BETWEEN,
        Location::Boundary if zeros == 2 => TWO_ARE_ZERO,
        Location::Boundary => ONE_IS_ZERO,
        Location::Outside if areas.excess.is_zero() => BEYOND,
        Location::Outside => MORE,
    };
    let place = lang.say(place_name(location));
    lang.fill(sentence, &[("place", &place)])
}
