//! Lines, arrows and discs. There is no multisampling, so their edges fade out over one pixel.

use super::Painter;
use segitiga::draw::{Colour, Factor, Mode, Shape, Sprite, Texture, draw_masked};
use segitiga::math::{Bounds, Vec2, vec2};

impl Painter {
    /// Draws the whole of a texture on the quad ABCD, with the blending that is set now.
    pub fn textured_quad(&mut self, texture: Texture, [a, b, c, d]: [Vec2; 4], tint: Colour) {
        self.bind_texture(texture);
        let mut quad = self.begin(Mode::Quads);
        quad.colour(tint);
        quad.tex_coord(0.0, 0.0).vertex(a);
        quad.tex_coord(1.0, 0.0).vertex(b);
        quad.tex_coord(1.0, 1.0).vertex(c);
        quad.tex_coord(0.0, 1.0).vertex(d);
        quad.end();
    }

    /// Draws a sprite in the article's two passes.
    pub fn masked(&mut self, sprite: Sprite, corners: [Vec2; 4]) {
        #[cfg(test)]
        self.sprites.push((sprite, corners));
        draw_masked(self, sprite, corners);
    }

    /// Draws a sprite in one pass on an upright square round each centre. `side` is in real pixels,
    /// and the picture must have its mask in alpha.
    pub fn masked_squares(
        &mut self,
        sprite: Sprite,
        side: f32,
        centres: impl IntoIterator<Item = Vec2>,
    ) {
        self.enable_blend();
        self.blend_func(Factor::One, Factor::SrcAlpha);
        self.bind_texture(sprite.picture);
        self.point_sprites(side, centres);
        self.disable_blend();
    }

    /// Begins a shape through which the background shows, as far as its colours are faded.
    pub fn begin_translucent(&mut self, mode: Mode, texture: Texture) -> Shape<'_> {
        #[cfg(test)]
        {
            self.translucent_shapes += 1;
        }
        self.enable_blend();
        self.blend_func(Factor::SrcAlpha, Factor::OneMinusSrcAlpha);
        self.bind_texture(texture);
        self.begin(mode)
    }

    /// Fills a convex shape.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>, colour: Colour) {
        let mut fan = self.begin_translucent(Mode::TriangleFan, Texture::WHITE);
        fan.colour(colour);
        for corner in corners {
            fan.vertex(corner);
        }
        fan.end();
    }

    pub fn fill(&mut self, bounds: Bounds, colour: Colour) {
        self.polygon(bounds.corners(), colour);
    }

    /// Draws an opaque outline with hard edges, as the original draws one.
    pub fn line_loop(&mut self, corners: impl IntoIterator<Item = Vec2>, colour: Colour) {
        self.disable_blend();
        self.bind_texture(Texture::WHITE);
        let mut outline = self.begin(Mode::LineLoop);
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
        const PERIOD: f32 = 13.0;
        /// The limit on dashes in one line: far more than fit across any screen.
        const MAX_DASHES: u32 = 1_000;
        let length = from.distance(to);
        // Counted from `to`, so that dashes stand still while something flies toward it.
        for dash in 0..((length / PERIOD).ceil() as u32).min(MAX_DASHES) {
            let at =
                |offset: f32| to.lerp(from, ((dash as f32 + offset) * PERIOD / length).min(1.0));
            self.line(at(0.0), at(0.6), width, colour);
        }
    }

    pub fn arrow(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let Some(along) = (to - from).try_normalize() else {
            return;
        };
        let head = along * (9.3 + 2.5 * width).min(from.distance(to));
        let (left, right) = (
            to - head + head.perp() * 0.38,
            to - head - head.perp() * 0.38,
        );
        self.line(from, to - head, width, colour);
        self.polygon([to, left, right], colour);
        for (start, end) in [(to, left), (left, right), (right, to)] {
            self.line(start, end, self.canvas().pixel(), colour);
        }
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Colour) {
        for &[from, to] in self.spokes(radius).array_windows() {
            let ends = [from, to].map(|spoke| (centre + spoke * radius, spoke));
            self.stroke(ends, width, colour);
        }
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        let spokes = self.spokes(radius);
        let rim = spokes[1..].iter().map(|&spoke| centre + spoke * radius);
        self.polygon(rim, colour);

        let outer = radius + self.canvas().pixel();
        let clear = colour.faded(0.0);
        let mut fade = self.begin_translucent(Mode::Quads, Texture::WHITE);
        for &[from, to] in spokes.array_windows() {
            fade.colour(colour);
            fade.vertex(centre + from * radius);
            fade.vertex(centre + to * radius);
            fade.colour(clear);
            fade.vertex(centre + to * outer);
            fade.vertex(centre + from * outer);
        }
        fade.end();
    }

    /// Unit vectors all the way round and back to the first. There are enough of them that a
    /// circle of this radius is true to a fifth of a pixel.
    fn spokes(&self, radius: f32) -> Vec<Vec2> {
        let pixels = radius / self.canvas().pixel();
        let count = ((5.0 * pixels.sqrt()).ceil() as usize).clamp(8, 64);
        let (sin, cos) = (std::f32::consts::TAU / count as f32).sin_cos();
        let mut spokes = vec![vec2(1.0, 0.0); count + 1];
        for step in 1..count {
            spokes[step] = spokes[step - 1] * cos + spokes[step - 1].perp() * sin;
        }
        spokes
    }

    /// Draws a band with soft edges between two ends. Each end is a point, and the unit vector
    /// across the band there.
    fn stroke(
        &mut self,
        [(from, from_across), (to, to_across)]: [(Vec2, Vec2); 2],
        width: f32,
        colour: Colour,
    ) {
        let pixel = self.canvas().pixel();
        let core = (width - pixel).max(0.0) / 2.0;
        let clear = colour.faded(0.0);
        let rails = [
            (-core - pixel, clear),
            (-core, colour),
            (core, colour),
            (core + pixel, clear),
        ];
        let mut quads = self.begin_translucent(Mode::Quads, Texture::WHITE);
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
