//! One step of a lesson: one idea, a figure with only what it speaks of, and one thing to do.

use super::numbers::{Given, Numbers, typed};
use super::setup::Setup;
use crate::paper::Root;
use crate::teach::lessons::Lesson;
use crate::teach::practice::marking::Part;
use crate::view::figure::Figure;
use crate::words::{Lang, Phrase};
use segitiga::math::vec2;

pub struct Step {
    /// The idea, in two or three sentences.
    pub says: Phrase,
    pub formulas: &'static [Phrase],
    pub task: Phrase,
    pub action: Action,
    /// What is said once the task is done.
    pub then: Phrase,
    pub sketch: Sketch,
    /// The parts of the lesson's figure that are drawn.
    pub draws: &'static [fn(&mut Figure<'_>, &Setup)],
}

/// A step's own figure, in small whole numbers.
pub struct Sketch {
    /// The handles that are on show, by their letters.
    pub shows: &'static str,
    /// The place of each handle of the lesson.
    pub points: &'static [[i16; 2]],
    pub slider: Option<f32>,
    /// The lower left and the upper right of what must be in view, so that there is room to drag.
    pub room: [[i16; 2]; 2],
}

pub enum Action {
    /// Drag the handle of this name, or with [`SLIDER`] the slider. The function says what the
    /// figure now shows, and whether the task is done.
    Move(&'static str, fn(&Setup, Lang) -> (String, bool)),
    /// Work out some numbers, while the figure stands still. As in practice, the function takes the
    /// student's numbers too, so that a part can follow from an earlier one.
    Work(fn(&Setup, &[Option<Root>]) -> Vec<Part>),
    /// Choose an option. Each has the reason why it is wrong, and the right one has none.
    Choose(&'static [(Phrase, Option<Phrase>)]),
}

pub const SLIDER: &str = "slider";

impl Step {
    pub fn numbers(&self, lesson: &Lesson) -> Numbers {
        let point = |&[x, y]: &[i16; 2]| typed(vec2(x.into(), y.into()));
        let usual = Numbers::of(lesson, &Given::default()).slider;
        Numbers {
            points: self.sketch.points.iter().map(point).collect(),
            slider: self.sketch.slider.map(Into::into).or(usual),
        }
    }

    /// The one handle that can be moved. The slider is the handle after the last point.
    pub fn handle(&self, lesson: &Lesson) -> Option<usize> {
        let Action::Move(name, _) = self.action else {
            return None;
        };
        Some(
            lesson
                .handles
                .iter()
                .take_while(|&&other| other != name)
                .count(),
        )
    }

    /// Removes from a lesson's setup whatever would distract from the step.
    pub(super) fn simplify(&self, setup: &mut Setup) {
        setup.also_show = self
            .sketch
            .room
            .map(|[x, y]| vec2(x.into(), y.into()))
            .into();
        (setup.ticks, setup.choice, setup.has_guide) = (None, None, false);
    }
}
