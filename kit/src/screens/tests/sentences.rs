//! The numbers and claims in the lessons' sentences, against arithmetic that shares no code with them.

use super::learning::{at, reloaded};
use super::*;
use crate::plain_vectors::{Xy, cross, dot, minus};
use crate::teach::lessons::{Action, Step, find};

fn area(a: Xy, b: Xy, c: Xy) -> f64 {
    cross(minus(b, a), minus(c, a)).abs() / 2.0
}

fn pair([x, y]: Xy) -> String {
    format!("({x}, {y})").replace('-', "−")
}

/// A step's points. Those that its lesson lacks are (0, 0).
fn points(step: &Step) -> [Xy; 4] {
    let point = |index| step.sketch.points.get(index).unwrap_or(&[0, 0]);
    [0, 1, 2, 3].map(|index| point(index).map(f64::from))
}

/// Everything that a step can say.
fn sentences(step: &Step, lang: Lang) -> String {
    let mut phrases = vec![step.says, step.task, step.then];
    if let Action::Choose(options) = step.action {
        phrases.extend(options.iter().filter_map(|&(_, why_not)| why_not));
    }
    Vec::from_iter(phrases.into_iter().map(|phrase| lang.say(phrase))).join("\n")
}

/// What a step's sentences must say of its own figure, with `|` between the claims.
fn claims(lesson: &str, number: usize, step: &Step) -> String {
    let [a, b, c, p] = points(step);
    // In the vector lessons, P is the third point.
    let (ab, ac, speed) = (
        minus(b, a),
        minus(c, a),
        f64::from(step.sketch.slider.unwrap_or(0.0)),
    );
    let shadow = ab.map(|part| part * dot(ac, ab) / dot(ab, ab));
    let (left, length) = (minus(ac, shadow), dot(ab, ab).sqrt());
    let [whole, abp, bcp, cap] = [area(a, b, c), area(a, b, p), area(b, c, p), area(c, a, p)];
    let (bc, bp) = (minus(c, b), minus(p, b));
    let in_tick = |tick: f64| pair([p[0] + tick * speed, p[1]]);
    match (lesson, number) {
        ("vectors", 3) => format!("AB = {}", pair(ab)),
        ("vectors", 4) | ("projection", 2) => format!("AP = {} and AB = {}", pair(ac), pair(ab)),
        ("projection", 3) => format!("is {}/3, and AB = {}", 3.0 * shadow[0] / ab[0], pair(ab)),
        ("projection", 4) => format!(
            "AP = {}|projection is {}|left is {}|√{}",
            pair(ac),
            pair(shadow),
            pair(left),
            dot(left, left)
        ),
        ("projection", 5) => format!(
            "base is √{}|height is √{}|= {whole}.",
            dot(ab, ab),
            dot(left, left)
        ),
        ("area", 2) => format!("½ × {length} × {}.|½ × {length} × {} = {whole}", p[1], c[1]),
        ("area", 3) => format!(
            "BC = {} and BP = {}|½ × √{} × √{}.|CAP is {cap}|{abp} + {bcp} + {cap} = {whole}",
            pair(bc),
            pair(bp),
            dot(bc, bc),
            4.0 * bcp * bcp / dot(bc, bc)
        ),
        ("area", 5) => format!(
            "ABP = {abp}, BCP = {bcp} and CAP = {cap}. ABC is {whole}|{abp} + {bcp} + {cap} =|more than {whole}"
        ),
        ("area", 6) => format!(
            "Here that is {speed},|The game's is {}",
            segitiga::sim::Scene::classic().rules.tolerance
        ),
        ("sides", 1) => format!("AB = {} and AP = {}", pair(ab), pair(minus(p, a))),
        ("sides", 4) => {
            let sign = |(from, to)| {
                if cross(minus(to, from), minus(p, from)) < 0.0 {
                    "−"
                } else {
                    "+"
                }
            };
            format!("signs {}.", [(a, b), (b, c), (c, a)].map(sign).join(" "))
        }
        ("tunnelling", 1) => format!("is ({speed}, 0)|{} + 3 × {speed}", p[0]),
        ("tunnelling", 2) => format!(
            "({speed}, 0)|2 it is at {}|3 it is at {}",
            in_tick(2.0),
            in_tick(3.0)
        ),
        ("movement", 1) => format!("is {length}, and the speed is {speed}"),
        ("movement", 2) => format!(
            "Only {} is left|step is {speed}|{} past B",
            length - 3.0 * speed,
            4.0 * speed - length
        ),
        ("radius", 1) => format!("AP = {}", pair(ac)),
        ("weights", 1) => format!("ABP is {abp}, and ABC is {whole}"),
        _ => String::new(),
    }
}

peg::parser! {
    grammar calculator() for str {
        pub rule value() -> f64 = precedence! {
            left:(@) " + " right:@ { left + right }
            left:(@) " − " right:@ { left - right }
            --
            left:(@) " × " right:@ { left * right }
            left:(@) " / " right:@ { left / right }
            --
            "−" value:@ { -value }
            "√" value:@ { value.sqrt() }
            value:@ "²" { value * value }
            --
            "(" value:value() ")" { value }
            "½" { 0.5 }
            value:number() "°"? { value }
        }

        rule number() -> f64 = digits:$(['0'..='9' | '.']+) {? digits.parse().or(Err("a number")) }
    }
}

/// Checks each equation that has only numbers on both sides, and returns how many there were.
fn check_equations(text: &str) -> usize {
    let is_arithmetic = |letter: char| letter.is_ascii_digit() || " .+−×/√²()½°".contains(letter);
    let value = |side: &str| calculator::value(side.trim_matches([' ', '.'])).ok();
    let mut count = 0;
    for (at, sign) in text.match_indices(['=', '≈', '≠']) {
        let left = text[..at].rsplit(|letter| !is_arithmetic(letter)).next();
        let right = text[at + sign.len()..]
            .split(|letter| !is_arithmetic(letter))
            .next();
        let Some((left, right)) = left.and_then(value).zip(right.and_then(value)) else {
            continue;
        };
        let error = (left - right).abs() / right.abs().max(1.0);
        let holds = match sign {
            "=" => error < 1e-9,
            "≈" => error < 2e-3,
            _ => error > 1e-9,
        };
        assert!(holds, "{left} {sign} {right} in\n{text}");
        count += 1;
    }
    count
}

#[test]
fn the_numbers_in_a_step_are_those_of_its_figure_in_both_languages() {
    let numbers = |text: &str| {
        let words = text.split(|letter: char| !letter.is_ascii_digit() && letter != '−');
        std::collections::BTreeSet::from_iter(words.map(String::from))
    };
    let mut equations = 0;
    for lesson in LESSONS {
        for (number, step) in (1..).zip(lesson.steps) {
            let english = sentences(step, Lang::English);
            for claim in claims(lesson.name, number, step).split('|') {
                assert!(english.contains(claim), "{claim:?} is not in\n{english}");
            }
            equations += check_equations(&english);
            assert_eq!(
                numbers(&sentences(step, Lang::Indonesian)),
                numbers(&english),
                "{english}"
            );
        }
    }
    assert!(equations >= 4);
}

/// Whether a dragging step's closing sentence is true with its handle at `p`.
fn is_task_done(lesson: &str, number: usize, [a, b, c, _]: [Xy; 4], p: Xy) -> bool {
    let scale = |end| dot(minus(p, a), minus(end, a)) / dot(minus(end, a), minus(end, a));
    let is_within = |end| (0.0..=1.0).contains(&scale(end));
    // These triangles all go anticlockwise.
    let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| cross(minus(to, from), minus(p, from)));
    let least = sides.into_iter().fold(f64::MAX, f64::min);
    let excess = area(a, b, p) + area(b, c, p) + area(c, a, p) - area(a, b, c);
    match (lesson, number) {
        ("vectors", 1) => minus(p, a) == [4.0, 3.0],
        ("vectors", 5) => scale(b) == 0.0 && p != a,
        ("projection", 1) => scale(b) > 1.0,
        ("area", 1) => excess > 0.0,
        ("area", 4) => least == 0.0,
        ("area", 6) => excess > 0.0 && excess <= 9.0,
        ("sides", 2) => sides[0] < 0.0,
        ("sides", 3) => least > 0.0,
        ("sides", 5) => least < 0.0 && sides.contains(&0.0),
        ("radius", 2) => dot(minus(p, a), minus(p, a)) <= 9.0,
        ("rectangle", 1) => is_within(b),
        ("rectangle", 2) => is_within(b) && is_within(c),
        ("angle", 1) => sides[0] < 0.0 || sides[2] < 0.0,
        ("angle", 2) => least >= 0.0,
        ("weights", 2) => p == c,
        _ => panic!("step {number} of {lesson} needs its condition here"),
    }
}

#[test]
fn wherever_a_steps_point_is_put_its_equations_hold_and_it_is_done_only_if_it_is() {
    for lesson in LESSONS {
        for (number, step) in (1..).zip(lesson.steps) {
            let Some(name) = step
                .handle(lesson)
                .and_then(|handle| lesson.handles.get(handle))
            else {
                continue;
            };
            let mut demo = at(&format!("lesson={}&step={number}", lesson.name));
            for (x, y) in (-1..=8).flat_map(|x| (-1..=5).map(move |y| (x, y))) {
                demo.work_through(&format!("{name}={x} {y}"));
                let text = demo.text();
                check_equations(&text);
                let is_done =
                    is_task_done(lesson.name, number, points(step), [x, y].map(f64::from));
                assert!(
                    text.contains(step.then.english) == is_done,
                    "({x}, {y})\n{text}"
                );
            }
        }
    }
}

#[test]
fn the_working_holds_on_a_corner_on_an_edge_and_on_a_flat_triangle() {
    let mut equations = 0;
    for lesson in LESSONS {
        for triangle in [
            "0,0,6,0,2,4",
            "2,4,6,0,0,0",
            "0,0,6,0,2,0",
            "0,0,0,0,2,4",
            "0,0,0,0,0,0",
        ] {
            for point in ["0,0", "6,0", "2,4", "3,0", "4,2", "8,0", "3,1", "-1,5"] {
                let link = format!("lesson={}&triangle={triangle}&point={point}", lesson.name);
                equations += check_equations(&at(&link).text());
            }
        }
    }
    assert!(equations > 500, "{equations}");
}

#[test]
fn a_goal_is_not_met_by_a_flat_triangle_of_which_its_reason_is_false() {
    for name in ["area", "sides"] {
        let mut demo = at(&format!("lesson={name}&triangle=0,0,2,2,4,4&point=1,1"));
        // Both coordinates change at once, so that P is never off the line.
        demo.painted((760, 600));
        demo.drag_handle(3, vec2(4.5, 4.5));
        demo.assert_shows("outside");
        assert!(
            !demo
                .text()
                .contains(find(name).unwrap().goals[1].why.english),
            "{name}"
        );
    }
}

#[test]
fn a_step_names_nothing_that_the_path_has_not_yet_explained() {
    // The lessons in the path's order, each with the terms that it introduces.
    let path: [(&str, &[&str]); 5] = [
        ("vectors", &["dot product"]),
        ("projection", &["projection", "scale", "shadow"]),
        ("area", &["tolerance", "halo", "boundary"]),
        ("sides", &["cross product"]),
        ("tunnelling", &["tick", "velocity", "swept"]),
    ];
    for (place, (name, _)) in path.into_iter().enumerate() {
        let lesson = find(name).unwrap();
        for (number, step) in (1..).zip(lesson.steps) {
            let mut text = sentences(step, Lang::English);
            if let Action::Work(parts) = step.action {
                let demo = at(&format!("lesson={name}&step={number}"));
                for part in parts(&demo.lessons.board().setup, &[]) {
                    text.extend(part.slips.iter().map(|(_, reason)| reason.english));
                }
            }
            for term in path[place + 1..].iter().flat_map(|(_, terms)| *terms) {
                assert!(
                    !text.contains(&format!(" {term}")),
                    "{term:?} is in\n{text}"
                );
            }
        }
    }
}

#[test]
fn a_swept_hit_opens_in_the_lesson_as_a_point_of_contact() {
    let mut demo = reloaded("collision=swept", |demo| {
        demo.click(Button::Right, vec2(180.0, 300.0));
        demo.play(90);
        demo.execute(Command::OpenInLesson);
    });
    demo.assert_shows("P is the point of contact, rounded");
    assert!(!demo.text().contains("P is outside"));
    demo.work_through("P=0 0");
    demo.assert_shows("On paper, P is outside");
}
