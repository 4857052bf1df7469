//! Practice against an oracle in whole numbers, which shares no code with it.

use super::*;

const SEEDS: u64 = 700;
/// With these, each level gets 2,100 problems.
const NUMBERS: [u32; 3] = [0, 1, 2];

type Xy = [i64; 2];

/// The number `top / bottom`, or its square root, with `top`'s sign.
#[derive(Clone, Copy, Debug)]
struct Exact {
    top: i64,
    bottom: i64,
    is_root: bool,
}

fn ratio(top: i64, bottom: i64) -> Exact {
    Exact {
        top,
        bottom,
        is_root: false,
    }
}

fn whole(top: i64) -> Exact {
    ratio(top, 1)
}

fn root(top: i64, bottom: i64) -> Exact {
    Exact {
        top,
        bottom,
        is_root: true,
    }
}

impl Exact {
    fn value(self) -> f64 {
        let value = self.top as f64 / self.bottom as f64;
        if self.is_root {
            value.abs().sqrt().copysign(value)
        } else {
            value
        }
    }

    fn exactly(self) -> String {
        let (sign, top, bottom) = (
            if self.top < 0 { "-" } else { "" },
            self.top.abs(),
            self.bottom,
        );
        match self.is_root {
            true => format!("{sign}sqrt({top}/{bottom})"),
            false => format!("{sign}{top}/{bottom}"),
        }
    }

    fn spellings(self) -> Vec<String> {
        let (value, Self { top, bottom, .. }) = (self.value(), self);
        let mut all = vec![
            self.exactly(),
            format!(" {value:.2} "),
            format!("{value:.3}").replace('.', ","),
            format!("{value:.6}").replace('-', "−"),
            ((value * 100.0).round() / 100.0).to_string(),
        ];
        if self.is_root {
            all.push(format!("√{} / {bottom}", top * bottom));
        }
        all
    }
}

/// One part, by the textbook: its answer, and each slip with a few words of its reason.
enum Truth {
    Number(Exact, Vec<(Exact, &'static str)>),
    Word(&'static str, Vec<(String, &'static str)>),
}

fn minus([x, y]: Xy, [u, v]: Xy) -> Xy {
    [x - u, y - v]
}

fn dot([x, y]: Xy, [u, v]: Xy) -> i64 {
    x * u + y * v
}

fn square(vector: Xy) -> i64 {
    dot(vector, vector)
}

/// Twice the signed area, by the shoelace formula.
fn shoelace([ax, ay]: Xy, [bx, by]: Xy, [cx, cy]: Xy) -> i64 {
    ax * (by - cy) + bx * (cy - ay) + cx * (ay - by)
}

fn place([a, b, c]: [Xy; 3], p: Xy) -> &'static str {
    let parts = [shoelace(a, b, p), shoelace(b, c, p), shoelace(c, a, p)].map(i64::abs);
    match (
        parts.iter().sum::<i64>() == shoelace(a, b, c).abs(),
        parts.contains(&0),
    ) {
        (false, _) => "outside",
        (true, true) => "boundary",
        (true, false) => "inside",
    }
}

fn oracle(level: &str, problem: &Problem) -> Vec<Truth> {
    let xy = |point: &Point| [&point.x, &point.y].map(|number| number.to_string().parse().unwrap());
    let corners @ [a, b, c]: [Xy; 3] = problem.corners.each_ref().map(xy);
    let (p, velocity) = (xy(&problem.p), xy(&problem.velocity));
    let (ab, ap, place_of_p) = (minus(b, a), minus(p, a), place(corners, p));
    let word_if = |holds: bool, word: &str, reason| holds.then(|| (word.to_owned(), reason));
    match level {
        "vector" => {
            let part = |axis: usize| {
                let slips = vec![
                    (whole(-ab[axis]), "A − B"),
                    (whole(a[axis] + b[axis]), "A + B"),
                ];
                Truth::Number(whole(ab[axis]), slips)
            };
            let slips = vec![
                (whole(square(ab)), "square root"),
                (whole(ab[0].abs() + ab[1].abs()), "two sides"),
            ];
            vec![part(0), part(1), Truth::Number(root(square(ab), 1), slips)]
        }
        "projection" => {
            let (along, across) = (dot(ap, ab), shoelace(a, b, p));
            let mixed = [
                (p, ab, "point P"),
                (ap, b, "point B"),
                (p, b, "points P and B"),
            ];
            let mut of_dot = mixed.map(|(u, v, why)| (whole(dot(u, v)), why)).to_vec();
            of_dot.extend([across, -across].map(|cross| (whole(cross), "the other y")));
            let mut of_scale = mixed
                .map(|(u, v, why)| (ratio(dot(u, v), square(v)), why))
                .to_vec();
            of_scale.retain(|(slip, _)| slip.bottom != 0);
            of_scale.push((root(along * along.abs(), square(ab)), "by the length"));
            vec![
                Truth::Number(whole(along), of_dot),
                Truth::Number(ratio(along, square(ab)), of_scale),
                Truth::Number(ratio(along * ab[0], square(ab)), vec![]),
                Truth::Number(ratio(along * ab[1], square(ab)), vec![]),
                Truth::Number(
                    root(across * across, square(ab)),
                    vec![(root(square(ap), 1), "length of AP")],
                ),
            ]
        }
        "areas" => {
            let area = |[u, v, w]: [Xy; 3]| {
                let twice = shoelace(u, v, w).abs();
                let [s, t, r] = [minus(u, v), minus(v, w), minus(w, u)].map(square);
                let mut slips = vec![
                    (whole(twice), "half of that"),
                    (ratio(-twice, 2), "never negative"),
                ];
                slips.extend(
                    [s * t, t * r, r * s].map(|both| (root(both, 4), "side for the height")),
                );
                Truth::Number(ratio(twice, 2), slips)
            };
            let mut parts = Vec::from([corners, [a, b, p], [b, c, p], [c, a, p]].map(area));
            let slip = word_if(place_of_p == "boundary", "inside", "each of the three");
            parts.push(Truth::Word(place_of_p, Vec::from_iter(slip)));
            parts
        }
        "sides" => {
            let edges = [(a, b), (b, c), (c, a)];
            let crosses = edges.map(|(from, to)| shoelace(from, to, p));
            let mut parts = Vec::from(edges.map(|(from, to)| {
                let (cross, dotted) = (shoelace(from, to, p), dot(minus(to, from), minus(p, from)));
                Truth::Number(
                    whole(cross),
                    vec![(whole(-cross), "reversed"), (whole(dotted), "dot product")],
                )
            }));
            let slips = [
                word_if(
                    crosses.iter().all(|&cross| cross <= 0),
                    "outside",
                    "Negative does not",
                ),
                word_if(
                    crosses.contains(&0) && place_of_p == "outside",
                    "boundary",
                    "in line with",
                ),
            ];
            parts.push(Truth::Word(
                place_of_p,
                slips.into_iter().flatten().collect(),
            ));
            parts
        }
        _ => {
            // In thousandths of a tick.
            let large = corners.map(|corner| corner.map(|number| number * 1000));
            let hits = |time: &i64| {
                place(
                    large,
                    [0, 1].map(|axis| p[axis] * 1000 + time * velocity[axis]),
                ) != "outside"
            };
            vec![match (0..40).find(|tick| hits(&(tick * 1000))) {
                Some(tick) => Truth::Number(
                    whole(tick),
                    vec![
                        (whole(tick - 1), "still outside"),
                        (whole(tick + 1), "Count the ticks"),
                    ],
                ),
                None => {
                    let time = (0..40_000)
                        .find(hits)
                        .expect("a made-up shot crosses its triangle");
                    let ticks = [time / 1000, time / 1000 + 1].map(|tick| tick.to_string());
                    let answers = ticks.into_iter().chain([format!("{time}/1000")]);
                    Truth::Word("never", answers.map(|text| (text, "does cross")).collect())
                }
            }]
        }
    }
}

/// Each part is answered alone, so that none follows from another.
fn check_against_the_oracle(level: &Level) {
    let mut random = fastrand::Rng::with_seed(1);
    for (seed, number) in (0..SEEDS).flat_map(|seed| NUMBERS.map(|number| (seed, number))) {
        let problem = made_up(level, seed, number);
        let parts = (level.parts)(&problem, &[]);
        for (index, truth) in oracle(level.name, &problem).into_iter().enumerate() {
            let case = format!("{level:?}, seed {seed}, problem {number}, part {index}");
            let mark = |text: &str| match level.name {
                // Its slips depend on the student's own number.
                "shot" => marks(level, &problem, &[text])[0].unwrap(),
                _ => {
                    super::mark(&|_| vec![parts[index].clone()], &[text.into()])
                        .remove(0)
                        .unwrap()
                        .grade
                }
            };
            let assert_reason = |text: &str, reason: &str| match mark(text) {
                Grade::Slip(why) => {
                    assert!(why.english.contains(reason), "{case}: {text}: {why:?}")
                }
                other => panic!("{case}: {text} is {other:?}, not {reason}"),
            };
            match truth {
                Truth::Number(right, slips) => {
                    for text in right.spellings() {
                        assert_eq!(mark(&text), Grade::Right, "{case}: {text}");
                    }
                    let is_same =
                        |one: Exact, other: Exact| (one.value() - other.value()).abs() < 1e-9;
                    for &(slip, _) in slips
                        .iter()
                        .filter(|&&(slip, _)| right.top != 0 || !is_same(slip, right))
                    {
                        let (_, first) = slips
                            .iter()
                            .find(|&&(other, _)| is_same(other, slip))
                            .unwrap();
                        assert_reason(&slip.exactly(), first);
                    }
                    let known = || {
                        slips
                            .iter()
                            .map(|(slip, _)| slip.value())
                            .chain([right.value()])
                    };
                    let is_shot = level.name == "shot";
                    for near in [-1.0, 0.011, -0.011, 1.0, 10.0, random.f64() * 99.0 - 50.0] {
                        let other = if is_shot {
                            (near * 3.0_f64).round()
                        } else {
                            near
                        } + right.value();
                        if known().all(|known| (known - other).abs() > 0.0105) {
                            let is_close = (other - right.value()).abs() < 0.05;
                            assert_eq!(
                                mark(&format!("{other:.4}")),
                                if is_close { Grade::Close } else { Grade::Wrong },
                                "{case}: {other}"
                            );
                        }
                    }
                }
                Truth::Word(right, slips) => {
                    let others = if right == "never" {
                        ["-3", "40", "1000"]
                    } else {
                        ["inside", "boundary", "outside"]
                    };
                    assert_eq!(mark(right), Grade::Right, "{case}");
                    slips
                        .iter()
                        .for_each(|(text, reason)| assert_reason(text, reason));
                    for other in others
                        .into_iter()
                        .filter(|&text| text != right && slips.iter().all(|slip| slip.0 != text))
                    {
                        assert_eq!(mark(other), Grade::Wrong, "{case}: {other}");
                    }
                }
            }
        }
        if level.name == "shot" {
            assert!(shot::fly(&problem).agrees_with_paper, "{problem:?}");
        }
    }
}

macro_rules! a_test_for_each_level {
    ($($level:ident),*) => {
        mod agrees_with_the_oracle {
            $(#[test]
            fn $level() {
                super::check_against_the_oracle(&super::$level::LEVEL);
            })*
        }
    };
}
a_test_for_each_level!(vector, projection, areas, sides, shot);
