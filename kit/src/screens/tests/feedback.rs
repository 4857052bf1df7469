//! What a student is told about an answer is true, and a tick means that the work was done.

use super::learning::{at, reloaded};
use super::*;

impl Screens {
    fn feedback_on(&mut self, label: &str) -> String {
        self.field(label).2.expect(label)
    }

    fn solve_vector(&mut self, x: i32) {
        self.open_link(&format!("practice=vector&triangle={x},1,{},5,0,0", x + 3));
        self.fill_in("AB x=3;AB y=4;Length=5;Check");
    }
}

#[test]
fn an_answer_with_two_readings_shows_the_one_that_was_taken() {
    // The height is 5/√10, which is √10/2.
    let mut demo = at("practice=projection&triangle=0,0,3,1,0,0&point=1,2");
    for (text, words) in [
        ("½√10", None),
        ("1.581", None),
        ("1/2 akar 10", Some("(1/2) × √10.")),
        ("akar 5/2", Some("√(5/2).")),
        ("akar 10/2", Some("(√10)/2.")),
    ] {
        demo.fill_in(&format!("Height={text};Check"));
        assert_eq!(demo.feedback_on("Height"), "Right.");
        let page = demo.text();
        let shown = page
            .lines()
            .find_map(|line| line.strip_prefix("Height was read as "));
        assert_eq!(shown, words);
    }
    demo.fill_in(&format!("Height=1.58{};Check", "0".repeat(300)));
    assert!(
        demo.feedback_on("Height")
            .contains("at most 100 characters")
    );
}

#[test]
fn a_step_is_marked_as_practice_is() {
    for (step, script, label, words) in [
        (
            "projection&step=2",
            "Dot product=33;Scale=33/45",
            "Scale",
            "follows from",
        ),
        (
            "area&step=3",
            "Scale=1;Height=√10",
            "Height",
            "follows from",
        ),
        (
            "area&step=3",
            "Height=2;Area BCP=√32",
            "Area BCP",
            "follows from",
        ),
        (
            "area&step=3",
            "Height=1.4;Area BCP=3.96",
            "Area BCP",
            "rounded too soon",
        ),
        ("area&step=3", "Scale=16/√32", "Scale", "the length of BC"),
        (
            "vectors&step=4",
            "Dot product=-10",
            "Dot product",
            "each x by the other y",
        ),
        ("tunnelling&step=2", "Tick=2", "Tick", "still outside"),
        ("tunnelling&step=2", "Tick=4", "Tick", "Count the ticks"),
        (
            "tunnelling&step=2",
            "Tick=2.6",
            "Tick",
            "where each tick lands",
        ),
    ] {
        let mut demo = at(&format!("lesson={step}"));
        demo.do_step(script);
        let feedback = demo.feedback_on(label);
        assert!(feedback.contains(words), "{step} {script}: {feedback}");
    }
}

#[test]
fn the_other_fields_decide_between_slips_and_otherwise_each_is_named() {
    let added = "Adding in place of subtracting gives";
    for (link, script, label, expected) in [
        (
            "practice=sides&seed=9&problem=1",
            "Cross AB=-19;Cross BC=12;Cross CA=13",
            "Cross AB",
            &[&*format!("{added} −19")][..],
        ),
        (
            "practice=sides&seed=9&problem=1",
            "Cross AB=-19;Cross BC=12;Cross CA=13",
            "Cross BC",
            &[&format!("{added} 12")],
        ),
        (
            "practice=sides&seed=9&problem=1",
            "Cross AB=-19;Cross BC=12;Cross CA=13",
            "Cross CA",
            &[&format!("{added} 13")],
        ),
        (
            "lesson=vectors&step=4",
            "Dot product=14",
            "Dot product",
            &[
                "Using the point B in place of AB gives 14",
                "Crossing the products gives 14",
            ],
        ),
        (
            "practice=projection&seed=1&problem=2",
            "Dot product=22",
            "Dot product",
            &["Crossing the products gives 22"],
        ),
        (
            "practice=projection&seed=7&problem=1",
            "Dot product=21",
            "Dot product",
            &[
                "Using the point P in place of AP gives 21",
                "Using the point B in place of AB gives 21",
            ],
        ),
        // AP = (5, −1), AB = (3, 3) and B = (5, 4), so only the point B gives a scale of 21/41.
        (
            "practice=projection&seed=7&problem=1",
            "Dot product=21;Scale=21/41",
            "Dot product",
            &["Using the point B in place of AB gives 21"],
        ),
        (
            "practice=vector&seed=3&problem=2",
            "AB x=6",
            "AB x",
            &["A − B gives 6, and points back", "A + B gives 6"],
        ),
        (
            "practice=vector&seed=3&problem=2",
            "AB x=6;AB y=4",
            "AB x",
            &["A + B gives 6"],
        ),
        (
            "practice=shot&seed=13&problem=1",
            "Tick=3",
            "Tick",
            &[
                "Counting P as tick 1 gives 3",
                "Leaving out the edges gives 3",
            ],
        ),
        (
            "lesson=projection&step=3",
            "Projection x=4,67",
            "Projection x",
            &[
                "Using the point B in place of AB gives about 4.67",
                "Using the points P and B gives about 4.67",
            ],
        ),
    ] {
        let mut demo = at(link);
        demo.do_step(script);
        let feedback = demo.feedback_on(label);
        let sentences = feedback.lines().flat_map(|line| line.split(". "));
        let claims = Vec::from_iter(sentences.filter(|sentence| sentence.contains(" gives ")));
        assert_eq!(claims, expected, "{link}");
    }
}

#[test]
fn never_can_be_typed_and_the_working_of_a_shot_speaks_of_the_bullet() {
    let mut demo = at("practice=shot&triangle=4,0,10,0,7,6&point=0,4&velocity=5,0");
    demo.fill_in("Tick=tidak pernah;Check");
    demo.assert_shows("All right");

    demo.open_link("practice=shot&seed=13&problem=1");
    demo.operate("Show the steps");
    demo.assert_shows("the bullet is on the edge");
    assert!(!demo.text().contains("P is"));
}

#[test]
fn a_point_on_an_edge_makes_an_angle_of_0() {
    // BP is (−3, 2.2), which is two thirds of BC. The angle at B is atan(3.3 / 4.5).
    let mut demo = at("lesson=angle&triangle=0,0,4.5,0,0,3.3&point=1.5,2.2");
    demo.assert_shows("0° + 36.25° = 36.25°");
    demo.assert_shows("53.75° + 0° = 53.75°");
}

#[test]
fn a_whole_figure_explains_the_words_that_it_uses() {
    at("lesson=vectors").assert_shows("casts a shadow of a on it");
    let mut demo = at("lesson=tunnelling");
    demo.assert_shows("aimed at the point Q");
    demo.assert_shows("t says how far");
    let mut demo = at("lesson=sides");
    assert!(!demo.text().contains("power of ten"));
    demo.operate("Microscope");
    demo.assert_shows("about 6e−8");
    demo.assert_shows("6e−8 is 6 × 10⁻⁸");
}

#[test]
fn a_bullet_that_tunnels_is_said_to_and_one_that_passes_by_is_not() {
    // At y = 4 the triangle runs from x = 6 to 8, and the bullet lands at 5 and then at 10.
    for (y, words) in [(4, "between ticks 1 and 2"), (7, "It has gone past")] {
        let mut demo = at(&format!(
            "practice=shot&triangle=4,0,10,0,7,6&point=0,{y}&velocity=5,0"
        ));
        demo.fill_in("Never;Check");
        demo.play(60);
        assert!(demo.page().verdict.unwrap().text.contains(words), "{y}");
    }
}

#[test]
fn a_problem_counts_once_and_not_after_its_working_was_shown() {
    let mut demo = reloaded("", |demo| {
        demo.open_link("practice=vector&triangle=3,1,6,5,0,0");
        demo.operate("Show the steps");
        demo.solve_vector(1);
        demo.solve_vector(2);
    });
    for x in [1, 2, 3] {
        demo.solve_vector(x);
        demo.assert_shows("2 of 3");
        demo.assert_shows("had this problem before");
    }
    demo.solve_vector(4);
    demo.assert_shows("this level is done");

    demo.fill_in("Another;AB x=99;Check");
    demo.solve_vector(5);
    demo.assert_shows("This level is done already");
    assert!(!demo.text().contains("more in a row"));
}

#[test]
fn a_lesson_is_ticked_only_when_each_step_has_been_done() {
    let is_ticked = |demo: &mut Screens| {
        demo.open_link("learn");
        demo.labels().contains(&"✓ Radius".into())
    };
    let mut demo = reloaded("lesson=radius&step=1", |demo| {
        // A step that was done stays done when its point is moved on.
        demo.fill_in("Continue;P x=1;P x=6;Continue");
        demo.assert_shows("step 1 is still to do");
    });
    assert!(!is_ticked(&mut demo));
    demo.open_link("lesson=radius");
    demo.fill_in("Do that step;Distance=7;Check");
    assert!(!is_ticked(&mut demo));
    demo.open_link("lesson=radius&step=1");
    demo.do_step("Distance=5");
    assert!(is_ticked(&mut demo));
}
