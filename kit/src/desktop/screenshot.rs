//! Pictures of what the window shows, or would show.

use image::{DynamicImage, RgbImage, RgbaImage};
use segitiga::gl::Renderer;

use super::Failure;
use super::panel::Panel;
use crate::paint::{self, Art, Painter};
use crate::screens::Screens;

/// Calls `work` with a renderer that has no window, and that has these pictures loaded.
pub fn offscreen<T>(
    art: &Art,
    work: impl FnOnce(&mut Renderer) -> Result<T, Failure>,
) -> Result<T, Failure> {
    segitiga::window::offscreen(|renderer| {
        paint::load(renderer, art)?;
        work(renderer)
    })?
}

/// Draws the frame that has been painted, into a picture.
pub fn capture(gl: &mut Painter, renderer: &mut Renderer) -> Result<RgbImage, Failure> {
    let (width, height) = gl.canvas().pixels;
    let frame = gl.finish(renderer)?;
    let picture = RgbaImage::from_raw(width, height, renderer.read_pixels(frame)?);
    Ok(DynamicImage::from(picture.expect("there are four bytes a pixel")).into_rgb8())
}

/// Takes pictures of the screens with their controls, with no window.
pub struct Screenshots {
    panel: Panel,
    gl: Painter,
}

impl Screenshots {
    pub fn new(size: (u32, u32)) -> Self {
        let panel = Panel::new();
        let gl = Painter::new(panel.canvas(size, 1.0));
        Self { panel, gl }
    }

    pub fn take(
        &mut self,
        screens: &mut Screens,
        renderer: &mut Renderer,
    ) -> Result<RgbImage, Failure> {
        self.panel.still(screens, &mut self.gl);
        capture(&mut self.gl, renderer)
    }
}
