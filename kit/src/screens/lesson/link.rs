//! A lesson in a link, and the lessons in a browser's memory. A link names every point, so that it
//! opens the same figure even if the lesson's own starting figure changes.

use super::steps::Stage;
use super::{Author, LessonScreen};
use crate::files::link::{Link, index_below};
use crate::files::memory::Memory;
use crate::screens::Screen;
use crate::screens::event::Origin;
use crate::teach::lessons::{
    AREA_LESSON, Given, History, LESSONS, Lesson, Numbers, Setup, WORLD, check_range,
};
use crate::teach::practice::Attempt;
use crate::words::Message;
use crate::words::typed::Typed;

/// So many steps of each lesson can still be undone after a reload.
const STEPS_REMEMBERED: usize = 20;

impl LessonScreen {
    pub(in crate::screens) fn link(&self) -> Link {
        let board = self.board();
        let mut link = Link::default();
        link.add("lesson", board.lesson.name);
        if let Some(step) = self.step() {
            link.add("step", step + 1);
            return link;
        }
        add_numbers(&mut link, board.lesson, &board.setup.numbers());
        add_view(&mut link, board.setup.chosen());
        link.add_flag("hide-answers", self.hides_answers);
        link
    }

    /// A link that only names the lesson shows it as it was left.
    pub(in crate::screens) fn follow(&mut self, link: &mut Link, origin: Origin) {
        let lesson = self.board().lesson;
        let keys = link.keys().count();
        let numbers = take_numbers(link, lesson);
        let view = take_view(link, &self.board().setup);
        let has_figure = link.keys().count() < keys;
        if has_figure || link.keys().any(|key| key == "hide-answers") {
            self.hides_answers = link.take_flag("hide-answers");
        }
        if !has_figure {
            return;
        }
        self.edit(lesson, Author::Other, |board| {
            // Someone's own figure may come back to them, as from a bookmark.
            if origin == Origin::Other && numbers != board.setup.numbers() {
                board.start = numbers.clone();
            }
            board.choose(view);
            board.fit(&numbers);
        });
    }

    /// A lesson's line has its figure, then the one that Reset gives, and then those that Undo gives.
    pub(in crate::screens) fn add_to_memory(&self, memory: &mut Memory) {
        let mut goals = Vec::new();
        for board in &self.boards {
            let link_to = |numbers: &Numbers| {
                let mut link = Link::default();
                add_numbers(&mut link, board.lesson, numbers);
                link
            };
            let mut now = link_to(&board.setup.numbers());
            add_view(&mut now, board.setup.chosen());
            let mut line = format!("{now} {}", link_to(&board.start));
            for numbers in board.history.past.iter().rev().take(STEPS_REMEMBERED) {
                line += &format!(" {}", link_to(numbers));
            }
            memory.set(&key_of(board.lesson), &line);
            if let Some(contact) = &board.contact {
                memory.set("contact", &link_to(contact).to_string());
            }

            let met = (0..).zip(board.goals_met).filter(|&(_, is_met)| is_met);
            goals.extend(met.map(|(goal, _)| format!("{}-{goal}", board.lesson.name)));
        }
        memory.set("goals", &goals.join(","));
        self.add_steps_to(memory);
        memory.set(
            "hide-answers",
            if self.hides_answers { "yes" } else { "no" },
        );
    }

    pub(in crate::screens) fn recall(&mut self, memory: &Memory) {
        self.adopt_steps(memory);
        self.meet_goals(memory);
        self.hides_answers = memory.get("hide-answers") == "yes";
        for board in &mut self.boards {
            let mut figures = figures_in(memory, board.lesson, &board.setup).into_iter();
            if let Some((now, view)) = figures.next() {
                board.choose(view);
                board.fit(&now);
            }
            if let Some((start, _)) = figures.next() {
                board.start = start;
            }
            board.history = History::new(figures.rev().map(|(numbers, _)| numbers).collect());
        }
        let contact = Link::read(memory.get("contact"))
            .ok()
            .filter(|link| link.keys().next().is_some());
        self.boards[AREA_LESSON.index()].contact =
            contact.map(|mut link| take_numbers(&mut link, AREA_LESSON));
    }

    /// A line for each lesson that has been begun: the step it is at, and then a link for each step.
    fn add_steps_to(&self, memory: &mut Memory) {
        for (lesson, progress) in LESSONS.into_iter().zip(&self.progress) {
            let name = Screen::Steps(lesson).name();
            if progress.is_done {
                memory.set("goals", &name);
            }
            if progress.stages.is_empty() {
                continue;
            }
            for (step, stage) in progress.stages.iter().enumerate() {
                if stage.is_done {
                    memory.set("goals", &format!("{name}-{step}"));
                }
            }
            memory.set(&name, &steps_line(progress.at, &progress.stages));
        }
    }

    /// Fills in each step that is still untouched here, from what is stored.
    fn adopt_steps(&mut self, memory: &Memory) {
        for (lesson, progress) in LESSONS.into_iter().zip(&mut self.progress) {
            let Some((at, links)) = stored_steps(memory, lesson) else {
                continue;
            };
            if progress.stages.is_empty() {
                progress.begin(lesson);
                progress.at = at;
            }
            let mut untouched = Link::default();
            Attempt::default().add_to(&mut untouched);
            for (stage, mut link) in progress.stages.iter_mut().zip(links) {
                if link_to_stage(stage).to_string() != untouched.to_string() {
                    continue;
                }
                stage.attempt = Attempt::take_from(&mut link);
                if link.keys().next().is_some() {
                    let mut numbers = take_numbers(&mut link, lesson);
                    // A slider that the student cannot move must be as the step's words say.
                    if !stage.board.can_move(lesson.handles.len()) {
                        numbers.slider = stage.board.start.slider.clone();
                    }
                    stage.board.show(&numbers);
                }
            }
        }
    }

    /// Where another tab is at a later step of a lesson, the line to store is at that step.
    pub(in crate::screens) fn add_furthest_to(&self, lines: &mut Memory, theirs: &Memory) {
        for (lesson, progress) in LESSONS.into_iter().zip(&self.progress) {
            if let Some((at, _)) = stored_steps(theirs, lesson)
                && at > progress.at
            {
                lines.set(
                    &Screen::Steps(lesson).name(),
                    &steps_line(at, &progress.stages),
                );
            }
        }
    }

    /// Takes in another tab's goals and steps, and adds its figures to the far end of Undo's history.
    pub(in crate::screens) fn adopt(&mut self, memory: &Memory) {
        self.adopt_steps(memory);
        self.meet_goals(memory);
        for board in &mut self.boards {
            let theirs = figures_in(memory, board.lesson, &board.setup)
                .into_iter()
                .next();
            let past = &mut board.history.past;
            if let Some((theirs, _)) = theirs
                && theirs != board.setup.numbers()
                && !past.contains(&theirs)
            {
                past.insert(past.len().saturating_sub(STEPS_REMEMBERED - 1), theirs);
            }
        }
    }

    /// Ticks the goals, lessons and steps in a list such as `area-0,steps-radius,steps-sides-1`.
    fn meet_goals(&mut self, memory: &Memory) {
        for (board, progress) in self.boards.iter_mut().zip(&mut self.progress) {
            let name = Screen::Steps(board.lesson).name();
            progress.is_done |= memory.has_goal(&name);
            for step in 0..board.lesson.steps.len() {
                if memory.has_goal(&format!("{name}-{step}")) {
                    progress.begin(board.lesson);
                    progress.stages[step].is_done = true;
                }
                // Earlier releases stored a step's work, but not whether it was done.
                progress.judge(step);
            }
            for (goal, is_met) in board.goals_met.iter_mut().enumerate() {
                *is_met |= memory.has_goal(&format!("{}-{goal}", board.lesson.name));
            }
        }
    }
}

fn steps_line(at: usize, stages: &[Stage]) -> String {
    let links = Vec::from_iter(stages.iter().map(|stage| link_to_stage(stage).to_string()));
    format!("{} {}", at + 1, links.join(" "))
}

fn link_to_stage(Stage { board, attempt, .. }: &Stage) -> Link {
    let mut link = Link::default();
    let numbers = board.setup.numbers();
    if numbers != board.start {
        add_numbers(&mut link, board.lesson, &numbers);
    }
    attempt.add_to(&mut link);
    link
}

/// The step that a lesson is at, counted from 0, and a link for each of its steps.
fn stored_steps(memory: &Memory, lesson: &'static Lesson) -> Option<(usize, Vec<Link>)> {
    let mut texts = memory.get(&Screen::Steps(lesson).name()).split_whitespace();
    let step = texts.next()?.parse::<usize>().ok()?;
    let links = texts.take(lesson.steps.len()).flat_map(Link::read);
    Some((step.clamp(1, lesson.steps.len()) - 1, links.collect()))
}

fn key_of(lesson: &Lesson) -> String {
    format!("lesson-{}", lesson.name)
}

/// The figures in a lesson's line, each with its view.
fn figures_in(memory: &Memory, lesson: &Lesson, setup: &Setup) -> Vec<(Numbers, usize)> {
    let texts = memory.get(&key_of(lesson)).split_whitespace();
    let links = texts.take(2 + STEPS_REMEMBERED).flat_map(Link::read);
    let figure = |mut link| (take_numbers(&mut link, lesson), take_view(&mut link, setup));
    links.map(figure).collect()
}

fn add_numbers(link: &mut Link, lesson: &Lesson, Numbers { points, slider }: &Numbers) {
    let mut written = 0;
    // `triangle` and `point` have a tighter limit than the points' own letters.
    let is_near = |point: &[Typed; 2]| check_given(point).is_ok();
    if lesson.has_triangle() && points[..3].iter().all(is_near) {
        link.add_numbers("triangle", points[..3].as_flattened());
        written = 3;
    }
    for (&name, point) in lesson.handles.iter().zip(points).skip(written) {
        if name == "P" && is_near(point) {
            link.add_numbers("point", point);
        } else {
            link.add_numbers(&name.to_lowercase(), point);
        }
    }
    if let Some(value) = slider {
        link.add(slider_key(lesson), value.digits());
    }
}

/// Takes a figure from a link. What the link does not give is as the lesson would start it.
fn take_numbers(link: &mut Link, lesson: &Lesson) -> Numbers {
    let by_letter = |name: &&str| link.take_numbers(&name.to_lowercase(), check_placed);
    let points: Vec<_> = lesson.handles.iter().map(by_letter).collect();
    let triangle = link.take_numbers("triangle", check_given);
    let given = Given {
        triangle: triangle.or(Given::from_points(lesson, &points).triangle),
        point: link.take_numbers("point", check_given),
        tolerance: None,
    };
    let mut setup = Setup::with_numbers(lesson, &Numbers::of(lesson, &given));
    for (handle, point) in points.into_iter().enumerate() {
        if let Some(point) = point {
            setup.place(handle, point);
        }
    }
    if let Some(slider) = &mut setup.slider {
        let check = |[value]: &[Typed; 1]| slider.check(value);
        if let Some([value]) = link.take_numbers(slider_key(lesson), check) {
            slider.value = value;
        }
    }
    setup.numbers()
}

fn add_view(link: &mut Link, view: usize) {
    if view > 0 {
        link.add("view", view);
    }
}

fn take_view(link: &mut Link, setup: &Setup) -> usize {
    let take = |count| link.take("view", |value| index_below(value, count));
    let count = setup.choice.map(|choice| choice.options.len());
    count.and_then(take).unwrap_or(0)
}

fn slider_key(lesson: &Lesson) -> &'static str {
    if lesson == AREA_LESSON {
        "tolerance"
    } else {
        "slider"
    }
}

fn check_given<const N: usize>(numbers: &[Typed; N]) -> Result<(), Message> {
    check_within(numbers, Given::LIMIT)
}

fn check_placed(numbers: &[Typed; 2]) -> Result<(), Message> {
    check_within(numbers, WORLD.max.x)
}

fn check_within(numbers: &[Typed], limit: f32) -> Result<(), Message> {
    for number in numbers {
        check_range(number.to_f32(), -limit, limit)?;
    }
    Ok(())
}
