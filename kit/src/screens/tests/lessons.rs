use super::*;
use crate::teach::lessons;
use crate::words::typed;

fn lesson_with(name: &str, given: Given) -> Screens {
    let mut demo = demo_with(
        "",
        Settings {
            lesson: lessons::find(name),
            given,
            ..Settings::default()
        },
    );
    demo.painted((760, 600));
    demo
}

pub fn lesson(name: &str) -> Screens {
    lesson_with(name, Given::default())
}

fn figure(name: &str, triangle: &str, point: &str) -> Screens {
    lesson_with(
        name,
        Given {
            triangle: typed::numbers(triangle).ok(),
            point: typed::numbers(point).ok(),
            tolerance: None,
        },
    )
}

fn homework(name: &str, point: &str) -> Screens {
    figure(name, "0,0,4,0,0,3", point)
}

impl Screens {
    pub(super) fn points(&self) -> &[Vec2] {
        &self.lessons.board().setup.points
    }

    pub(super) fn on_canvas(&self, point: Vec2) -> Vec2 {
        self.lessons.board().camera().to_canvas(point)
    }

    pub(super) fn drag_handle(&mut self, handle: usize, to: Vec2) {
        self.drag(
            Button::Left,
            self.on_canvas(self.points()[handle]),
            self.on_canvas(to),
        );
    }

    /// Steps such as `P=1 2`, `Speed=1` or `Microscope`, with a semicolon between them.
    pub(super) fn work_through(&mut self, steps: &str) {
        for step in steps.split("; ") {
            match step
                .split_once('=')
                .map(|(name, value)| (name, value, value.split_once(' ')))
            {
                Some((name, _, Some((x, y)))) => {
                    self.type_in(&format!("{name} x"), x);
                    self.type_in(&format!("{name} y"), y);
                }
                Some((name, value, None)) => self.type_in(name, value),
                None => self.operate(step),
            }
        }
    }

    pub(super) fn goals_met(&mut self) -> [bool; 3] {
        self.lessons.board().goals_met
    }
}

#[test]
fn each_formula_shows_the_numbers_that_a_student_would_work_out() {
    let cases: [(Screens, &[&str]); 17] = [
        (
            homework("vectors", "-3,4"),
            &[
                "b = B − A = (4, 0)",
                "√16 = 4",
                "b / |b| = (1, 0)",
                "(−3) × 4 + 4 × 0 = −12",
                "|b| = −3",
                "|b|² = −0.75",
                "more than 90°",
            ],
        ),
        (
            homework("area", "1,1"),
            &[
                "ABP: ½ × 4 × 1 = 2",
                "BCP: ½ × 5 × 1 = 2.5",
                "ABC: ½ × 5 × 2.4 = 6",
                "2 + 2.5 + 1.5 = 6",
                "HIT",
            ],
        ),
        (
            homework("area", "4,3"),
            &["= 18", "difference 12 > tolerance 0.5: MISS"],
        ),
        (homework("area", "3,1"), &["BCP: ½ × 5 × 0.2 = 0.5"]),
        (
            figure("area", "25,225,225,225,225,475", "200,330"),
            &["CAP: ½ × 320.2 × 71.06 ≈ 11375"],
        ),
        (
            homework("projection", "1,3"),
            &["4 / 16 = 0.25", "projection = (0, 3)", "½ × 4 × 3 = 6"],
        ),
        (
            homework("angle", "1,1"),
            &["45° + 45° = 90°", "18.43° + 18.43° ≈ 36.87°", "3 of 3"],
        ),
        (homework("angle", "0,0"), &["P is on A", "3 of 3"]),
        (homework("angle", "3,3"), &["1 of 3"]),
        (
            homework("rectangle", "1,4.5"),
            &["4 / 16 = 0.25", "13.5 / 9 = 1.5", "MISS"],
        ),
        (
            homework("radius", "3,4"),
            &["√(3² + 4²) = 5", "distance 5 > radius 4: MISS"],
        ),
        (
            homework("movement", "3,4"),
            &["distance = 5", "distance = (0.6, 0.8)"],
        ),
        (
            homework("weights", "1,1.5"),
            &[
                "1.5 / 6 = 0.25",
                "3 / 6 = 0.5",
                "0.25 + 0.25 + 0.5 = 1",
                "HIT",
            ],
        ),
        (homework("weights", "4,3"), &["−6 / 6 = −1", "MISS"]),
        (
            homework("sides", "1,1"),
            &[
                "AB × AP = 4 × 1 − 0 × 1 = 4",
                "(−4) × 1 − 3 × (−3) = 5",
                "signs + + +: P is inside",
            ],
        ),
        (
            lesson("tunnelling"),
            &[
                "all are outside",
                "step 1 → 2 touches at t ≈ 0.3333",
                "tunnels",
            ],
        ),
        (
            figure("masking", "", "250,200"),
            &[
                "background (138, 90, 158)",
                "× mask 1",
                "pass 2 (138, 90, 158)",
            ],
        ),
    ];
    for (mut demo, lines) in cases {
        lines.iter().for_each(|line| demo.assert_shows(line));
    }
}

#[test]
fn lessons_take_numbers_as_typed_as_check_does() {
    for (point, place) in [
        ("0.8,2.4", "on the edge"),
        ("0.8,2.400000000000000001", "outside"),
    ] {
        let mut given = homework("sides", point);
        let mut typed = homework("area", "1,1");
        typed.work_through(&format!("P={}", point.replace(',', " ")));
        for demo in [&mut given, &mut typed] {
            assert!(
                demo.text()
                    .lines()
                    .any(|line| line.contains("P is") && line.contains(place)),
                "{}",
                demo.text()
            );
        }
    }
}

/// The answers in the teacher's guide.
const ANSWERS: [(&str, &[&str]); 11] = [
    ("vectors", &["P=-2 5", "P=-3 1", "B=2 1"]),
    ("movement", &["Speed=1", "B=1 0"]),
    ("projection", &["P=10 7.5", "P=5 2"]),
    ("radius", &["P=3 4", "P=4 4"]),
    ("rectangle", &["P=6 5", "P=2 -1"]),
    (
        "area",
        &["P=5.5 1.5", "Tolerance=20; P=5 1", "Tolerance=0; P=3 5"],
    ),
    ("angle", &["P=9 6", "P=0 0.5"]),
    ("weights", &["P=3 2", "P=3 -1", "P=3 7"]),
    (
        "sides",
        &[
            "C=3 -8; P=1 -2",
            "P=-9.5 -5.5",
            "Microscope; Its place on AB=0.5",
        ],
    ),
    ("tunnelling", &["Speed=1", "Speed=1; P=1.5 7.5; Q=10.5 7.5"]),
    ("masking", &["P=-150 150", "P=-25 -140"]),
];

#[test]
fn no_goal_is_met_at_the_start_and_each_is_reached_through_the_controls() {
    assert_eq!(
        ANSWERS.map(|(name, answers)| (name, answers.len())),
        LESSONS.map(|lesson| (lesson.name, lesson.goals.len()))
    );
    for (name, answers) in ANSWERS {
        for (index, steps) in answers.iter().enumerate() {
            let mut demo = lesson(name);
            let goal = &demo.lessons.board().lesson.goals[index];
            let mut sheet = lessons::Sheet::new(
                Lang::English,
                Theme::default(),
                demo.lessons.sprite.as_ref(),
            );
            demo.lessons.board().describe(&mut sheet);
            assert_eq!(sheet.meets, [false; 3], "{name}");

            (0..=index).for_each(|_| demo.operate("Hint"));
            demo.assert_shows(Lang::English.say(goal.hint));
            demo.work_through(steps);
            assert!(demo.goals_met()[index], "{name}: {steps}\n{}", demo.text());
            demo.operate("Reset");
            demo.assert_shows(Lang::English.say(goal.why));
        }
    }
}

#[test]
fn hidden_answers_stay_covered_until_asked_for_and_again_after_a_change() {
    let mut demo = lesson("radius");
    demo.operate("Hide answers");
    let gives_it_away = |demo: &mut Screens| {
        (
            demo.text().contains("MISS"),
            demo.painted((760, 600)).all_text().contains("5.831"),
        )
    };
    assert_eq!(gives_it_away(&mut demo), (false, false));
    demo.operate("Show the answer");
    assert_eq!(gives_it_away(&mut demo), (true, true));
    demo.work_through("P=4 4");
    assert_eq!(
        (gives_it_away(&mut demo).0, demo.goals_met()[1]),
        (false, false)
    );
}

#[test]
fn the_map_shows_a_halo_at_a_large_tolerance_and_specks_at_none() {
    let mut demo = lesson("area");
    let field = demo.field("Tolerance").0;
    for (position, shown, hidden) in [(99, "■ Halo", "■ Specks"), (0, "■ Specks", "■ Halo")]
    {
        demo.execute(Command::Slide(field, position));
        let text = demo.text();
        assert!(text.contains(shown) && !text.contains(hidden), "{text}");
    }
    assert_eq!(demo.field("Tolerance").1, "0");
}

#[test]
fn along_the_guide_the_area_stays_the_same() {
    let mut demo = lesson("projection");
    for step in 1..=12 {
        // A hand does not follow the line exactly.
        let wobble = if step % 2 == 0 { 0.2 } else { -0.2 };
        demo.drag_handle(
            2,
            vec2(4.0, 6.0 + wobble) + vec2(8.0, 2.0) * (step as f32 / 16.0),
        );
        assert!(
            demo.page().verdict.unwrap().text.ends_with(" 17"),
            "{}",
            demo.text()
        );
    }
    assert!(demo.goals_met()[0]);
}

#[test]
fn a_sum_past_255_is_said_to_be_clamped_and_a_mover_that_has_landed_has_0_left() {
    let mut demo = lesson("masking");
    demo.work_through(ANSWERS[10].1[1]);
    demo.assert_shows("clamped to 255");
    let mut demo = lesson("movement");
    demo.work_through("Speed=1");
    demo.assert_shows("naive: 0\n      article: 0\n");
}

#[test]
fn a_dragged_handle_snaps_unless_told_not_to_and_stays_in_view() {
    let mut demo = lesson("area");
    demo.drag_handle(3, vec2(6.1, 2.45));
    assert_eq!(demo.points()[3], vec2(6.0, 2.5));
    demo.point(PointerCommand::Shift(true));
    demo.drag_handle(3, vec2(7.1, 2.45));
    assert_eq!(demo.points()[3], vec2(7.1, 2.45));
    demo.drag_handle(0, vec2(-500.0, 900.0));
    assert!(
        demo.lessons
            .board()
            .frame
            .contains(demo.on_canvas(demo.points()[0]))
    );
}

#[test]
fn a_finger_carries_a_handle_above_itself() {
    let mut demo = lesson("area");
    let to = demo.on_canvas(vec2(7.0, 4.0));
    demo.drag(Button::Finger, demo.on_canvas(vec2(4.0, 4.0)), to);
    assert!(demo.on_canvas(demo.points()[3]).y > to.y + 22.0);
}

#[test]
fn keys_reach_every_handle_and_the_slider() {
    let mut demo = lesson("area");
    demo.tap("d d d d d ");
    assert_eq!(
        demo.points(),
        [
            vec2(1.5, 1.0),
            vec2(10.5, 2.0),
            vec2(4.5, 9.0),
            vec2(4.5, 4.0)
        ]
    );
    assert_eq!(demo.field("Tolerance").1, "1");
}

#[test]
fn a_typed_point_comes_into_view_and_a_bad_one_changes_nothing() {
    let mut demo = lesson("area");
    demo.work_through("P=250,5 -40");
    assert!(
        demo.lessons
            .board()
            .frame
            .contains(demo.on_canvas(vec2(250.5, -40.0)))
    );
    for (label, text) in [("P x", "2e6"), ("P y", "four"), ("Tolerance", "-1")] {
        demo.type_in(label, text);
        assert!(demo.field(label).2.is_some());
    }
    demo.execute(Command::Escape);
    assert_eq!(
        (demo.points()[3], demo.field("Tolerance").1),
        (vec2(250.5, -40.0), "0.5".into())
    );
}

#[test]
fn a_turned_rectangle_keeps_its_d_and_uses_the_part_that_is_square() {
    let mut demo = homework("rectangle", "1,1");
    demo.drag_handle(1, vec2(4.0, 3.0));
    assert_eq!(demo.points()[2], vec2(0.0, 3.0));
    demo.assert_shows("AD' = (−1.44, 1.92)");
}

#[test]
fn zooming_keeps_the_point_under_the_pointer() {
    let (mut demo, pointer) = (lesson("area"), vec2(-200.0, 100.0));
    let before = demo.lessons.board().camera();
    demo.point(PointerCommand::Zoom(8.0, pointer));
    let after = demo.lessons.board().camera();
    assert_eq!(after.scale, before.scale * 8.0);
    assert!(after.to_world(pointer).distance(before.to_world(pointer)) < 1e-5);
}

#[test]
fn corners_on_a_line_or_on_each_other_get_an_explanation() {
    for name in [
        "area",
        "projection",
        "angle",
        "weights",
        "sides",
        "tunnelling",
    ] {
        figure(name, "0,0,0,1,0,3", "").assert_shows("on one line");
        figure(name, "0,0,0,0,0,3", "").assert_shows("in one place");
    }
}

#[test]
fn every_figure_is_legible_in_both_languages_whatever_the_numbers_and_the_frame() {
    let triangles = [
        "",
        "0,0,4,0,0,3",
        "0,0,4000,0,0,3000",
        "0,0,1e6,0,0,7.5e5",
        "0,0,0.004,0,0,0.003",
        "0,0,4e-30,0,0,3e-30",
        "0,0,0,0,0,0",
        "-9e5,-9e5,-899996,-9e5,-9e5,-899997",
        "0,0,1,1,2,2",
    ];
    for (lesson, triangle) in LESSONS
        .iter()
        .flat_map(|lesson| triangles.map(|triangle| (lesson, triangle)))
    {
        let mut demo = figure(lesson.name, triangle, "");
        for size in [(760, 600), (360, 280), (360, 280), (500, 900)] {
            let context = format!("{} {triangle} {size:?}", lesson.name);
            let mut gl = demo.painted(size);
            gl.assert_legible(&context);
            assert!(!demo.text().contains("NaN"), "{context}");
            assert!(
                demo.points()
                    .iter()
                    .all(|&point| gl.canvas().bounds().contains(demo.on_canvas(point))),
                "{context}"
            );
            let is_named = |name: &&str| {
                gl.glyphs
                    .texts
                    .iter()
                    .any(|(_, text)| text.split([' ', '(']).next() == Some(name))
            };
            // A phone has no room for five long labels on one spot.
            assert!(
                lesson.handles.iter().all(is_named) || size.0 < 400 && triangle.len() > 11,
                "{context}: a handle has no label"
            );
            demo.tap("l");
        }
    }
}
