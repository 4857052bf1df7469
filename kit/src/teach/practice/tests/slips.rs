//! Students who make one slip, worked in `f64`, against the slips that the feedback names.

use std::collections::BTreeSet;

use super::oracle::{place, whole_points};
use super::*;
use crate::plain_vectors::{Xy, cross, dot, minus};

const SEEDS: u64 = 100;
/// The tick of a bullet that does not hit.
const NEVER: f64 = f64::INFINITY;

/// A slip, by the opening words of its feedback, and what it gives in each field for a number.
type Sheet = (&'static str, Vec<f64>);

fn length([x, y]: Xy) -> f64 {
    x.hypot(y)
}

/// The right answers, and a sheet for each way to make each slip.
fn sheets(level: &Level, problem: &Problem) -> (Vec<f64>, Vec<Sheet>) {
    let [a, b, c, p, _] = whole_points(problem).map(|point| point.map(|number| number as f64));
    match level.name {
        "vector" => vector_sheets(a, b),
        "projection" => projection_sheets(a, b, p),
        "areas" => area_sheets([[a, b, c], [a, b, p], [b, c, p], [c, a, p]]),
        "sides" => side_sheets(
            [(a, b), (b, c), (c, a)].map(|(from, to)| [minus(to, from), minus(p, from)]),
        ),
        _ => shot_sheets(problem),
    }
}

fn vector_sheets(a: Xy, b: Xy) -> (Vec<f64>, Vec<Sheet>) {
    let [x, y] = minus(b, a);
    let of = |vector: Xy| vec![vector[0], vector[1], length(vector)];
    let slips = vec![
        ("A − B", of([-x, -y])),
        ("A + B", of([a[0] + b[0], a[1] + b[1]])),
        ("x² + y²", vec![x, y, x * x + y * y]),
        ("Adding the two sides", vec![x, y, x.abs() + y.abs()]),
    ];
    (of([x, y]), slips)
}

fn projection_sheets(a: Xy, b: Xy, p: Xy) -> (Vec<f64>, Vec<Sheet>) {
    let (ab, ap) = (minus(b, a), minus(p, a));
    let work = |side: Xy, base: Xy, product: f64, divisor: f64| {
        let [x, y] = base.map(|part| part * product / divisor);
        let all = [
            product,
            product / divisor,
            x,
            y,
            length(minus(side, [x, y])),
        ];
        Vec::from_iter(all.into_iter().take_while(|number| number.is_finite()))
    };
    let of_vectors = |side, base| work(side, base, dot(side, base), dot(base, base));
    let of_product = |product| work(ap, ab, product, dot(ab, ab));
    let right = of_vectors(ap, ab);
    let slips = vec![
        ("Using the point P", of_vectors(p, ab)),
        ("Using the point B", of_vectors(ap, b)),
        ("Using the points P and B", of_vectors(p, b)),
        (
            "Crossing the products",
            of_product(ap[0] * ab[1] + ap[1] * ab[0]),
        ),
        ("Multiplying each x", of_product(cross(ap, ab))),
        ("Multiplying each x", of_product(cross(ab, ap))),
        (
            "Dividing by the length",
            work(ap, ab, dot(ap, ab), length(ab)),
        ),
        ("Measuring all of AP", [&right[..4], &[length(ap)]].concat()),
    ];
    (right, slips)
}

fn area_sheets(triangles: [[Xy; 3]; 4]) -> (Vec<f64>, Vec<Sheet>) {
    let right = triangles.map(|[u, v, w]| cross(minus(v, u), minus(w, u)).abs() / 2.0);
    let mut slips = vec![
        ("Base × height", right.map(|area| 2.0 * area).into()),
        ("Keeping a minus sign", right.map(|area| -area).into()),
    ];
    for at in 0..3 {
        let with_a_side = |corners: [Xy; 3]| {
            let [base, side] = [1, 2].map(|offset| minus(corners[(at + offset) % 3], corners[at]));
            length(base) * length(side) / 2.0
        };
        slips.push(("Taking a side", triangles.map(with_a_side).into()));
    }
    (right.into(), slips)
}

fn side_sheets(pairs: [[Xy; 2]; 3]) -> (Vec<f64>, Vec<Sheet>) {
    let each =
        |product: fn(Xy, Xy) -> f64| Vec::from(pairs.map(|[edge, to_p]| product(edge, to_p)));
    let slips = vec![
        ("Reversing the order", each(|edge, to_p| cross(to_p, edge))),
        ("The dot product", each(dot)),
        (
            "Adding in place of subtracting",
            each(|[x, y], [u, v]| x * v + y * u),
        ),
    ];
    (each(cross), slips)
}

fn shot_sheets(problem: &Problem) -> (Vec<f64>, Vec<Sheet>) {
    let [a, b, c, p, velocity] = whole_points(problem);
    // The first time at which the bullet is in one of these places, in steps of 1 / `parts` of a tick.
    let first = |parts: i64, places: &[&str]| {
        let corners = [a, b, c].map(|corner| corner.map(|number| number * parts));
        let at = |time: i64| [0, 1].map(|axis| p[axis] * parts + time * velocity[axis]);
        let time = (0..40 * parts).find(|&time| places.contains(&place(corners, at(time))));
        time.map_or(NEVER, |time| time as f64 / parts as f64)
    };
    let [tick, meeting] = [1, 1000].map(|parts| first(parts, &["inside", "boundary"]));
    let mut slips = match tick {
        NEVER => vec![
            ("Rounding the time", meeting.floor()),
            ("Rounding the time", meeting.ceil()),
        ],
        _ => vec![
            ("Stopping one tick early", tick - 1.0),
            ("Counting P as tick 1", tick + 1.0),
            ("Leaving out the edges", first(1, &["inside"])),
        ],
    };
    slips.extend((meeting != tick).then_some(("Following the path", meeting)));
    (
        vec![tick],
        slips
            .into_iter()
            .map(|(slip, tick)| (slip, vec![tick]))
            .collect(),
    )
}

fn typed(number: f64, places: usize) -> String {
    match number {
        NEVER => "never".into(),
        _ => format!("{number:.places$}"),
    }
}

/// Whether a typed text stands for this number.
fn is(text: &str, number: f64) -> bool {
    text.parse().map_or(number == NEVER, |typed: f64| {
        (typed - number).abs() <= 0.005 + 1e-12
    })
}

/// The slips that each field's feedback names. Each must be said to give the number in that field.
fn named(
    level: &Level,
    problem: &Problem,
    texts: &[String],
    slips: &[Sheet],
) -> Vec<BTreeSet<&'static str>> {
    let marks = mark(&|theirs| (level.parts)(problem, theirs), texts);
    let in_field = |(mark, text): (&Option<Mark>, &String)| {
        let words = mark
            .as_ref()
            .map(|mark| mark.words(Lang::English))
            .unwrap_or_default();
        let name = |line: &str| {
            let (_, given) = line.split_once(" gives ")?;
            let number = given
                .trim_start_matches("about ")
                .split(' ')
                .next()?
                .replace('−', "-");
            let number = number.trim_end_matches(['.', ',']).parse().unwrap_or(NEVER);
            assert!(is(text, number), "{text}: {line}");
            Some(
                slips
                    .iter()
                    .find(|(slip, _)| line.starts_with(slip))
                    .expect(line)
                    .0,
            )
        };
        words.lines().filter_map(name).collect()
    };
    marks.iter().zip(texts).map(in_field).collect()
}

fn for_each_slip(check: impl Fn(&Level, &Problem, &[f64], &Sheet, &[Sheet])) {
    for level in LEVELS {
        for (seed, number) in (0..SEEDS).flat_map(|seed| (0..3).map(move |number| (seed, number))) {
            let problem = made_up(level, seed, number);
            let (right, slips) = sheets(level, &problem);
            for sheet in &slips {
                check(level, &problem, &right, sheet, &slips);
            }
        }
    }
}

/// Whether some way of making the slip gives this text in this field.
fn gives(slips: &[Sheet], slip: &str, field: usize, text: &str) -> bool {
    let ways = slips.iter().filter(|(name, _)| *name == slip);
    ways.filter_map(|(_, numbers)| numbers.get(field))
        .any(|&number| is(text, number))
}

#[test]
fn a_slip_in_every_field_is_named_and_none_that_gives_other_numbers() {
    for_each_slip(|level, problem, right, (slip, numbers), slips| {
        for places in [2, 6] {
            let texts = Vec::from_iter(numbers.iter().map(|&number| typed(number, places)));
            let named = named(level, problem, &texts, slips);
            let case = format!(
                "{level:?} {}: {slip} {texts:?} {named:?}",
                level.givens(problem, Lang::English)
            );
            if let Some(first_wrong) =
                (0..texts.len()).find(|&field| !is(&texts[field], right[field]))
            {
                assert!(named[first_wrong].contains(slip), "{case}");
            }
            for other in named.iter().flatten() {
                let mut fields = texts.iter().enumerate();
                assert!(
                    fields.all(|(field, text)| gives(slips, other, field, text)),
                    "{case}"
                );
            }
        }
    });
}

#[test]
fn a_field_by_itself_names_each_slip_that_gives_its_number() {
    for_each_slip(|level, problem, right, (_, numbers), slips| {
        // A vector's length is worked from the student's own x and y, and here there are none.
        let is_known = |slip: &str, field| !(slip == "A + B" && field == 2);
        for (field, &number) in numbers.iter().enumerate() {
            let text = typed(number, 6);
            let names = slips.iter().map(|&(slip, _)| slip);
            let expected = BTreeSet::from_iter(names.filter(|slip| {
                is_known(slip, field)
                    && gives(slips, slip, field, &text)
                    && !is(&text, right[field])
            }));
            let texts = [vec![String::new(); field], vec![text]].concat();
            assert_eq!(
                named(level, problem, &texts, slips)[field],
                expected,
                "{level:?} {problem:?} {texts:?}"
            );
        }
    });
}
