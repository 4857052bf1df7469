//! The numbered grid under a figure, and snapping to it.

use super::page::FRAME;
use crate::draw::{Align, Camera, Immediate, Style};
use crate::math::{Vec2, vec2};
use crate::view::theme::{QUIET, RULE};
use crate::words::Lang;

/// Lines are at least this far apart on the canvas.
const MIN_SPACING: f32 = 52.0;

/// The distance between lines, which is 1, 2 or 5 times a power of ten, and the distance that
/// points snap to.
fn steps(camera: Camera) -> (f64, f64) {
    let least = f64::from(MIN_SPACING / camera.scale);
    let power = 10_f64.powf(least.log10().floor());
    let (line, snap) = [(1.0, 0.5), (2.0, 1.0), (5.0, 1.0)]
        .into_iter()
        .find(|step| step.0 * power >= least)
        .unwrap_or((10.0, 5.0));
    (line * power, snap * power)
}

pub fn snap_step(camera: Camera) -> f32 {
    steps(camera).1 as f32
}

pub fn snap(camera: Camera, point: Vec2) -> Vec2 {
    let ((x, y), (_, step)) = (point.widen(), steps(camera));
    vec2(
        ((x / step).round() * step) as f32,
        ((y / step).round() * step) as f32,
    )
}

pub fn draw(list: &mut Immediate, camera: Camera, lang: Lang) {
    let (step, _) = steps(camera);
    let (low, high) = (camera.to_world(FRAME.min), camera.to_world(FRAME.max));
    let lines = |from: f32, to: f32| {
        let indices =
            (f64::from(from) / step).ceil() as i64..=(f64::from(to) / step).floor() as i64;
        indices.map(move |index| (index, (index as f64 * step) as f32))
    };
    let stroke = |index: i64| {
        if index == 0 {
            (2.5, QUIET.faded(0.6))
        } else {
            (1.0, RULE.faded(0.6))
        }
    };
    let style = Style::new(28, QUIET);

    let widest = lines(low.x, high.x)
        .map(|(_, x)| style.width(lang.unrounded(x)))
        .fold(0.0, f32::max);
    let numbered_every = ((widest + 24.0) / (step as f32 * camera.scale)).ceil() as i64;
    for (index, x) in lines(low.x, high.x) {
        let (at, (width, colour)) = (FRAME.clamp(camera.to_canvas(vec2(x, 0.0))).x, stroke(index));
        list.line(vec2(at, FRAME.min.y), vec2(at, FRAME.max.y), width, colour);
        if index % numbered_every.max(1) == 0 && at + widest / 2.0 < FRAME.max.x + 24.0 {
            list.text(
                vec2(at, FRAME.min.y - 30.0),
                Align::Centre,
                style,
                lang.unrounded(x),
            );
        }
    }
    for (index, y) in lines(low.y, high.y) {
        let (at, (width, colour)) = (FRAME.clamp(camera.to_canvas(vec2(0.0, y))).y, stroke(index));
        list.line(vec2(FRAME.min.x, at), vec2(FRAME.max.x, at), width, colour);
        list.text(
            vec2(FRAME.min.x - 10.0, at),
            Align::Right,
            style.fitted(lang.unrounded(y), 84.0),
            lang.unrounded(y),
        );
    }
}
