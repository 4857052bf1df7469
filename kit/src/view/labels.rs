//! Puts each label as near its subject as it can go without covering another or leaving the frame.

use crate::paint::{Painter, Style};
use segitiga::draw::Colour;
use segitiga::math::{Bounds, Vec2, vec2};

pub struct Label {
    /// The point that the label names, on the canvas.
    pub anchor: Vec2,
    /// The preferred side of the anchor. Zero prefers the anchor itself.
    pub side: Vec2,
    pub text: String,
    pub style: Style,
}

/// Places and draws the labels, off everything that is `occupied`. Earlier labels get the better
/// places.
pub fn place(
    gl: &mut Painter,
    labels: Vec<Label>,
    frame: Bounds,
    mut occupied: Vec<Bounds>,
    background: Colour,
) {
    let mut placed = Vec::new();
    for label in labels {
        if !frame.contains(label.anchor) {
            continue;
        }
        let is_free = |spot: &Bounds| {
            let is_in_frame = frame.contains(spot.min) && frame.contains(spot.max);
            is_in_frame && !occupied.iter().any(|other| other.overlaps(*spot))
        };
        let Some(spot) = spots(&label).find(is_free) else {
            continue;
        };
        let nearest = spot.clamp(label.anchor);
        if nearest.distance(label.anchor) > 26.0 {
            gl.line(label.anchor, nearest, 1.0, label.style.colour.faded(0.7));
        }
        gl.fill(spot, background.faded(0.86));
        occupied.push(spot);
        placed.push((spot, label));
    }
    // The letters have their own texture, so drawing them all together takes only one draw call.
    for (spot, label) in placed {
        gl.label(spot.centre(), label.style, label.text);
    }
}

/// The places to try, in ever wider rings. Each ring starts from the label's preferred side.
fn spots(label: &Label) -> impl Iterator<Item = Bounds> {
    /// Directions, in twelfths of a turn from the preferred side.
    const TURNS: [i8; 12] = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6];

    let size = vec2(
        label.style.width(&label.text) + 8.0,
        f32::from(label.style.size) + 1.0,
    );
    let side = label.side.try_normalize();
    let preferred = side.unwrap_or(vec2(0.0, 1.0));
    let ways = TURNS.map(|turn| preferred.rotate_about(Vec2::ZERO, f32::from(turn) * 30.0));

    let anchor = label.anchor;
    let spot = move |ring: u8, way: Vec2| {
        let half_depth = (way.x.abs() * size.x + way.y.abs() * size.y) / 2.0;
        let distance = half_depth + 5.0 + 12.0 * f32::from(ring);
        Bounds::around(anchor + way * distance, size)
    };
    let rings = move |count: u8, turns: usize| {
        (0..count).flat_map(move |ring| (0..turns).map(move |turn| spot(ring, ways[turn])))
    };
    let on_anchor = side.is_none().then(|| Bounds::around(anchor, size));
    // A place a little further out on the preferred side is better than one on the far side, where
    // the label would seem to name something else.
    let near_own_side = on_anchor.into_iter().chain(rings(3, 5));
    near_own_side.chain(rings(14, TURNS.len()))
}
