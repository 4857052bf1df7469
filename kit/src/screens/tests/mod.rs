//! The whole program apart from its shell, driven by commands and read from its pages.

mod between;
mod feedback;
mod game;
mod game_model;
mod learning;
mod lessons;
mod links;
mod progress;
mod random;
mod rewind;
mod sentences;
mod sessions;
mod set_up;
mod undo;
mod verdicts;
mod what_if;

use std::sync::LazyLock;

use super::command::{Button, GameCommand, PointerCommand};
use super::event::{Origin, SystemEvent};
use super::page::{Control, Item, Pick, Widget};
use super::*;
use crate::files::{art, scene};
use crate::paint::Canvas;
use crate::teach::lessons::LESSONS;
use crate::view::block::Block;
use segitiga::math::vec2;

const TICK: Duration = Duration::from_nanos(33_333_334);
pub static ART: LazyLock<Art> =
    LazyLock::new(|| art::load(art::built_in, &mut Vec::new()).unwrap());

/// Painted once at 1920 x 1080, where a unit of the classic field is a logical pixel.
pub fn demo_with(scene: &str, settings: Settings) -> Screens {
    let mut demo = Screens::new(
        Timeline::new(scene::read(scene.as_bytes()).unwrap(), 1 << 20),
        settings,
    );
    demo.use_art(&ART);
    demo.painted((1920, 1080));
    demo
}

pub fn demo(scene: &str) -> Screens {
    demo_with(scene, Settings::default())
}

fn stroke(key: Key) -> Stroke {
    Stroke {
        typed: Some(key),
        position: Some(key),
        is_repeat: false,
    }
}

impl Page {
    fn items(&self) -> impl Iterator<Item = &Item> {
        self.overlay.iter().chain(&self.panel).chain(&self.help)
    }

    pub fn controls(&self) -> Vec<&Control> {
        let mut controls: Vec<_> = self
            .tabs
            .iter()
            .chain(&self.tools)
            .chain(&self.bar)
            .collect();
        for item in self.items() {
            if let Item::Controls(row) = item {
                controls.extend(row);
            }
        }
        controls
    }

    fn picks(&self) -> Vec<&Pick> {
        let mut all = Vec::new();
        for control in self.controls() {
            match &control.widget {
                Widget::Choice(picks) => all.extend(picks),
                Widget::Menu(groups) => all.extend(groups.iter().flat_map(|(_, picks)| picks)),
                _ => {}
            }
        }
        all
    }

    /// All that can be read on it, a line at a time.
    fn lines(&self) -> Vec<String> {
        let mut lines = vec![self.title.clone()];
        lines.extend(
            self.notice
                .iter()
                .chain(&self.problems)
                .chain(&self.result)
                .cloned(),
        );
        lines.extend(
            self.status
                .iter()
                .chain(&self.verdict)
                .map(|span| span.text.clone()),
        );
        for item in self.items() {
            match item {
                Item::Reply(reply) => lines.push(reply.text.clone()),
                Item::Controls(row) => {
                    let feedback = row.iter().filter_map(|control| control.feedback.as_ref());
                    lines.extend(feedback.map(|feedback| feedback.words.text.clone()));
                }
                _ => {}
            }
            let blocks = match item {
                Item::Words(block) => std::slice::from_ref(block),
                Item::Working(blocks) => blocks,
                _ => &[],
            };
            for block in blocks {
                match block {
                    Block::Heading(text) => lines.push(text.clone()),
                    Block::Prose(span) | Block::Swatch(span, _) => lines.push(span.text.clone()),
                    Block::Row(spans) => lines.push(spans.iter().map(|span| &*span.text).collect()),
                    Block::Goal { task, note, .. } => {
                        lines.extend([task].into_iter().chain(note).cloned())
                    }
                    Block::Bars(_) | Block::Gap => {}
                }
            }
        }
        lines
    }
}

impl Screens {
    pub fn tap(&mut self, letters: &str) {
        for letter in letters.chars() {
            let key = if letter == '\t' {
                Key::Tab
            } else {
                Key::Char(letter)
            };
            self.press(stroke(key));
            self.release(Some(key));
        }
    }

    /// Opens someone else's link.
    fn open_link(&mut self, fragment: &str) {
        self.handle(SystemEvent::Follow(fragment.into(), Origin::Other));
    }

    fn point(&mut self, command: PointerCommand) {
        self.execute(Command::Pointer(command));
    }

    fn click(&mut self, button: Button, at: Vec2) {
        self.drag(button, at, at);
    }

    fn drag(&mut self, button: Button, from: Vec2, to: Vec2) {
        self.point(PointerCommand::Press(from, button));
        self.point(PointerCommand::MoveTo(Some(to)));
        self.point(PointerCommand::Lift);
    }

    /// Uses the button, checkbox or option that has this label.
    fn operate(&mut self, label: &str) {
        let page = self.page();
        let control = page
            .controls()
            .into_iter()
            .find(|control| control.label == label);
        let command = match control.map(|control| &control.widget) {
            Some(Widget::Button(command) | Widget::Checkbox { command, .. }) => command,
            _ => {
                &page
                    .picks()
                    .into_iter()
                    .find(|pick| pick.label == label)
                    .expect(label)
                    .command
            }
        };
        self.execute(command.clone());
    }

    /// The field that has this label: which it is, its text, and its problem.
    pub fn field(&mut self, label: &str) -> (Field, String, Option<String>) {
        let found = |control: &Control| match &control.widget {
            Widget::Number { field, text } if control.label == label => {
                let feedback = control.feedback.as_ref();
                Some((
                    *field,
                    text.clone(),
                    feedback.map(|feedback| feedback.words.text.clone()),
                ))
            }
            _ => None,
        };
        self.page()
            .controls()
            .into_iter()
            .find_map(found)
            .expect(label)
    }

    fn type_in(&mut self, label: &str, text: &str) {
        let field = self.field(label).0;
        self.execute(Command::Enter(field, text.into()));
    }

    /// Runs in real time, and returns the sounds.
    pub fn play(&mut self, ticks: u32) -> Vec<Sound> {
        let frame = |_| {
            self.advance(TICK);
            self.take_sounds()
        };
        (0..ticks).flat_map(frame).collect()
    }

    fn painted(&mut self, (width, height): (u32, u32)) -> Painter {
        // Small letters are quick to draw.
        let mut gl = Painter::new(Canvas::new((width / 4, height / 4), 0.25));
        let stage = gl.canvas().bounds();
        self.paint(&mut gl, stage);
        gl
    }

    pub fn text(&mut self) -> String {
        self.page().lines().join("\n")
    }

    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) {
        let text = self.text();
        assert!(text.contains(words), "{words:?} is not in\n{text}");
    }
}

#[test]
fn tab_and_a_clicker_go_round_the_lessons_and_the_game_waits() {
    let mut demo = demo("");
    demo.point(PointerCommand::Shift(true));
    demo.tap("\t");
    demo.assert_shows("A sprite in two passes");
    demo.point(PointerCommand::Shift(false));
    demo.press(stroke(Key::PageDown));
    assert_eq!(demo.lesson(), None);
    demo.tap("\t\tl");
    demo.press(stroke(Key::PageUp));
    demo.assert_shows("Dari dua titik");
    demo.play(5);
    assert_eq!((demo.world().ticks(), demo.still_for()), (0, None));
}

#[test]
fn the_character_typed_decides_and_then_the_keys_position() {
    let command = |typed, position| {
        let [typed, position] = [typed, position].map(|letter| Some(Key::Char(letter)));
        demo("").command_for(Stroke {
            typed,
            position,
            is_repeat: false,
        })
    };
    // French: a full stop where English has its comma, and Z and Q in the places of W and A.
    assert_eq!(
        command('.', ','),
        Some(Command::Time(command::TimeCommand::Step))
    );
    assert_eq!(command('z', 'w'), Some(Command::Hold(Hold::Steer(0, 1))));
    assert_eq!(command('q', 'a'), Some(Command::Hold(Hold::Steer(-1, 0))));
    // Russian.
    assert_eq!(
        command(',', '/'),
        Some(Command::Time(command::TimeCommand::StepBack))
    );
    assert_eq!(
        command('щ', 'o'),
        Some(Command::Game(GameCommand::Outlines))
    );
}

#[test]
fn esc_closes_the_help_before_it_asks_to_leave() {
    let mut demo = demo("");
    demo.tap("h");
    demo.assert_shows("In the game");
    assert_eq!(demo.press(stroke(Key::Escape)), None);
    assert_eq!(demo.press(stroke(Key::Escape)), Some(Request::Leave));
}

#[test]
fn a_control_shows_its_key_and_no_two_controls_share_an_id() {
    let mut demo = demo("");
    demo.tap("en");
    for _ in 0..=LESSONS.len() {
        let page = demo.page();
        let mut ids: Vec<_> = page.controls().iter().map(|control| &control.id).collect();
        ids.sort();
        assert!(ids.array_windows().all(|[id, next]| id != next), "{ids:?}");
        let key = |id: &str| {
            page.controls()
                .iter()
                .find(|control| control.id == id)
                .map(|control| control.key.clone())
        };
        assert_eq!(key("Reset"), Some(Some("R".into())));
        assert_eq!(
            key("Outlines"),
            (page.layout == Layout::Game).then(|| Some("O".into()))
        );
        demo.tap("\t");
    }
}
