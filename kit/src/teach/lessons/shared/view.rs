//! Which part of the plane a lesson shows. It fits a frame of any shape.

use super::numbers::Given;
use super::setup::{Backdrop, Setup};
use crate::paint::Camera;
use segitiga::math::{Bounds, Vec2, vec2};

/// Points stay within this, so that no lesson's squares overflow.
pub const WORLD: Bounds = Bounds::new(
    vec2(-8.0 * Given::LIMIT, -8.0 * Given::LIMIT),
    vec2(8.0 * Given::LIMIT, 8.0 * Given::LIMIT),
);

#[derive(Clone, Copy, Debug)]
pub struct View {
    /// What is in view before any zoom.
    subject: Bounds,
    /// The share of the frame that is left round it, for labels.
    margin: f32,
    /// The point in the middle of the frame.
    focus: Vec2,
    zoom: f32,
}

impl View {
    /// Takes in the whole figure.
    pub fn of(setup: &Setup) -> Self {
        if (setup.backdrop)(setup) == Backdrop::Picture {
            return Self {
                margin: 0.01,
                ..Self::around(&setup.also_show)
            };
        }
        Self::around(&[&setup.points[..], &setup.also_show].concat())
    }

    /// Takes in one point or more.
    pub fn around(points: &[Vec2]) -> Self {
        let mut subject = Bounds::new(points[0], points[0]);
        for &point in points {
            subject = subject.including(point);
        }
        Self {
            subject,
            margin: 0.16,
            focus: subject.centre(),
            zoom: 1.0,
        }
    }

    pub fn camera(self, frame: Bounds) -> Camera {
        let margin = frame.size().x.min(frame.size().y) * self.margin;
        let fit = Camera::fit(self.subject, frame.grow(-margin));
        // A figure that is all in one place fits at any scale.
        let scale = if fit.scale.is_finite() {
            fit.scale
        } else {
            54.0
        };
        Camera {
            focus: self.focus,
            anchor: frame.centre(),
            scale: (scale * self.zoom).min(finest_scale(self.focus)),
        }
    }

    /// Zooms about a place on the canvas.
    pub fn zoom(&mut self, factor: f32, about: Vec2, frame: Bounds) {
        let before = self.camera(frame);
        let held = before.to_world(about);
        let factor = factor.min((finest_scale(held) / before.scale).max(1.0));
        self.zoom = (self.zoom * factor).clamp(1.0 / 16.0, 4096.0);
        self.pin(held, about, frame);
    }

    /// Moves the view so that a point of the world is at a place on the canvas.
    pub fn pin(&mut self, held: Vec2, at: Vec2, frame: Bounds) {
        let camera = self.camera(frame);
        self.focus = WORLD.clamp(held - (at - camera.anchor) / camera.scale);
    }
}

/// Any closer, and an `f32` near this point could not tell one grid line from the next.
fn finest_scale(near: Vec2) -> f32 {
    2.7e6 / near.x.abs().max(near.y.abs()).max(1e-3)
}
