//! Lines, arrows and discs. There is no multisampling, so their edges fade out over one pixel.

use super::{Blend, Colour, DrawList, Mode, Texture};
use crate::math::{Quad, Vec2, vec2};

impl DrawList {
    /// Fills a convex shape.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>, colour: Colour) {
        let mut fan = self.begin(Mode::TriangleFan, Texture::Solid, Blend::Translucent);
        fan.colour(colour);
        for corner in corners {
            fan.vertex(corner);
        }
        fan.end();
    }

    pub fn fill(&mut self, quad: Quad, colour: Colour) {
        self.polygon(quad.corners(), colour);
    }

    /// An opaque outline with hard edges, as the original draws one.
    pub fn line_loop(&mut self, corners: impl IntoIterator<Item = Vec2>, colour: Colour) {
        let mut outline = self.begin(Mode::LineLoop, Texture::Solid, Blend::Off);
        outline.colour(colour);
        for corner in corners {
            outline.vertex(corner);
        }
        outline.end();
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        if let Some(along) = (to - from).try_normalize() {
            self.stroke([(from, along.perp()), (to, along.perp())], width, colour);
        }
    }

    pub fn dashed_line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        const PERIOD: f32 = 20.0;
        let length = from.distance(to);
        // Counted from `to`, so that dashes stand still while something flies toward it.
        for dash in 0..(length / PERIOD).ceil() as u32 {
            let at =
                |offset: f32| to.lerp(from, ((dash as f32 + offset) * PERIOD / length).min(1.0));
            self.line(at(0.0), at(0.6), width, colour);
        }
    }

    pub fn arrow(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let Some(along) = (to - from).try_normalize() else {
            return;
        };
        let head = along * (14.0 + 2.5 * width).min(from.distance(to));
        let (left, right) = (
            to - head + head.perp() * 0.38,
            to - head - head.perp() * 0.38,
        );
        self.line(from, to - head, width, colour);
        self.polygon([to, left, right], colour);
        for (start, end) in [(to, left), (left, right), (right, to)] {
            self.line(start, end, self.viewport.pixel().x, colour);
        }
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Colour) {
        let rim = |step| (centre + spoke(step) * radius, spoke(step));
        (0..SPOKES).for_each(|step| self.stroke([rim(step), rim(step + 1)], width, colour));
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.polygon(
            (0..SPOKES).map(|step| centre + spoke(step) * radius),
            colour,
        );
        self.ring(centre, radius, self.viewport.pixel().x, colour);
    }

    /// A band between two ends, each a point and the unit vector across it.
    fn stroke(
        &mut self,
        [(from, from_across), (to, to_across)]: [(Vec2, Vec2); 2],
        width: f32,
        colour: Colour,
    ) {
        let pixel = self.viewport.pixel().x;
        let core = (width - pixel).max(0.0) / 2.0;
        let clear = colour.faded(0.0);
        let rails = [
            (-core - pixel, clear),
            (-core, colour),
            (core, colour),
            (core + pixel, clear),
        ];
        let mut quads = self.begin(Mode::Quads, Texture::Solid, Blend::Translucent);
        for &[(near, near_colour), (far, far_colour)] in rails.array_windows() {
            quads
                .colour(near_colour)
                .vertex(from + from_across * near)
                .vertex(to + to_across * near);
            quads
                .colour(far_colour)
                .vertex(to + to_across * far)
                .vertex(from + from_across * far);
        }
        quads.end();
    }
}

const SPOKES: u32 = 28;

fn spoke(step: u32) -> Vec2 {
    let (sin, cos) = (step as f32 / SPOKES as f32 * std::f32::consts::TAU).sin_cos();
    vec2(cos, sin)
}
