//! A problem's figure, as SVG. One unit is one square of the grid, and SVG's y points down.

use std::fmt::{self, Write};

use super::problems::{Problem, REACH};
use crate::math::{Triangle, Vec2, vec2};

/// The grid has a square to spare on each side, for the labels.
const EDGE: i32 = REACH + 1;

/// The grid and its numbers. It is written once, and every figure refers to it.
pub fn write_grid(out: &mut impl Write) -> fmt::Result {
    write!(
        out,
        r#"<svg class="shared" aria-hidden="true"><defs><g id="grid">"#
    )?;
    write!(out, r##"<path stroke="#c4c4c4" stroke-width="0.03" d=""##)?;
    for at in -EDGE..=EDGE {
        write!(out, "M{at} -{EDGE}V{EDGE}M-{EDGE} {at}H{EDGE}")?;
    }
    write!(out, r##""/><path stroke="#777" stroke-width="0.05" "##)?;
    write!(out, r#"d="M0 -{EDGE}V{EDGE}M-{EDGE} 0H{EDGE}"/>"#)?;
    write!(
        out,
        r##"<g font-size="0.62" fill="#444" text-anchor="middle">"##
    )?;
    let beyond = EDGE as f32 + 0.8;
    let mut label = |x: f32, y: f32, text: &str| {
        write!(out, r#"<text x="{x}" y="{y}" dy="0.22">{text}</text>"#)
    };
    for at in (-4..=4).step_by(2) {
        let number = at.to_string().replace('-', "−");
        label(at as f32, beyond, &number)?;
        label(-beyond, -at as f32, &number)?;
    }
    label(EDGE as f32 - 0.2, beyond, "x")?;
    label(-beyond, 0.2 - EDGE as f32, "y")?;
    writeln!(out, "</g></g></defs></svg>")
}

/// Whom a figure is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    Student,
    Teacher,
}

pub fn write_figure(out: &mut impl Write, problem: Problem, reader: Reader) -> fmt::Result {
    let points = problem.points.map(|[x, y]| vec2(x as f32, -y as f32));
    write!(
        out,
        r##"<svg viewBox="-7.4 -6.4 13.8 13.8"><use href="#grid"/><polygon points=""##
    )?;
    for corner in &points[..3] {
        write!(out, "{},{} ", corner.x, corner.y)?;
    }
    write!(out, r#""/>"#)?;
    // A student could see which side of the edge P is on, so a blank patch covers the edge there.
    if reader == Reader::Student {
        let Vec2 { x, y } = points[3];
        write!(
            out,
            r##"<circle cx="{x}" cy="{y}" r="1.15" fill="#ececec"/>"##
        )?;
    }
    let mut taken = points.to_vec();
    for (name, point) in ["A", "B", "C", "P"].into_iter().zip(points) {
        let label = clearest_place(point, points, &taken);
        taken.push(label);
        write!(
            out,
            r#"<circle cx="{}" cy="{}" r="0.2"/>"#,
            point.x, point.y
        )?;
        write!(
            out,
            r#"<text x="{:.2}" y="{:.2}" dy="0.32">{name}</text>"#,
            label.x, label.y
        )?;
    }
    writeln!(out, "</svg>")
}

/// The place beside a point that is farthest from the edges, the other points and their labels.
fn clearest_place(point: Vec2, [a, b, c, _]: [Vec2; 4], taken: &[Vec2]) -> Vec2 {
    let room = |place: Vec2| {
        let others = taken.iter().filter(|&&other| other != point);
        let distances = others.map(|&other| place.distance(other));
        distances.fold(Triangle::new(a, b, c).distance_to_edges(place), f32::min)
    };
    let places = (0..16).map(|step| {
        let (sin, cos) = libm::sincosf(step as f32 * std::f32::consts::TAU / 16.0);
        point + vec2(cos, sin) * 0.8
    });
    let best = places.max_by(|&first, &second| room(first).total_cmp(&room(second)));
    best.unwrap_or(point)
}
