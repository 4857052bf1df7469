//! The numbered grid under a figure, and snapping to it.

use crate::paint::{Camera, Style};
use crate::view::figure::Figure;
use segitiga::math::{Bounds, Vec2, vec2};

/// Lines are at least this many logical pixels apart.
pub const USUAL: f32 = 34.0;

/// The spacing where a student counts squares: each is one unit, if that can be seen at all.
pub fn for_counting(camera: Camera) -> f32 {
    camera.scale.clamp(16.0, 300.0) * 0.99
}

/// The distance between lines, which is 1, 2 or 5 times a power of ten, and the distance that
/// points snap to.
fn steps(camera: Camera, spacing: f32) -> (f64, f64) {
    let least = f64::from(spacing / camera.scale);
    let power = 10_f64.powf(least.log10().floor());
    for (line, snap) in [(1.0, 0.5), (2.0, 0.5), (5.0, 1.0)] {
        if line * power >= least {
            return (line * power, snap * power);
        }
    }
    (10.0 * power, 5.0 * power)
}

pub fn snap_step(camera: Camera) -> f64 {
    steps(camera, USUAL).1
}

pub fn draw_lines(figure: &mut Figure<'_>, spacing: f32) {
    let Bounds { min, max } = figure.frame;
    let theme = figure.theme;
    let stroke = |index: i64| match index {
        0 => (1.7, theme.quiet.faded(0.7)),
        _ => (1.0, theme.rule.faded(0.55)),
    };
    let [columns, rows] = lines(figure, spacing);
    for line in columns {
        let (width, colour) = stroke(line.index);
        figure
            .gl
            .line(vec2(line.at, min.y), vec2(line.at, max.y), width, colour);
    }
    for line in rows {
        let (width, colour) = stroke(line.index);
        figure
            .gl
            .line(vec2(min.x, line.at), vec2(max.x, line.at), width, colour);
    }
}

/// The numbers stand inside the frame, along its foot and its left side.
pub fn draw_numbers(figure: &mut Figure<'_>, spacing: f32) {
    let Bounds { min, max } = figure.frame;
    let lang = figure.lang;
    let style = Style::new(if figure.is_small() { 15 } else { 18 }, figure.theme.quiet);
    let height = f32::from(style.size);
    let width = |line: &Line| style.width(lang.unrounded(line.value));
    let [columns, rows] = lines(figure, spacing);

    let widest = columns.iter().map(width).fold(0.0, f32::max);
    let apart = steps(figure.camera, spacing).0 as f32 * figure.camera.scale;
    let every = (((widest + 16.0) / apart).ceil() as i64).max(1);
    let mut numbers = Vec::new();
    for line in columns.iter().filter(|line| line.index % every == 0) {
        numbers.push((vec2(line.at, min.y + height * 0.7), line));
    }
    let every = (height / apart).ceil().max(1.0) as i64;
    let has_room = |line: &&Line| line.index % every == 0 && line.at > min.y + height * 2.0;
    for line in rows.iter().filter(has_room) {
        numbers.push((vec2(min.x + 6.0 + width(line) / 2.0, line.at), line));
    }
    let mut placed = Vec::new();
    for (centre, line) in numbers {
        let place = Bounds::around(centre, vec2(width(line) + 6.0, height));
        let is_in_frame = place.min.x > min.x && place.max.x < max.x && place.max.y < max.y;
        if is_in_frame && !figure.overlaps_fixed_label(place) {
            figure.gl.fill(place, figure.theme.paper.faded(0.9));
            figure.keep_clear(place);
            placed.push((centre, line.value));
        }
    }
    // The numbers are drawn after all their backgrounds, so that they take one draw call.
    for (centre, value) in placed {
        figure.gl.label(centre, style, lang.unrounded(value));
    }
}

struct Line {
    /// Counted from the axis.
    index: i64,
    /// Its x or its y, in the world and on the canvas.
    value: f32,
    at: f32,
}

/// The upright lines that are in view, and the level ones.
fn lines(figure: &Figure<'_>, spacing: f32) -> [Vec<Line>; 2] {
    let camera = figure.camera;
    let step = steps(camera, spacing).0;
    let (low, high) = (
        camera.to_world(figure.frame.min),
        camera.to_world(figure.frame.max),
    );
    let along = |coordinate: fn(Vec2) -> f32| {
        let first = (f64::from(coordinate(low)) / step).ceil() as i64;
        let last = (f64::from(coordinate(high)) / step).floor() as i64;
        let line = |index| {
            let value = (index as f64 * step) as f32;
            Line {
                index,
                value,
                at: coordinate(camera.to_canvas(vec2(value, value))),
            }
        };
        (first..=last).map(line).collect()
    };
    [along(|point| point.x), along(|point| point.y)]
}
