//! The worked answer that `segitiga check` prints for one point.

use std::fmt::{self, Display, Formatter};

use crate::math::{
    AngleTest, AreaTest, AreaWorking, Contact, Location, Triangle, Vec2, orientation,
};
use crate::sim::Collision;
use crate::words::{Lang, Phrase, phrase};
use crate::words::{location_name, test_name};

const GIVEN: Phrase = phrase(
    "Triangle A = {}, B = {}, C = {}; point P = {}",
    "Segitiga A = {}, B = {}, C = {}; titik P = {}",
);
const PART: Phrase = phrase(
    "{} triangle {}, on base {}",
    "Segitiga {} {}, dengan alas {}",
);
const COLOURS: [Phrase; 4] = [
    phrase("Red", "merah"),
    phrase("Blue", "biru"),
    phrase("Green", "hijau"),
    phrase("Yellow", "kuning"),
];
const VECTORS: Phrase = phrase(
    "  vectors     {} = {}, {} = {}",
    "  vektor      {} = {}, {} = {}",
);
const PROJECTION: Phrase = phrase(
    "  projection  of {} on {} = {}",
    "  proyeksi    {} pada {} = {}",
);
const HEIGHT: Phrase = phrase(
    "  height      |{} - projection| = |{}| = {}",
    "  tinggi      |{} - proyeksi| = |{}| = {}",
);
const AREA: Phrase = phrase(
    "  area        0.5 x {} x {} = {}",
    "  luas        0,5 x {} x {} = {}",
);
const NO_BASE: Phrase = phrase(
    "  no area: the base has no length to project on",
    "  luas tak terhitung: panjang alasnya 0",
);
const NO_SQUARE: Phrase = phrase(
    "  no area: a square does not fit in an f32",
    "  luas tak terhitung: ada kuadrat yang tidak muat dalam f32",
);
const SUM: Phrase = phrase(
    "Blue + green + yellow = {} + {} + {} = {}",
    "Biru + hijau + kuning = {} + {} + {} = {}",
);
const AGAINST: Phrase = phrase(
    "Red = {}; difference {}; tolerance {}",
    "Merah = {}; selisih {}; toleransi {}",
);
const ANGLES: Phrase = phrase(
    "Angles in degrees, with tolerance {}",
    "Sudut dalam derajat, dengan toleransi {}",
);
const AT_CORNER: Phrase = phrase(
    "  at {}: {} + {} = {}, against {}",
    "  di {}: {} + {} = {}, dibanding {}",
);
const ON_CORNER: Phrase = phrase(
    "  at {}: P is on this corner, which counts",
    "  di {}: P berada di titik sudut ini, jadi dianggap pas",
);
const VERDICTS: Phrase = phrase("Verdicts", "Hasil");
const CONTACT: Phrase = phrase(
    "hit, at t = {} of the way to Q = {}, at {}",
    "kena, pada t = {} sepanjang langkah ke Q = {}, di {}",
);

const EQUAL_CORNERS: Phrase = phrase(
    "The area and angle tests miss because two corners are equal: a side of no length gives no projection and no angle.",
    "Uji luas dan uji sudut meleset karena dua titik sudut berimpit: sisi yang panjangnya 0 tidak menghasilkan proyeksi maupun sudut.",
);
const NOT_FINITE: Phrase = phrase(
    "The area test misses because it cannot work out an area: the numbers are too small or too large to square in an f32.",
    "Uji luas meleset karena luasnya tak terhitung: bilangannya terlalu kecil atau terlalu besar untuk dikuadratkan dalam f32.",
);
const FLAT: Phrase = phrase(
    "The area test is wrong because the corners are collinear: on or near their line every area is about 0, even beyond the ends.",
    "Uji luas keliru karena ketiga titik sudut segaris: di sepanjang garis itu semua luas hampir 0, bahkan di luar kedua ujungnya.",
);
const HALO: Phrase = phrase(
    "The area test is wrong because P is outside, but the extra area is within the tolerance of {}. The tolerance makes a halo round the triangle, and the smaller the triangle, the wider the halo.",
    "Uji luas keliru karena P memang di luar, tetapi kelebihan luasnya masih dalam toleransi {}. Toleransi membentuk halo di sekeliling segitiga; makin kecil segitiganya, makin lebar halonya.",
);
const HIDDEN: Phrase = phrase(
    "The area test is wrong because rounding in f32 hides the area by which P is outside.",
    "Uji luas keliru karena pembulatan f32 menutupi kelebihan luas yang menandakan P di luar.",
);
const ROUNDING: Phrase = phrase(
    "The area test is wrong because of rounding: on paper the areas add up, but in f32 they are {} apart, which is more than the tolerance.",
    "Uji luas keliru karena pembulatan: di atas kertas jumlah luasnya sama, tetapi dalam f32 selisihnya {}, melebihi toleransi.",
);
const ANGLE_HALO: Phrase = phrase(
    "The angle test is wrong because P is outside by so small an angle that its tolerance forgives it.",
    "Uji sudut keliru karena P memang di luar, tetapi kelebihan sudutnya masih dalam toleransi.",
);
const NO_ANGLE: Phrase = phrase(
    "The angle test misses because it cannot measure an angle: a side is too long for an f32.",
    "Uji sudut meleset karena sudutnya tak terukur: ada sisi yang terlalu panjang untuk f32.",
);
const TUNNELLING: Phrase = phrase(
    "Only the swept test sees this, because P and Q are both outside and the step between them crosses the triangle. That is tunnelling.",
    "Hanya uji sapuan yang mendeteksi tabrakan ini, karena P dan Q sama-sama di luar, sedangkan langkah di antaranya memotong segitiga. Inilah tunnelling (peluru menembus).",
);
const ENTERS: Phrase = phrase(
    "The swept test hits because the step ends in the triangle; the other tests look only at P.",
    "Uji sapuan kena karena langkahnya berakhir di dalam segitiga; uji yang lain hanya melihat P.",
);

/// Every method's answer for one point, or one step.
pub struct Answers {
    triangle: Triangle,
    p: Vec2,
    pub area: AreaTest,
    pub angle: AngleTest,
    pub exact: Location,
    /// The step's end, if there is one, and its contact.
    pub swept: Option<(Vec2, Option<Contact>)>,
}

impl Answers {
    pub fn new(triangle: Triangle, p: Vec2, q: Option<Vec2>, tolerance: f32) -> Self {
        Self {
            triangle,
            p,
            area: triangle.area_test(p, tolerance),
            angle: triangle.angle_test(p, AngleTest::USUAL_TOLERANCE),
            exact: triangle.exact_test(p),
            swept: q.map(|q| (q, triangle.swept_test(p, q))),
        }
    }

    pub fn worked(&self, lang: Lang) -> impl Display {
        fmt::from_fn(move |out| {
            let mut sheet = Sheet { out, lang };
            let [a, b, c, p] = [self.triangle.a, self.triangle.b, self.triangle.c, self.p]
                .map(|point| sheet.point(point));
            sheet.line(GIVEN, &[&a, &b, &c, &p])?;
            sheet.areas(&self.area)?;
            sheet.angles(self)?;
            sheet.verdicts(self)?;
            self.disagreements()
                .try_for_each(|(why, number)| sheet.paragraph(why, &[&lang.exact(number)]))
        })
    }

    /// A sentence for each method that differs from the exact test, and the number that it may quote.
    fn disagreements(&self) -> impl Iterator<Item = (Phrase, f32)> {
        let (truth, area) = (self.exact.is_hit(), &self.area);
        let difference = (area.sum - area.red.area).abs();
        let true_sum: f64 = self
            .triangle
            .edges()
            .iter()
            .map(|&(from, to)| orientation(from, to, self.p).abs() / 2.0)
            .sum();
        let true_excess =
            true_sum - orientation(self.triangle.a, self.triangle.b, self.triangle.c).abs() / 2.0;
        let has_equal_corners = self.triangle.has_equal_corners();
        let about_area = (area.hit != truth).then(|| match truth {
            true if has_equal_corners => (EQUAL_CORNERS, 0.0),
            true if !difference.is_finite() => (NOT_FINITE, 0.0),
            true => (ROUNDING, difference),
            false if self.triangle.is_degenerate() => (FLAT, 0.0),
            false if area.tolerance > 0.0 && true_excess <= area.tolerance.into() => {
                (HALO, area.tolerance)
            }
            false => (HIDDEN, 0.0),
        });
        let about_angle = (self.angle.hit != truth && !has_equal_corners).then_some(if truth {
            NO_ANGLE
        } else {
            ANGLE_HALO
        });
        let about_step = match self.swept {
            Some((q, Some(_))) if !truth => Some(if self.triangle.exact_test(q).is_hit() {
                ENTERS
            } else {
                TUNNELLING
            }),
            _ => None,
        };
        about_area.into_iter().chain(
            [about_angle, about_step]
                .into_iter()
                .flatten()
                .map(|why| (why, 0.0)),
        )
    }
}

struct Sheet<'a, 'b> {
    out: &'a mut Formatter<'b>,
    lang: Lang,
}

impl Sheet<'_, '_> {
    fn line(&mut self, phrase: Phrase, values: &[&dyn Display]) -> fmt::Result {
        writeln!(self.out, "{}", self.lang.fill(phrase, values))
    }

    fn paragraph(&mut self, phrase: Phrase, values: &[&dyn Display]) -> fmt::Result {
        writeln!(self.out)?;
        self.line(phrase, values)
    }

    fn point(&self, point: Vec2) -> String {
        self.lang
            .pair(self.lang.exact(point.x), self.lang.exact(point.y))
    }

    fn areas(&mut self, test: &AreaTest) -> fmt::Result {
        let lang = self.lang;
        let parts = [
            ("ABC", "BC", "BA", test.red),
            ("ABP", "AB", "AP", test.blue),
            ("BCP", "BC", "BP", test.green),
            ("CAP", "CA", "CP", test.yellow),
        ];
        for (colour, (name, base, side, working)) in COLOURS.into_iter().zip(parts) {
            self.paragraph(PART, &[&lang.say(colour), &name, &base])?;
            self.area(base, side, &working)?;
        }
        let [blue, green, yellow, sum, red, difference, tolerance] = [
            test.blue.area,
            test.green.area,
            test.yellow.area,
            test.sum,
            test.red.area,
            (test.sum - test.red.area).abs(),
            test.tolerance,
        ]
        .map(|number| lang.exact(number));
        self.paragraph(SUM, &[&blue, &green, &yellow, &sum])?;
        self.line(AGAINST, &[&red, &difference, &tolerance])
    }

    fn area(&mut self, base: &str, side: &str, working: &AreaWorking) -> fmt::Result {
        self.line(
            VECTORS,
            &[
                &base,
                &self.point(working.base),
                &side,
                &self.point(working.side),
            ],
        )?;
        if !working.area.is_finite() {
            return self.line(
                if working.base == Vec2::ZERO {
                    NO_BASE
                } else {
                    NO_SQUARE
                },
                &[],
            );
        }
        let [length, height, area] = [working.base.length(), working.height.length(), working.area]
            .map(|number| self.lang.exact(number));
        self.line(PROJECTION, &[&side, &base, &self.point(working.projection)])?;
        self.line(HEIGHT, &[&side, &self.point(working.height), &height])?;
        self.line(AREA, &[&length, &height, &area])
    }

    fn angles(&mut self, answers: &Answers) -> fmt::Result {
        let lang = self.lang;
        self.paragraph(ANGLES, &[&lang.exact(AngleTest::USUAL_TOLERANCE)])?;
        let corners = ["A", "B", "C"].into_iter().zip(answers.triangle.corners());
        corners
            .zip(answers.angle.corners)
            .try_for_each(|((name, point), corner)| {
                if point == answers.p && corner.adds_up {
                    return self.line(ON_CORNER, &[&name]);
                }
                let [first, second, sum, whole] = [
                    corner.first,
                    corner.second,
                    corner.first + corner.second,
                    corner.whole,
                ]
                .map(|angle| lang.exact(angle));
                self.line(AT_CORNER, &[&name, &first, &second, &sum, &whole])
            })
    }

    fn verdicts(&mut self, answers: &Answers) -> fmt::Result {
        let lang = self.lang;
        let swept = answers.swept.map(|(q, contact)| match contact {
            Some(contact) => lang
                .fill(
                    CONTACT,
                    &[
                        &lang.exact(contact.t),
                        &self.point(q),
                        &self.point(contact.point),
                    ],
                )
                .to_string(),
            None => lang.verdict(false).to_owned(),
        });
        let verdicts = [
            lang.verdict(answers.area.hit),
            lang.verdict(answers.angle.hit),
            lang.say(location_name(answers.exact)),
        ];
        self.paragraph(VERDICTS, &[])?;
        let mut rows = Collision::ALL
            .into_iter()
            .zip(verdicts.into_iter().chain(swept.as_deref()));
        rows.try_for_each(|(test, verdict)| {
            writeln!(self.out, "  {:7} {verdict}", lang.say(test_name(test)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vec2;

    fn worked(n: [f32; 8], q: Option<Vec2>, tolerance: f32, lang: Lang) -> String {
        let triangle = Triangle::new(vec2(n[0], n[1]), vec2(n[2], n[3]), vec2(n[4], n[5]));
        Answers::new(triangle, vec2(n[6], n[7]), q, tolerance)
            .worked(lang)
            .to_string()
    }

    #[test]
    fn it_shows_the_working_in_both_languages() {
        let homework = [0.0, 0.0, 4.0, 0.0, 0.0, 3.0, 1.0, 1.0];
        let english = worked(homework, None, 0.5, Lang::English);
        for line in [
            "AB = (4, 0), AP = (1, 1)",
            "of AP on AB = (1, 0)",
            "|(0, 1)| = 1",
            "0.5 x 4 x 1 = 2",
            "45 + 45 = 90",
            "exact   inside",
        ] {
            assert!(english.contains(line), "{line} is not in {english}");
        }
        assert!(!english.contains("because"));
        let on_a = [0.0, 0.0, 4.0, 0.0, 0.0, 3.0, 0.0, 0.0];
        assert!(worked(on_a, None, 0.5, Lang::English).contains("at A: P is on this corner"));
        assert!(
            worked(homework, None, 0.5, Lang::Indonesian).contains("luas        0,5 x 3 x 1 = 1,5")
        );
    }

    #[test]
    fn each_disagreement_gets_its_own_reason() {
        for (numbers, q, tolerance, reason) in [
            ([0.0, 0.0, 0.1, 0.0, 0.0, 0.1, 0.5, 0.5], None, 0.5, "halo"),
            (
                [0.0, 0.0, 1.0, 1.0, 2.0, 2.0, 100.0, 100.0],
                None,
                0.5,
                "collinear",
            ),
            (
                [25.0, 225.0, 225.0, 225.0, 225.0, 475.0, 200.0, 250.0],
                None,
                0.0,
                "because of rounding",
            ),
            ([3.0; 8], None, 0.5, "two corners are equal"),
            (
                [0.0, 0.0, 900.0, 0.0, 0.0, 900.0, 450.0, -0.01],
                None,
                0.5,
                "so small an angle",
            ),
            (
                [25.0, 225.0, 225.0, 225.0, 225.0, 475.0, 235.0, 465.0],
                Some(vec2(210.0, 465.0)),
                0.5,
                "tunnelling",
            ),
        ] {
            let text = worked(numbers, q, tolerance, Lang::English);
            assert!(
                text.contains(reason) && !text.contains("NaN"),
                "{reason} is not in {text}"
            );
            assert!(text.ends_with(".\n"), "{text}");
        }
    }
}
