//! Random games against a model of the set-up and of Undo. Ticks, hits, rewinds and reloads come
//! in the middle of drags, slides and typing.

use super::learning::at;
use super::sessions::Tab;
use super::undo::OPEN_SPACE;
use super::*;
use crate::screens::command::GameField;
use segitiga::math::Triangle;
use segitiga::sim::Collision;

const TICK_FIELD: Field = Field::Game(GameField::Tick);
const STEPS_AFTER_A_RELOAD: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
struct SetUp {
    test: Collision,
    tolerance: f32,
    bullet_speed: f32,
    bonuses: [Triangle; 2],
}

impl SetUp {
    fn of(world: &World) -> Self {
        Self {
            test: world.rules().collision,
            tolerance: world.rules().tolerance,
            bullet_speed: world.rules().bullet_speed,
            bonuses: world.bonuses().try_into().unwrap(),
        }
    }
}

/// What one Undo or Redo must bring back.
struct Step {
    set_up: SetUp,
    kind: Kind,
    /// The whole play, if the step must bring that back too.
    play: Option<String>,
    /// Whether a change was already waiting to take over from the replay.
    was_taking_over: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// It leaves the play alone.
    Rule,
    Whole,
    Reset,
}

struct Session {
    random: fastrand::Rng,
    tab: Tab,
    shared: String,
    set_up: SetUp,
    past: Vec<Step>,
    future: Vec<Step>,
    /// What has been done, for a failure's message.
    log: Vec<String>,
    hits_in_drags: u64,
}

/// The model.
impl Session {
    fn new(seed: u64) -> Self {
        let mut session = Self {
            random: fastrand::Rng::with_seed(seed),
            tab: Tab::new("", ""),
            shared: String::new(),
            set_up: SetUp::of(&World::classic()),
            past: Vec::new(),
            future: Vec::new(),
            log: vec![format!("seed {seed}")],
            hits_in_drags: 0,
        };
        session.arrive();
        session
    }

    fn shown(&self) -> SetUp {
        SetUp::of(self.tab.demo.game.shown())
    }

    fn is_replaying(&self) -> bool {
        self.tab.demo.timeline().is_replaying()
    }

    fn is_taking_over(&self) -> bool {
        self.is_replaying() && self.shown() != SetUp::of(self.tab.demo.world())
    }

    fn present(&self, kind: Kind) -> Step {
        Step {
            set_up: self.set_up,
            kind,
            play: (kind != Kind::Rule).then(|| self.tab.demo.saved()),
            was_taking_over: self.is_taking_over(),
        }
    }

    fn expect_step(&mut self, kind: Kind) {
        self.past.push(self.present(kind));
        self.future.clear();
    }

    fn expect_change(&mut self) {
        self.expect_step(if self.is_replaying() {
            Kind::Whole
        } else {
            Kind::Rule
        });
    }

    /// The changes that take over from a replay together are one step.
    fn expect_takeover(&mut self) {
        let first_change = self.past.iter().rposition(|step| !step.was_taking_over);
        self.past.truncate(first_change.unwrap() + 1);
    }

    /// Only the set-ups outlast a new load of the page.
    fn arrive(&mut self) {
        self.tab.demo.painted((1920, 1080));
        self.tab.demo.operate("More");
        self.future.clear();
        self.past
            .drain(..self.past.len().saturating_sub(STEPS_AFTER_A_RELOAD));
        for step in &mut self.past {
            (step.kind, step.play, step.was_taking_over) = (Kind::Whole, None, false);
        }
    }

    fn check(&self) {
        let visitor = at(&self.tab.demo.link().to_string());
        assert_eq!(
            SetUp::of(visitor.game.shown()),
            self.set_up,
            "the link: {:?}",
            self.log
        );
        if !self.is_replaying() || self.is_taking_over() {
            assert_eq!(self.shown(), self.set_up, "on show: {:?}", self.log);
        }
    }

    fn note(&mut self, act: &str) {
        self.log.push(act.into());
    }

    /// A fraction that no earlier act has had, so that a typed number is always a change.
    fn new_fraction(&self) -> f32 {
        self.log.len() as f32 / 1024.0
    }
}

/// What can come in the middle of a gesture.
impl Session {
    /// Returns whether a drag or a slide is still held afterwards.
    fn interrupt(&mut self) -> bool {
        let choice = self.random.u8(..8);
        match choice {
            0..=4 => self.pass_time(),
            5 | 6 => self.rewind(),
            _ => self.reload(),
        }
        choice <= 4
    }

    fn pass_time(&mut self) {
        self.note("ticks");
        let is_taking_over = self.is_taking_over() && self.tab.demo.game.is_running();
        if is_taking_over {
            self.expect_takeover();
        }
        let length = self.tab.demo.timeline().length();
        self.tab.demo.play(self.random.u32(1..25));
        let is_whole = self.tab.demo.timeline().length() >= length;
        assert!(is_whole || is_taking_over, "cut off: {:?}", self.log);
    }

    fn rewind(&mut self) {
        self.note("rewind");
        self.tab.demo.execute(Command::Commit);
        let (play, was_taking_over) = (self.tab.demo.saved(), self.is_taking_over());
        let tick = self.random.u64(..=self.tab.demo.timeline().length());
        self.tab.demo.execute(Command::Slide(TICK_FIELD, tick));
        assert!(was_taking_over || !self.is_taking_over(), "{:?}", self.log);
        assert_eq!(
            sorted_lines(&self.tab.demo.saved()),
            sorted_lines(&play),
            "{:?}",
            self.log
        );
    }

    fn reload(&mut self) {
        self.note("reload");
        self.tab.reload(&mut self.shared);
        self.arrive();
    }
}

/// The settings of one tick may come in any order.
fn sorted_lines(recording: &str) -> Vec<&str> {
    let mut lines = Vec::from_iter(recording.lines());
    lines.sort_unstable();
    lines
}

/// What a person does.
impl Session {
    fn act(&mut self) {
        match self.random.u8(..24) {
            0..=3 => self.type_a_number(),
            4..=6 => self.drag(),
            7 => self.slide(),
            8 => self.choose_a_test(),
            9 => self.reset(),
            10 => self.open_another_game(),
            11 => self.change_nothing(),
            12 | 13 => self.fire_at(OPEN_SPACE),
            14..=16 => self.undo(false),
            17 => self.undo(true),
            18 | 19 => {
                self.resume();
                self.pass_time();
            }
            _ => _ = self.interrupt(),
        }
        self.check();
    }

    fn resume(&mut self) {
        if !self.tab.demo.game.is_running() {
            self.note("play");
            self.tab.demo.operate("Play");
        }
    }

    fn fire_at(&mut self, target: Vec2) {
        self.note("fire");
        if self.is_taking_over() {
            self.expect_takeover();
        } else if self.is_replaying() {
            self.expect_step(Kind::Whole);
        }
        self.tab.demo.click(Button::Right, target);
        self.tab.demo.operate("Step");
    }

    fn type_a_number(&mut self) {
        let label = self
            .random
            .choice(["Tolerance", "Bullet speed", "A x"])
            .unwrap();
        self.note(label);
        let index = self.random.usize(..2);
        self.tab.demo.type_in("Bonus", &index.to_string());
        let whole = if label == "A x" {
            self.shown().bonuses[index].a.x.floor()
        } else {
            30.0
        };
        let number = whole + self.new_fraction();
        let (field, text) = (self.tab.demo.field(label).0, number.to_string());
        self.tab
            .demo
            .execute(Command::Type(field, text[..1].into()));
        self.pass_time();
        self.tab.demo.execute(Command::Type(field, text.clone()));
        self.pass_time();

        self.expect_change();
        match label {
            "Tolerance" => self.set_up.tolerance = number,
            "Bullet speed" => self.set_up.bullet_speed = number,
            _ => self.set_up.bonuses[index].a.x = number,
        }
        match self.random.u8(..6) {
            0 => self.reload(),
            1 => self.rewind(),
            _ => _ = self.tab.demo.execute(Command::Enter(field, text)),
        }
    }

    /// Drags one bonus, often while a bullet is on its way to the other.
    fn drag(&mut self) {
        let index = self.random.usize(..2);
        if self.random.bool() {
            self.fire_at(self.set_up.bonuses[1 - index].centroid());
            self.resume();
        }
        self.note("drag");
        self.tab.demo.operate("More");
        let start = self.shown().bonuses[index];
        let from = start.centroid();
        self.tab
            .demo
            .point(PointerCommand::Press(from, Button::Left));
        self.expect_change();

        let mut is_held = true;
        for distance in [6.0, 7.0, 8.0] {
            // Toward the middle of the field, so that no edge stops it.
            let shift = vec2(0.0, -distance * from.y.signum());
            self.tab
                .demo
                .point(PointerCommand::MoveTo(Some(from + shift)));
            if is_held {
                self.set_up.bonuses[index] = start.translate(shift);
            }
            self.check();
            let hits = self.tab.demo.timeline().hit_ticks().len();
            is_held &= self.interrupt();
            self.hits_in_drags +=
                u64::from(is_held && self.tab.demo.timeline().hit_ticks().len() > hits);
        }
        self.tab.demo.point(PointerCommand::Lift);
        if self.tab.demo.page().panel.is_empty() {
            self.tab.demo.operate("More");
        }
    }

    /// Moves two sliders, with nothing in between to say that the first has been let go.
    fn slide(&mut self) {
        self.note("slide");
        let sliders = [
            (GameField::Tolerance, [(5, 2.0), (6, 10.0)]),
            (GameField::BulletSpeed, [(6, 60.0), (7, 80.0)]),
        ];
        for (field, stops) in sliders {
            let shown = self.tab.demo.game.number(field);
            if stops.iter().any(|&(_, value)| Some(value) == shown) {
                continue;
            }
            self.expect_change();
            for (position, value) in stops {
                self.tab
                    .demo
                    .execute(Command::Slide(Field::Game(field), position));
                match field {
                    GameField::Tolerance => self.set_up.tolerance = value,
                    _ => self.set_up.bullet_speed = value,
                }
                if !self.interrupt() {
                    break;
                }
            }
        }
        self.tab.demo.execute(Command::Commit);
    }

    fn choose_a_test(&mut self) {
        self.note("test");
        let test = self.random.choice(Collision::ALL).unwrap();
        if test != self.shown().test {
            self.expect_change();
            self.set_up.test = test;
        }
        self.tab.demo.operate(test.name());
    }

    fn reset(&mut self) {
        // A second Reset in a row is no step, so this one needs something to put back.
        if self
            .past
            .last()
            .is_some_and(|step| step.kind == Kind::Reset)
        {
            self.fire_at(OPEN_SPACE);
        }
        self.note("reset");
        self.expect_step(Kind::Reset);
        if self.is_replaying() {
            self.expect_takeover();
        }
        self.tab.demo.work_through("Reset; Step");
    }

    /// Opens a link, which may load the page afresh.
    fn open_another_game(&mut self) {
        let bullet_speed = 70.0 + self.new_fraction();
        let link = format!("scene=classic&bullet-speed={bullet_speed}");
        let classic = SetUp::of(&World::classic());
        if self.random.bool() {
            self.note("link");
            self.expect_step(Kind::Whole);
            self.tab.demo.open_link(&link);
        } else {
            self.note("new visit");
            if self.set_up != classic {
                self.expect_step(Kind::Whole);
            }
            self.tab.store(&mut self.shared);
            self.tab = Tab::open(&self.shared, self.tab.own.clone(), &link, false);
            self.arrive();
        }
        self.set_up = SetUp {
            bullet_speed,
            ..classic
        };
    }

    fn change_nothing(&mut self) {
        let play = self.tab.demo.saved();
        let choice = self.random.u8(..4);
        self.note(&format!("nothing {choice}"));
        match choice {
            0 => self.tab.demo.open_link("lang=en"),
            1 => self.tab.demo.pinch(vec2(700.0, -400.0)),
            2 => self.tab.demo.work_through("A x=2,2x; Undo"),
            _ => {
                self.tab.demo.type_in("Tick", "99999");
                let tick = self.tab.demo.world().ticks();
                self.resume();
                while self.tab.demo.world().ticks() == tick {
                    self.pass_time();
                }
                return assert_eq!(self.tab.demo.field("Tick").2, None, "{:?}", self.log);
            }
        }
        assert_eq!(self.tab.demo.saved(), play, "{:?}", self.log);
    }

    fn undo(&mut self, forward: bool) {
        let label = if forward { "Redo" } else { "Undo" };
        self.note(label);
        let step = if forward {
            &mut self.future
        } else {
            &mut self.past
        }
        .pop();
        let Some(step) = step else {
            self.tab.demo.operate(label);
            let is_said = self.tab.demo.text().contains("There is nothing to");
            return assert!(is_said, "{:?}", self.log);
        };
        let (present, length) = (self.present(step.kind), self.tab.demo.timeline().length());
        if forward {
            &mut self.past
        } else {
            &mut self.future
        }
        .push(present);
        self.tab.demo.operate(label);
        self.set_up = step.set_up;

        assert_eq!(
            self.is_taking_over(),
            step.was_taking_over,
            "{:?}",
            self.log
        );
        if let Some(play) = step.play {
            assert_eq!(self.tab.demo.saved(), play, "{:?}", self.log);
        } else if step.kind == Kind::Rule {
            assert_eq!(self.tab.demo.timeline().length(), length, "{:?}", self.log);
        }
        let notice = self.tab.demo.page().notice;
        let is_true = |notice: &String| notice.contains(self.shown().test.name());
        assert!(
            notice.as_ref().is_none_or(is_true),
            "{notice:?}: {:?}",
            self.log
        );
    }
}

#[test]
fn in_random_sessions_the_game_is_what_a_simple_model_says() {
    let mut hits_in_drags = 0;
    for seed in 0..100 {
        let mut session = Session::new(seed);
        (0..50).for_each(|_| session.act());
        hits_in_drags += session.hits_in_drags;
    }
    assert!(hits_in_drags > 50, "{hits_in_drags}");
}
