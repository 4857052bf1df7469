//! Pictures of what the window would show, with no window.

use image::RgbImage;

use super::panel::Panel;
use super::{Failure, gl};
use crate::draw::Immediate;
use crate::gl::Renderer;
use crate::screens::Screens;

pub struct Photographer {
    panel: Panel,
    gl: Immediate,
}

impl Photographer {
    pub fn new(size: (u32, u32)) -> Self {
        let panel = Panel::new();
        let gl = Immediate::new(panel.canvas(size, 1.0));
        Self { panel, gl }
    }

    pub fn take(
        &mut self,
        screens: &mut Screens,
        renderer: &mut Renderer,
    ) -> Result<RgbImage, Failure> {
        self.panel.still(screens, &mut self.gl);
        let frame = renderer.capture(&mut self.gl)?;
        Ok(gl::photograph(frame))
    }
}
