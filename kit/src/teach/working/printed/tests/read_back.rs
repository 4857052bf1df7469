//! Reads the printed working back: every `=` holds, and every reason is true of its case.

use std::collections::BTreeSet;

use fastrand::Rng;
use num_rational::BigRational as Exact;
use num_traits::{Signed, Zero};

use super::calculator::{self, Names, Point, Value, location, number, touches};
use super::{figure, printed};
use crate::paper::TypedFigure;
use crate::words::Lang;
use crate::words::typed::Typed;

/// Points on a small grid, so that many lie in line. The grid's unit and place vary.
fn random_figure(random: &mut Rng) -> TypedFigure {
    let reach = [2, 2, 9, 9_000][random.usize(..4)];
    let exponent = [0, 0, 0, -1, -1, -3, -9, -30, 20][random.usize(..9)];
    let offset = [0, 0, 0, 1_000, 50_000_001][random.usize(..5)];
    let mut points = [(); 5].map(|_| [(); 2].map(|_| 10 * random.i64(-reach..=reach)));
    // Half the time P is on the line BC, or one unit off it.
    if random.bool() {
        let (tenths, [_, b, c, ..]) = (random.i64(-2..13), points);
        points[3] = [0, 1].map(|axis| b[axis] + (c[axis] - b[axis]) * tenths / 10);
        points[3][0] += random.i64(0..=1);
    }
    let [a, b, c, p, q] = points.map(|[x, y]| format!("{}e{exponent},{y}e{exponent}", x + offset));
    figure(
        &[a, b, c].join(","),
        &p,
        if random.bool() { &q } else { "" },
    )
}

/// A, B, C, P and Q, where Q is P if there is no step.
fn points(figure: &TypedFigure, read: impl Fn(&Typed) -> Exact) -> ([Point; 3], Point, Point) {
    let point = |xy: &[Typed]| [read(&xy[0]), read(&xy[1])];
    let corners = [0, 2, 4].map(|at| point(&figure.triangle[at..]));
    let q = figure.q.as_ref().unwrap_or(&figure.p);
    (corners, point(&figure.p), point(q))
}

fn as_typed(typed: &Typed) -> Exact {
    number(typed.digits())
}

fn exactly(in_f32: f32) -> Exact {
    Exact::from_float(in_f32).unwrap()
}

/// Checks `left = middle ≈ right`, and gives a name on the left its value.
fn check_chain(chain: &str, names: &mut Names) {
    let (exact, rounded) = chain.split_once(" ≈ ").unwrap_or((chain, ""));
    let sides: Vec<&str> = exact.split(" = ").collect();
    let values = sides
        .iter()
        .filter_map(|side| calculator::value(side, names));
    let values: Vec<Value> = values.collect();
    assert!(values.len() + 1 >= sides.len(), "{chain} has unknown names");
    assert!(values.iter().all(|value| *value == values[0]), "{chain}");
    if !rounded.is_empty() {
        let rounded = calculator::value(rounded, names).unwrap();
        assert!(rounded.is_near(&values[0]), "{chain}");
    }
    if sides[0].starts_with("of ") {
        names.insert("projection".into(), values[0].clone());
    }
}

/// Checks every equation, and returns how many there were.
fn check_equations(text: &str, figure: &TypedFigure) -> usize {
    let ([a, b, c], p, _) = points(figure, as_typed);
    let mut names = Names::new();
    let named = [("A", &a), ("B", &b), ("C", &c), ("P", &p)];
    for (first, [x, y]) in named {
        for (second, [u, v]) in named {
            names.insert(format!("{first}{second}"), Value::Vector(u - x, v - y));
        }
    }
    let mut chains = Vec::new();
    for line in text.lines().filter(|line| line.contains(['=', '≈'])) {
        if let Some(angles) = line.strip_prefix("  at ") {
            chains.extend(angles[3..].split(", against").next());
        } else if let Some(vectors) = line.strip_prefix("  vectors") {
            chains.extend(vectors.trim().split_inclusive("), "));
        } else if let Some(sum) = line.strip_prefix("Blue + green + yellow = ") {
            chains.push(sum);
        } else if line.starts_with("  ") && !line.starts_with("  swept") {
            chains.push(&line[15..]);
        }
    }
    for chain in &chains {
        check_chain(chain.trim_end_matches(", "), &mut names);
    }
    chains.len()
}

/// The claims that the text makes, each with whether it is true.
fn claims(text: &str, figure: &TypedFigure, tolerance: &str) -> Vec<(&'static str, bool)> {
    let (corners, p, q) = points(figure, as_typed);
    let (stored_corners, stored_p, stored_q) = points(figure, |typed| exactly(typed.to_f32()));
    let (on_paper, stored) = (location(&corners, &p), location(&stored_corners, &stored_p));
    let touch = touches(&corners, &p, &q);
    let stored_touch = touches(&stored_corners, &stored_p, &stored_q);
    let is_outside = on_paper == "outside";
    let is_flat = calculator::shoelace(&corners[0], &corners[1], &corners[2]).is_zero();
    let excess = calculator::excess(&corners, &p);

    let in_f32 = figure.to_f32();
    let test = in_f32
        .triangle
        .area_test(in_f32.p, tolerance.parse().unwrap());
    let is_finite = (test.sum - test.red.area).is_finite();
    let tolerance = number(tolerance);
    let is_apart = is_finite && (exactly(test.sum) - exactly(test.red.area)).abs() > tolerance;
    let angles_hit = in_f32.triangle.angle_test(in_f32.p, 0.01).hit;
    let [a, b, c] = &stored_corners;
    let has_equal_corners = a == b || b == c || c == a;
    let is_wrong_hit = test.hit && is_outside;
    let is_wrong_miss = !test.hit && !is_outside;
    let q_is_outside = location(&corners, &q) == "outside";
    let area_reasons = [
        "The area test",
        "The area and angle",
        "tolerance rounds too",
    ];

    let mut claims = vec![
        ("more than the whole", excess.is_positive()),
        ("none of them is 0, so P is inside", on_paper == "inside"),
        (
            "is 0, so P is on the edge",
            on_paper == "boundary" && !is_flat,
        ),
        ("P is not beyond", is_flat && !is_outside),
        ("P is beyond", is_flat && excess.is_zero() && is_outside),
        ("first touches", touch),
        ("does not touch", !touch),
        ("On paper P is", on_paper != stored),
        ("corners are equal", is_wrong_miss && has_equal_corners),
        ("cannot work out an area", is_wrong_miss && !is_finite),
        ("because of rounding", is_wrong_miss && is_apart),
        ("corners are on one line", is_wrong_hit && is_flat),
        (
            "makes a halo",
            is_wrong_hit && !is_flat && excess <= tolerance,
        ),
        (
            "rounding hides",
            is_wrong_hit && excess > tolerance && !is_apart,
        ),
        ("tolerance rounds too", test.hit && is_apart),
        (
            "it too is given",
            angles_hit == is_outside && on_paper != stored,
        ),
        ("angles add up to within", angles_hit && is_outside),
        ("On paper the swept test", touch != stored_touch),
        ("tunnelling", touch && is_outside && q_is_outside),
        ("step ends in the triangle", is_outside && !q_is_outside),
    ];
    claims.retain(|(words, _)| text.contains(words));

    assert!(text.contains(&format!("  paper   {on_paper}\n")));
    assert!(text.contains(&format!("  exact   {stored}\n")));
    assert_eq!(text.contains("On paper P is"), on_paper != stored);
    assert!(!text.contains("a side is too long"), "none here is");
    if is_wrong_hit || is_wrong_miss {
        assert!(area_reasons.iter().any(|reason| text.contains(reason)));
    }
    if let Some((_, after)) = text.split_once("cannot hold ") {
        for named in after.split(',').next().unwrap().split(" and ") {
            assert_ne!(number(named), exactly(named.parse().unwrap()));
        }
    }
    let differs = on_paper != stored || touch != stored_touch;
    assert_eq!(figure.differs_on_paper(), differs);
    claims
}

/// A whole tolerance that is a little less than the difference in `f32`.
fn just_too_small(figure: &TypedFigure) -> String {
    let in_f32 = figure.to_f32();
    let test = in_f32.triangle.area_test(in_f32.p, 0.0);
    ((0.75 * (test.sum - test.red.area).abs()) as u16).to_string()
}

#[test]
fn every_equation_holds_and_every_reason_is_true() {
    let mut random = Rng::with_seed(7);
    let (mut equations, mut seen) = (0, BTreeSet::new());
    for _ in 0..1_000 {
        let figure = random_figure(&mut random);
        let tolerance = ["0.5", "0", &just_too_small(&figure)][random.usize(..3)].to_owned();
        let text = printed(&figure, &tolerance, Lang::English);
        equations += check_equations(&text, &figure);
        for (claim, is_true) in claims(&text, &figure, &tolerance) {
            assert!(is_true, "\"{claim}\" is false in\n{text}");
            seen.insert(claim);
        }
    }
    assert!(equations > 30_000, "{equations}");
    assert_eq!(seen.len(), 20, "some sentence was never tried: {seen:?}");
}
