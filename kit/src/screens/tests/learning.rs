//! The path, the steps and practice, used as a student does.

use super::*;
use crate::files::memory::Memory;
use crate::screens::memory::MemorySync;

/// What does each step's task, worked by hand: `field=text`, or the label of an option.
const SCRIPTS: [(&str, &[&str]); 11] = [
    (
        "vectors",
        &[
            "B x=5;B y=4",
            "AB x=5;AB y=-2",
            "Length=5",
            "Dot product=10",
            "P x=0;P y=3",
        ],
    ),
    (
        "projection",
        &[
            "P x=8",
            "Dot product=30;Scale=2/3",
            "Projection x=4;Projection y=2",
            "Height=2.24",
            "Area ABP=7,5",
            "It stays",
        ],
    ),
    (
        "area",
        &[
            "P y=-1",
            "Area ABP=3",
            "Scale=1/2;Height=√2;Area BCP=4",
            "P y=3",
            "outside",
            "P y=-1",
        ],
    ),
    (
        "sides",
        &[
            "Cross AB=11",
            "P y=0",
            "P x=3;P y=2",
            "inside",
            "P x=8;P y=1",
        ],
    ),
    (
        "tunnelling",
        &["x=7", "Tick=3", "Speed=5", "Testing the whole jump"],
    ),
    ("movement", &["Distance=1", "Land on B"]),
    ("radius", &["Distance=5", "P x=1"]),
    ("rectangle", &["P x=4", "P y=2"]),
    ("angle", &["P y=-1", "P x=3;P y=2"]),
    ("weights", &["Weight=0.25", "P x=2;P y=4"]),
    ("masking", &["Black", "pass 2=120"]),
];

fn browser() -> Screens {
    let settings = Settings {
        shell: Shell::Browser,
        scene_name: "classic".into(),
        ..Settings::default()
    };
    demo_with("", settings)
}

pub fn at(link: &str) -> Screens {
    let mut demo = browser();
    demo.open_link(link);
    demo
}

impl Screens {
    pub(super) fn fill_in(&mut self, script: &str) {
        for act in script.split(';') {
            match act.split_once('=') {
                Some((label, text)) => {
                    let field = self.field(label).0;
                    self.execute(Command::Type(field, text.into()));
                    self.execute(Command::Commit);
                }
                None => self.operate(act),
            }
        }
    }

    pub(super) fn do_step(&mut self, script: &str) {
        self.fill_in(script);
        if self.labels().contains(&"Check".into()) {
            self.operate("Check");
        }
    }

    pub(super) fn labels(&self) -> Vec<String> {
        self.page()
            .controls()
            .iter()
            .map(|control| control.label.clone())
            .collect()
    }

    fn is_figure_legible(&mut self, case: &str) {
        for size in [(360, 220), (760, 600)] {
            let mut gl = Painter::new(Canvas::new(size, 1.0));
            let stage = gl.canvas().bounds();
            self.paint(&mut gl, stage);
            gl.assert_legible(case);
        }
    }
}

/// Acts in a new tab, and returns that tab after a reload.
pub fn reloaded(link: &str, act: impl FnOnce(&mut Screens)) -> Screens {
    let mut demo = browser();
    let mut memory_sync = MemorySync::arrive(&mut demo, Memory::default(), "", link, false);
    act(&mut demo);
    let [shared, own] = memory_sync.keep(&mut demo, Default::default).unwrap();
    let mut again = browser();
    again.handle(SystemEvent::Shuffle(99));
    MemorySync::arrive(
        &mut again,
        Memory::read(&shared),
        &own,
        &demo.address().to_string(),
        true,
    );
    again
}

#[test]
fn the_first_screen_has_five_controls_and_the_rest_is_under_more() {
    let mut demo = browser();
    assert_eq!(
        demo.labels(),
        ["Fire", "Outlines", "Learn", "More", "Indonesia"]
    );
    demo.operate("More");
    for label in [
        "Aim",
        "Explain",
        "Pause",
        "Reset",
        "Lessons",
        "Help",
        "For teachers",
    ] {
        assert!(demo.labels().contains(&label.into()), "{label}");
    }
}

#[test]
fn every_step_waits_for_its_task_and_the_last_leads_to_the_whole_figure_as_it_was() {
    for (name, scripts) in SCRIPTS {
        let lesson = crate::teach::lessons::find(name).unwrap();
        let mut demo = at(&format!("lesson={name}"));
        let whole = demo.link().to_string();
        demo.open_link(&format!("lesson={name}&step=1"));
        assert_eq!(scripts.len(), lesson.steps.len(), "{name}");
        for (number, (step, script)) in (1..).zip(lesson.steps.iter().zip(scripts)) {
            assert_eq!(
                demo.link().to_string(),
                format!("lesson={name}&step={number}")
            );
            demo.is_figure_legible(script);
            assert!(!demo.text().contains(step.then.english), "{name} {number}");
            demo.do_step(script);
            demo.assert_shows(step.then.english);
            demo.operate("Continue");
        }
        assert_eq!(demo.link().to_string(), whole);
        assert!(
            demo.labels()
                .iter()
                .any(|label| label.starts_with("Go on") || label.starts_with("See what"))
        );
    }
}

#[test]
fn a_student_who_is_stuck_in_a_step_can_have_its_answer() {
    let mut demo = at("lesson=area&step=3");
    demo.fill_in("Height=9;Check;Show the answer");
    assert_eq!(
        ["Scale", "Height"].map(|name| demo.field(name).1),
        ["0.5", "√2"]
    );
    demo.assert_shows("so P is inside");
}

#[test]
fn in_a_step_only_its_own_point_moves_and_undo_takes_that_back() {
    let mut demo = at("lesson=vectors&step=1");
    demo.painted((1920, 1080));
    let camera = demo.lessons.board().camera();
    for (from, to) in [
        (vec2(3.0, 2.0), vec2(5.2, 3.9)),
        (vec2(1.0, 1.0), vec2(2.0, 2.0)),
    ] {
        demo.drag(Button::Finger, camera.to_canvas(from), camera.to_canvas(to));
        demo.assert_shows("AB = (4, 3)");
    }
    demo.operate("Undo");
    demo.assert_shows("AB = (2, 1)");
    demo.operate("Next");
    assert_eq!(demo.link().to_string(), "lesson=movement&step=1");
    demo.operate("Explore");
    demo.operate("Next");
    assert_eq!(demo.screen(), Screen::named("projection"));
}

#[test]
fn the_path_and_half_written_answers_outlast_a_reload() {
    let mut demo = reloaded("learn", |demo| {
        demo.operate("Go on to Vectors");
        for script in SCRIPTS[0].1 {
            demo.do_step(script);
            demo.operate("Continue");
        }
        demo.open_link("lesson=area&step=2");
        demo.fill_in("Area ABP=6;Check");
        demo.open_link("practice=vector&triangle=1,1,4,5,0,0");
        demo.fill_in("AB x=3;Length=sqrt(2 &5%");
    });
    assert_eq!(
        [demo.field("AB x").1, demo.field("Length").1],
        ["3", "sqrt(2 &5%"]
    );
    demo.assert_shows("B(4, 5)");
    demo.operate("Learn");
    for label in [
        "✓ Vectors",
        "Go on to Practice: A vector and its length",
        "Area (2/7)",
    ] {
        assert!(
            demo.labels().contains(&label.into()),
            "{label}: {:?}",
            demo.labels()
        );
    }
    demo.operate("Area (2/7)");
    demo.assert_shows("A triangle has half of that");
}

#[test]
fn the_progress_that_version_2_stored_opens_whole() {
    let kept = Memory::read(include_str!("../../../tests/data/memory-v2-learning.txt"));
    let mut demo = browser();
    MemorySync::arrive(&mut demo, kept, "", "learn", false);
    demo.assert_shows("2 of 16 done");
    demo.operate("Practice: Three cross products (2/3)");
    assert_eq!(
        ["Cross AB", "Cross BC"].map(|name| demo.field(name).1),
        ["4", "sqrt(2"]
    );
    demo.fill_in("Learn;Area (2/7)");
    demo.assert_shows("half of that");
    demo.operate("Back");
    demo.assert_shows("Now they stick out");
}

#[test]
fn a_stored_step_keeps_its_point_and_has_the_tolerance_that_its_words_state() {
    let mut demo = browser();
    let mut memory_sync = MemorySync::arrive(
        &mut demo,
        Memory::default(),
        "",
        "lesson=area&step=6",
        false,
    );
    demo.fill_in("P x=5;P y=3");
    let [stored, _] = memory_sync.keep(&mut demo, Default::default).unwrap();
    assert!(stored.contains("tolerance=9"), "{stored}");
    let earlier = Memory::read(&stored.replace("tolerance=9", "tolerance=8"));
    let mut demo = browser();
    MemorySync::arrive(&mut demo, earlier, "", "lesson=area&step=6", false);
    demo.assert_shows("difference 8 ≤ tolerance 9: HIT");
    demo.assert_shows("A false hit!");
}

#[test]
fn three_in_a_row_finish_a_level_and_help_or_a_slip_starts_the_count_again() {
    let solve = |demo: &mut Screens, x: i32, before: &str| {
        demo.open_link(&format!("practice=vector&triangle={x},1,{},5,0,0", x + 3));
        demo.fill_in(&format!("{before}AB x=3;AB y=4;Length=5;Check;Check"));
    };
    let mut demo = reloaded("", |demo| {
        solve(demo, 1, "");
        solve(demo, 2, "AB x=-3;Check;");
        demo.assert_shows("0 of 3");
        solve(demo, 3, "");
        solve(demo, 4, "Show the steps;");
        demo.assert_shows("|AB| = √(3² + 4²) = 5");
        demo.assert_shows("0 of 3");
        // Neither what cannot be read nor a part that is right counts as a try.
        solve(demo, 5, "Check;AB x=three;Check;AB x=3;Check;");
        solve(demo, 6, "");
    });
    demo.fill_in("Check;Show the steps");
    demo.assert_shows("2 of 3");
    solve(&mut demo, 7, "");
    demo.assert_shows("this level is done");
    demo.operate("Go on to Projection");
}

#[test]
fn a_seeded_link_gives_its_problems_in_order_whatever_the_student_does() {
    let second = |script: &str, shuffle| {
        let mut demo = browser();
        demo.handle(SystemEvent::Shuffle(shuffle));
        demo.open_link("practice=sides&seed=7");
        demo.fill_in(script);
        assert_eq!(demo.link().to_string(), "practice=sides&seed=7&problem=2");
        demo.text()
    };
    assert_eq!(second("Another", 1), second("Show the steps;Another", 2));
    assert_eq!(
        second("Another", 1),
        at("practice=sides&seed=7&problem=2").text()
    );
}

#[test]
fn check_fires_the_bullet_in_the_real_game() {
    let mut demo = at("practice=shot&triangle=4,0,10,0,7,6&point=0,2&velocity=2,0");
    demo.fill_in("Tick=soon;Check");
    assert_eq!((demo.still_for(), demo.page().verdict), (None, None));
    demo.fill_in("Never;Tick=4;Check");
    demo.assert_shows("Count the ticks again");
    assert_eq!(demo.play(60), [Sound::Fire, Sound::Hit]);
    demo.assert_shows("It hits in tick 3.");
    demo.is_figure_legible("a hit");

    demo.open_link("practice=shot&triangle=4,0,10,0,7,6&point=0,4&velocity=5,0");
    demo.fill_in("Tick=1;Never;Check");
    assert_eq!(demo.play(60), [Sound::Fire]);
    demo.assert_shows("All right");
}

#[test]
fn the_figure_does_not_show_p_until_every_part_has_been_checked() {
    let mut demo = at("practice=areas&triangle=0,0,4,0,0,3&point=1,1");
    let drawn = |demo: &mut Screens| demo.painted((1280, 720)).translucent_shapes;
    let before = drawn(&mut demo);
    demo.fill_in("Area ABC=6;Area ABP=2;Area BCP=2.5;Area CAP=1.5;Check");
    assert_eq!(drawn(&mut demo), before);
    demo.fill_in("inside;Check");
    demo.assert_shows("All right");
    assert!(drawn(&mut demo) > before);
}

#[test]
fn a_link_that_cannot_be_practised_says_why() {
    for (link, why) in [
        ("practice=area", "not one of vector, projection, areas"),
        (
            "practice=areas&triangle=0,0,4,0,0,3",
            "`point`: it is missing",
        ),
        ("practice=areas&seed=x", "not a whole number"),
        (
            "practice=projection&triangle=1,1,1,1,0,0&point=2,2",
            "no base",
        ),
        (
            "practice=shot&triangle=0,0,1,1,2,2&point=0,1&velocity=1,0",
            "on one line",
        ),
        (
            "practice=shot&triangle=0,0,4,0,0,3&point=-9,1&velocity=0,0",
            "stands still",
        ),
        (
            "practice=shot&triangle=0,0,4,0,0,3&point=-9,1&velocity=1e-9,0",
            "1,000 ticks",
        ),
        (
            "practice=sides&triangle=0,0,4,0,0,3&point=1e9,1",
            "Give a number from",
        ),
        ("lesson=area&step=8", "from 1 to 7"),
    ] {
        let mut demo = at(link);
        demo.assert_shows(why);
        demo.painted((1280, 720));
    }
}

#[test]
fn an_embedded_figure_has_only_its_verdict_and_leaves_the_memory_alone() {
    let mut demo = browser();
    let link = "lesson=area&triangle=0,0,4,0,0,3&point=9,9&embed";
    let mut memory_sync = MemorySync::arrive(&mut demo, Memory::default(), "", link, false);
    demo.tap("gy");
    demo.assert_shows("On paper, P is outside");
    assert_eq!(demo.labels(), [""; 0]);
    assert_eq!(memory_sync.keep(&mut demo, Default::default), None);
}
