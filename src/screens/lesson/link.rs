//! A lesson in a link, and the goals in a browser's memory. A link names every point, so that it
//! opens the same figure even if the lesson's own starting figure changes.

use super::LessonScreen;
use crate::files::link::{Link, index_below};
use crate::teach::lessons::{AREA_LESSON, Given, WORLD, check_range};
use crate::words::Message;
use crate::words::typed::Typed;

impl LessonScreen {
    pub(in crate::screens) fn add_to(&self, link: &mut Link) {
        let board = self.board();
        let handles = board.lesson.handles;
        let points: Vec<[Typed; 2]> = (0..handles.len())
            .map(|handle| board.setup.as_typed(handle))
            .collect();
        let mut written = 0;
        // `triangle` and `point` have a tighter limit than the points' own letters.
        let is_near = |point: &[Typed; 2]| check_given(point).is_ok();
        if handles.starts_with(&["A", "B", "C"]) && points[..3].iter().all(is_near) {
            link.add_numbers("triangle", points[..3].as_flattened());
            written = 3;
        }
        for (&name, point) in handles.iter().zip(&points).skip(written) {
            if name == "P" && is_near(point) {
                link.add_numbers("point", point);
            } else {
                link.add_numbers(&name.to_lowercase(), point);
            }
        }
        if let Some(slider) = board.slider() {
            link.add(self.slider_key(), slider.value.digits());
        }
        if board.setup.chosen() > 0 {
            link.add("view", board.setup.chosen());
        }
        link.add_flag("hide-answers", self.hides_answers);
    }

    pub(in crate::screens) fn follow(&mut self, link: &mut Link) {
        let handles = self.board().lesson.handles;
        let mut points = Vec::new();
        for name in handles {
            points.push(link.take_numbers(&name.to_lowercase(), check_placed));
        }
        let given = Given {
            triangle: link
                .take_numbers("triangle", check_given)
                .or_else(|| as_triangle(handles, &points)),
            point: link.take_numbers("point", check_given),
            tolerance: None,
        };
        self.hides_answers = link.take_flag("hide-answers");
        self.revealed = None;

        let slider_key = self.slider_key();
        let is_area_lesson = self.board().lesson == AREA_LESSON;
        let board = self.board_mut();
        board.start_from(given.clone());
        if let Some(allowed) = board.slider().map(|slider| slider.allowed.clone()) {
            let check = |[value]: &[Typed; 1]| {
                check_range(value.machine(), *allowed.start(), *allowed.end())
            };
            if let Some([value]) = link.take_numbers(slider_key, check) {
                if is_area_lesson {
                    // Reset then goes back to it, as it does to `--tolerance`.
                    board.start_from(Given {
                        tolerance: Some(value.clone()),
                        ..given
                    });
                }
                _ = board.type_slider(value);
            }
        }
        if let Some(choice) = board.choice()
            && let Some(option) =
                link.take("view", |value| index_below(value, choice.options.len()))
        {
            board.choose(option);
        }
        board.place(points);
        // A goal must be the student's own doing, and not the link's.
        board.changes = 0;
    }

    fn slider_key(&self) -> &'static str {
        if self.board().lesson == AREA_LESSON {
            "tolerance"
        } else {
            "slider"
        }
    }

    /// Such as `area-0,area-2,radius-1`.
    pub fn goals_met(&self) -> String {
        let mut names = Vec::new();
        for board in &self.boards {
            for (goal, &is_met) in board.goals_met.iter().enumerate() {
                if is_met {
                    names.push(format!("{}-{goal}", board.lesson.name));
                }
            }
        }
        names.join(",")
    }

    /// Ticks the goals that [`goals_met`](Self::goals_met) once gave.
    pub fn meet_goals(&mut self, names: &str) {
        for board in &mut self.boards {
            for (goal, is_met) in board.goals_met.iter_mut().enumerate() {
                let name = format!("{}-{goal}", board.lesson.name);
                *is_met |= names.split(',').any(|known| known == name);
            }
        }
    }
}

/// A lesson with no triangle still starts from one: its first points, apart from P, are the corners.
/// That suits its view and its slider to the figure, and gives Reset something to go back to.
fn as_triangle(handles: &[&str], points: &[Option<[Typed; 2]>]) -> Option<[Typed; 6]> {
    let mut corners = Vec::new();
    for (&name, point) in handles.iter().zip(points) {
        if name != "P" {
            corners.push(point.as_ref()?);
        }
    }
    let corner = |index: usize| corners[index.min(corners.len() - 1)];
    let triangle = (corners.len() >= 2)
        .then(|| std::array::from_fn(|index| corner(index / 2)[index % 2].clone()))?;
    check_given(&triangle).is_ok().then_some(triangle)
}

fn check_given<const N: usize>(numbers: &[Typed; N]) -> Result<(), Message> {
    check_within(numbers, Given::LIMIT)
}

fn check_placed(numbers: &[Typed; 2]) -> Result<(), Message> {
    check_within(numbers, WORLD.max.x)
}

fn check_within(numbers: &[Typed], limit: f32) -> Result<(), Message> {
    for number in numbers {
        check_range(number.machine(), -limit, limit)?;
    }
    Ok(())
}
