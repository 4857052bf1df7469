//! A student's progress never goes back: not by a link, a closed tab or an older tab.

use super::learning::at;
use super::sessions::Tab;
use super::*;
use crate::teach::practice::{LEVELS, made_up};

const SERIES: &str = "practice=vector&seed=7";

impl Screens {
    /// The number of the problem on show, counted from 1 as its link does.
    fn problem_number(&self) -> u32 {
        let number = self
            .link()
            .take("problem", |text| Ok(text.parse().unwrap()));
        number.unwrap_or(1)
    }

    /// Answers the problem of [`SERIES`] that is on show.
    fn solve_in_series(&mut self) {
        let [a, b, _] = made_up(LEVELS[0], 7, self.problem_number() - 1).corners;
        let Vec2 { x, y } = b.to_f32() - a.to_f32();
        let squared = x * x + y * y;
        self.fill_in(&format!("AB x={x};AB y={y};Length=sqrt({squared});Check"));
        self.assert_shows("All right");
    }
}

#[test]
fn a_series_goes_on_where_it_was_left_whatever_was_opened_since() {
    for (link, left_at) in [(SERIES, 5), ("practice=vector&seed=7&problem=3", 7)] {
        let mut shared = String::new();
        let mut tab = Tab::new(&shared, link);
        tab.demo.fill_in("Another;Another;Another;Another;AB x=12");
        tab.store(&mut shared);
        for between in [
            "learn",
            "practice=vector",
            "practice=vector&seed=8",
            "practice=vector&seed=7&problem=1",
            "practice=vector&triangle=0,0,3,4,0,0",
        ] {
            Tab::new(&shared, between).store(&mut shared);
            let mut again = Tab::new(&shared, link);
            assert_eq!(
                (again.demo.problem_number(), again.demo.field("AB x").1),
                (left_at, "12".into()),
                "{link}, after {between}"
            );
            again.store(&mut shared);
        }
        let named = Tab::new(&shared, "practice=vector&seed=7&problem=2");
        assert_eq!(named.demo.problem_number(), 2);
    }
}

#[test]
fn share_gives_the_class_the_same_problems_as_the_sharer() {
    for link in [
        "practice=vector",
        "practice=vector&triangle=0,0,3,4,0,0",
        SERIES,
    ] {
        let mut teacher = at(link);
        teacher.execute(Command::Share);
        let mut student = at("");
        student.handle(SystemEvent::Shuffle(99));
        student.open_link(&teacher.link_to_share().unwrap().to_string());
        for _ in 0..3 {
            assert_eq!(student.text(), teacher.text(), "{link}");
            student.operate("Another");
            teacher.operate("Another");
        }
    }
}

#[test]
fn typing_in_an_older_tab_keeps_a_newer_tabs_run() {
    for link in [SERIES, "practice=vector"] {
        let mut shared = String::new();
        let mut older = Tab::new(&shared, link);
        older.store(&mut shared);
        let mut newer = Tab::new(&shared, SERIES);
        for _ in 0..2 {
            newer.demo.solve_in_series();
            newer.demo.operate("Another");
        }
        newer.store(&mut shared);
        older.demo.fill_in("AB x=99");
        older.store(&mut shared);

        let mut later = Tab::new(&shared, SERIES);
        later.demo.assert_shows("Practice: 2 of 3");
        assert_eq!(later.demo.problem_number(), 3);
        // The run is taken over once, so a wrong answer still ends it.
        older.demo.operate("Check");
        older.store(&mut shared);
        older.demo.assert_shows("Practice: 0 of 3");
    }
}

#[test]
fn typing_in_an_older_tab_keeps_a_newer_tabs_steps() {
    let mut shared = String::new();
    let mut older = Tab::new(&shared, "lesson=vectors&step=1");
    older.store(&mut shared);
    let mut newer = Tab::new(&shared, "lesson=vectors&step=2");
    newer.demo.fill_in("AB x=5;AB y=-2;Check;Continue;Length=4");
    newer.store(&mut shared);
    older.demo.fill_in("B x=5;B y=4");
    older.store(&mut shared);

    let mut later = Tab::new(&shared, "learn");
    later.demo.execute(Screen::named("steps-vectors").into());
    assert_eq!(later.demo.field("Length").1, "4");
    later.demo.operate("Back");
    assert_eq!(later.demo.field("AB y").1, "-2");
}

#[test]
fn in_random_sessions_of_two_tabs_a_series_never_goes_back() {
    for seed in 0..20 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut shared = String::new();
        let mut tabs = [(); 2].map(|()| Tab::new(&shared, SERIES));
        // The model: the problem that each tab is at, and the problems that have been solved.
        let (mut places, mut solved) = ([1, 1], std::collections::BTreeSet::new());
        let mut log = Vec::new();

        for _ in 0..25 {
            let (index, act) = (random.usize(..2), random.u8(..7));
            let (tab, furthest) = (&mut tabs[index], places[0].max(places[1]));
            log.push((index, act));
            match act {
                0 => tab.demo.fill_in(&format!("AB x={}", random.u8(..))),
                1 | 2 => {
                    // The page stores after every letter.
                    tab.demo.fill_in("AB x=-");
                    tab.store(&mut shared);
                    tab.demo.solve_in_series();
                    solved.insert(places[index]);
                }
                3 | 4 => {
                    tab.demo.operate("Another");
                    places[index] += 1;
                }
                5 => {
                    tab.reload(&mut shared);
                    // A tab that has done nothing of its own catches up with the other.
                    if !tab.own.contains("practice-vector") {
                        places[index] = furthest;
                    }
                }
                _ => (*tab, places[index]) = (Tab::new(&shared, SERIES), furthest),
            }
            tab.store(&mut shared);
            assert_eq!(
                tab.demo.problem_number(),
                places[index],
                "seed {seed}, {log:?}"
            );

            let mut visitor = Tab::new(&shared, SERIES).demo;
            let run = match solved.len() {
                run @ ..3 => format!("Practice: {run} of 3"),
                _ => "Practice: done ✓".into(),
            };
            assert_eq!(
                (visitor.problem_number(), visitor.text().contains(&run)),
                (places[0].max(places[1]), true),
                "{run}, seed {seed}, {log:?}"
            );
        }
    }
}

#[test]
fn a_clicker_goes_back_from_the_whole_figure_to_the_step_before_it() {
    let mut walked = at("lesson=radius&step=2");
    walked.press(stroke(Key::PageDown));
    let mut reloaded = Tab::new("", "lesson=radius&step=3");
    reloaded.reload(&mut String::new());
    for mut demo in [walked, at("lesson=radius&step=3"), reloaded.demo] {
        demo.press(stroke(Key::PageUp));
        assert_eq!(demo.link().to_string(), "lesson=radius&step=2");
    }
}

#[test]
fn in_a_step_or_a_frame_the_pointer_moves_only_a_handle() {
    for link in ["lesson=area&step=1", "lesson=area&embed"] {
        let mut demo = at(link);
        demo.painted((360, 220));
        let place = demo.on_canvas(Vec2::ZERO);
        demo.drag(Button::Finger, vec2(170.0, 100.0), vec2(-170.0, 0.0));
        demo.point(PointerCommand::Zoom(50.0, vec2(170.0, 100.0)));
        demo.point(PointerCommand::Pan(vec2(900.0, 0.0)));
        assert_eq!(demo.on_canvas(Vec2::ZERO), place, "{link}");
        demo.drag_handle(3, vec2(3.0, 1.0));
        assert_eq!(demo.points()[3], vec2(3.0, 1.0), "{link}");
    }
}

#[test]
fn an_embedded_figure_is_the_links_own_whatever_is_stored() {
    let mut shared = String::new();
    let mut tab = Tab::new(&shared, "lesson=area");
    tab.demo
        .work_through("P x=77; Hide answers; Light theme; Indonesia");
    tab.store(&mut shared);
    let (stored, fresh) = (shared.clone(), at("lesson=area&embed").page());

    assert_eq!(Tab::new(&shared, "lesson=area&embed").demo.page(), fresh);
    tab.demo.open_link("lesson=area&embed");
    assert_eq!(tab.demo.page(), fresh);
    tab.demo.press(stroke(Key::Up));
    tab.store(&mut shared);
    assert_eq!(shared, stored);
    tab.demo.open_link("lesson=area");
    assert_eq!(
        (tab.demo.field("P x").1, tab.demo.lang()),
        ("77".into(), Lang::Indonesian)
    );
}

#[test]
fn an_embedded_figure_with_a_hidden_answer_has_a_button_for_it() {
    let mut demo = at("lesson=area&embed&hide-answers");
    demo.assert_shows("The answer is hidden");
    demo.operate("Show the answer");
    demo.assert_shows("HIT");
}

#[test]
fn the_warning_that_work_is_not_kept_stays_from_screen_to_screen_until_it_is_closed() {
    let mut demo = at("learn");
    demo.handle(SystemEvent::NotStored);
    demo.operate("Game");
    demo.assert_shows("Your work is not being kept");
    demo.execute(Command::Dismiss);
    assert_eq!(demo.page().problems, [""; 0]);
}

#[test]
fn what_version_0_2_stored_opens_whole() {
    // Never edit or remake this sample: it stands for students' work.
    let stored = include_str!("../../../tests/data/memory-v2-series.txt");
    let mut tab = Tab::open("", stored.into(), "lesson=area", true);
    let demo = &mut tab.demo;
    demo.assert_shows("P is the point of contact, rounded");
    demo.work_through("Game; More");
    assert_eq!(demo.link().to_string(), "scene=classic&collision=swept");
    demo.operate("Undo");
    assert_eq!(demo.field("Bullet speed").1, "80");

    demo.execute(Screen::named("practice-vector").into());
    demo.assert_shows("You have had this problem before");
    demo.open_link("practice=vector&triangle=1,1,4,5,0,0");
    demo.fill_in("AB x=3;AB y=4;Length=5;Check");
    demo.assert_shows("Practice: 2 of 3");
    demo.open_link("practice=vector&seed=7&problem=3");
    assert_eq!(
        (demo.problem_number(), demo.field("AB x").1),
        (5, "12".into())
    );

    // The first step's answer was erased, so only its goal says that it was done.
    demo.open_link("lesson=radius&step=2");
    demo.fill_in("P x=1;Continue");
    demo.assert_shows("Lesson done");
}
