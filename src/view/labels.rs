//! Puts each label as near its subject as it can go without covering another or leaving the frame.

use crate::draw::{Colour, Immediate, Style};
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
pub fn place(
    gl: &mut Immediate,
    labels: Vec<Label>,
    frame: Bounds,
    mut taken: Vec<Bounds>,
    ground: Colour,
) {
    for label in labels {
        if !frame.contains(label.anchor) {
            continue;
        }
        let is_free = |spot: &Bounds| {
            let is_in_frame = frame.contains(spot.min) && frame.contains(spot.max);
            is_in_frame && !taken.iter().any(|other| other.overlaps(*spot))
        };
        let Some(spot) = spots(&label).into_iter().find(is_free) else {
            continue;
        };
        let nearest = spot.clamp(label.anchor);
        if nearest.distance(label.anchor) > 26.0 {
            gl.line(label.anchor, nearest, 1.0, label.style.colour.faded(0.7));
        }
        gl.fill(spot, ground.faded(0.86));
        gl.text(spot.centre(), label.style, &label.text);
        taken.push(spot);
    }
}

/// Places in ever wider rings, each starting from the side that the label prefers.
fn spots(label: &Label) -> Vec<Bounds> {
    /// In twelfths of a turn from that side.
    const TURNS: [i8; 12] = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6];

    let size = vec2(
        label.style.width(&label.text) + 8.0,
        f32::from(label.style.size) + 1.0,
    );
    let side = label.side.try_normalize();
    let preferred = side.unwrap_or(vec2(0.0, 1.0));
    let ways = TURNS.map(|turn| preferred.rotate_about(Vec2::ZERO, f32::from(turn) * 30.0));

    let mut spots = Vec::new();
    if side.is_none() {
        spots.push(Bounds::around(label.anchor, size));
    }
    // A little further out on its own side beats the far side, where it would seem to name something else.
    for (rings, ways) in [(3, &ways[..5]), (14, &ways[..])] {
        for ring in 0..rings {
            for &way in ways {
                let half_depth = (way.x.abs() * size.x + way.y.abs() * size.y) / 2.0;
                let distance = half_depth + 5.0 + 12.0 * ring as f32;
                spots.push(Bounds::around(label.anchor + way * distance, size));
            }
        }
    }
    spots
}
