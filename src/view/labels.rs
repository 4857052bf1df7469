//! Puts each label as near its subject as it can go without covering another or leaving the frame.

use super::theme::PAPER;
use crate::draw::{Align, Immediate, Style};
use crate::math::{Bounds, Vec2, vec2};

pub struct Label {
    /// What it names, on the canvas.
    pub anchor: Vec2,
    /// The side that it would rather be on. With zero, it would rather be on the anchor itself.
    pub side: Vec2,
    pub text: String,
    pub style: Style,
}

/// Earlier labels get the better places. `taken` is what none may cover.
pub fn place(list: &mut Immediate, labels: Vec<Label>, frame: Bounds, mut taken: Vec<Bounds>) {
    for label in labels
        .into_iter()
        .filter(|label| frame.contains(label.anchor))
    {
        let size = vec2(
            label.style.width(&label.text) + 12.0,
            f32::from(label.style.size) + 2.0,
        );
        let is_free = |spot: &Bounds| {
            frame.contains(spot.min)
                && frame.contains(spot.max)
                && !taken.iter().any(|other| other.overlaps(*spot))
        };
        let Some(spot) = spots(&label, size).find(is_free) else {
            continue;
        };
        let nearest = spot.clamp(label.anchor);
        if nearest.distance(label.anchor) > 36.0 {
            list.line(label.anchor, nearest, 1.5, label.style.colour.faded(0.7));
        }
        list.fill(spot, PAPER.faded(0.72));
        list.text(spot.centre(), Align::Centre, label.style, &label.text);
        taken.push(spot);
    }
}

/// Places in ever wider rings, each starting from the side that the label prefers. A little further
/// out on that side beats the far side, where a label would seem to name something else.
fn spots(label: &Label, size: Vec2) -> impl Iterator<Item = Bounds> {
    const TURNS: [i8; 12] = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6];
    let side = label.side.try_normalize();
    let near_side = (0..3).map(|ring| (ring, &TURNS[..5]));
    let rings = near_side
        .chain((0..14).map(|ring| (ring, &TURNS[..])))
        .flat_map(move |(ring, turns)| {
            turns.iter().map(move |&turn| {
                let way = side
                    .unwrap_or(vec2(0.0, 1.0))
                    .rotate_about(Vec2::ZERO, f32::from(turn) * 30.0);
                let half_depth = (way.x.abs() * size.x + way.y.abs() * size.y) / 2.0;
                label.anchor + way * (half_depth + 8.0 + 18.0 * ring as f32)
            })
        });
    side.is_none()
        .then_some(label.anchor)
        .into_iter()
        .chain(rings)
        .map(move |centre| Bounds::around(centre, size))
}
