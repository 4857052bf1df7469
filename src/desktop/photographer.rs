//! Pictures of what the window would show, with no window.

use image::RgbImage;

use super::panel::Panel;
use super::{Failure, gl};
use crate::draw::{Art, Immediate};
use crate::gl::Renderer;
use crate::screens::Screens;

pub struct Photographer<'a> {
    art: &'a Art,
    panel: Panel,
    gl: Immediate,
}

impl<'a> Photographer<'a> {
    pub fn new(size: (u32, u32), art: &'a Art) -> Self {
        let panel = Panel::new();
        let gl = Immediate::new(panel.canvas(size, 1.0));
        Self { art, panel, gl }
    }

    pub fn take(
        &mut self,
        screens: &mut Screens,
        renderer: &mut Renderer,
    ) -> Result<RgbImage, Failure> {
        self.panel.still(screens, self.art, &mut self.gl);
        let frame = renderer.capture(&mut self.gl)?;
        Ok(gl::photograph(frame))
    }
}
