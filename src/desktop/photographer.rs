//! Pictures of what the window would show, with no window.

use image::RgbImage;

use super::{Failure, gl};
use crate::demo::Demo;
use crate::draw::{Art, Canvas, Immediate};
use crate::gl::Renderer;

pub struct Photographer<'a> {
    art: &'a Art,
    gl: Immediate,
}

impl<'a> Photographer<'a> {
    pub fn new(size: (u32, u32), art: &'a Art) -> Self {
        Self {
            art,
            gl: Immediate::new(Canvas::letterbox(size.0, size.1)),
        }
    }

    pub fn take(&mut self, demo: &Demo, renderer: &mut Renderer) -> Result<RgbImage, Failure> {
        self.gl.clear(self.gl.list.canvas);
        demo.paint(&mut self.gl, self.art);
        let frame = renderer
            .capture(&mut self.gl.list)
            .map_err(Failure::Machine)?;
        Ok(gl::photograph(frame))
    }
}
