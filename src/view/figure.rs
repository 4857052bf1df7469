//! A labelled drawing in world coordinates, kept within its frame. Widths are in canvas units.

use super::labels::{self, Label};
use super::theme::PAPER;
use crate::draw::{Camera, Colour, Immediate, Style};
use crate::math::{Bounds, Triangle, Vec2};

pub struct Figure<'a> {
    pub list: &'a mut Immediate,
    pub camera: Camera,
    frame: Bounds,
    labels: Vec<Label>,
    /// Parts of the canvas that labels keep off.
    taken: Vec<Bounds>,
}

impl<'a> Figure<'a> {
    pub fn new(list: &'a mut Immediate, camera: Camera, frame: Bounds) -> Self {
        Self {
            list,
            camera,
            frame,
            labels: Vec::new(),
            taken: Vec::new(),
        }
    }

    /// Fills a convex shape.
    pub fn fill(&mut self, corners: &[Vec2], colour: Colour) {
        let corners = self.clip(corners);
        self.list.polygon(corners, colour);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        if let Some((from, to)) = self.clip_line(from, to) {
            self.list.line(from, to, width, colour);
        }
    }

    pub fn dashed_line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        if let Some((from, to)) = self.clip_line(from, to) {
            self.list.dashed_line(from, to, width, colour);
        }
    }

    pub fn outline(&mut self, corners: &[Vec2], width: f32, colour: Colour) {
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.line(from, to, width, colour);
        }
    }

    pub fn triangle(&mut self, triangle: Triangle, colour: Colour) {
        self.fill(&triangle.corners(), colour.faded(0.16));
        self.outline(&triangle.corners(), 4.0, colour);
    }

    /// It stops short of a handle that is on its tip, which would hide its head.
    pub fn arrow(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let tip = self.camera.to_canvas(to);
        let gap = self
            .taken
            .iter()
            .find(|taken| taken.centre().distance(tip) < 1.0)
            .map_or(0.0, |taken| taken.size().x / 2.0);
        match self.clip_line(from, to) {
            Some((start, _)) if self.shows(to) && start.distance(tip) > gap => {
                self.list.arrow(
                    start,
                    tip.lerp(start, gap / start.distance(tip)),
                    width,
                    colour,
                );
            }
            _ => self.line(from, to, width, colour),
        }
    }

    pub fn dot(&mut self, at: Vec2, radius: f32, colour: Colour) {
        if self.shows(at) {
            let centre = self.camera.to_canvas(at);
            self.list.disc(centre, radius + 2.0, PAPER);
            self.list.disc(centre, radius, colour);
            self.keep_clear(Bounds::square(centre, 2.0 * radius));
        }
    }

    /// Names a point, preferably from that `side` of it. With a side of zero, it names a region.
    pub fn label(&mut self, at: Vec2, side: Vec2, colour: Colour, text: impl ToString) {
        let style = Style::new(33, colour).bold();
        self.labels.push(Label {
            anchor: self.camera.to_canvas(at),
            side,
            text: text.to_string(),
            style,
        });
    }

    /// Like `label`, but it is placed before the others.
    pub fn first_label(&mut self, at: Vec2, side: Vec2, colour: Colour, text: impl ToString) {
        self.label(at, side, colour, text);
        self.labels.rotate_right(1);
    }

    pub fn keep_clear(&mut self, on_canvas: Bounds) {
        self.taken.push(on_canvas);
    }

    /// A distance on the canvas, in world units.
    pub fn units(&self, on_canvas: f32) -> f32 {
        on_canvas / self.camera.scale
    }

    pub fn shows(&self, point: Vec2) -> bool {
        self.frame.contains(self.camera.to_canvas(point))
    }

    /// Draws the labels, on top.
    pub fn finish(self) {
        labels::place(self.list, self.labels, self.frame.grow(-4.0), self.taken);
    }

    fn clip_line(&self, from: Vec2, to: Vec2) -> Option<(Vec2, Vec2)> {
        // A line is a shape with two corners. What is left of it is its two most distant points.
        let (points, way) = (self.clip(&[from, to]), to - from);
        let order = |first: &&Vec2, second: &&Vec2| first.dot(way).total_cmp(&second.dot(way));
        Some((*points.iter().min_by(order)?, *points.iter().max_by(order)?))
    }

    /// The part of a convex shape that is in the frame, on the canvas: cut by each side in turn.
    fn clip(&self, corners: &[Vec2]) -> Vec<Vec2> {
        let mut shape: Vec<Vec2> = corners
            .iter()
            .map(|&corner| self.camera.to_canvas(corner))
            .collect();
        if !shape.iter().all(|corner| corner.is_finite()) {
            return Vec::new();
        }
        let Bounds { min: a, max: c } = self.frame;
        for side in 0..4 {
            let depth =
                |point: Vec2| [point.x - a.x, c.x - point.x, point.y - a.y, c.y - point.y][side];
            let mut kept = Vec::new();
            for (&from, &to) in shape.iter().zip(shape.iter().cycle().skip(1)) {
                kept.extend((depth(from) >= 0.0).then_some(from));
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
