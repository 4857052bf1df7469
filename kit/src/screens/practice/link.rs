//! Practice in a link, and in a browser's memory.

use super::{LONGEST_FLIGHT, LevelState, MOST_SEEN, PracticeScreen, Sheet};
use crate::files::link::Link;
use crate::files::memory::Memory;
use crate::paper::Point;
use crate::screens::Screen;
use crate::teach::lessons::check_range;
use crate::teach::practice::{Attempt, LEVELS, Level, Problem, made_up};
use crate::words::typed::{Typed, excerpt};
use crate::words::{Message, message, phrase};

impl PracticeScreen {
    /// The link to the problem on show and to its series, if it has one. It holds no answers.
    pub(in crate::screens) fn link(&self, level: &'static Level) -> Link {
        let mut link = Link::default();
        link.add("practice", level.name);
        let Some(state) = self.state(level) else {
            return link;
        };
        let seeds_own = state.seed.map(|seed| made_up(level, seed, state.number));
        if seeds_own.as_ref() != Some(&state.sheet.problem) {
            add_problem(&mut link, state);
        }
        if state.seed.is_some() {
            add_series(&mut link, state);
        }
        link
    }

    /// A link to the problem on show leaves its answers there. The link that began a series, or one
    /// that has only its seed, goes on from the furthest problem that was reached.
    pub(in crate::screens) fn follow(&mut self, level: &'static Level, link: &mut Link) {
        let entry = link.to_string();
        let (seed, number) = take_series(link);
        let given = take_problem(link, level);
        let is_only_a_seed = given.is_none() && number.is_none();
        self.bookmark_present(level, "");
        self.state_mut(level).seed = seed;

        let number = number.unwrap_or(0);
        let Some(problem) = given.or_else(|| Some(made_up(level, seed?, number))) else {
            return self.another(level);
        };
        let bookmarked = seed.and_then(|seed| self.bookmarked(level, seed));
        let resumed = bookmarked.and_then(|(place, first_entry)| {
            (is_only_a_seed || first_entry == entry || place.sheet.problem == problem)
                .then_some(place)
        });
        let state = self.state_mut(level);
        if let Some(place) = resumed {
            (state.number, state.sheet) = (place.number, place.sheet);
        } else {
            if seed.is_some() {
                state.number = number;
            }
            if problem != state.sheet.problem {
                state.sheet = Sheet::new(problem);
            }
        }
        self.bookmark_present(level, &entry);
    }

    pub(in crate::screens) fn add_to_memory(&self, memory: &mut Memory) {
        for state in self.states.iter().flatten() {
            memory.set(
                &Screen::Practice(state.level).name(),
                &place_of(state).to_string(),
            );
        }
        for level in LEVELS.into_iter().filter(|level| self.is_finished(level)) {
            memory.set("goals", &Screen::Practice(level).name());
        }
        self.add_bookmarks_to(memory);
    }

    pub(in crate::screens) fn recall(&mut self, memory: &Memory) {
        self.states = LEVELS.map(|level| stored_state(memory, level));
        self.adopt_lasting(memory);
    }

    /// Takes in another tab's progress. The problem on show stays, and a run never gets shorter.
    pub(in crate::screens) fn adopt(&mut self, memory: &Memory) {
        self.adopt_lasting(memory);
        for theirs in LEVELS
            .into_iter()
            .filter_map(|level| stored_state(memory, level))
        {
            let ours = self.state_mut(theirs.level);
            ours.run = ours.run.max(theirs.run);
            let mut seen = theirs.seen.clone();
            seen.retain(|checksum| !ours.seen.contains(checksum));
            ours.seen.splice(..0, seen);
            ours.seen.truncate(MOST_SEEN);
            if ours.seed.is_none() && theirs.seed.is_none() {
                ours.number = ours.number.max(theirs.number);
            }
            self.bookmark(theirs, "");
        }
    }

    /// Where another tab is further through the same series, the line to store has its problem and
    /// this tab's run.
    pub(in crate::screens) fn add_furthest_to(&self, lines: &mut Memory, theirs: &Memory) {
        for ours in self.states.iter().flatten() {
            if let Some(mut further) = stored_state(theirs, ours.level)
                && further.is_past(ours)
            {
                (further.run, further.seen) = (ours.run, ours.seen.clone());
                lines.set(
                    &Screen::Practice(ours.level).name(),
                    &place_of(&further).to_string(),
                );
            }
        }
    }

    /// Takes in what only ever grows: the finished levels, and the furthest place in each series.
    fn adopt_lasting(&mut self, memory: &Memory) {
        for (level, is_finished) in LEVELS.into_iter().zip(&mut self.finished) {
            *is_finished |= memory.has_goal(&Screen::Practice(level).name());
        }
        self.adopt_bookmarks(memory);
    }
}

/// A level's problem, answers and run, as they are stored.
pub(super) fn place_of(state @ LevelState { sheet, .. }: &LevelState) -> Link {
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
    link
}

/// Reads what [`place_of`] writes.
pub(super) fn read_state(link: &mut Link, level: &'static Level) -> Option<LevelState> {
    let problem = take_problem(link, level)?;
    let (seed, number) = take_series(link);
    let mut state = LevelState {
        level,
        seed,
        number: number.unwrap_or(0),
        run: link.take("run", whole::<u16>).unwrap_or(0).into(),
        seen: link
            .take("seen", |list| {
                list.split_terminator(',').map(whole).collect()
            })
            .unwrap_or_default(),
        sheet: Sheet {
            attempt: Attempt::take_from(link),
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
    Some(state)
}

fn stored_state(memory: &Memory, level: &'static Level) -> Option<LevelState> {
    let mut link = Link::read(memory.get(&Screen::Practice(level).name())).ok()?;
    read_state(&mut link, level)
}

fn add_series(link: &mut Link, state: &LevelState) {
    if let Some(seed) = state.seed {
        link.add("seed", seed);
    }
    if state.number > 0 {
        link.add("problem", u64::from(state.number) + 1);
    }
}

/// Takes the seed, and the problem's number counted from 0.
fn take_series(link: &mut Link) -> (Option<u64>, Option<u32>) {
    let number = link.take("problem", whole::<u32>);
    (
        link.take("seed", whole),
        number.map(|number| number.saturating_sub(1)),
    )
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

/// Takes the link's problem. It is `None` if there is none, or one that cannot be answered. The
/// link then notes why.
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
