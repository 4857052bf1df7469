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

/// One part, by the textbook. A word comes with each wrong word that gets advice, and a piece of that advice.
enum Truth {
    Number(Exact),
    Word(&'static str, Vec<(&'static str, &'static str)>),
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

pub fn place([a, b, c]: [Xy; 3], p: Xy) -> &'static str {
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

/// A, B, C, P and the velocity.
pub fn whole_points(problem: &Problem) -> [Xy; 5] {
    let Problem {
        corners: [a, b, c],
        p,
        velocity,
    } = problem;
    [a, b, c, p, velocity]
        .map(|point| [&point.x, &point.y].map(|number| number.to_string().parse().unwrap()))
}

fn oracle(level: &str, problem: &Problem) -> Vec<Truth> {
    let [a, b, c, p, velocity] = whole_points(problem);
    let corners = [a, b, c];
    let (ab, ap, place_of_p) = (minus(b, a), minus(p, a), place(corners, p));
    let (numbers, advice) = match level {
        "vector" => {
            return [whole(ab[0]), whole(ab[1]), root(square(ab), 1)]
                .map(Truth::Number)
                .into();
        }
        "projection" => {
            let (along, across) = (dot(ap, ab), shoelace(a, b, p));
            let [scale, x, y] = [1, ab[0], ab[1]].map(|part| ratio(along * part, square(ab)));
            let height = root(across * across, square(ab));
            return [whole(along), scale, x, y, height]
                .map(Truth::Number)
                .into();
        }
        "areas" => {
            let area = |[u, v, w]: [Xy; 3]| ratio(shoelace(u, v, w).abs(), 2);
            let areas = [corners, [a, b, p], [b, c, p], [c, a, p]].map(area);
            (
                areas.to_vec(),
                vec![(place_of_p == "boundary", ("inside", "each of the three"))],
            )
        }
        "sides" => {
            let crosses = [(a, b), (b, c), (c, a)].map(|(from, to)| shoelace(from, to, p));
            let advice = vec![
                (
                    crosses.iter().all(|&cross| cross <= 0),
                    ("outside", "Negative does not"),
                ),
                (
                    crosses.contains(&0) && place_of_p == "outside",
                    ("boundary", "in line with"),
                ),
            ];
            (crosses.map(whole).to_vec(), advice)
        }
        _ => {
            let at = |tick: i64| [0, 1].map(|axis| p[axis] + tick * velocity[axis]);
            let hit = (0..40).find(|&tick| place(corners, at(tick)) != "outside");
            return vec![hit.map_or(Truth::Word("never", vec![]), |tick| {
                Truth::Number(whole(tick))
            })];
        }
    };
    let advice = advice
        .into_iter()
        .filter_map(|(applies, advice)| applies.then_some(advice));
    let place = Truth::Word(place_of_p, advice.collect());
    numbers
        .into_iter()
        .map(Truth::Number)
        .chain([place])
        .collect()
}

/// Each part is answered alone, so that none follows from another. `slips.rs` tests the slips in numbers.
fn check_against_the_oracle(level: &Level) {
    for (seed, number) in (0..SEEDS).flat_map(|seed| NUMBERS.map(|number| (seed, number))) {
        let problem = made_up(level, seed, number);
        let parts = (level.parts)(&problem, &[]);
        for (index, truth) in oracle(level.name, &problem).into_iter().enumerate() {
            let case = format!("{level:?}, seed {seed}, problem {number}, part {index}");
            let mark = |text: &str| {
                mark(&|_| vec![parts[index].clone()], &[text.into()])
                    .remove(0)
                    .unwrap()
            };
            match truth {
                Truth::Number(right) => {
                    for text in right.spellings() {
                        assert_eq!(mark(&text).grade, Grade::Right, "{case}: {text}");
                    }
                    let out_by = |error: f64| mark(&format!("{:.5}", right.value() + error));
                    for sign in [-1.0, 1.0] {
                        assert_eq!(
                            out_by(sign * 0.0049).is_right(),
                            level.name != "shot",
                            "{case}"
                        );
                        let near = out_by(sign * 0.0051);
                        assert!(
                            near.grade == Grade::Close
                                || !near.slips.is_empty()
                                || level.name == "shot",
                            "{case}: {near:?}"
                        );
                        assert!(out_by(sign).grade.is_wrong(), "{case}");
                        assert_eq!(out_by(sign * 5000.0).grade, Grade::Wrong, "{case}");
                    }
                }
                Truth::Word(right, advice) => {
                    assert_eq!(mark(right).grade, Grade::Right, "{case}");
                    let others = match right {
                        "never" => ["-3", "40", "1000"],
                        _ => ["inside", "boundary", "outside"],
                    };
                    for other in others.into_iter().filter(|&word| word != right) {
                        let advice = advice.iter().find(|(word, _)| *word == other);
                        let expected = advice.map_or("Not yet", |(_, words)| words);
                        let words = mark(other).words(Lang::English);
                        assert!(words.contains(expected), "{case}: {other}: {words}");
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
