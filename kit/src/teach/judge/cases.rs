//! Cases as a program reads them, with their answers from `paper`.

use super::groups::{GROUPS, Group};
use super::shape::Shape;
use crate::files::link::Link;
use crate::paper::{Number, Point, locate};
use crate::teach::answers::location_word;
use segitiga::math::Location;
use segitiga::sim::SplitMix64;

pub const TABLE_COLUMNS: &str = "group,ax,ay,bx,by,cx,cy,px,py,answer";

pub struct Case {
    pub group: &'static Group,
    numbers: [Number; 8],
    /// `ax ay bx by cx cy px py`, with every digit and no exponent.
    pub line: String,
    pub truth: Location,
}

impl Case {
    fn new(group: &'static Group, shape: Shape) -> Self {
        let [a, b, c] = shape.corners;
        let unit = 0.5_f32.powi(shape.halvings);
        let numbers: [Number; 8] = std::array::from_fn(|index| {
            let whole = [a, b, c, shape.p][index / 2][index % 2];
            Number::held_by(whole as f32 * unit).unwrap_or_default()
        });
        let [a, b, c, p] =
            [0, 2, 4, 6].map(|x| Point::new(numbers[x].clone(), numbers[x + 1].clone()));
        let in_full = |number: &Number| number.decimal().unwrap_or_default().in_full();
        Self {
            group,
            line: numbers.each_ref().map(in_full).join(" "),
            truth: locate(&[a, b, c], &p),
            numbers,
        }
    }

    /// The end of a link that opens it in a lesson.
    pub fn link(&self) -> String {
        let typed = self.numbers.each_ref().map(Number::typed);
        let mut link = Link::default();
        link.add("lesson", self.group.lesson);
        link.add_numbers("triangle", &typed[..6]);
        link.add_numbers("point", &typed[6..]);
        format!("#{link}")
    }
}

/// Group by group, and in each the simplest first. So a program that stops does so at the simplest
/// case that it cannot do.
pub fn cases(seed: u64, only_basic: bool) -> Vec<Case> {
    let mut random = SplitMix64(seed);
    let mut all = Vec::new();
    for group in GROUPS.iter().filter(|group| group.is_basic || !only_basic) {
        let shapes = (0..group.triangles).flat_map(|number| (group.make)(number, &mut random));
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
    let mut table = format!("{TABLE_COLUMNS}\n");
    for case in cases {
        let (numbers, truth) = (case.line.replace(' ', ","), location_word(case.truth));
        table += &format!("{},{numbers},{truth}\n", case.group.name);
    }
    table
}
