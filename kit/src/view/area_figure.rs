//! The article's figure of the area test, for the overlay and the lesson. It is drawn from the
//! working that the test returned, so nothing here computes an area.

use super::figure::Figure;
use super::theme::{DARK, Theme};
use crate::words::{Phrase, phrase};
use segitiga::draw::Colour;
use segitiga::math::{AreaTest, AreaWorking, Bounds, Triangle, Vec2};

/// The article's names for these vectors, which are the same in both languages.
pub const PROJECTION: &str = "Vektor_Proyeksi";
pub const HEIGHT: &str = "Vektor_Tinggi";

/// One of the three small triangles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SmallTriangle {
    Blue,
    Green,
    Yellow,
}

impl SmallTriangle {
    pub const ALL: [Self; 3] = [Self::Blue, Self::Green, Self::Yellow];
    /// The choices of whose vectors to show, in the order that the keyboard shortcut cycles
    /// through.
    pub const OPTIONS: [Option<Self>; 4] = [
        None,
        Some(Self::Blue),
        Some(Self::Green),
        Some(Self::Yellow),
    ];
    pub const OPTION_NAMES: [Phrase; 4] = [
        phrase("None"),
        phrase("Blue"),
        phrase("Green"),
        phrase("Yellow"),
    ];

    pub fn name(self) -> &'static str {
        ["ABP", "BCP", "CAP"][self as usize]
    }

    /// The article's names for the vector along the base, and the vector to P.
    pub fn vector_names(self) -> [&'static str; 2] {
        match self {
            Self::Blue => ["VektorAB", "Vektor_AP"],
            Self::Green => ["VektorBC", "Vektor_BP"],
            Self::Yellow => ["VektorCA", "Vektor_CP"],
        }
    }

    pub fn colour(self, theme: Theme) -> Colour {
        [theme.blue, theme.green, theme.yellow][self as usize]
    }

    pub fn working(self, test: &AreaTest) -> AreaWorking {
        [test.blue, test.green, test.yellow][self as usize]
    }
}

/// Draws the three small triangles and the red one. The `construction` triangle shows its vectors
/// too.
pub fn draw(
    figure: &mut Figure<'_>,
    test: &AreaTest,
    p: Vec2,
    construction: Option<SmallTriangle>,
) {
    let theme = figure.theme;
    let whole = Triangle::new(test.blue.origin, test.green.origin, test.yellow.origin);
    for (part, (from, to)) in SmallTriangle::ALL.into_iter().zip(whole.edges()) {
        let is_dimmed = construction.is_some_and(|shown| shown != part);
        let opacity = if is_dimmed {
            0.14
        } else if construction.is_some() {
            0.3
        } else {
            0.5
        };
        figure.fill(&[from, to, p], part.colour(DARK).faded(opacity));
        figure.line(
            from,
            p,
            1.7,
            theme.text.faded(if is_dimmed { 0.35 } else { 0.8 }),
        );
        if construction.is_some() {
            continue;
        }
        let working = part.working(test);
        if working.height.length() > figure.units(72.0) {
            let middle = Triangle::new(from, to, p).centroid();
            figure.label(middle, Vec2::ZERO, part.colour(theme), part.name());
        } else {
            // The triangle is too thin to hold its name, so the name goes beside its base.
            let middle = from.lerp(to, 0.5);
            let outward = (middle - whole.centroid()).project_onto(working.base.perp());
            figure.label(middle, outward, part.colour(theme), part.name());
        }
    }
    figure.outline(&whole.corners(), 2.4, theme.red);
    if let Some(part) = construction {
        // The vectors' long names would hide a small triangle, so they are kept outside it.
        let Bounds { min, max } = whole.map(|corner| figure.camera.to_canvas(corner)).bounds();
        if min.distance(max) < 260.0 && !figure.is_small() {
            figure.keep_clear(Bounds::new(min, max));
        }
        draw_construction(figure, part, part.working(test), p);
    }
}

/// Draws the base, the vector to P, its projection on the base, and the height.
fn draw_construction(figure: &mut Figure<'_>, part: SmallTriangle, working: AreaWorking, p: Vec2) {
    let AreaWorking {
        origin,
        base,
        projection,
        height,
        ..
    } = working;
    let theme = figure.theme;
    let [base_name, side_name] = part.vector_names();
    let foot = origin + projection;
    // With P on the base, the height is zero and gives no direction.
    let away = if height == Vec2::ZERO {
        -base.perp()
    } else {
        -height
    };

    figure.dashed_line(origin, foot, 1.5, theme.quiet);
    figure.right_angle(foot, -projection, height);
    figure.arrow(origin, origin + base, 4.0, part.colour(theme));
    figure.arrow(origin, p, 3.5, theme.magenta);
    figure.arrow(origin, foot, 6.0, theme.accent);
    figure.arrow(foot, p, 3.5, theme.text);
    figure.label(origin.lerp(foot, 0.5), away, theme.accent, PROJECTION);
    figure.label(foot.lerp(p, 0.5), projection, theme.text, HEIGHT);
    figure.label(origin + base * 0.8, away, part.colour(theme), base_name);
    figure.label(
        origin.lerp(p, 0.5),
        height - projection,
        theme.magenta,
        side_name,
    );
}
