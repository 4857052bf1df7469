//! A problem's figure, as SVG. One unit is one square of the grid, and SVG's y points down.

use maud::{Markup, html};

use super::problems::{Problem, REACH};
use crate::geometry::distance_to_edges;
use crate::words::Lang;
use segitiga::math::{Triangle, Vec2, vec2};

/// The grid has a square to spare on each side, for the labels.
const EDGE: i32 = REACH + 1;

/// The grid, numbered for squares so wide. It is written once, and every figure refers to it.
pub fn grid(square: f32) -> Markup {
    let lines = (-EDGE..=EDGE).map(|at| format!("M{at} -{EDGE}V{EDGE}M-{EDGE} {at}H{EDGE}"));
    let beyond = EDGE as f32 + 0.8;
    let label = |x: f32, y: f32, text: &str| html! { text x=(x) y=(y) dy="0.22" { (text) } };
    html! {
        svg.shared aria-hidden="true" { defs { g #grid {
            path stroke="#c4c4c4" stroke-width="0.03" d=(String::from_iter(lines)) {}
            path stroke="#777" stroke-width="0.05" d=(format!("M0 -{EDGE}V{EDGE}M-{EDGE} 0H{EDGE}")) {}
            g font-size="0.62" fill="#444" text-anchor="middle" {
                @for at in [-4.0, -2.0, 0.0, 2.0, 4.0] {
                    @let number = Lang::English.number(at * square);
                    (label(at, beyond, &number))
                    (label(-beyond, 0.0 - at, &number))
                }
                (label(EDGE as f32 - 0.2, beyond, "x"))
                (label(-beyond, 0.2 - EDGE as f32, "y"))
            }
        } } }
    }
}

/// Whom a figure is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    Student,
    Teacher,
}

pub fn figure(problem: Problem, square: f32, reader: Reader) -> Markup {
    let points = problem
        .points
        .map(|[x, y]| vec2(x as f32 / square, -y as f32 / square));
    let mut taken = points.to_vec();
    for point in points {
        taken.push(clearest_place(point, points, &taken));
    }
    let labels = ["A", "B", "C", "P"].into_iter().zip(&taken[4..]);
    html! {
        svg viewBox="-7.4 -6.4 13.8 13.8" {
            use href="#grid" {}
            polygon points={ @for corner in &points[..3] { (corner.x) "," (corner.y) " " } } {}
            // A student could see which side of the edge P is on, so a blank patch covers it there.
            @if reader == Reader::Student {
                circle cx=(points[3].x) cy=(points[3].y) r="1.15" fill="#ececec" {}
            }
            @for (point, (name, at)) in points.into_iter().zip(labels) {
                circle cx=(point.x) cy=(point.y) r="0.2" {}
                text x=(format!("{:.2}", at.x)) y=(format!("{:.2}", at.y)) dy="0.32" { (name) }
            }
        }
    }
}

/// The place beside a point that is farthest from the edges, the other points and their labels.
fn clearest_place(point: Vec2, [a, b, c, _]: [Vec2; 4], taken: &[Vec2]) -> Vec2 {
    let room = |place: Vec2| {
        let others = taken.iter().filter(|&&other| other != point);
        let distances = others.map(|&other| place.distance(other));
        distances.fold(distance_to_edges(Triangle::new(a, b, c), place), f32::min)
    };
    let places = (0..16).map(|step| {
        let (sin, cos) = libm::sincosf(step as f32 * std::f32::consts::TAU / 16.0);
        point + vec2(cos, sin) * 0.8
    });
    let best = places.max_by(|&first, &second| room(first).total_cmp(&room(second)));
    best.unwrap_or(point)
}
