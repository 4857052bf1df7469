//! Whole programs, right and wrong, are tried in tests/program/judge.rs.

use std::collections::BTreeSet;

use super::*;
use crate::screens::event::{Origin, SystemEvent};
use crate::screens::tests::demo;
use crate::teach::answers::location_word;
use crate::words::Lang;
use segitiga::math::{Location, Triangle, Vec2, vec2};

fn read(case: &Case) -> (Triangle, Vec2) {
    let numbers: Vec<f32> = case
        .line
        .split(' ')
        .map(|text| text.parse().unwrap())
        .collect();
    let [a, b, c, p] = [0, 2, 4, 6].map(|x| vec2(numbers[x], numbers[x + 1]));
    (Triangle::new(a, b, c), p)
}

fn right_answers(cases: &[Case]) -> Vec<&'static str> {
    cases.iter().map(|case| location_word(case.truth)).collect()
}

#[test]
fn every_number_is_an_f32_in_full_and_every_answer_is_the_exact_tests() {
    for seed in [0, 1, 2, u64::MAX] {
        let all = cases(seed, false);
        for case in &all {
            for text in case.line.split(' ') {
                let number: f32 = text.parse().unwrap();
                let in_full = format!("{number:.100}");
                assert_eq!(text, in_full.trim_end_matches('0').trim_end_matches('.'));
                let is_basic = number.fract() == 0.0 && number.abs() <= 1_000.0;
                assert!(is_basic || !case.group.is_basic, "{}", case.line);
                assert!(number.abs() <= 1e6, "{}", case.line);
            }
            let (triangle, p) = read(case);
            assert_eq!(triangle.exact_test(p), case.truth, "{}", case.line);
            assert_eq!(triangle.is_degenerate(), case.group.name == "flat");
        }
        assert!(input(&all).starts_with(&input(&cases(seed, true))));
    }
    assert_ne!(input(&cases(1, true)), input(&cases(2, true)));
}

#[test]
fn a_link_opens_its_case_with_no_problem() {
    let mut screens = demo("");
    let all = cases(1, false);
    for case in all.iter().step_by(7).chain(all.last()) {
        screens.handle(SystemEvent::Follow(case.link(), Origin::Other));
        assert_eq!(screens.page().problems, [""; 0], "{}", case.link());
        let shown = format!("#{}", screens.link());
        assert!(shown.starts_with(&case.link()), "{shown}");
        let fields = case.link().replace("&point=", ",");
        let linked = fields.rsplit('=').next().unwrap().split(',');
        let number = |text: &str| text.parse::<f64>().unwrap();
        assert!(linked.map(number).eq(case.line.split(' ').map(number)));
    }
}

/// `area_test` is the article's listing, bit for bit, in `Single`.
#[test]
fn the_articles_method_is_told_where_it_is_right_and_where_it_is_not() {
    let all = cases(1, false);
    let answers = all.iter().map(read).map(|(triangle, p)| {
        if triangle.area_test(p, 0.5).hit {
            "hit\n"
        } else {
            "miss\n"
        }
    });
    let verdict = Verdict::new(&all, &String::from_iter(answers));
    let failed = verdict
        .groups
        .iter()
        .filter_map(|group| group.example.as_ref());
    let names = BTreeSet::from_iter(failed.map(|failed| failed.case.group.name));
    assert_eq!(names, BTreeSet::from(["flat", "extremes"]));
    let report = verdict.report(Lang::English);
    assert!(report.contains("No fixed tolerance"), "{report}");
}

#[test]
fn the_example_is_the_simplest_wrong_case_with_the_cause_that_fits_it() {
    let all = cases(1, true);
    let mut answers = right_answers(&all);
    let is_on_an_edge = |case: &Case| case.truth == Location::Boundary;
    let first = all.iter().position(is_on_an_edge).unwrap();
    for (word, cause) in [("outside", "<="), ("inside", "hit and miss")] {
        answers[first..first + 30].fill("?");
        answers[first] = word;
        let verdict = Verdict::new(&all, &answers.join("\n"));
        let report = verdict.report(Lang::English);
        assert!(
            report.contains(&all[first].line) && report.contains(cause),
            "{report}"
        );
        assert_eq!(verdict.right(), all.len() - 30);
    }
}

#[test]
fn one_answer_to_everything_is_named_as_that() {
    let all = cases(1, true);
    for (word, cause) in [("hit\n", "absolute value"), ("outside\n", "every time")] {
        let report = Verdict::new(&all, &word.repeat(all.len())).report(Lang::English);
        assert!(
            report.contains(cause) && !report.contains("a box"),
            "{report}"
        );
    }
}

#[test]
fn the_case_at_which_the_answers_stop_is_shown_even_after_a_wrong_one() {
    let all = cases(1, true);
    let verdict = Verdict::new(&all, &"boundary\n".repeat(5));
    assert!(verdict.notes[0].to_string().ends_with(&all[5].line));
}

#[test]
fn lines_that_are_no_answers_get_a_note_and_never_a_cause() {
    let all = cases(1, true);
    let right = right_answers(&all).join("\r\n\r\n");
    for (output, count, words) in [
        (format!("\u{feff}{right}"), all.len(), ""),
        (format!("{right}\nDone"), all.len(), "more lines"),
        (format!("Welcome\n{right}"), 0, "`Welcome`"),
        ("P? inside\n".repeat(all.len()), 0, "`P? inside`"),
        (String::new(), 0, ""),
    ] {
        let verdict = Verdict::new(&all, &output);
        let notes = String::from_iter(verdict.notes.iter().map(ToString::to_string));
        assert_eq!(verdict.right(), count);
        assert!(
            notes.contains(words) && notes.is_empty() == words.is_empty(),
            "{notes}"
        );
        assert!(!verdict.report(Lang::English).contains("likely cause"));
    }
}
