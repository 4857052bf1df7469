//! Visits to the page, with a browser that is only a few lines: no ordinary act may lose a number.

use super::*;
use crate::files::memory::Memory;
use crate::screens::memory::MemorySync;
use crate::teach::lessons;
use crate::view::theme::LIGHT;

/// Stored by earlier releases. Never edit or remake it: it stands for students' work.
const VERSION_2: &str = include_str!("../../../tests/data/memory-v2.txt");

/// A browser's tab, as web/visit.rs and page/address.ts drive it.
pub struct Tab {
    pub demo: Screens,
    memory_sync: MemorySync,
    pub own: String,
}

impl Tab {
    pub fn open(shared: &str, own: String, fragment: &str, is_own: bool) -> Self {
        let settings = Settings {
            shell: Shell::Browser,
            scene_name: "classic".into(),
            ..Settings::default()
        };
        let mut demo = demo_with("", settings);
        let memory_sync =
            MemorySync::arrive(&mut demo, Memory::read(shared), &own, fragment, is_own);
        demo.painted((360, 280));
        Self {
            demo,
            memory_sync,
            own,
        }
    }

    pub fn new(shared: &str, fragment: &str) -> Self {
        Self::open(shared, String::new(), fragment, false)
    }

    pub fn store(&mut self, shared: &mut String) {
        let read = || [shared.clone(), self.own.clone()];
        if let Some(stores) = self.memory_sync.keep(&mut self.demo, read) {
            [*shared, self.own] = stores;
        }
    }

    pub fn reload(&mut self, shared: &mut String) {
        self.demo.execute(Command::Commit);
        self.store(shared);
        *self = Self::open(
            shared,
            self.own.clone(),
            &self.demo.address().to_string(),
            true,
        );
    }

    fn figure(&self, lesson: &str) -> Figure {
        let board = &self.demo.lessons.boards[lessons::find(lesson).unwrap().index()];
        let points = board.setup.numbers().points;
        points
            .iter()
            .flatten()
            .map(|number| number.digits().to_owned())
            .collect()
    }
}

type Figure = Vec<String>;

/// What one lesson's figure should be.
struct Expected {
    now: Figure,
    start: Figure,
    past: Vec<Figure>,
    future: Vec<Figure>,
}

impl Expected {
    fn starting_with(start: Figure) -> Self {
        Self {
            now: start.clone(),
            start,
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    fn reload(&mut self) {
        self.past.drain(..self.past.len().saturating_sub(20));
        self.future.clear();
    }

    fn change(&mut self, to: Figure) {
        if to != self.now {
            self.past.push(std::mem::replace(&mut self.now, to));
            self.future.clear();
        }
    }

    fn undo(&mut self) {
        if let Some(before) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.now, before));
        }
    }

    fn redo(&mut self) {
        if let Some(after) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.now, after));
        }
    }
}

#[test]
fn in_random_sessions_every_figure_is_what_a_simple_model_says() {
    const NAMES: [&str; 5] = ["area", "angle", "rectangle", "vectors", "tunnelling"];
    const NUMBERS: [&str; 7] = [
        "0",
        "7.7",
        "-3/2",
        "1/3",
        "12",
        "0.001",
        "3.14159265358979323846",
    ];
    for seed in 0..40 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut shared = String::new();
        let mut tab = Tab::new(&shared, "lesson=area");
        let mut model = NAMES.map(|name| Expected::starting_with(tab.figure(name)));
        let (mut history, mut place) = (vec![0], 0_usize);
        let mut log = Vec::new();

        for _ in 0..80 {
            let (demo, here) = (&mut tab.demo, history[place]);
            let lesson = demo.lesson().unwrap();
            let handle = random.usize(..lesson.handles.len());
            let act = random.u8(..14);
            log.push(act);
            match act {
                0..=3 => {
                    let (axis, text) = (random.usize(..2), random.choice(NUMBERS).unwrap());
                    let field = demo
                        .field(&format!("{} {}", lesson.handles[handle], ["x", "y"][axis]))
                        .0;
                    // Typing starts afresh only in a field that has been left.
                    demo.execute(Command::Commit);
                    for letters in 1..=text.len() {
                        demo.execute(Command::Type(field, text[..letters].into()));
                    }
                    if act == 0 {
                        demo.execute(Command::Enter(field, text.into()));
                    }
                    let mut figure = model[here].now.clone();
                    figure[2 * handle + axis] = text.into();
                    model[here].change(figure);
                }
                4 => {
                    demo.operate("Fit");
                    let board = demo.lessons.board();
                    let from = board.camera().to_canvas(board.setup.points[handle]);
                    demo.point(PointerCommand::Press(from, Button::Finger));
                    let held = demo.lessons.board().selected;
                    for _ in 0..3 {
                        let to = vec2(random.f32() - 0.5, random.f32() - 0.5) * 200.0;
                        demo.point(PointerCommand::MoveTo(Some(to)));
                    }
                    demo.point(PointerCommand::Lift);
                    // Only the held point may have moved, and all its moves are one step.
                    let mut figure = model[here].now.clone();
                    figure[2 * held..][..2]
                        .clone_from_slice(&tab.figure(NAMES[here])[2 * held..][..2]);
                    model[here].change(figure);
                }
                5 | 6 => {
                    demo.operate("Undo");
                    model[here].undo();
                }
                7 => {
                    demo.operate("Redo");
                    model[here].redo();
                }
                8 => {
                    demo.execute(Command::Time(command::TimeCommand::Reset));
                    model[here].change(model[here].start.clone());
                }
                9 => {
                    // Back, Forward, or on to another lesson.
                    match random.u8(..3) {
                        0 => place = place.saturating_sub(1),
                        1 => place = (place + 1).min(history.len() - 1),
                        _ => {
                            place += 1;
                            history.splice(place.., [random.usize(..NAMES.len())]);
                        }
                    }
                    demo.execute(Command::Show(Screen::Lesson(
                        lessons::find(NAMES[history[place]]).unwrap(),
                    )));
                }
                10 => {
                    tab.reload(&mut shared);
                    model.iter_mut().for_each(Expected::reload);
                }
                11 => {
                    let figure: Figure = model[here]
                        .now
                        .iter()
                        .map(|_| random.i8(..).to_string())
                        .collect();
                    let mut link = format!("lesson={}", NAMES[here]);
                    for (name, point) in lesson.handles.iter().zip(figure.chunks(2)) {
                        link += &format!("&{name}={}", point.join(","));
                    }
                    demo.open_link(&link);
                    model[here].change(figure.clone());
                    model[here].start = figure;
                }
                12 => demo.open_link(&format!("lesson={}", NAMES[here])),
                _ => (0..2).for_each(|_| _ = demo.execute(Command::SwitchLanguage)),
            }
            if random.bool() {
                tab.store(&mut shared);
            }
            if !tab.demo.is_typing() {
                assert_eq!(tab.demo.lesson().unwrap().name, NAMES[history[place]]);
                for (name, expected) in NAMES.iter().zip(&model) {
                    assert_eq!(
                        tab.figure(name),
                        expected.now,
                        "{name}, seed {seed}, after {log:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn what_version_2_stored_opens_whole() {
    let mut tab = Tab::new(VERSION_2, "lesson=area");
    assert_eq!(
        tab.figure("area"),
        ["0", "0", "4", "0", "0", "3", "1/3", "2.5"]
    );
    assert_eq!(tab.figure("radius"), ["2", "1", "5", "5", "-3", "1"]);
    let demo = &mut tab.demo;
    assert_eq!((demo.lang(), demo.theme()), (Lang::Indonesian, LIGHT));
    assert_eq!(demo.lessons.board().goals_met, [true, false, true]);
    assert_eq!(
        (
            demo.field("Toleransi").1,
            demo.lessons.board().setup.chosen()
        ),
        ("2".into(), 1)
    );
    demo.operate("Urungkan");
    assert_eq!(demo.field("P y").1, "7");
    demo.operate("Reset");
    assert_eq!(demo.field("P y").1, "1");
    demo.operate("Gambar bawaan pelajaran");
    assert_eq!(demo.field("B x").1, "10");
}

#[test]
fn two_tabs_keep_each_others_work() {
    let mut shared = String::new();
    let [mut first, mut second] = [(); 2].map(|()| Tab::new(&shared, "lesson=area"));
    first.demo.work_through("P=5.5 1.5");
    first.demo.open_link("lesson=angle");
    first.demo.type_in("A x", "-9");
    first.store(&mut shared);
    second.demo.type_in("P x", "77");
    second.store(&mut shared);
    first.reload(&mut shared);
    assert_eq!(first.figure("area")[6], "5.5");

    let mut later = Tab::new(&shared, "lesson=area");
    assert_eq!(
        [&later.figure("area")[6], &later.figure("angle")[0]],
        ["77", "-9"]
    );
    assert!(later.demo.lessons.board().goals_met[0]);
    later.demo.work_through("Undo; Undo");
    assert_eq!(later.figure("area")[6], "5.5");
}

#[test]
fn with_no_storage_the_address_brings_the_figure_back_and_reset_is_still_the_lessons() {
    let mut tab = Tab::new("", "lesson=radius");
    tab.demo.type_in("R x", "9");
    let mut again = Tab::open("", String::new(), &tab.demo.address().to_string(), true);
    assert_eq!(again.demo.field("R x").1, "9");
    again.demo.operate("Reset");
    assert_eq!(again.demo.field("R x").1, "-4");
}

#[test]
fn a_damaged_store_still_opens_and_a_later_releases_is_left_alone() {
    for seed in 0..200 {
        let mut shared =
            String::from_utf8_lossy(&crate::files::mutations::mutated(VERSION_2, seed))
                .into_owned();
        let mut tab = Tab::new(&shared, "lesson=area");
        tab.demo.type_in("P x", "6.25");
        tab.reload(&mut shared);
        assert_eq!(tab.figure("area")[6], "6.25");
    }
    let newer = "version 3\nsomething new\n";
    let (mut shared, mut tab) = (newer.to_owned(), Tab::new(newer, "lesson=area"));
    tab.demo.type_in("P x", "6");
    tab.store(&mut shared);
    assert_eq!(shared, newer);
}

#[test]
fn the_games_settings_and_hidden_answers_outlast_a_reload_but_not_a_new_visit() {
    let mut shared = String::new();
    let mut tab = Tab::new(&shared, "scene=demo&bullet-speed=400");
    tab.demo.tap("\t");
    tab.demo.open_link("lesson=area");
    tab.demo.operate("Hide answers");
    tab.reload(&mut shared);
    assert!(tab.demo.lessons.hides_answers);
    tab.demo.operate("Game");
    assert_eq!(tab.demo.link().to_string(), "scene=demo&bullet-speed=400");

    let later = Tab::open(&shared, tab.own, "", false);
    assert_eq!(later.demo.link().to_string(), "scene=classic");
    assert!(!later.demo.lessons.hides_answers);
}
