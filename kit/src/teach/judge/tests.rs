//! Whole programs, right and wrong, are tried in tests/program/judge.rs.

use std::collections::BTreeSet;
use std::process::Command;

use super::*;
use crate::paper::{Number, Point, locate};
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

fn judged<'a>(cases: &'a [Case], output: &str) -> (Verdict<'a>, Printed) {
    let printed = Printed::read(output, cases.len());
    let mut replies = Vec::from_iter(printed.lines.iter().cloned().map(Reply::Line));
    replies.resize(cases.len(), Reply::Missing);
    (
        Verdict::new(cases, &replies, printed.is_out_of_step),
        printed,
    )
}

fn report_of(cases: &[Case], answer: impl Fn(&Case) -> &'static str) -> String {
    let answers = Vec::from_iter(cases.iter().map(answer));
    judged(cases, &answers.join("\n")).0.report(Lang::English)
}

#[test]
#[ignore = "needs Node"]
fn every_mutant_that_is_wrong_on_a_small_grid_is_caught_on_each_of_100_seeds() {
    let folder = tempfile::tempdir().unwrap();
    let mut node = Command::new("node");
    node.arg(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/src/teach/judge/mutants.js"
    ));
    for seed in 1..=100 {
        let name = folder.path().join(format!("seed-{seed}.csv"));
        std::fs::write(&name, table(&cases(seed, false))).unwrap();
        node.arg(name);
    }
    let output = node.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let is_empty = |list: &str| result[list] == serde_json::json!([]);
    assert!(is_empty("unsound") && is_empty("escaped"), "{result:#}");
    assert!(result["wrong"].as_u64() > Some(1_500), "{result:#}");
}

#[test]
fn every_number_is_an_f32_in_full_and_every_answer_is_right_in_fractions() {
    for seed in [1, u64::MAX] {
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
            let exact = |number| Number::held_by(number).unwrap();
            let [a, b, c, p] = [triangle.a, triangle.b, triangle.c, p]
                .map(|at| Point::new(exact(at.x), exact(at.y)));
            assert_eq!(locate(&[a, b, c], &p), case.truth, "{}", case.line);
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
    for case in all.iter().step_by(41).chain(all.last()) {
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
    let (verdict, _) = judged(&all, &String::from_iter(answers));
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
    let first = all.iter().find(|case| case.truth == Location::Boundary);
    for (word, cause) in [("outside", "<="), ("inside", "hit and miss")] {
        let report = report_of(&all, |case| match case.truth {
            Location::Boundary => word,
            truth => location_word(truth),
        });
        assert!(
            report.contains(&first.unwrap().line) && report.contains(cause),
            "{report}"
        );
    }
}

#[test]
fn wrong_answers_that_fit_no_fault_get_their_case_and_no_cause() {
    let all = cases(1, true);
    let mut random = fastrand::Rng::with_seed(1);
    for count in [1, 1, 1, 1, 5, 50, 500] {
        let mut answers = right_answers(&all);
        let wrong = BTreeSet::from_iter((0..count).map(|_| random.usize(..all.len())));
        for &at in &wrong {
            answers[at] = if all[at].truth.is_hit() {
                "miss"
            } else {
                "hit"
            };
        }
        let (verdict, _) = judged(&all, &answers.join("\n"));
        let report = verdict.report(Lang::English);
        assert_eq!(verdict.right(), all.len() - wrong.len());
        assert!(
            report.contains(&all[*wrong.first().unwrap()].line) && !report.contains("likely cause"),
            "{report}"
        );
    }
}

#[test]
fn opposite_answers_and_a_few_answers_get_no_cause() {
    let all = cases(1, true);
    let opposite = |case: &Case| if case.truth.is_hit() { "miss" } else { "hit" };
    let few = judged(&all, "outside\noutside\ninside\n")
        .0
        .report(Lang::English);
    for report in [report_of(&all, opposite), few] {
        assert!(
            report.contains("right answer") && !report.contains("likely cause"),
            "{report}"
        );
    }
}

#[test]
fn two_faults_at_once_are_both_named() {
    let report = report_of(&cases(1, true), |case| match case.shape.signs() {
        [1, 1, 1] => "hit",
        _ => "miss",
    });
    assert!(
        report.contains("clockwise") && report.contains("<="),
        "{report}"
    );
}

#[test]
fn one_answer_to_everything_is_named_as_that() {
    let all = cases(1, true);
    for (word, cause) in [("hit", "absolute value"), ("outside", "every time")] {
        let report = report_of(&all, |_| word);
        assert!(
            report.contains(cause) && !report.contains("a box"),
            "{report}"
        );
    }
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
        ("outside\0\n".repeat(all.len()), 0, r"`outside\0`"),
        ("\u{200b}hit\n".repeat(all.len()), 0, r"`\u{200b}hit`"),
        (String::new(), 0, ""),
    ] {
        let (verdict, printed) = judged(&all, &output);
        let notes = String::from_iter(printed.notes.iter().map(ToString::to_string));
        assert_eq!(verdict.right(), count);
        assert!(
            notes.contains(words) && notes.is_empty() == words.is_empty(),
            "{notes}"
        );
        assert!(!verdict.report(Lang::English).contains("likely cause"));
    }
}
