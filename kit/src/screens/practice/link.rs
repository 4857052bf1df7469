//! Practice in a link, and in a browser's memory.

use super::{LONGEST_FLIGHT, LevelState, PracticeScreen, Sheet};
use crate::files::link::Link;
use crate::files::memory::Memory;
use crate::paper::Point;
use crate::screens::Screen;
use crate::teach::lessons::check_range;
use crate::teach::practice::{Attempt, LEVELS, Level, Problem, made_up};
use crate::words::typed::{Typed, excerpt};
use crate::words::{Message, message, phrase};

impl PracticeScreen {
    /// It opens this very problem, and holds none of the answers.
    pub(in crate::screens) fn link(&self, level: &Level) -> Link {
        let mut link = Link::default();
        link.add("practice", level.name);
        match self.state(level) {
            Some(state @ LevelState { seed: Some(_), .. }) => add_series(&mut link, state),
            Some(state) => add_problem(&mut link, state),
            None => {}
        }
        link
    }

    /// A link to the problem that is on the desk leaves the student's answers there.
    pub(in crate::screens) fn follow(&mut self, level: &'static Level, link: &mut Link) {
        let (seed, number) = take_series(link);
        let given = take_problem(link, level);
        if given.is_none() && seed.is_none() {
            self.state_mut(level).seed = None;
            return self.another(level);
        }
        let state = self.state_mut(level);
        state.seed = seed.filter(|_| given.is_none());
        if state.seed.is_some() {
            state.number = number;
        }
        let problem = given.unwrap_or_else(|| made_up(level, seed.unwrap_or(0), number));
        if problem != state.sheet.problem {
            state.sheet = Sheet::new(problem);
        }
    }

    pub(in crate::screens) fn add_to_memory(&self, memory: &mut Memory) {
        for state @ LevelState { level, sheet, .. } in self.states.iter().flatten() {
            let mut link = Link::default();
            add_problem(&mut link, state);
            add_series(&mut link, state);
            link.add("run", state.run);
            link.add_flag("helped", sheet.had_help);
            link.add_flag("solved", sheet.is_solved);
            link.add_flag("repeat", sheet.is_repeat);
            link.add(
                "seen",
                Vec::from_iter(state.seen.iter().map(u32::to_string)).join(","),
            );
            link.add_flag("working", sheet.shows_working);
            link.add_flag("revealed", sheet.is_revealed);
            sheet.attempt.add_to(&mut link);
            memory.set(&Screen::Practice(level).name(), &link.to_string());
        }
        for level in LEVELS.into_iter().filter(|level| self.is_finished(level)) {
            memory.set("goals", &Screen::Practice(level).name());
        }
    }

    pub(in crate::screens) fn recall(&mut self, memory: &Memory) {
        self.adopt(memory);
        for level in LEVELS {
            let mut link =
                Link::read(memory.get(&Screen::Practice(level).name())).unwrap_or_default();
            let Some(problem) = take_problem(&mut link, level) else {
                continue;
            };
            let (seed, number) = take_series(&mut link);
            let mut state = LevelState {
                level,
                seed,
                number,
                run: link.take("run", whole::<u16>).unwrap_or(0).into(),
                seen: link
                    .take("seen", |list| {
                        list.split_terminator(',').map(whole).collect()
                    })
                    .unwrap_or_default(),
                sheet: Sheet {
                    attempt: Attempt::take_from(&mut link),
                    had_help: link.take_flag("helped"),
                    is_solved: link.take_flag("solved"),
                    is_repeat: link.take_flag("repeat"),
                    shows_working: link.take_flag("working"),
                    ..Sheet::new(problem)
                },
            };
            // Earlier releases stored no list of the problems seen.
            if state.sheet.is_solved || state.sheet.had_help {
                state.note_seen();
            }
            if link.take_flag("revealed") {
                state.reveal(LONGEST_FLIGHT);
            }
            self.states[level.index()] = Some(state);
        }
    }

    /// A level that was finished, in any tab, stays finished.
    pub(in crate::screens) fn adopt(&mut self, memory: &Memory) {
        for (level, is_finished) in LEVELS.into_iter().zip(&mut self.finished) {
            *is_finished |= memory.has_goal(&Screen::Practice(level).name());
        }
    }
}

fn add_series(link: &mut Link, state: &LevelState) {
    if let Some(seed) = state.seed {
        link.add("seed", seed);
    }
    if state.number > 0 {
        link.add("problem", u64::from(state.number) + 1);
    }
}

/// The seed, and the problem's number from 0.
fn take_series(link: &mut Link) -> (Option<u64>, u32) {
    let number = link.take("problem", whole::<u32>).unwrap_or(1);
    (link.take("seed", whole), number.saturating_sub(1))
}

fn whole<T: std::str::FromStr>(text: &str) -> Result<T, Message> {
    let why = |_| {
        message!(
            "`{text}` is too large, or is not a whole number; write one such as 7",
            text = excerpt(text)
        )
    };
    text.parse().map_err(why)
}

fn add_problem(link: &mut Link, LevelState { level, sheet, .. }: &LevelState) {
    let typed = |point: &Point| [point.x.typed(), point.y.typed()];
    link.add_numbers(
        "triangle",
        sheet.problem.corners.each_ref().map(typed).as_flattened(),
    );
    for (letter, key, point) in [
        ('P', "point", &sheet.problem.p),
        ('V', "velocity", &sheet.problem.velocity),
    ] {
        if level.uses.contains(letter) {
            link.add_numbers(key, &typed(point));
        }
    }
}

/// `None` if the link gives no problem, or one that cannot be answered. The link then notes why.
fn take_problem(link: &mut Link, level: &Level) -> Option<Problem> {
    let has = |key: &str| link.keys().any(|found| found == key);
    let keys = [('A', "triangle"), ('P', "point"), ('V', "velocity")];
    if !keys.iter().any(|(_, key)| has(key)) {
        return None;
    }
    let missing = keys
        .into_iter()
        .find(|&(letter, key)| level.uses.contains(letter) && !has(key));
    if let Some((_, key)) = missing {
        link.note(
            key,
            &phrase("it is missing, so here is another problem; add it to the link").into(),
        );
    }
    let point = |[x, y]: [Typed; 2]| Point::new(&x, &y);
    let corners = link.take_numbers("triangle", check_size);
    let [p, velocity] = [keys[1], keys[2]].map(|(letter, key)| {
        let given = link.take_numbers(key, check_size).map(point);
        given.or_else(|| (!level.uses.contains(letter)).then(Point::default))
    });
    let ([ax, ay, bx, by, cx, cy], p, velocity) = (corners?, p?, velocity?);
    let [a, b, c] = [[ax, ay], [bx, by], [cx, cy]].map(point);
    let problem = Problem::new(level, [a, b, c, p, velocity]);
    (level.check)(&problem)
        .map_err(|why| link.note("practice", &why))
        .ok()?;
    Some(problem)
}

fn check_size<const N: usize>(numbers: &[Typed; N]) -> Result<(), Message> {
    let check = |number: &Typed| check_range(number.to_f32(), -Problem::LIMIT, Problem::LIMIT);
    numbers.iter().try_for_each(check)
}
