//! The panel with no window: egui's own events go in, as a mouse, a finger or a keyboard sends them.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchPhase, pos2};

use super::*;
use crate::screens::Screen;
use crate::screens::event::{Origin, SystemEvent};
use crate::screens::tests::demo;
use crate::teach::lessons::{AREA_LESSON, LESSONS};
use segitiga::math::vec2;

struct Window {
    panel: Panel,
    demo: Screens,
    gl: Painter,
    again_after: Option<Duration>,
}

impl Window {
    fn new(size: (u32, u32)) -> Self {
        let panel = Panel::new();
        let gl = Painter::new(panel.canvas(size, 1.0));
        let mut window = Self {
            panel,
            demo: demo(""),
            gl,
            again_after: None,
        };
        window.send([]);
        window
    }

    fn in_practice() -> Self {
        let mut window = Self::in_area_lesson();
        let link = "practice=vector&seed=7".into();
        window.demo.handle(SystemEvent::Follow(link, Origin::Other));
        window.send([]);
        window
    }

    fn in_area_lesson() -> Self {
        // Tall enough to show every field.
        let mut window = Self::new((1800, 1500));
        window.panel.resize_text(-3);
        window.gl = Painter::new(window.panel.canvas((1800, 1500), 1.0));
        window
            .demo
            .execute(Command::Show(Screen::Lesson(AREA_LESSON)));
        window.send([]);
        window
    }

    /// Runs one frame for each event, and then a few more for the layout to settle.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        let frames = events
            .into_iter()
            .map(|event| vec![event])
            .chain([vec![], vec![], vec![]]);
        frames.for_each(|events| self.frame(events));
    }

    fn frame(&mut self, events: Vec<Event>) {
        let canvas = self.gl.canvas();
        self.gl.start_frame(canvas);
        self.gl.uploads.clear();
        let input = RawInput {
            events,
            ..no_input(canvas)
        };
        self.again_after = self
            .panel
            .frame(&mut self.demo, input, &mut self.gl)
            .again_after;
    }

    fn place(&self, id: &str) -> Rect {
        self.panel
            .places
            .iter()
            .find(|(known, _)| known == id)
            .expect(id)
            .1
    }

    fn click_at(&mut self, at: Pos2) {
        self.send([Event::PointerMoved(at), button(at, true), button(at, false)]);
    }

    fn click(&mut self, id: &str) {
        self.click_at(self.place(id).center());
    }

    fn press(&mut self, key: Key) {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        self.send([event(true), event(false)]);
    }

    fn type_text(&mut self, text: &str) {
        self.send([Event::Text(text.into())]);
        self.press(Key::Enter);
    }

    fn is_focused(&self, id: &str) -> bool {
        let context = &self.panel.context;
        let focused = context
            .memory(|memory| memory.focused())
            .and_then(|id| context.read_response(id));
        focused.is_some_and(|response| self.place(id).contains(response.rect.center()))
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

#[test]
fn the_game_fills_the_window_and_a_click_on_the_bar_does_not_reach_it() {
    let mut window = Window::new((1280, 720));
    assert_eq!(
        window.panel.stage.place,
        Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 720.0))
    );
    assert!(window.place("Fire").top() > 680.0 && window.place("Help").top() > 680.0);
    window.click("Outlines");
    window.demo.play(30);
    assert!(window.demo.game.outlines);
    assert_eq!(window.demo.world().fighter_position(), vec2(500.0, 200.0));
    window.click_at(pos2(840.0, 560.0));
    window.demo.play(30);
    assert_eq!(window.demo.world().fighter_position(), vec2(300.0, -300.0));
}

#[test]
fn enter_in_an_answer_goes_to_the_next() {
    let mut window = Window::in_practice();
    window.click("AB x");
    for text in ["1", "2", "3"] {
        window.type_text(text);
    }
    let texts = ["AB x", "AB y", "Length"].map(|label| window.demo.field(label).1);
    assert_eq!(texts, ["1", "2", "3"]);
}

#[test]
fn a_double_click_on_another_skips_no_problem() {
    let mut window = Window::in_practice();
    let at = window.place("Another").center();
    window.click_at(at);
    window.click_at(at);
    assert!(window.place("Another").contains(at));
    assert!(window.demo.link().to_string().ends_with("problem=2"));
}

#[test]
fn fire_repeats_while_it_is_held() {
    let mut window = Window::new((1280, 720));
    let at = window.place("Fire").center();
    window.send([Event::PointerMoved(at), button(at, true)]);
    window.demo.play(11);
    window.send([button(at, false)]);
    window.demo.play(10);
    assert_eq!(window.demo.world().bullet_count(), 3);
}

#[test]
fn a_finger_works_the_controls_and_the_field() {
    let mut window = Window::new((1280, 720));
    let mut tap = |find: &dyn Fn(&Window) -> Pos2| {
        let pos = find(&window);
        let touch = |phase| Event::Touch {
            device_id: egui::TouchDeviceId(0),
            id: egui::TouchId(0),
            phase,
            pos,
            force: None,
        };
        window.frame(vec![
            touch(TouchPhase::Start),
            Event::PointerMoved(pos),
            button(pos, true),
        ]);
        window.frame(vec![
            touch(TouchPhase::End),
            button(pos, false),
            Event::PointerGone,
        ]);
        window.send([]);
    };
    tap(&|window| window.place("Outlines").center());
    tap(&|_| pos2(640.0, 360.0));
    window.demo.play(30);
    assert_eq!(
        (
            window.demo.game.outlines,
            window.demo.world().fighter_position()
        ),
        (true, vec2(0.0, 0.0))
    );
}

#[test]
fn typing_replaces_a_number_and_esc_leaves_it_alone() {
    let mut window = Window::in_area_lesson();
    window.click("P x");
    assert!(window.panel.is_typing());
    window.type_text("2,5");
    assert!(!window.panel.has_focus(), "the keys are the lesson's again");
    window.click("P y");
    window.send([Event::Text("7".into())]);
    window.press(Key::Escape);
    window.click("A x");
    window.send([Event::Text("0".into())]);
    window.click("A y");
    assert_eq!(
        ["P x", "P y", "A x"].map(|label| window.demo.field(label).1),
        ["2.5", "4", "0"]
    );
}

#[test]
fn a_refused_entry_can_be_mended_at_once_or_dropped_with_esc() {
    let mut window = Window::in_area_lesson();
    window.click("P x");
    window.type_text("abc");
    assert!(window.demo.field("P x").2.is_some());
    window.type_text("3");
    window.click("P y");
    window.type_text("abc");
    window.press(Key::Escape);
    let fields = ["P x", "P y"]
        .map(|label| window.demo.field(label))
        .map(|field| (field.1, field.2));
    assert_eq!(fields, [("3".into(), None), ("4".into(), None)]);
}

#[test]
fn the_keyboard_reaches_every_control() {
    let mut window = Window::new((1280, 720));
    window.demo.tap("en");
    for _ in 0..2 {
        window.send([]);
        let mut unreached: Vec<String> = window
            .panel
            .places
            .iter()
            .map(|(id, _)| id.clone())
            .collect();
        window.panel.focus_controls();
        window.send([]);
        for _ in 0..unreached.len() + 6 {
            unreached.retain(|id| !window.is_focused(id));
            window.press(Key::Tab);
        }
        assert_eq!(unreached, [""; 0]);
        window.press(Key::Escape);
        assert!(!window.panel.has_focus());
        window
            .demo
            .execute(Command::Show(Screen::Lesson(AREA_LESSON)));
    }
}

#[test]
fn a_slider_follows_the_pointer() {
    let mut window = Window::in_area_lesson();
    window.click_at(window.place("Tolerance slider").left_center() + egui::vec2(2.0, 0.0));
    assert_eq!(window.demo.field("Tolerance").1, "0");
}

#[test]
fn every_screen_fits_any_window_and_then_needs_no_more_frames() {
    for size in [
        (800, 600),
        (1024, 768),
        (1366, 768),
        (3840, 2160),
        (720, 1280),
    ] {
        let mut window = Window::new(size);
        window.demo.tap("len");
        for screen in 0..=LESSONS.len() {
            window.send([]);
            window.send([]);
            let whole = no_input(window.gl.canvas()).screen_rect.unwrap();
            let stage = window.panel.stage.place;
            let context = format!("screen {screen} at {size:?}");
            assert!(stage.area() > 0.3 * whole.area(), "{context}: {stage}");
            for (id, place) in &window.panel.places {
                assert!(
                    place.left() >= 0.0 && place.right() <= whole.right(),
                    "{context}: {id} at {place}"
                );
            }
            assert!(whole.contains_rect(window.place("Help")), "{context}");
            assert_eq!(window.again_after, None, "{context}");
            window.demo.tap("\t");
        }
    }
}

#[test]
fn a_window_of_any_size_with_the_largest_text_still_has_a_picture() {
    for size in [
        (1, 1),
        (8192, 1),
        (1, 4000),
        (100, 100),
        (800, 600),
        (300, 2000),
    ] {
        let mut window = Window::new(size);
        window.panel.resize_text(99);
        window.gl = Painter::new(window.panel.canvas(size, 1.0));
        for keys in "lenh".chars().chain(['\t'; LESSONS.len()]) {
            window.demo.tap(&keys.to_string());
            window.send([]);
            assert!(window.panel.stage.place.is_positive(), "{size:?}");
        }
    }
}
