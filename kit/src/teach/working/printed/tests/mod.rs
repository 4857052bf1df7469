//! The worked answer, judged by what it prints.

mod calculator;
mod read_back;

use super::{TypedFigure, worked};
use crate::words::{Lang, typed};

/// `q` is empty for no step.
fn figure(triangle: &str, p: &str, q: &str) -> TypedFigure {
    TypedFigure {
        triangle: typed::numbers(triangle).unwrap(),
        p: typed::numbers(p).unwrap(),
        q: typed::numbers(q).ok(),
    }
}

fn printed(figure: &TypedFigure, tolerance: &str, lang: Lang) -> String {
    worked(figure, &typed::number(tolerance).unwrap(), lang).to_string()
}

fn assert_has(text: &str, lines: &[&str]) {
    for line in lines {
        assert!(text.contains(line), "{line} is not in\n{text}");
    }
}

#[test]
fn it_leads_with_the_working_on_paper_in_both_languages() {
    let homework = figure("0,0,4,0,0,3", "3,1", "");
    let english = printed(&homework, "0.5", Lang::English);
    let (on_paper, in_f32) = english.split_once("In f32").unwrap();
    let green = [
        "BC = (-4, 3), BP = (-1, 1)",
        "BP · BC = (-1) × (-4) + 1 × 3 = 7",
        "of BP on BC = 7/25 × BC = (-1.12, 0.84)",
        "|(0.12, 0.16)| = 0.2",
        "0.5 × 5 × 0.2 = 0.5",
        "2 + 0.5 + 4.5 = 7",
    ];
    assert_has(on_paper, &green);
    assert_has(
        in_f32,
        &["0.49999994", "every step rounds", "paper   outside"],
    );
    assert_has(
        &printed(&homework, "0.5", Lang::Indonesian),
        &[
            "A(0, 0)",
            "(0,12; 0,16)",
            "Jumlah tiga luas = 2 + 0,5 + 4,5 = 7",
            "kertas  di luar",
        ],
    );
}

#[test]
fn roots_and_fractions_are_left_exact() {
    let text = printed(&figure("0,0,3,2,0,5", "1,1", ""), "0.5", Lang::English);
    let blue = ["(15/13, 10/13)", "√13 ≈ 3.606", "0.5 × √13 × √(1/13) = 0.5"];
    assert_has(&text, &blue);
}

#[test]
fn each_disagreement_gets_its_own_reason() {
    let bonus = "25,225,225,225,225,475";
    for (triangle, p, q, tolerance, reason) in [
        (
            "0,0,4,0,0,3",
            "0.8,2.4",
            "",
            "0.5",
            "on the edge. But an f32 cannot hold 0.8",
        ),
        ("0,0,4,0,0,3", "2,-0.1", "2,5", "0.5", "can miss that"),
        (
            "5637,7146,-7262,-3313,3394,7331",
            "590,3721",
            "",
            "0.5",
            "tolerance rounds too",
        ),
        (
            "0,0,0.1,0.3,0.3,0.9",
            "1,3",
            "",
            "0.5",
            "on paper the corners are on one line",
        ),
        ("0,0,0.1,0,0,0.1", "0.5,0.5", "", "0.5", "halo"),
        (bonus, "200,250", "", "0", "because of rounding"),
        (bonus, "235,465", "220,400", "0.5", "ends in the triangle"),
        ("3,3,3,3,3,3", "3,3", "", "0.5", "two corners are equal"),
        (
            "0,0,900,0,0,900",
            "450,-0.01",
            "",
            "0.5",
            "the angles add up to within",
        ),
    ] {
        let text = printed(&figure(triangle, p, q), tolerance, Lang::English);
        assert_has(&text, &[reason]);
    }
    let on_edge = figure("0,0,4,0,0,3", "0.8,2.4", "");
    assert!(!printed(&on_edge, "0.5", Lang::English).contains("is wrong"));
}

#[test]
fn only_the_numbers_that_matter_are_blamed_and_a_corner_has_two_zeros() {
    let english = |triangle, point| printed(&figure(triangle, point, ""), "0.5", Lang::English);
    let blamed = english("0,0.7,4,0.7,0,3", "0.1,0.69999999");
    assert!(
        blamed.contains("cannot hold 0.69999999 and 0.7, "),
        "{blamed}"
    );
    assert!(english("0,0,4,0,0,3", "4,0").contains("two of them are 0"));
    assert!(english("0,0,1,0,0,1", "1/3,2/3").contains("  paper   boundary"));
}
