//! Undo in the game brings back the whole earlier play and set-up.

use super::learning::at;
use super::lessons::lesson;
use super::sessions::Tab;
use super::*;
use segitiga::sim::Collision;

const CORNERS: [&str; 6] = ["A x", "A y", "B x", "B y", "C x", "C y"];
/// A place on the field that is far from both bonuses.
pub const OPEN_SPACE: Vec2 = vec2(20.0, -60.0);

impl Screens {
    pub(super) fn corners(&mut self) -> [String; 6] {
        CORNERS.map(|label| self.field(label).1)
    }

    /// The whole play, as the file that Save a recording gives.
    pub(super) fn saved(&self) -> String {
        scene::write(&self.recording().scene())
    }

    /// The first finger slips a little before the second lands.
    pub(super) fn pinch(&mut self, at: Vec2) {
        self.point(PointerCommand::Press(at, Button::Finger));
        self.point(PointerCommand::MoveTo(Some(at + vec2(15.0, 0.0))));
        self.point(PointerCommand::Zoom(1.2, at));
        self.point(PointerCommand::Lift);
        self.point(PointerCommand::Lift);
    }
}

/// The classic game with the panel open, a typed corner and a hit.
pub fn played() -> Screens {
    let mut demo = at("outlines");
    demo.work_through("More; A x=-7");
    demo.click(Button::Right, vec2(180.0, 300.0));
    demo.play(40);
    demo.assert_shows("Hits: 1 · 0");
    demo
}

#[test]
fn one_undo_brings_back_the_whole_game_and_redo_goes_on_again() {
    let acts: [fn(&mut Screens); 7] = [
        |demo| demo.open_link("scene=tunnelling&explain&tolerance=9"),
        |demo| demo.work_through("classic; classic"),
        |demo| demo.operate("swarm"),
        |demo| _ = demo.execute(Command::OpenScene("mine.toml".into(), Box::default())),
        |demo| demo.work_through("Reset; Reset"),
        |demo| demo.work_through("Tick=3; Click on the target; Play"),
        |demo| demo.work_through("Tick=3; exact; Play"),
    ];
    for (case, act) in acts.into_iter().enumerate() {
        let mut demo = played();
        let before = demo.saved();
        act(&mut demo);
        demo.play(5);
        let after = demo.saved();
        assert_ne!(after, before, "case {case}");

        demo.work_through("Undo; Tick=40");
        assert_eq!(demo.saved(), before, "case {case}");
        assert_eq!(
            demo.link().to_string(),
            "scene=classic&outlines&bonus-0=-7,225,225,225,225,475"
        );
        demo.assert_shows("Hits: 1 · 0");
        demo.operate("Redo");
        assert_eq!(demo.saved(), after, "case {case}");
    }
}

#[test]
fn undoing_a_rule_keeps_what_was_played_since_and_leaves_nothing_in_the_link() {
    for change in ["swept", "Acceleration", "Tolerance=9", "B y=1"] {
        let mut demo = at("");
        demo.operate("More");
        demo.work_through(change);
        demo.click(Button::Right, vec2(180.0, 300.0));
        demo.play(40);
        demo.operate("Undo");
        assert_eq!(demo.link().to_string(), "scene=classic", "{change}");
        demo.assert_shows("Hits: 1 · 0");
    }
}

#[test]
fn after_undo_a_scenes_script_changes_the_test_again() {
    let mut demo = at("scene=tunnelling");
    demo.work_through("More; exact");
    // The script changes it in tick 18.
    demo.tap(&".".repeat(20));
    demo.operate("Undo");
    demo.tap(&".".repeat(20));
    assert_eq!(demo.world().rules().collision, Collision::Swept);
}

#[test]
fn undo_in_a_swarm_restores_its_size_and_the_test_that_it_had_to_leave() {
    let mut demo =
        demo("rules = { collision = 'area', tolerance = 1e6 }\nswarm = { bullets = 200 }");
    demo.tap("=.");
    demo.execute(Command::Undo);
    let world = demo.game.shown();
    assert_eq!(
        (world.swarm_bullets(), world.rules().collision),
        (200, Collision::Area)
    );
}

#[test]
fn undo_keeps_few_copies_of_a_large_swarm() {
    // A copy is far more than the quarter of a megabyte that this game's steps may take.
    let mut demo = demo("swarm = { bullets = 50000, bonuses = 1 }");
    demo.tap(".r.r.r");
    assert_eq!(demo.game.steps_to_undo(), 1);
}

#[test]
fn a_key_that_was_down_in_the_earlier_game_does_not_stick() {
    let mut demo = demo("");
    demo.press(stroke(Key::Left));
    demo.play(2);
    demo.tap("r");
    demo.release(Some(Key::Left));
    demo.play(2);
    demo.execute(Command::Undo);
    demo.play(5);
    assert_eq!(demo.world().fighter_position(), vec2(450.0, 200.0));
}

#[test]
fn a_pinch_or_a_swipe_is_no_tap_so_the_replay_goes_on() {
    let mut demo = played();
    let before = demo.saved();
    demo.work_through("Tick=3; Play");
    for at in [OPEN_SPACE, vec2(180.0, 280.0)] {
        demo.point(PointerCommand::Press(at, Button::Finger));
        demo.play(2);
        demo.point(PointerCommand::Zoom(1.0, at));
        demo.point(PointerCommand::Lift);
        demo.pinch(at);
    }
    demo.drag(Button::Finger, OPEN_SPACE, Vec2::ZERO);
    demo.play(2);
    assert_eq!((demo.world().ticks(), demo.saved()), (9, before));

    demo.click(Button::Finger, OPEN_SPACE);
    demo.play(40);
    assert_eq!(demo.world().fighter_position(), OPEN_SPACE);
}

#[test]
fn a_refused_corner_is_tried_again_when_another_corner_changes() {
    let mut demo = at("");
    demo.work_through("More; A=225 0");
    assert!(demo.field("A x").2.is_some());
    demo.work_through("B=400 0; C=300 200");
    assert_eq!(demo.field("A x").2, None);
    assert_eq!(
        demo.link().to_string(),
        "scene=classic&bonus-0=225,0,400,0,300,200"
    );
    // The refused corner went in with B x, as one step.
    demo.work_through("Undo; Undo; Undo; Undo");
    assert_eq!(demo.corners(), ["25", "0", "225", "225", "225", "475"]);

    demo.work_through("A x=225");
    demo.drag(Button::Left, vec2(225.0, 475.0), vec2(325.0, 475.0));
    assert_eq!(demo.game.shown().bonuses()[0].a.x, 225.0);
}

#[test]
fn a_refused_corner_never_lands_on_another_bonus() {
    let mut demo = demo(
        "[[bonus]]\ncorners = [[0, 0], [9, 0], [0, 9]]\n[[bonus]]\ncorners = [[0, 5], [3, 0], [4, 9]]",
    );
    demo.work_through("More; A x=9; Bonus=1; C y=8");
    assert_eq!(demo.corners(), ["0", "5", "3", "0", "4", "8"]);
}

#[test]
fn undo_takes_back_a_refused_entry_in_its_turn() {
    let mut game = at("");
    game.operate("More");
    for mut demo in [lesson("area"), game] {
        let first = demo.corners();
        demo.work_through("A x=-3; A x=2,2x; Undo");
        assert_eq!(
            (demo.field("A x").1, demo.field("A x").2),
            ("-3".into(), None)
        );
        demo.work_through("A y=two; B x=11; Undo");
        assert_eq!(demo.corners()[..3], ["-3", "two", &first[2]]);
        demo.work_through("Undo; Undo");
        assert_eq!(demo.corners(), first);
    }
}

#[test]
fn while_recording_undo_does_not_go_back_to_another_scene() {
    let settings = Settings {
        is_recording: true,
        ..Settings::default()
    };
    let mut demo = demo_with("", settings);
    demo.work_through("More; tunnelling; Click on the target; Step; Undo");
    assert_eq!((&*demo.game.name, demo.world().ticks()), ("tunnelling", 1));
}

#[test]
fn a_link_that_loads_the_page_afresh_leaves_the_earlier_set_up_to_undo() {
    let mut shared = String::new();
    let mut tab = Tab::new(&shared, "");
    tab.demo.work_through("More; A x=-7");
    tab.store(&mut shared);
    let mut tab = Tab::open(&shared, tab.own, "scene=classic", false);
    tab.demo.work_through("More; Undo");
    assert_eq!(tab.demo.field("A x").1, "-7");
}

#[test]
fn the_screen_says_what_a_tap_does_when_the_panel_is_closed() {
    let mut demo = at("");
    demo.work_through("More; Aim; More");
    assert_eq!(
        demo.page().welcome.unwrap()[1],
        "A tap or click fires at that point."
    );
    demo.operate("Aim");
    assert!(demo.page().welcome.unwrap()[1].starts_with("Tap or click to fly"));
}
