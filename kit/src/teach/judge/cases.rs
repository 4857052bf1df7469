//! The cases as a program reads them, with their right answers.

use super::arrangements::ARRANGEMENTS;
use super::groups::{GROUPS, Group};
use super::shape::Shape;
use crate::files::link::Link;
use crate::paper::Number;
use crate::teach::answers::location_word;
use segitiga::math::{Location, Triangle, vec2};
use segitiga::sim::SplitMix64;

pub struct Case {
    pub group: &'static Group,
    pub(super) shape: Shape,
    /// `ax ay bx by cx cy px py`, with every digit and no exponent.
    pub line: String,
    pub truth: Location,
}

impl Case {
    fn new(group: &'static Group, shape: Shape) -> Self {
        let numbers = shape.numbers();
        let [a, b, c, p] = [0, 2, 4, 6].map(|x| vec2(numbers[x], numbers[x + 1]));
        // Each halving adds at most one decimal place.
        let in_full = |number: f32| match shape.halvings as usize {
            0 => (number as i32).to_string(),
            places => {
                let text = format!("{number:.places$}");
                text.trim_end_matches('0').trim_end_matches('.').to_owned()
            }
        };
        Self {
            group,
            shape,
            line: numbers.map(in_full).join(" "),
            truth: Triangle::new(a, b, c).exact_test(p),
        }
    }

    /// The end of a link that opens the case in a lesson.
    pub fn link(&self) -> String {
        let typed = |number| Number::held_by(number).unwrap_or_default().typed();
        let numbers = self.shape.numbers().map(typed);
        let mut link = Link::default();
        link.add("lesson", self.group.lesson);
        link.add_numbers("triangle", &numbers[..6]);
        link.add_numbers("point", &numbers[6..]);
        format!("#{link}")
    }
}

/// The cases group by group, and in each group the simplest first.
pub fn cases(seed: u64, only_basic: bool) -> Vec<Case> {
    let mut random = SplitMix64(seed);
    let mut all = Vec::new();
    for group in GROUPS.iter().filter(|group| group.is_basic || !only_basic) {
        let fixed = ARRANGEMENTS.iter().filter(|(name, _)| *name == group.name);
        let seeded = (0..group.triangles).flat_map(|number| (group.make)(number, &mut random));
        let shapes = fixed.map(|&(_, shape)| shape).chain(seeded);
        let mut cases: Vec<Case> = shapes.map(|shape| Case::new(group, shape)).collect();
        cases.sort_by_cached_key(|case| (case.line.len(), case.line.clone()));
        cases.dedup_by(|next, case| next.line == case.line);
        all.extend(cases);
    }
    all
}

/// What the program reads.
pub fn input(cases: &[Case]) -> String {
    cases.iter().map(|case| case.line.clone() + "\n").collect()
}

/// A CSV file for `check`, with the right answers.
pub fn table(cases: &[Case]) -> String {
    let mut table = String::from("group,ax,ay,bx,by,cx,cy,px,py,answer\n");
    for case in cases {
        let (numbers, truth) = (case.line.replace(' ', ","), location_word(case.truth));
        table += &format!("{},{numbers},{truth}\n", case.group.name);
    }
    table
}
