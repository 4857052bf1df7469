//! The practice screen: a desk for each level, with its problem and the student's answers.

mod link;
mod page;

use std::time::Duration;

use super::Sound;
use crate::draw::Immediate;
use crate::math::Bounds;
use crate::sim::random::SplitMix64;
use crate::teach::practice::marking::Mark;
use crate::teach::practice::shot::{self, Flown};
use crate::teach::practice::{Attempt, LEVELS, Level, Problem, RUN, made_up};
use crate::view::theme::Theme;
use crate::words::Lang;

/// A shot is flown slowly, unless that would take too long.
const TICK_TIME: Duration = Duration::from_millis(450);
const LONGEST_FLIGHT: Duration = Duration::from_secs(6);

pub struct PracticeScreen {
    /// In the order of [`LEVELS`]. A level has none until it is opened.
    desks: [Option<Desk>; LEVELS.len()],
    finished: [bool; LEVELS.len()],
    /// It gives the seeds that nobody has chosen.
    pub(super) random: SplitMix64,
    pub(super) sounds: Vec<Sound>,
}

struct Desk {
    level: &'static Level,
    /// The seed that a link gave. Its problems come in order, whatever the student makes of them.
    seed: Option<u64>,
    /// Counted from 0. The early problems are the easier ones.
    number: u32,
    /// How many in a row were right with no help.
    run: usize,
    sheet: Sheet,
}

/// One problem, and what has been done about it.
#[derive(Default)]
struct Sheet {
    problem: Problem,
    attempt: Attempt,
    had_help: bool,
    is_solved: bool,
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

impl Desk {
    fn marks(&self) -> Vec<Option<Mark>> {
        let question = |theirs: &[_]| (self.level.parts)(&self.sheet.problem, theirs);
        self.sheet.attempt.marks(&question)
    }

    /// Help with a problem that is solved already costs nothing.
    fn note_help(&mut self) {
        if !self.sheet.is_solved {
            (self.sheet.had_help, self.run) = (true, 0);
        }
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
            desks: Default::default(),
            finished: Default::default(),
            random: SplitMix64(0),
            sounds: Vec::new(),
        }
    }

    pub(super) fn open(&mut self, level: &'static Level) {
        self.desk_mut(level);
    }

    fn desk(&self, level: &Level) -> Option<&Desk> {
        self.desks[level.index()].as_ref()
    }

    fn desk_mut(&mut self, level: &'static Level) -> &mut Desk {
        self.desks[level.index()].get_or_insert_with(|| Desk {
            level,
            seed: None,
            number: 0,
            run: 0,
            sheet: Sheet::new(made_up(level, self.random.next(), 0)),
        })
    }

    pub(super) fn is_finished(&self, level: &Level) -> bool {
        self.finished[level.index()]
    }

    pub(super) fn progress(&self, level: &Level) -> Option<(usize, usize)> {
        Some((self.desk(level)?.run, RUN)).filter(|&(run, _)| run > 0)
    }

    pub(super) fn attempt_mut(&mut self, level: &'static Level) -> &mut Attempt {
        &mut self.desk_mut(level).sheet.attempt
    }

    pub(super) fn is_attempt_full(&self, level: &Level) -> bool {
        self.desk(level).is_some_and(|Desk { sheet, .. }| {
            sheet
                .attempt
                .is_full(&|theirs| (level.parts)(&sheet.problem, theirs))
        })
    }

    pub(super) fn check(&mut self, level: &'static Level) {
        let desk = self.desk_mut(level);
        desk.sheet.attempt.check();
        let marks = desk.marks();
        if marks.iter().flatten().any(|mark| mark.is_wrong()) {
            desk.note_help();
        }
        // Until every part has had its try, the figure would give that part away.
        if marks
            .iter()
            .any(|mark| mark.is_none_or(|mark| mark == Mark::Unreadable))
        {
            return;
        }
        desk.reveal(Duration::ZERO);
        if marks.iter().all(|&mark| mark == Some(Mark::Right)) && !desk.sheet.is_solved {
            desk.sheet.is_solved = true;
            desk.run += usize::from(!desk.sheet.had_help);
        }
        let (is_finished, has_fired) = (desk.run >= RUN, desk.sheet.flight.is_some());
        self.finished[level.index()] |= is_finished;
        self.sounds.extend(has_fired.then_some(Sound::Fire));
    }

    pub(super) fn show_working(&mut self, level: &'static Level) {
        let desk = self.desk_mut(level);
        desk.note_help();
        desk.sheet.shows_working = true;
        desk.reveal(Duration::ZERO);
    }

    /// With no seed, the next is harder only if this one was right with no help.
    pub(super) fn another(&mut self, level: &'static Level) {
        let any_seed = self.random.next();
        let desk = self.desk_mut(level);
        if desk.seed.is_some() || (desk.sheet.is_solved && !desk.sheet.had_help) {
            desk.number = desk.number.saturating_add(1);
        }
        desk.sheet = Sheet::new(made_up(level, desk.seed.unwrap_or(any_seed), desk.number));
    }

    pub(super) fn is_running(&self, level: &Level) -> bool {
        self.desk(level).is_some_and(|desk| desk.sheet.is_flying())
    }

    pub(super) fn advance(&mut self, level: &'static Level, elapsed: Duration) {
        let sheet = &mut self.desk_mut(level).sheet;
        let Some((flown, time)) = &mut sheet.flight else {
            return;
        };
        *time += elapsed.min(TICK_TIME);
        if flown.has_hit && !sheet.is_flying() {
            self.sounds.push(Sound::Hit);
        }
    }

    pub(super) fn paint(&self, level: &Level, gl: &mut Immediate, look: (Bounds, Theme, Lang)) {
        let Some(Desk { sheet, .. }) = self.desk(level) else {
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
