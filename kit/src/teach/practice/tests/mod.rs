//! How answers are read and marked, and that seeds keep their problems.

mod oracle;
mod slips;

use super::marking::{Grade, Mark, mark};
use super::*;

fn full_marks(level: &Level, problem: &Problem, texts: &[&str]) -> Vec<Option<Mark>> {
    let texts = Vec::from_iter(texts.iter().map(|text| text.to_string()));
    mark(&|theirs| (level.parts)(problem, theirs), &texts)
}

fn marks(level: &Level, problem: &Problem, texts: &[&str]) -> Vec<Option<Grade>> {
    let marks = full_marks(level, problem, texts);
    Vec::from_iter(marks.into_iter().map(|mark| Some(mark?.grade)))
}

fn problem(level: &Level, points: [[i32; 2]; 5]) -> Problem {
    Problem::new(level, points.map(|[x, y]| Point::new(x, y)))
}

#[test]
fn a_root_is_right_in_any_spelling_and_rounded_to_two_places_or_more() {
    // P is 6/√10 = 1.8974 from AB.
    let level = &projection::LEVEL;
    let problem = problem(level, [[0, 0], [3, 1], [0, 0], [0, 2], [0, 0]]);
    for (expected, texts) in [
        (
            Grade::Right,
            &[
                "1.9",
                "1,90",
                "1.897",
                "+1.8974",
                "6/√10",
                "3√10/5",
                "3*SQRT(10)/5",
                "√3,6",
                "akar (18/5)",
                "(3√10)/5",
                "0.6 √10",
                "√18/5",
                "3/5 akar 10",
                "⅗√10",
                "1.898",
                "1.8947",
                "1.8973665",
                "≈1,9",
            ][..],
        ),
        (Grade::Close, &["1.89", "1.91", "1.8", "1.892"]),
        (Grade::Wrong, &["3", "-1.9", "(√18)/5", "19/10", "1", "1e9"]),
        (
            Grade::Unreadable(reader::NOT_A_NUMBER),
            &["x", "1/0", "never", "inside"],
        ),
    ] {
        for text in texts {
            assert_eq!(
                marks(level, &problem, &["", "", "", "", text]),
                [None, None, None, None, Some(expected)],
                "{text}"
            );
        }
    }
}

#[test]
fn names_and_units_are_ignored_and_a_chain_gets_its_worst_result() {
    use Grade::{Close, Right, Slip, Wrong};
    // The length is √52, or 7.2111.
    let level = &vector::LEVEL;
    let problem = problem(level, [[0, 0], [6, 4], [0, 0], [0, 0], [0, 0]]);
    for (expected, texts) in [
        (
            Right,
            "2√13 satuan;7,21 satuan luas;7,21 Satuan  Panjang;√52 unit;√52 units;7.21 square units",
        ),
        (
            Right,
            "7.21cm;7.21 cm²;7,211… cm.;|AB| = √52;panjang AB=7,21;x ≈ 7.21;|AB| = √(x² + y²) = v52",
        ),
        (
            Right,
            "√52 = 2√13;2√13 ≈ 7,21;= √52 ＝ 7.21;|AB| = √52 cm = 2√13 cm ~ 7.211 cm",
        ),
        (Close, "√52 ≈ 7.2;7.2 = √52"),
        (Slip, "52 = √52;v52 = 10;|AB| = 52 cm"),
        (Wrong, "√52 = 4√13;v53 = 7.21;52 = 8 = √52"),
        (
            Grade::Unreadable(reader::NOT_A_NUMBER),
            "7.21 kg;cm;|AB| =;√52 =;√52 = AB;=;√(36 + 16) = √52;tick 7.21;ke-7.21;tidak pernah",
        ),
    ] {
        for text in texts.split(';') {
            assert_eq!(
                marks(level, &problem, &["", "", text])[2],
                Some(expected),
                "{text}"
            );
        }
    }
}

#[test]
fn a_decimal_within_five_thousandths_is_right_unless_it_is_a_tick() {
    let level = &vector::LEVEL;
    let vector = problem(level, [[0, 0], [1, 6], [0, 0], [0, 0], [0, 0]]);
    for (texts, expected) in [
        (["0,9999999999", "6,000000001"], Grade::Right),
        (["0.995", "6.005"], Grade::Right),
        (["0.9949", "6.0051"], Grade::Close),
    ] {
        assert_eq!(marks(level, &vector, &texts)[..2], [Some(expected); 2]);
    }

    let level = &shot::LEVEL;
    let hits_in_tick_3 = problem(level, [[4, 0], [10, 0], [7, 6], [0, 2], [2, 0]]);
    let tunnels = problem(level, [[4, 0], [10, 0], [7, 6], [0, 4], [5, 0]]);
    for (problem, texts, words) in [
        (
            &hits_in_tick_3,
            "3;3,0;tick 3;ke-3;Tick ke–3;tick ke 3;t = 3;tick = 6/2 = 3",
            "Right",
        ),
        (&hits_in_tick_3, "3.001;2.999;5/2", "between ticks gives"),
        (&hits_in_tick_3, "1.5;9,5", "A tick is a whole number"),
        (
            &hits_in_tick_3,
            "tidak pernah;tick -3;tick 9 = 3",
            "Not yet",
        ),
        (&hits_in_tick_3, "tick;ke-;tiga", "Write a whole number"),
        (
            &tunnels,
            "never;Never;tidak pernah; Tidak  Pernah. ;tick = never",
            "Right",
        ),
    ] {
        for text in texts.split(';') {
            let mark = full_marks(level, problem, &[text]).remove(0).unwrap();
            assert!(
                mark.words(Lang::English).contains(words),
                "{text}: {mark:?}"
            );
        }
    }
}

#[test]
fn a_fraction_may_be_written_as_at_school() {
    let level = &vector::LEVEL;
    let mut problem = problem(level, [[0, 0]; 5]);
    problem.corners[1].x = Number::from(-15).half();
    for text in ["-7½", "-7 1/2", "- 7,5", "-15:2", "15 / -2", "−15/2"] {
        assert_eq!(
            marks(level, &problem, &[text])[0],
            Some(Grade::Right),
            "{text}"
        );
    }
}

#[test]
fn right_work_on_an_earlier_wrong_number_is_told_so() {
    use Grade::{Follows, Right, RoundedTooSoon, Wrong};
    let points = [[1, 1], [7, 4], [2, 7], [4, 5], [0, 0]];
    for (level, texts, expected) in [
        (
            &vector::LEVEL,
            &["5", "12", "13"][..],
            &[Wrong, Wrong, Follows][..],
        ),
        (&vector::LEVEL, &["5", "12", "14"], &[Wrong, Wrong, Wrong]),
        // AB = (6, 3), and AP = (3, 4).
        (
            &projection::LEVEL,
            &["45", "1", "6", "3", "√10"],
            &[Wrong, Follows, Follows, Follows, Follows],
        ),
        (
            &projection::LEVEL,
            &["30", "0.67", "4.02", "2", "9"],
            &[Right, Right, RoundedTooSoon, Right, Wrong],
        ),
        // The areas are 16.5, 7.5, 2 and 7.
        (
            &areas::LEVEL,
            &["16.5", "7.5", "2", "8", "outside"],
            &[Right, Right, Right, Wrong, Follows],
        ),
        (
            &areas::LEVEL,
            &["16.5", "7.5", "2", "7", "outside"],
            &[Right, Right, Right, Right, Wrong],
        ),
        (
            &sides::LEVEL,
            &["15", "0", "14", "boundary"],
            &[Right, Wrong, Right, Follows],
        ),
    ] {
        let marks = marks(level, &problem(level, points), texts);
        assert_eq!(
            Vec::from_iter(marks.into_iter().flatten()),
            expected,
            "{texts:?}"
        );
    }
}

#[test]
fn rounding_alone_is_never_wrong() {
    use Grade::{Close, Right, RoundedTooSoon};
    let level = &projection::LEVEL;
    // The answers are 6, 6/29, 12/29, 30/29 and 15/√29.
    let example = problem(level, [[-2, -1], [0, 4], [0, 0], [1, -1], [0, 0]]);
    assert_eq!(
        marks(level, &example, &["6", "0,2", "0,4", "1", "2,79"]),
        [Right, Close, RoundedTooSoon, RoundedTooSoon, Right].map(Some)
    );

    // A student who rounds each result, and goes on from the rounded number.
    for (seed, places) in (0..150).flat_map(|seed| [1, 2, 3].map(|places| (seed, places))) {
        let problem = made_up(level, seed, 2);
        let [a, b, p] = ['A', 'B', 'P'].map(|name| problem.point(name).to_f32());
        let round = |value: f32| format!("{value:.places$}").parse::<f32>().unwrap();
        let (ab, ap) = (b - a, p - a);
        let scale = round(ap.dot(ab) / ab.dot(ab));
        let [x, y] = [ab.x, ab.y].map(|part| round(scale * part));
        let height = round((ap.x - x).hypot(ap.y - y));
        let texts = [ap.dot(ab), scale, x, y, height].map(|number| number.to_string());
        let grades = marks(level, &problem, &texts.each_ref().map(String::as_str));
        assert!(
            !grades.iter().any(|grade| grade.unwrap().is_wrong()),
            "{problem:?} {texts:?} {grades:?}"
        );
    }
}

#[test]
fn the_reading_that_is_right_is_carried_into_later_parts() {
    use Grade::{Follows, Right, Wrong};
    let level = &vector::LEVEL;
    let problem = problem(level, [[0, 0], [2500, 1], [0, 0], [0, 0], [0, 0]]);
    assert_eq!(
        marks(level, &problem, &["2.500", "6000", "6500"]),
        [Right, Wrong, Follows].map(Some)
    );
}

#[test]
fn advice_on_where_p_is_speaks_of_the_numbers_on_show() {
    let flat = [[0, 0], [2, 2], [4, 4], [6, 6], [0, 0]];
    let on_an_edge = [[0, 0], [0, 3], [4, 0], [2, 0], [0, 0]];
    let beyond_an_edge = [[0, 0], [4, 0], [0, 3], [6, 0], [0, 0]];
    for (level, points, texts, words) in [
        (
            &sides::LEVEL,
            flat,
            &["0", "0", "0", "boundary"][..],
            "on one line",
        ),
        (
            &areas::LEVEL,
            flat,
            &["0", "0", "0", "0", "inside"],
            "on one line",
        ),
        (
            &sides::LEVEL,
            on_an_edge,
            &["-6", "-6", "0", "outside"],
            "Negative does not",
        ),
        (
            &sides::LEVEL,
            beyond_an_edge,
            &["0", "-6", "18", "boundary"],
            "A 0 means",
        ),
        (
            &sides::LEVEL,
            beyond_an_edge,
            &["1", "-6", "18", "boundary"],
            "Not yet",
        ),
        (
            &areas::LEVEL,
            on_an_edge,
            &["6", "3", "3", "0", "inside"],
            "each of the three",
        ),
        (
            &areas::LEVEL,
            on_an_edge,
            &["6", "1", "3", "1", "inside"],
            "Not yet",
        ),
    ] {
        let mark = full_marks(level, &problem(level, points), texts)
            .pop()
            .flatten()
            .unwrap();
        assert!(
            mark.words(Lang::English).contains(words),
            "{texts:?}: {mark:?}"
        );
    }
}

#[test]
fn a_seed_gives_the_problems_that_it_first_gave() {
    let kept = include_str!("../../../../tests/data/practice-v1.txt");
    let mut made = String::new();
    for level in LEVELS {
        for (seed, number) in [0, 7, u64::MAX]
            .into_iter()
            .flat_map(|seed| (0..8).map(move |number| (seed, number)))
        {
            let givens = level.givens(&made_up(level, seed, number), Lang::English);
            made += &format!(
                "{} seed {seed} problem {}: {givens}\n",
                level.name,
                number + 1
            );
        }
    }
    assert_eq!(made, kept.replace('\r', ""));
}

/// The expected hash was taken when the choice of problems still used the levels' own slips.
#[test]
fn two_thousand_more_problems_are_as_they_were() {
    let fnv_1a = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let mut hash = 0xcbf2_9ce4_8422_2325;
    for level in LEVELS {
        for (seed, number) in (0..100).flat_map(|seed| (0..4).map(move |number| (seed, number))) {
            let givens = level.givens(&made_up(level, seed, number), Lang::English);
            hash = givens.bytes().fold(hash, fnv_1a);
        }
    }
    assert_eq!(hash, 0xa919_60a1_0a92_5f99);
}
