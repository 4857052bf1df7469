//! Builds a sprite from two layers: a solid body, which its mask cuts out, and light, which is only
//! added to the background.

use image::{Rgb, RgbImage};
use tiny_skia::{
    Color, FillRule, GradientStop, LinearGradient, Paint, PathBuilder, Pixmap, SpreadMode, Stroke,
    Transform,
};

pub struct Sprite {
    pub picture: RgbImage,
    pub mask: RgbImage,
}

pub struct Body(pub Pixmap);

impl Body {
    pub fn new(side: u32) -> Self {
        Self(Pixmap::new(side, side).expect("a sprite has a size"))
    }

    /// Fills a shape with a colour that runs from its first corner to its middle one.
    pub fn shape(&mut self, corners: &[(f32, f32)], colours: [u32; 2], edge: (u32, f32)) {
        let mut path = PathBuilder::new();
        path.move_to(corners[0].0, corners[0].1);
        corners[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
        path.close();
        let path = path.finish().expect("a shape has corners");
        let stops = vec![
            GradientStop::new(0.0, colour(colours[0])),
            GradientStop::new(1.0, colour(colours[1])),
        ];
        let (from, to) = (corners[0].into(), corners[corners.len() / 2].into());
        let shader = LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity())
            .expect("the corners differ");
        let mut paint = Paint {
            shader,
            ..Paint::default()
        };
        self.0.fill_path(
            &path,
            &paint,
            FillRule::Winding,
            Transform::identity(),
            None,
        );
        paint.set_color(colour(edge.0));
        let stroke = Stroke {
            width: edge.1,
            line_join: tiny_skia::LineJoin::Round,
            ..Stroke::default()
        };
        self.0
            .stroke_path(&path, &paint, &stroke, Transform::identity(), None);
    }

    /// Adds light to the body. `light` gives red, green and blue from 0 to 1 at a pixel's centre.
    pub fn lit(&self, light: impl Fn(f32, f32) -> [f32; 3]) -> Sprite {
        let side = self.0.width();
        let pixel = |x: u32, y: u32| self.0.pixels()[(y * side + x) as usize];
        let picture = RgbImage::from_fn(side, side, |x, y| {
            let (body, light) = (pixel(x, y), light(x as f32 + 0.5, y as f32 + 0.5));
            let body = [body.red(), body.green(), body.blue()];
            Rgb([0, 1, 2]
                .map(|channel| body[channel].saturating_add((light[channel] * 255.0) as u8)))
        });
        let mask = RgbImage::from_fn(side, side, |x, y| {
            Rgb([if pixel(x, y).alpha() >= 128 { 0 } else { 255 }; 3])
        });
        Sprite { picture, mask }
    }
}

fn colour(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, 255)
}

/// The colour of fire: from dark through orange to white, as `heat` goes from 0 to 1.
pub fn fire(heat: f32) -> [f32; 3] {
    let heat = heat.max(0.0);
    [heat * 2.2, heat.powf(1.4) * 1.5, heat.powi(3) * 1.1]
}
