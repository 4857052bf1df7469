//! The practice screen: each level's problem, the student's answers, and the run of right ones.

mod link;
mod page;
mod series;

use std::time::Duration;

use super::Sound;
use crate::paint::Painter;
use crate::teach::practice::marking::Mark;
use crate::teach::practice::shot::{self, Flown};
use crate::teach::practice::{Attempt, LEVELS, Level, Problem, RUN, made_up};
use crate::view::theme::Theme;
use crate::words::Lang;
use segitiga::math::Bounds;
use segitiga::sim::SplitMix64;

/// A shot is flown slowly, unless that would take too long.
const TICK_TIME: Duration = Duration::from_millis(450);
const LONGEST_FLIGHT: Duration = Duration::from_secs(6);
/// A level remembers this many of the problems whose answers the student knows.
const MOST_SEEN: usize = 100;

pub struct PracticeScreen {
    /// In the order of [`LEVELS`]. A level has none until it is opened.
    states: [Option<LevelState>; LEVELS.len()],
    finished: [bool; LEVELS.len()],
    bookmarks: [Vec<series::Bookmark>; LEVELS.len()],
    /// Gives the seed of a problem when no link has chosen one.
    pub(super) random: SplitMix64,
    pub(super) sounds: Vec<Sound>,
}

struct LevelState {
    level: &'static Level,
    /// The seed that a link gave. Its problems come in order, whatever the student makes of them.
    seed: Option<u64>,
    /// Counted from 0. The early problems are the easier ones.
    number: u32,
    /// How many in a row were right with no help.
    run: usize,
    /// The checksums of the latest problems that were solved or helped with. They cannot count again.
    seen: Vec<u32>,
    sheet: Sheet,
}

/// One problem, and what has been done about it.
#[derive(Default)]
struct Sheet {
    problem: Problem,
    attempt: Attempt,
    had_help: bool,
    is_solved: bool,
    /// Whether it was solved only after it had been seen before, and so did not count.
    is_repeat: bool,
    shows_working: bool,
    /// Whether the figure shows the answer.
    is_revealed: bool,
    /// A shot, and for how long it has been flying.
    flight: Option<(Flown, Duration)>,
}

impl Sheet {
    fn new(problem: Problem) -> Self {
        Self {
            problem,
            ..Self::default()
        }
    }

    /// How many of the shot's positions are on show.
    fn ticks_flown(&self) -> usize {
        self.flight.as_ref().map_or(0, |(flown, time)| {
            let count = flown.positions.len();
            let tick_time = TICK_TIME.min(LONGEST_FLIGHT / count.max(1) as u32);
            (1 + time.div_duration_f32(tick_time) as usize).min(count)
        })
    }

    fn is_flying(&self) -> bool {
        let flight = self.flight.as_ref();
        flight.is_some_and(|(flown, _)| self.ticks_flown() < flown.positions.len())
    }
}

impl LevelState {
    fn marks(&self) -> Vec<Option<Mark>> {
        let question = |theirs: &[_]| (self.level.parts)(&self.sheet.problem, theirs);
        self.sheet.attempt.marks(&question)
    }

    /// Help with a problem that is solved already costs nothing.
    fn note_help(&mut self) {
        if !self.sheet.is_solved {
            (self.sheet.had_help, self.run) = (true, 0);
            self.note_seen();
        }
    }

    fn note_solved(&mut self) {
        if !self.sheet.is_solved {
            self.sheet.is_solved = true;
            let is_new = self.note_seen();
            self.sheet.is_repeat = !is_new && !self.sheet.had_help;
            self.run += usize::from(is_new && !self.sheet.had_help);
        }
    }

    /// Remembers that the student knows this problem's answer. Returns whether the problem is new.
    fn note_seen(&mut self) -> bool {
        let checksum = self.sheet.problem.checksum();
        let is_new = !self.seen.contains(&checksum);
        if is_new {
            self.seen.insert(0, checksum);
            self.seen.truncate(MOST_SEEN);
        }
        is_new
    }

    fn reveal(&mut self, flying_for: Duration) {
        self.sheet.is_revealed = true;
        if self.level == &shot::LEVEL {
            self.sheet.flight = Some((shot::fly(&self.sheet.problem), flying_for));
        }
    }
}

impl PracticeScreen {
    pub(super) fn new() -> Self {
        Self {
            states: Default::default(),
            finished: Default::default(),
            bookmarks: Default::default(),
            random: SplitMix64(0),
            sounds: Vec::new(),
        }
    }

    pub(super) fn open(&mut self, level: &'static Level) {
        self.state_mut(level);
    }

    fn state(&self, level: &Level) -> Option<&LevelState> {
        self.states[level.index()].as_ref()
    }

    fn state_mut(&mut self, level: &'static Level) -> &mut LevelState {
        self.states[level.index()].get_or_insert_with(|| LevelState {
            level,
            seed: None,
            number: 0,
            run: 0,
            seen: Vec::new(),
            sheet: Sheet::new(made_up(level, self.random.next_u64(), 0)),
        })
    }

    pub(super) fn is_finished(&self, level: &Level) -> bool {
        self.finished[level.index()]
    }

    pub(super) fn progress(&self, level: &Level) -> Option<(usize, usize)> {
        Some((self.state(level)?.run, RUN)).filter(|&(run, _)| run > 0)
    }

    pub(super) fn attempt_mut(&mut self, level: &'static Level) -> &mut Attempt {
        &mut self.state_mut(level).sheet.attempt
    }

    pub(super) fn is_attempt_full(&self, level: &Level) -> bool {
        self.state(level).is_some_and(|LevelState { sheet, .. }| {
            sheet
                .attempt
                .is_full(&|theirs| (level.parts)(&sheet.problem, theirs))
        })
    }

    pub(super) fn check(&mut self, level: &'static Level) {
        let state = self.state_mut(level);
        state.sheet.attempt.check();
        let marks = state.marks();
        if marks.iter().flatten().any(|mark| mark.grade.is_wrong()) {
            state.note_help();
        }
        // Until every part has had its try, the figure would give that part away.
        if !marks
            .iter()
            .all(|mark| mark.as_ref().is_some_and(Mark::counts))
        {
            return;
        }
        state.reveal(Duration::ZERO);
        if marks.iter().flatten().all(Mark::is_right) {
            state.note_solved();
        }
        let (is_finished, has_fired) = (state.run >= RUN, state.sheet.flight.is_some());
        self.finished[level.index()] |= is_finished;
        self.sounds.extend(has_fired.then_some(Sound::Fire));
    }

    pub(super) fn show_working(&mut self, level: &'static Level) {
        let state = self.state_mut(level);
        state.note_help();
        state.sheet.shows_working = true;
        state.reveal(Duration::ZERO);
    }

    /// With no seed, the next is harder only if this one was right with no help.
    pub(super) fn another(&mut self, level: &'static Level) {
        let any_seed = self.random.next_u64();
        let state = self.state_mut(level);
        if state.seed.is_some() || (state.sheet.is_solved && !state.sheet.had_help) {
            state.number = state.number.saturating_add(1);
        }
        state.sheet = Sheet::new(made_up(level, state.seed.unwrap_or(any_seed), state.number));
    }

    pub(super) fn is_running(&self, level: &Level) -> bool {
        self.state(level)
            .is_some_and(|state| state.sheet.is_flying())
    }

    pub(super) fn advance(&mut self, level: &'static Level, elapsed: Duration) {
        let sheet = &mut self.state_mut(level).sheet;
        let Some((flown, time)) = &mut sheet.flight else {
            return;
        };
        *time += elapsed.min(TICK_TIME);
        if flown.has_hit && !sheet.is_flying() {
            self.sounds.push(Sound::Hit);
        }
    }

    pub(super) fn paint(&self, level: &Level, gl: &mut Painter, look: (Bounds, Theme, Lang)) {
        let Some(LevelState { sheet, .. }) = self.state(level) else {
            return;
        };
        let mut figure = level.figure(gl, &sheet.problem, look);
        figure.hides_answers = !sheet.is_revealed;
        let flight = sheet
            .flight
            .as_ref()
            .map(|(flown, _)| (flown, sheet.ticks_flown()));
        level.paint(figure, &sheet.problem, flight);
    }
}
