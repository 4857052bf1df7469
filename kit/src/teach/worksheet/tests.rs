use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::words::location_name;
use segitiga::math::{Location, Triangle, vec2};

fn made(level: Level, seed: u64, versions: usize, problems: usize) -> Result<Worksheet, Message> {
    Worksheet::new(
        Set {
            seed,
            level,
            problems,
        },
        versions,
    )
}

/// The table without its first column, which the samples are too old to have.
fn problems_of(level: Level, versions: usize) -> String {
    let table = made(level, 1, versions, 10)
        .unwrap()
        .table(Separator::Comma);
    let rows = table.split_inclusive('\n');
    rows.map(|row| row.split_once(',').unwrap().1).collect()
}

/// By the `f32` test, which shares nothing with the generator or the key.
fn answer(problem: &Problem) -> Location {
    let [a, b, c, p] = problem.points.map(|[x, y]| vec2(x as f32, y as f32));
    let triangle = Triangle::new(a, b, c);
    assert!(!triangle.is_degenerate(), "{problem:?}");
    triangle.exact_test(p)
}

/// Teachers keep their seeds, so this file is never made again.
#[test]
fn a_seed_gives_the_problems_that_it_always_has() {
    let kept = include_str!("../../../tests/data/worksheet-seed-1.csv");
    assert_eq!(problems_of(Level::Normal, 4), kept);
    assert!(kept.starts_with(&problems_of(Level::Normal, 2)));
}

/// Codes are printed, so these never change.
#[test]
fn a_set_has_a_code_of_its_own_on_every_page_and_row() {
    for (level, seed, problems, code) in [
        (Level::Normal, 4711, 10, "G3Y4H"),
        (Level::Normal, 4712, 10, "Q3R6J"),
        (Level::Normal, 4711, 5, "F9F8Y"),
        (Level::Easy, 4711, 10, "P4R4C"),
    ] {
        let worksheet = made(level, seed, 3, problems).unwrap();
        let sheet = worksheet.sheet(Lang::English);
        assert!(!sheet.contains(&seed.to_string()));
        for file in [sheet, worksheet.key(Lang::Indonesian)] {
            assert!(file.split("<section>").all(|page| page.contains(code)));
        }
        let table = worksheet.table(Separator::Semicolon);
        assert!(table.starts_with("set;"));
        assert_eq!(table.matches(&format!("\n{code};")).count(), 3 * problems);
    }
}

#[test]
fn the_keys_foot_has_the_settings_as_the_page_and_the_command_name_them() {
    for (level, lang, foot) in [
        (
            Level::Easy,
            Lang::English,
            "Problems: 5 · Versions: 2 · Seed: 7 · Easy numbers: ticked · --seed 7 --level easy --problems 5",
        ),
        (
            Level::Normal,
            Lang::Indonesian,
            "Soal: 5 · Paket: 2 · Seed: 7 · Bilangan mudah: tidak dicentang · --seed 7 --problems 5",
        ),
    ] {
        assert_eq!(
            made(level, 7, 2, 5)
                .unwrap()
                .key(lang)
                .matches(foot)
                .count(),
            2
        );
    }
}

#[test]
fn every_version_is_different_and_mixes_the_three_answers() {
    for (seed, count) in [(0, 3), (1, 4), (2, 10), (u64::MAX, 100)] {
        let versions = made(Level::Normal, seed, 40, count).unwrap().versions;
        let different: BTreeSet<_> = versions.iter().flatten().collect();
        assert_eq!(different.len(), 40 * count);
        for version in &versions {
            let answers: HashSet<Location> = version.iter().map(answer).collect();
            assert_eq!(answers.len(), 3, "{version:?}");
        }
    }
}

#[test]
fn the_key_has_each_answer_and_the_sheet_has_none() {
    let worksheet = made(Level::Normal, 5, 2, 7).unwrap();
    for lang in [Lang::English, Lang::Indonesian] {
        let (key, sheet) = (worksheet.key(lang), worksheet.sheet(lang));
        let versions = key.split(["page 1 of", "halaman 1 dari"][lang as usize]);
        for (page, problems) in versions.skip(1).zip(&worksheet.versions) {
            for (number, problem) in (1..).zip(problems) {
                let answer = lang.say(location_name(answer(problem)));
                assert!(
                    page.contains(&format!("{number}. <b>{answer}</b>")),
                    "{page}"
                );
            }
        }
        assert_eq!(key.matches("<section>").count(), 4);
        assert_eq!(key.matches("<table>").count(), 14);
        // Apart from its numbers, every problem on the sheet is the same text.
        let bodies = sheet.split("<article>").skip(1);
        let bodies = bodies.filter_map(|rest| rest.split("</article>").next());
        let shapes = bodies.map(|body| body.replace(|c: char| !c.is_alphabetic(), ""));
        let shapes: Vec<String> = shapes.collect();
        assert_eq!(shapes, vec![shapes[0].clone(); 14]);
    }
}

#[test]
fn an_easy_seed_gives_the_problems_that_it_always_has() {
    let kept = include_str!("../../../tests/data/worksheet-easy-seed-1.csv");
    assert_eq!(problems_of(Level::Easy, 2), kept);
    assert!(problems_of(Level::Easy, 3).starts_with(kept));
}

#[test]
fn easy_problems_are_3_4_5_triangles_that_never_repeat_under_other_names() {
    let versions = made(Level::Easy, 7, 500, 24).unwrap().versions;
    let mut different = BTreeSet::new();
    for problem in versions.iter().flatten() {
        let [a, b, c, p] = problem.points;
        let mut sides = [(a, b), (b, c), (c, a)]
            .map(|([x, y], [to_x, to_y])| [(to_x - x).abs(), (to_y - y).abs()]);
        sides.sort_by_key(|[across, up]| across + up);
        let [short, long, _] = sides;
        assert!(short.contains(&0) && long.contains(&0), "{problem:?}");
        assert_eq!(4 * (short[0] + short[1]), 3 * (long[0] + long[1]));
        assert!(
            problem
                .points
                .as_flattened()
                .iter()
                .all(|at| at.abs() <= 10)
        );
        assert!(different.insert((BTreeSet::from([a, b, c]), p)));
    }
    for version in &versions {
        assert_eq!(
            HashSet::<Location>::from_iter(version.iter().map(answer)).len(),
            3
        );
    }
    let refusal = made(Level::Easy, 7, 500, 100).err().unwrap();
    assert!(refusal.to_string().contains("run out"));
}

#[test]
fn an_easy_key_has_no_fraction_no_root_and_no_long_decimal() {
    let key = made(Level::Easy, 3, 4, 10).unwrap().key(Lang::English);
    let cells: Vec<&str> = key.split("<td>").skip(1).collect();
    assert_eq!(cells.len(), 40 * 4 * 5);
    for cell in cells.iter().filter_map(|rest| rest.split('<').next()) {
        let decimals = |rest: &str| rest.chars().take_while(char::is_ascii_digit).count();
        let is_short = cell.split('.').skip(1).all(|rest| decimals(rest) <= 2);
        assert!(is_short && !cell.contains(['/', '√', '≈']), "{cell}");
    }
}

#[test]
fn each_student_gets_whole_sheets_of_paper() {
    for (versions, problems, pages) in [(3, 15, 12), (3, 10, 6), (2, 1, 4), (1, 15, 3)] {
        let sheet = made(Level::Normal, 1, versions, problems)
            .unwrap()
            .sheet(Lang::English);
        assert_eq!(sheet.matches("<section>").count(), pages);
    }
}
