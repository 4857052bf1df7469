//! Puts each label as near its subject as it can go without covering another or leaving the frame.

use crate::paint::{Painter, Style};
use segitiga::draw::Colour;
use segitiga::math::{Bounds, Vec2, vec2};

pub struct Label {
    /// What it names, on the canvas.
    pub anchor: Vec2,
    /// The side that it would rather be on. With zero, it would rather be on the anchor itself.
    pub side: Vec2,
    pub text: String,
    pub style: Style,
}

/// Earlier labels get the better places. `taken` is what none may cover.
pub fn place(
    gl: &mut Painter,
    labels: Vec<Label>,
    frame: Bounds,
    mut taken: Vec<Bounds>,
    ground: Colour,
) {
    let mut placed = Vec::new();
    for label in labels {
        if !frame.contains(label.anchor) {
            continue;
        }
        let is_free = |spot: &Bounds| {
            let is_in_frame = frame.contains(spot.min) && frame.contains(spot.max);
            is_in_frame && !taken.iter().any(|other| other.overlaps(*spot))
        };
        let Some(spot) = spots(&label).find(is_free) else {
            continue;
        };
        let nearest = spot.clamp(label.anchor);
        if nearest.distance(label.anchor) > 26.0 {
            gl.line(label.anchor, nearest, 1.0, label.style.colour.faded(0.7));
        }
        gl.fill(spot, ground.faded(0.86));
        taken.push(spot);
        placed.push((spot, label));
    }
    // Letters have a texture of their own. All together, they take one draw call.
    for (spot, label) in placed {
        gl.label(spot.centre(), label.style, label.text);
    }
}

/// Places in ever wider rings, each starting from the side that the label prefers.
fn spots(label: &Label) -> impl Iterator<Item = Bounds> {
    /// In twelfths of a turn from that side.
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
    // A little further out on its own side beats the far side, where it would seem to name something else.
    let near_own_side = on_anchor.into_iter().chain(rings(3, 5));
    near_own_side.chain(rings(14, TURNS.len()))
}
