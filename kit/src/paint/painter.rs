//! Records one frame of the kit's picture.

use std::ops::{Deref, DerefMut};

use segitiga::draw::Immediate;
use segitiga::gl::{Error, Renderer};
use segitiga::math::{Bounds, vec2};

use super::glyphs::Glyphs;
use super::{Camera, Canvas, Upload};

/// The width of an outline, in logical pixels. It is never under 2 real ones.
const OUTLINE_WIDTH: f32 = 1.7;

/// An [`Immediate`] whose unit is the canvas's logical pixel, until a camera is set.
pub struct Painter {
    gl: Immediate,
    canvas: Canvas,
    pub glyphs: Glyphs,
    /// Changes to textures, which wait from frame to frame until a renderer takes them.
    pub uploads: Vec<Upload>,
    /// Each masked sprite of this frame with its corners, so that tests can check what is shown.
    #[cfg(test)]
    pub sprites: Vec<(segitiga::draw::Sprite, [segitiga::math::Vec2; 4])>,
    /// How many lines, discs and letters this frame has, for the same reason.
    #[cfg(test)]
    pub translucent_shapes: usize,
}

impl Painter {
    pub fn new(canvas: Canvas) -> Self {
        let mut painter = Self {
            gl: Immediate::default(),
            canvas,
            glyphs: Glyphs::new(canvas.density),
            uploads: Vec::new(),
            #[cfg(test)]
            sprites: Vec::new(),
            #[cfg(test)]
            translucent_shapes: 0,
        };
        painter.start_frame(canvas);
        painter
    }

    pub fn canvas(&self) -> Canvas {
        self.canvas
    }

    /// Starts a blank frame, with no camera and no clipping.
    pub fn start_frame(&mut self, canvas: Canvas) {
        self.canvas = canvas;
        self.gl.clear(canvas.pixels.0, canvas.pixels.1);
        self.gl
            .line_width((OUTLINE_WIDTH * canvas.density).max(2.0));
        self.gl.scissor(None);
        self.set_camera(Camera::IDENTITY);
        self.glyphs.start_frame(canvas.density);
        #[cfg(test)]
        {
            self.sprites.clear();
            self.translucent_shapes = 0;
        }
    }

    /// From now on, vertices are points of the world that this camera looks at.
    pub fn set_camera(&mut self, camera: Camera) {
        let density = self.canvas.density;
        self.gl.load_identity();
        self.gl.scale(vec2(density, density));
        self.gl.translate(camera.anchor);
        self.gl.scale(vec2(camera.scale, camera.scale));
        self.gl.translate(-camera.focus);
    }

    /// From now on, nothing is drawn outside this part of the canvas.
    pub fn clip_to(&mut self, part: Bounds) {
        let canvas = self.canvas.bounds();
        let in_pixels = |corner| (canvas.clamp(corner) - canvas.min) * self.canvas.density;
        let pixels = Bounds::new(in_pixels(part.min), in_pixels(part.max));
        self.gl.scissor(Some(pixels));
    }

    /// Sends the waiting texture changes to the renderer, and gives the frame for it to draw.
    pub fn finish(&mut self, renderer: &mut Renderer) -> Result<&mut Immediate, Error> {
        for upload in self.uploads.drain(..) {
            upload.send(renderer)?;
        }
        // At an extreme zoom, a far shape's corners can overflow. That shape is left out, which is
        // no reason to stop. The tests look for such mistakes in every figure.
        self.gl.take_mistake();
        Ok(&mut self.gl)
    }
}

impl Deref for Painter {
    type Target = Immediate;

    fn deref(&self) -> &Immediate {
        &self.gl
    }
}

impl DerefMut for Painter {
    fn deref_mut(&mut self) -> &mut Immediate {
        &mut self.gl
    }
}
