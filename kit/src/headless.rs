//! The game's screen with no window and no controls, so that the benchmark can time its frames.

use std::error::Error;

use segitiga::gl::Renderer;
use segitiga::sim::Scene;

use crate::desktop::assets::Assets;
use crate::paint::{self, Canvas, Painter};
use crate::screens::timeline::Timeline;
use crate::screens::{Screens, Settings};

/// The game's screen, drawn on whatever framebuffer is bound.
pub struct HeadlessGame {
    screens: Screens,
    painter: Painter,
}

impl HeadlessGame {
    /// Loads the game's pictures into the renderer. `size` is that of a frame, in pixels.
    ///
    /// # Errors
    ///
    /// If the scene cannot be played, or the renderer refuses a picture.
    pub fn new(
        scene: Scene,
        size: (u32, u32),
        renderer: &mut Renderer,
    ) -> Result<Self, Box<dyn Error>> {
        scene.check()?;
        paint::load(renderer, &Assets::load(None)?.art)?;
        Ok(Self {
            screens: Screens::new(Timeline::new(scene.into(), 0), Settings::default()),
            painter: Painter::new(Canvas::new(size, 1.0)),
        })
    }

    /// Runs one tick.
    pub fn tick(&mut self) {
        self.screens.tick_unattended(|_| {});
    }

    /// Draws one frame.
    ///
    /// # Errors
    ///
    /// If the renderer fails.
    pub fn draw(&mut self, renderer: &mut Renderer) -> Result<(), segitiga::gl::Error> {
        let canvas = self.painter.canvas();
        self.painter.start_frame(canvas);
        self.screens.paint(&mut self.painter, canvas.bounds());
        let frame = self.painter.finish(renderer)?;
        renderer.draw(frame)
    }
}
