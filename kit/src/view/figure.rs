//! A labelled drawing in world coordinates, kept within its frame. Widths are in logical pixels.

use super::labels::{self, Label};
use super::theme::Theme;
use crate::paint::{Camera, Painter, Style};
use crate::words::Lang;
use segitiga::draw::Colour;
use segitiga::math::{Bounds, Triangle, Vec2};

pub struct Figure<'a> {
    pub gl: &'a mut Painter,
    pub camera: Camera,
    /// The part of the canvas that the figure may draw in.
    pub frame: Bounds,
    pub theme: Theme,
    pub lang: Lang,
    /// Whether to leave out everything that would give an answer away.
    pub hides_answers: bool,
    labels: Vec<Label>,
    /// The parts of the canvas that no label may cover.
    occupied: Vec<Bounds>,
    /// The parts of the canvas that hold text in a fixed place.
    fixed_labels: Vec<Bounds>,
}

impl<'a> Figure<'a> {
    pub fn new(
        gl: &'a mut Painter,
        camera: Camera,
        frame: Bounds,
        theme: Theme,
        lang: Lang,
    ) -> Self {
        Self {
            gl,
            camera,
            frame,
            theme,
            lang,
            hides_answers: false,
            labels: Vec::new(),
            occupied: Vec::new(),
            fixed_labels: Vec::new(),
        }
    }

    /// Fills a convex shape.
    pub fn fill(&mut self, corners: &[Vec2], colour: Colour) {
        let corners = self.clip(corners);
        self.gl.polygon(corners, colour);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        if let Some((from, to)) = self.clip_line(from, to) {
            self.gl.line(from, to, width, colour);
        }
    }

    pub fn dashed_line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        if let Some((from, to)) = self.clip_line(from, to) {
            self.gl.dashed_line(from, to, width, colour);
        }
    }

    /// A dashed line through a point, right across the frame.
    pub fn guide(&mut self, through: Vec2, direction: Vec2, colour: Colour) {
        if let Some(direction) = direction.try_normalize() {
            let along = direction * self.reach(through);
            self.dashed_line(through - along, through + along, 1.5, colour);
        }
    }

    /// A distance from a point that is sure to pass the far side of the frame.
    pub fn reach(&self, from: Vec2) -> f32 {
        let middle = self.camera.to_world(self.frame.centre());
        from.distance(middle) + self.units(self.frame.size().length())
    }

    pub fn outline(&mut self, corners: &[Vec2], width: f32, colour: Colour) {
        for (index, &from) in corners.iter().enumerate() {
            self.line(from, corners[(index + 1) % corners.len()], width, colour);
        }
    }

    pub fn triangle(&mut self, triangle: Triangle, colour: Colour) {
        self.fill(&triangle.corners(), colour.faded(0.16));
        self.outline(&triangle.corners(), 2.7, colour);
    }

    /// Draws an arrow. It stops short of a handle on its tip, which would hide its head.
    pub fn arrow(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let tip = self.camera.to_canvas(to);
        let handle = self
            .occupied
            .iter()
            .find(|occupied| occupied.centre().distance(tip) < 1.0);
        let gap = handle.map_or(0.0, |handle| handle.size().x / 2.0);
        match self.clip_line(from, to) {
            Some((start, _)) if self.shows(to) && start.distance(tip) > gap => {
                let end = tip.lerp(start, gap / start.distance(tip));
                self.gl.arrow(start, end, width, colour);
            }
            _ => self.line(from, to, width, colour),
        }
    }

    pub fn dot(&mut self, at: Vec2, radius: f32, colour: Colour) {
        if self.shows(at) {
            let centre = self.camera.to_canvas(at);
            self.gl.disc(centre, radius + 1.5, self.theme.paper);
            self.gl.disc(centre, radius, colour);
            self.keep_clear(Bounds::square(centre, 2.0 * radius));
        }
    }

    /// The small square that marks a right angle at `corner`, between two directions.
    pub fn right_angle(&mut self, corner: Vec2, first: Vec2, second: Vec2) {
        if let (Some(first), Some(second)) = (first.try_normalize(), second.try_normalize()) {
            let side = self.units(13.0);
            let (first, second) = (first * side, second * side);
            let square = [
                corner,
                corner + first,
                corner + first + second,
                corner + second,
            ];
            self.outline(&square, 1.5, self.theme.quiet);
        }
    }

    /// Names a point, on the given `side` of it if there is room. With a `side` of zero the label
    /// goes on the point itself, which suits the name of a region.
    pub fn label(&mut self, at: Vec2, side: Vec2, colour: Colour, text: impl ToString) {
        self.labels.push(Label {
            anchor: self.camera.to_canvas(at),
            side,
            text: text.to_string(),
            style: self.style(colour).bold(),
        });
    }

    /// Like `label`, but this label gets the first choice of place.
    pub fn first_label(&mut self, at: Vec2, side: Vec2, colour: Colour, text: impl ToString) {
        self.label(at, side, colour, text);
        self.labels.rotate_right(1);
    }

    /// Draws a label exactly on a point, over whatever is there. It is left out if it would leave
    /// the frame or overlap another fixed label.
    pub fn fixed_label(&mut self, at: Vec2, colour: Colour, text: &str) {
        let style = self.style(colour).bold();
        let size = Vec2::new(style.width(text) + 8.0, f32::from(style.size) + 1.0);
        let place = Bounds::around(self.camera.to_canvas(at), size);
        let is_in_frame = self.frame.contains(place.min) && self.frame.contains(place.max);
        if is_in_frame && !self.overlaps_fixed_label(place) {
            self.gl.fill(place, self.theme.paper.faded(0.86));
            self.gl.label(place.centre(), style, text);
            self.reserve_fixed_label(place);
        }
    }

    /// Reserves the place of text that is drawn in a fixed place, so that no other text covers it.
    pub fn reserve_fixed_label(&mut self, on_canvas: Bounds) {
        self.fixed_labels.push(on_canvas);
        self.keep_clear(on_canvas);
    }

    pub fn overlaps_fixed_label(&self, on_canvas: Bounds) -> bool {
        self.fixed_labels
            .iter()
            .any(|label| label.overlaps(on_canvas))
    }

    /// A name with its value, which is left out while answers are hidden.
    pub fn with_value(&self, name: &str, value: impl ToString) -> String {
        if self.hides_answers {
            name.into()
        } else {
            format!("{name} {}", value.to_string())
        }
    }

    /// The style of a label. Its text is smaller in a small figure.
    pub fn style(&self, colour: Colour) -> Style {
        Style::new(if self.is_small() { 17 } else { 22 }, colour)
    }

    pub fn is_small(&self) -> bool {
        self.frame.size().x.min(self.frame.size().y) < 420.0
    }

    pub fn keep_clear(&mut self, on_canvas: Bounds) {
        self.occupied.push(on_canvas);
    }

    /// Converts a distance on the canvas to world units.
    pub fn units(&self, on_canvas: f32) -> f32 {
        on_canvas / self.camera.scale
    }

    pub fn shows(&self, point: Vec2) -> bool {
        self.frame.contains(self.camera.to_canvas(point))
    }

    /// Places the labels, and draws them over the rest of the figure.
    pub fn finish(self) {
        labels::place(
            self.gl,
            self.labels,
            self.frame.grow(-3.0),
            self.occupied,
            self.theme.paper,
        );
    }

    fn clip_line(&self, from: Vec2, to: Vec2) -> Option<(Vec2, Vec2)> {
        // A line is clipped as a shape with two corners. Its new ends are the two points furthest
        // apart.
        let points = self.clip(&[from, to]);
        let way = to - from;
        let order = |first: &&Vec2, second: &&Vec2| first.dot(way).total_cmp(&second.dot(way));
        Some((*points.iter().min_by(order)?, *points.iter().max_by(order)?))
    }

    /// Clips a convex shape to the frame, one side at a time, and returns canvas coordinates. When
    /// zoomed in, a shape can be millions of pixels wide, which OpenGL would not draw accurately.
    fn clip(&self, corners: &[Vec2]) -> Vec<Vec2> {
        let mut shape: Vec<Vec2> = corners
            .iter()
            .map(|&corner| self.camera.to_canvas(corner))
            .collect();
        if !shape.iter().all(|corner| corner.is_finite()) {
            return Vec::new();
        }
        if shape.iter().all(|&corner| self.frame.contains(corner)) {
            return shape;
        }
        let Bounds { min, max } = self.frame;
        for side in 0..4 {
            let depth = |point: Vec2| {
                [
                    point.x - min.x,
                    max.x - point.x,
                    point.y - min.y,
                    max.y - point.y,
                ][side]
            };
            let mut kept = Vec::new();
            for (index, &from) in shape.iter().enumerate() {
                let to = shape[(index + 1) % shape.len()];
                if depth(from) >= 0.0 {
                    kept.push(from);
                }
                if (depth(from) >= 0.0) != (depth(to) >= 0.0) {
                    kept.push(from.lerp(to, depth(from) / (depth(from) - depth(to))));
                }
            }
            shape = kept;
        }
        shape
            .into_iter()
            .map(|corner| self.frame.clamp(corner))
            .collect()
    }
}
