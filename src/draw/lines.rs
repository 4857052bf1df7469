//! Lines, as thin quads. Modern OpenGL need not draw any line wider than one pixel.
//!
//! The quads cover the pixels that OpenGL 1.1 asks for, in section 3.4 of its specification. A line
//! that runs more across than up lights a column of `width` pixels in each column that it crosses,
//! so it has no end caps. A steep line does the same in rows.

use super::points::NUDGE;
use super::{DrawList, Mode, Vertex};

/// A place in pixels from the frame's lower left corner. It is an array, so that the code can index
/// it by the line's major axis: 0 if the line runs more across than up, and 1 if it is steep.
type Place = [f64; 2];

/// Adds the lines that these vertices make in this mode.
pub fn add(list: &mut DrawList, vertices: &[Vertex], mode: Mode, width: f32) {
    let (half_width, half_height) = list.half_size().widen();
    let segment = |&[from, to]: &[Vertex; 2]| {
        Segment::new([from, to], [half_width, half_height], width.into())
    };
    if mode == Mode::Lines {
        for line in vertices.as_chunks().0.iter().filter_map(segment) {
            list.add_quad(line.quad());
        }
        return;
    }
    let closing = match (mode, vertices) {
        (Mode::LineLoop, &[first, .., last]) => Some([last, first]),
        _ => None,
    };
    let strip = vertices.array_windows().chain(&closing).filter_map(segment);
    let mut last_pixel = closing
        .as_ref()
        .and_then(segment)
        .map(|line| line.last_pixel());
    for mut line in strip {
        let before = last_pixel.replace(line.last_pixel());
        // At a corner, two thin lines can claim the same pixel, which would be blended twice.
        if width == 1.0 && before == Some(line.first_pixel()) {
            line.start += line.direction;
        }
        list.add_quad(line.quad());
    }
}

/// One straight piece of a line.
struct Segment {
    vertices: [Vertex; 2],
    ends: [Place; 2],
    half_frame: Place,
    width: f64,
    major: usize,
    /// 1 if it runs up its major axis, and -1 if it runs down.
    direction: f64,
    /// The edges between pixels, on the major axis, at which it starts and stops.
    start: f64,
    stop: f64,
}

impl Segment {
    /// `None` if it lights no pixel of the frame.
    fn new(vertices: [Vertex; 2], half_frame: Place, width: f64) -> Option<Self> {
        let ends = vertices.map(|vertex| {
            [0, 1]
                .map(|axis| f64::from(vertex.position[axis]) + half_frame[axis] + f64::from(NUDGE))
        });
        let [from, to] = ends;
        let major = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
        let direction = (to[major] - from[major]).signum();
        let [start, stop] = clipped(ends, 1 - major, 2.0 * half_frame[1 - major])?.map(|end| {
            // A wide line is a thin one along its lower edge, repeated upwards.
            let minor = end[1 - major] - (width - 1.0) / 2.0;
            pixel_edge(end[major], minor, direction).clamp(0.0, 2.0 * half_frame[major])
        });
        ((stop - start) * direction > 0.0).then_some(Self {
            vertices,
            ends,
            half_frame,
            width,
            major,
            direction,
            start,
            stop,
        })
    }

    /// The place on the line that is at `along` on the major axis, and what fraction of the way that is.
    fn place_at(&self, along: f64) -> (Place, f64) {
        let [from, to] = self.ends;
        let fraction = (along - from[self.major]) / (to[self.major] - from[self.major]);
        let mut place = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * fraction);
        place[self.major] = along;
        (place, fraction)
    }

    fn first_pixel(&self) -> Place {
        self.place_at(self.start + self.direction / 2.0)
            .0
            .map(f64::floor)
    }

    fn last_pixel(&self) -> Place {
        self.place_at(self.stop - self.direction / 2.0)
            .0
            .map(f64::floor)
    }

    fn quad(&self) -> [Vertex; 4] {
        let corner = |along: f64, side: f64| {
            let (mut place, fraction) = self.place_at(along);
            let minor = &mut place[1 - self.major];
            // The graphics card rounds each corner to a fine grid. On that grid already, both
            // sides stay exactly `width` apart.
            *minor = (*minor * 256.0).round() / 256.0 + side * self.width / 2.0;
            Vertex {
                position: [0, 1].map(|axis| (place[axis] - self.half_frame[axis]) as f32),
                ..between(self.vertices, fraction as f32)
            }
        };
        [
            corner(self.start, -1.0),
            corner(self.stop, -1.0),
            corner(self.stop, 1.0),
            corner(self.start, 1.0),
        ]
    }
}

/// The part of a line that lies from 0 to `size` on one axis. OpenGL clips a line to the view before
/// it widens it, so one that passes just outside is not drawn at all.
fn clipped(ends @ [from, to]: [Place; 2], axis: usize, size: f64) -> Option<[Place; 2]> {
    let within = |coordinate: f64| coordinate.clamp(0.0, size + 2.0 * f64::from(NUDGE));
    if within(from[axis]) == within(to[axis]) {
        // It runs along the other axis, or both ends are outside on the same side.
        return (within(from[axis]) == from[axis]).then_some(ends);
    }
    Some(ends.map(|end| {
        let back = (within(end[axis]) - end[axis]) / (to[axis] - from[axis]);
        [0, 1].map(|axis| end[axis] + (to[axis] - from[axis]) * back)
    }))
}

/// The edge between pixels at which a line starts or stops, by OpenGL's diamond-exit rule: a pixel
/// is lit if the line leaves the diamond that joins the middles of the pixel's sides.
fn pixel_edge(major: f64, minor: f64, direction: f64) -> f64 {
    let from_centre = |coordinate: f64| (coordinate - coordinate.floor() - 0.5).abs();
    if from_centre(major) + from_centre(minor) < 0.5 {
        // The line has yet to leave this pixel's diamond.
        major.floor() + 0.5 - direction / 2.0
    } else {
        major.round()
    }
}

/// The colour and texture coordinate at this fraction of the way from one vertex to the other.
fn between([from, to]: [Vertex; 2], fraction: f32) -> Vertex {
    let mix = |from: f32, to: f32| from + (to - from) * fraction;
    let channel = |i: usize| (mix(from.colour[i].into(), to.colour[i].into()) + 0.5) as u8;
    Vertex {
        tex_coord: [0, 1].map(|i| mix(from.tex_coord[i], to.tex_coord[i])),
        colour: [0, 1, 2, 3].map(channel),
        ..from
    }
}
