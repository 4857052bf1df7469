//! Each lesson's answer on paper, on and beside its boundary, against an oracle that counts in whole
//! millionths and shares no code with the lessons. The numbers are typed as decimals, which an `f32`
//! cannot hold. The masking lesson has no boundary, and desktop/gl/tests.rs holds its formula.

use super::lessons::lesson;
use super::*;

type Exact = [i128; 2];
const UNIT: i128 = 1_000_000;
/// Steps of a length that is a whole number, so that a rim and a landing can be met exactly.
const STEPS: [(Exact, i128); 4] = [([3, 4], 5), ([-12, 5], 13), ([8, -15], 17), ([0, 1], 1)];

fn minus(a: Exact, b: Exact) -> Exact {
    [a[0] - b[0], a[1] - b[1]]
}

fn along(from: Exact, step: Exact, times: i128) -> Exact {
    [from[0] + step[0] * times, from[1] + step[1] * times]
}

fn dot(a: Exact, b: Exact) -> i128 {
    a[0] * b[0] + a[1] * b[1]
}

fn cross(a: Exact, b: Exact) -> i128 {
    a[0] * b[1] - a[1] * b[0]
}

fn decimal(millionths: i128) -> String {
    let sign = if millionths < 0 { "-" } else { "" };
    format!(
        "{sign}{}.{:06}",
        millionths.abs() / UNIT,
        millionths.abs() % UNIT
    )
}

/// For a triangle with some area.
fn place([a, b, c]: [Exact; 3], p: Exact) -> &'static str {
    let turn = cross(minus(b, a), minus(c, a)).signum();
    let sides =
        [(a, b), (b, c), (c, a)].map(|(from, to)| turn * cross(minus(to, from), minus(p, from)));
    match sides.into_iter().min().unwrap().signum() {
        1 => "inside",
        0 => "on the edge",
        _ => "outside",
    }
}

/// Whether a segment touches the triangle: no edge of either has the other wholly on one side.
fn touches([a, b, c]: [Exact; 3], p: Exact, q: Exact) -> bool {
    let side = |from, to, point| cross(minus(to, from), minus(point, from)).signum();
    let turn = side(a, b, c);
    let is_behind = |(from, to)| side(from, to, p) == -turn && side(from, to, q) == -turn;
    let corners: i128 = [a, b, c].map(|corner| side(p, q, corner)).iter().sum();
    ![(a, b), (b, c), (c, a)].into_iter().any(is_behind) && corners.abs() < 3
}

struct Cases(fastrand::Rng);

impl Cases {
    /// In tenths.
    fn point(&mut self) -> Exact {
        [(); 2].map(|()| self.0.i128(-90..=90) * UNIT / 10)
    }

    /// On it, or a millionth beside it.
    fn near(&mut self, point: Exact) -> Exact {
        if self.0.bool() {
            point
        } else {
            point.map(|at| at + self.0.i128(-1..=1))
        }
    }

    /// A triangle, and a point on or beside the line of one edge.
    fn triangle(&mut self) -> ([Exact; 3], Exact) {
        let mut corners = [(); 3].map(|()| self.point());
        let [a, b, c] = corners;
        if cross(minus(b, a), minus(c, a)) == 0 {
            return self.triangle();
        }
        let on_line = along(a, minus(b, a).map(|side| side / 10), self.0.i128(-1..=11));
        self.0.shuffle(&mut corners);
        (corners, self.near(on_line))
    }

    fn step(&mut self) -> (Exact, i128) {
        let ((step, length), scale) =
            (self.0.choice(STEPS).unwrap(), self.0.i128(1..9) * UNIT / 10);
        (step.map(|side| side * scale), length * scale)
    }
}

/// Types the points, and the slider if there is a value for it. Returns the verdict and the whole page.
fn typed_in(demo: &mut Screens, points: &[Exact], speed: Option<i128>) -> (String, String) {
    for (name, point) in demo.lesson().unwrap().handles.iter().zip(points) {
        demo.work_through(&format!(
            "{name}={} {}",
            decimal(point[0]),
            decimal(point[1])
        ));
    }
    if let Some(speed) = speed {
        demo.type_in("Speed", &decimal(speed));
    }
    (demo.page().verdict.unwrap().text, demo.text())
}

/// `case` gives points, perhaps a speed, and words that must be in the verdict. All of `outcomes` must come up.
fn hold(
    name: &str,
    outcomes: usize,
    case: impl Fn(&mut Cases) -> (Vec<Exact>, Option<i128>, &'static str),
) {
    let (mut demo, mut cases) = (lesson(name), Cases(fastrand::Rng::with_seed(1)));
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..120 {
        let (points, speed, expected) = case(&mut cases);
        let (verdict, _) = typed_in(&mut demo, &points, speed);
        assert!(
            verdict.contains(expected),
            "{name} {points:?}: {verdict:?}, not {expected}"
        );
        seen.insert(expected);
    }
    assert_eq!(seen.len(), outcomes, "{name}: {seen:?}");
}

fn hit_if(is_hit: bool) -> &'static str {
    if is_hit { "HIT" } else { "MISS" }
}

#[test]
fn the_triangle_lessons_know_where_p_is() {
    for name in ["area", "angle", "sides", "weights"] {
        hold(name, if name == "weights" { 2 } else { 3 }, |cases| {
            let (corners, p) = cases.triangle();
            let place = place(corners, p);
            let expected = if name == "weights" {
                hit_if(place != "outside")
            } else {
                place
            };
            ([&corners[..], &[p]].concat(), None, expected)
        });
    }
}

#[test]
fn the_rim_of_a_circle_counts() {
    hold("radius", 2, |cases| {
        let (a, ([x, y], _)) = (cases.point(), cases.step());
        let (rim, p) = (along(a, [x, y], 1), cases.near(along(a, [y, -x], 1)));
        let [to_rim, to_p] = [rim, p].map(|point| minus(point, a));
        (
            vec![a, rim, p],
            None,
            hit_if(dot(to_p, to_p) <= dot(to_rim, to_rim)),
        )
    });
}

#[test]
fn the_sides_of_a_rectangle_count_though_d_is_not_square() {
    hold("rectangle", 2, |cases| {
        let (a, (ab, _)) = (cases.point(), cases.step());
        let across = [-ab[1], ab[0]];
        let d = along(along(a, across, 2), ab, cases.0.i128(-1..=1));
        let [x, y] = [cases.0.i128(0..=2), cases.0.i128(0..=2)];
        let p = cases.near(along(along(a, ab.map(|side| side / 2), x), across, y));
        let is_within =
            |side: Exact, times| (0..=times * dot(side, side)).contains(&dot(minus(p, a), side));
        (
            vec![a, along(a, ab, 1), d, p],
            None,
            hit_if(is_within(ab, 1) && is_within(across, 2)),
        )
    });
}

#[test]
fn a_right_angle_and_an_area_of_0_are_exact() {
    hold("vectors", 3, |cases| {
        let (a, (ab, _)) = (cases.point(), cases.step());
        let p = cases.near(along(a, [-ab[1], ab[0]], 2));
        let expected =
            ["a·b < 0", "a·b = 0", "a·b > 0"][(dot(minus(p, a), ab).signum() + 1) as usize];
        (vec![a, along(a, ab, 1), p], None, expected)
    });
    let (mut demo, mut cases) = (lesson("projection"), Cases(fastrand::Rng::with_seed(2)));
    for _ in 0..120 {
        let (a, (ab, _)) = (cases.point(), cases.step());
        let p = cases.near(along(a, ab, 3));
        let (verdict, _) = typed_in(&mut demo, &[a, along(a, ab, 1), p], None);
        let area: f64 = verdict
            .rsplit(' ')
            .next()
            .unwrap()
            .replace('−', "-")
            .parse()
            .unwrap();
        let expected = cross(ab, minus(p, a)).abs() as f64 / 2e12;
        assert!(
            (area - expected).abs() <= expected * 1e-3,
            "{verdict}, not {expected}"
        );
    }
}

#[test]
fn the_naive_mover_lands_only_after_a_whole_number_of_steps() {
    hold("movement", 2, |cases| {
        let (a, (step, speed), count) = (cases.point(), cases.step(), cases.0.i128(1..30));
        let b = cases.near(along(a, step, count));
        let lands = dot(minus(b, a), minus(b, a)) == (count * speed).pow(2);
        (
            vec![a, b],
            Some(speed),
            if lands {
                "All three land"
            } else {
                "never lands"
            },
        )
    });
}

#[test]
fn a_bullets_first_landing_and_first_touch_are_those_of_a_plain_loop() {
    let (mut demo, mut cases) = (lesson("tunnelling"), Cases(fastrand::Rng::with_seed(3)));
    let mut tunnelled = 0;
    for _ in 0..150 {
        let ((corners, on_edge), (step, speed)) = (cases.triangle(), cases.step());
        let (p, steps) = (
            along(on_edge, step, -cases.0.i128(0..4)),
            cases.0.i128(1..5),
        );
        let points = [&corners[..], &[p, along(p, step, steps)]].concat();
        let (verdict, page) = typed_in(&mut demo, &points, Some(speed));

        let at = |tick| along(p, step, tick);
        let landing = (0..=steps).find(|&tick| place(corners, at(tick)) != "outside");
        let touch = (0..steps).find(|&tick| touches(corners, at(tick), at(tick + 1)));
        for words in [
            landing.map_or("all are outside".into(), |tick| {
                format!("position {tick} is in")
            }),
            touch.map_or("no step touches".into(), |tick| {
                format!("step {tick} → {} touches", tick + 1)
            }),
        ] {
            assert!(page.contains(&words), "{points:?}: no {words:?} in\n{page}");
        }
        let tunnels = touch.is_some() && landing.is_none();
        assert_eq!(verdict.contains("tunnels"), tunnels);
        tunnelled += usize::from(tunnels);
    }
    assert!(tunnelled > 3);
}

#[test]
fn known_hard_cases_get_true_words() {
    for (name, steps, words) in [
        ("rectangle", "B=11 3; P=7 2", "HIT"),
        ("rectangle", "A=0 0; B=4 3; D=-3 4; P=-3 4", "AD = (−3, 4)"),
        (
            "radius",
            "A=3.7 0.2; P=6.7 4.2",
            "distance 5 ≤ radius 5: HIT",
        ),
        (
            "radius",
            "R=0 2; A=0 1; P=1 1",
            "distance 1 ≤ radius 1: HIT",
        ),
        (
            "tunnelling",
            "A=0 0; B=4 0; C=0 3; P=0.8 2.4",
            "step 0 → 1 touches at t = 0",
        ),
        (
            "tunnelling",
            "Speed=0.01",
            "position 400 is in the triangle",
        ),
        ("movement", "Speed=20000", "never lands"),
        (
            "area",
            "A=1.5 0.5; B=6.3 2.1; C=2.4 5.7; P=3.9 1.3",
            "On paper, P is on the edge.\nf32: ",
        ),
        (
            "sides",
            "A=0 0; B=1 0; C=0 1; P=1/3 2/3",
            "P is on the edge",
        ),
    ] {
        let mut demo = lesson(name);
        demo.work_through(steps);
        demo.assert_shows(words);
    }
}
