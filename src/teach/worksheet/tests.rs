use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::math::{Location, Triangle, vec2};
use crate::words::location_name;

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
    assert_eq!(Worksheet::new(1, 4, 10).unwrap().table(), kept);
    assert!(kept.starts_with(&Worksheet::new(1, 2, 10).unwrap().table()));
}

#[test]
fn every_version_is_different_and_mixes_the_three_answers() {
    for (seed, count) in [(0, 3), (1, 4), (2, 10), (u64::MAX, 100)] {
        let versions = Worksheet::new(seed, 40, count).unwrap().versions;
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
    let worksheet = Worksheet::new(5, 2, 7).unwrap();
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
