//! The area test as a student writes it out. Every `=` here is exact.

use std::fmt::{self, Write};

use crate::math::Location;
use crate::paper::{AreaWorking, Areas, Number, Paper, Point};
use crate::words::decimal::with_mark;
use crate::words::{Lang, Phrase, phrase, place_name};

/// What each of the four triangles is called, with its two vectors.
pub struct TriangleNames {
    pub colour: Phrase,
    pub name: &'static str,
    pub base: &'static str,
    pub side: &'static str,
}

/// In the order of [`Areas::parts`].
pub const PARTS: [TriangleNames; 4] = [
    part(phrase("Red", "Merah"), ["ABC", "BC", "BA"]),
    part(phrase("Blue", "Biru"), ["ABP", "AB", "AP"]),
    part(phrase("Green", "Hijau"), ["BCP", "BC", "BP"]),
    part(phrase("Yellow", "Kuning"), ["CAP", "CA", "CP"]),
];

const fn part(colour: Phrase, [name, base, side]: [&'static str; 3]) -> TriangleNames {
    TriangleNames {
        colour,
        name,
        base,
        side,
    }
}

const TITLE: Phrase = phrase(
    "On paper, with the numbers as typed",
    "Di atas kertas, dengan bilangan seperti yang ditulis",
);
const PART: Phrase = phrase(
    "{} triangle {}, on base {}",
    "{}: segitiga {}, dengan alas {}",
);
const VECTORS: Phrase = phrase("vectors", "vektor");
const DOT_PRODUCT: Phrase = phrase("dot product", "perkalian titik");
const PROJECTION: Phrase = phrase("projection", "proyeksi");
const ONTO: Phrase = phrase("of {} on {}", "{} pada {}");
const BASE: Phrase = phrase("base", "alas");
const HEIGHT: Phrase = phrase("height", "tinggi");
const AREA: Phrase = phrase("area", "luas");
const NO_BASE: Phrase = phrase(
    "0, because the base has no length",
    "0, karena panjang alasnya 0",
);
const SUM: Phrase = phrase("Blue + green + yellow = {}", "Jumlah tiga luas = {}");
const AGAINST: Phrase = phrase("Red = {}; difference {}", "Luas merah = {}; selisih {}");
const MORE: Phrase = phrase(
    "The three areas add up to more than the whole, so P is {}.",
    "Jumlah tiga luas lebih besar daripada luas ABC, jadi P berada {}.",
);
const NONE_IS_ZERO: Phrase = phrase(
    "The three areas add up to the whole and none of them is 0, so P is {}.",
    "Jumlah tiga luas sama dengan luas ABC dan tidak ada yang 0, jadi P berada {}.",
);
const ONE_IS_ZERO: Phrase = phrase(
    "The three areas add up to the whole and one of them is 0, so P is {}.",
    "Jumlah tiga luas sama dengan luas ABC dan ada yang 0, jadi P berada {}.",
);
const BETWEEN: Phrase = phrase(
    "Every area is 0, because all four points are on one line. P is not beyond the corners, so it is {}.",
    "Semua luas 0 karena keempat titik segaris. P tidak melewati titik sudut terluar, jadi P berada {}.",
);
const BEYOND: Phrase = phrase(
    "Every area is 0, because all four points are on one line. P is beyond the corners, so it is {}.",
    "Semua luas 0 karena keempat titik segaris. P melewati titik sudut terluar, jadi P berada {}.",
);
const TOUCHES: Phrase = phrase(
    "The step from P to Q = {} first touches the triangle at t = {} of the way, at {}.",
    "Langkah dari P ke Q = {} pertama kali menyentuh segitiga pada t = {}, di {}.",
);
const PASSES: Phrase = phrase(
    "The step from P to Q = {} does not touch the triangle.",
    "Langkah dari P ke Q = {} tidak menyentuh segitiga.",
);

pub fn write(out: &mut impl Write, paper: &Paper, areas: &Areas, lang: Lang) -> fmt::Result {
    writeln!(out, "{}", lang.say(TITLE))?;
    for (part, working) in PARTS.iter().zip(&areas.parts) {
        let colour = lang.say(part.colour);
        let title = lang
            .fill(PART, &[&colour, &part.name, &part.base])
            .to_string();
        writeln!(out, "\n{title}")?;
        let width = lang.say(DOT_PRODUCT).len();
        for (label, step) in steps(part, working, lang) {
            writeln!(out, "  {:width$}  {step}", lang.say(label))?;
        }
    }
    let (red, excess) = (areas.red().exact(lang), areas.excess.exact(lang));
    writeln!(out, "\n{}", lang.fill(SUM, &[&sum(areas, lang)]))?;
    writeln!(out, "{}", lang.fill(AGAINST, &[&red, &excess]))?;
    writeln!(out, "{}", conclusion(areas, paper.location(), lang))?;

    let Some(q) = &paper.q else { return Ok(()) };
    let Some(t) = paper.contact() else {
        return writeln!(out, "{}", lang.fill(PASSES, &[&q.exact(lang)]));
    };
    let point = &paper.p + &(&(q - &paper.p) * &t);
    let (q, t, point) = (q.exact(lang), t.exact(lang), point.exact(lang));
    writeln!(out, "{}", lang.fill(TOUCHES, &[&q, &t, &point]))
}

/// One triangle's working, a line at a time.
fn steps(part: &TriangleNames, working: &AreaWorking, lang: Lang) -> Vec<(Phrase, String)> {
    let TriangleNames { base, side, .. } = part;
    let (base_vector, side_vector) = (working.base.exact(lang), working.side.exact(lang));
    let vectors = format!("{base} = {base_vector}, {side} = {side_vector}");
    if working.scale.is_none() {
        return vec![(VECTORS, vectors), (AREA, lang.say(NO_BASE).to_owned())];
    }
    let side_dot = dot_product(&working.side, &working.base, lang);
    let base_dot = dot_product(&working.base, &working.base, lang);
    let projection = format!(
        "{} = {}/{} × {base} = {}",
        lang.fill(ONTO, &[side, base]),
        working.dot.exact(lang),
        working.base.dot(&working.base).exact(lang),
        working.projection.exact(lang),
    );
    let height = format!(
        "|{side} - {}| = |{}| = {}",
        lang.say(PROJECTION),
        working.height.exact(lang),
        measured(&working.height, lang),
    );
    vec![
        (VECTORS, vectors),
        (DOT_PRODUCT, format!("{side} · {base} = {side_dot}")),
        (DOT_PRODUCT, format!("{base} · {base} = {base_dot}")),
        (PROJECTION, projection),
        (
            BASE,
            format!("|{base}| = {}", measured(&working.base, lang)),
        ),
        (HEIGHT, height),
        (AREA, area(working, lang)),
    ]
}

/// `1 × 4 + (-2) × 0 = 4`
fn dot_product(first: &Point, second: &Point, lang: Lang) -> String {
    let factor = |number: &Number| {
        if number.is_negative() {
            format!("({})", number.exact(lang))
        } else {
            number.exact(lang)
        }
    };
    let [x, u, y, v] = [&first.x, &second.x, &first.y, &second.y].map(factor);
    format!("{x} × {u} + {y} × {v} = {}", first.dot(second).exact(lang))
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

/// The same, with what a calculator makes of a root: `√18 ≈ 4.243`.
fn measured(vector: &Point, lang: Lang) -> String {
    let length = length(vector, lang);
    match vector.dot(vector).root() {
        (_, true) => length,
        (root, false) => format!(
            "{length} ≈ {}",
            with_mark(&root.rounded(4).written(9), lang)
        ),
    }
}

/// `0.5 × √18 × √2 = 3`
pub fn area(working: &AreaWorking, lang: Lang) -> String {
    let (base, height) = (length(&working.base, lang), length(&working.height, lang));
    let (half, area) = (with_mark("0.5", lang), working.area.exact(lang));
    format!("{half} × {base} × {height} = {area}")
}

/// `2 + 2.5 + 1.5 = 6`
pub fn sum(areas: &Areas, lang: Lang) -> String {
    let [_, blue, green, yellow] = areas.parts.each_ref().map(|part| part.area.exact(lang));
    let sum = areas.sum.exact(lang);
    format!("{blue} + {green} + {yellow} = {sum}")
}

/// How the areas show where P is.
pub fn conclusion(areas: &Areas, location: Location, lang: Lang) -> String {
    let is_flat = areas.red().is_zero();
    let sentence = match location {
        Location::Inside => NONE_IS_ZERO,
        Location::Boundary if is_flat => BETWEEN,
        Location::Boundary => ONE_IS_ZERO,
        Location::Outside if areas.excess.is_zero() => BEYOND,
        Location::Outside => MORE,
    };
    let place = lang.say(place_name(location));
    lang.fill(sentence, &[&place]).to_string()
}
