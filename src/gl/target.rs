//! Draws into a texture rather than a window, and reads a texture back.

use glow::{COLOR_ATTACHMENT0, FRAMEBUFFER, HasContext, PixelPackData, TEXTURE_2D};

use super::texture::flipped;
use super::{Error, Renderer};
use crate::draw::{Immediate, Texture};

impl Renderer {
    /// `glReadPixels`: draws a frame off screen, and returns its pixels. They are in the form that
    /// [`create_texture`](Self::create_texture) takes: four bytes each, with the top row first.
    ///
    /// # Errors
    ///
    /// Those of [`draw`](Self::draw), and if the frame is too large for the graphics card.
    #[doc(alias = "glReadPixels")]
    pub fn read_pixels(&mut self, frame: &mut Immediate) -> Result<Vec<u8>, Error> {
        let (target, size) = (Texture::unique(), frame.list.size);
        self.allocate(target, size, None)?;
        let drawn = self.with_target(target, |renderer| renderer.draw(frame));
        let pixels = drawn.and_then(|()| self.read_texture(target));
        if let Some(stored) = self.textures.remove(&target) {
            // SAFETY: the context is current, and made this texture.
            unsafe { self.context.delete_texture(stored.name) };
        }
        Ok(flipped(&pixels?, size.0))
    }

    /// A texture's picture, with the bottom row first.
    pub(super) fn read_texture(&mut self, texture: Texture) -> Result<Vec<u8>, Error> {
        let (width, height) = self.bind(texture)?.size;
        self.with_target(texture, |renderer| {
            let mut pixels = vec![0; 4 * width as usize * height as usize];
            let (context, into) = (&renderer.context, PixelPackData::Slice(Some(&mut pixels)));
            let (w, h) = (width as i32, height as i32);
            // SAFETY: the context is current, and `pixels` has room for the whole framebuffer.
            unsafe { context.read_pixels(0, 0, w, h, glow::RGBA, glow::UNSIGNED_BYTE, into) };
            Ok(pixels)
        })
    }

    /// Draws a frame over what a texture holds. A new texture gets the frame's size and clear colour.
    #[cfg(feature = "window")]
    pub(crate) fn paint(&mut self, target: Texture, frame: &mut Immediate) -> Result<(), Error> {
        let mut background = frame.list.erased_to;
        if !self.textures.contains_key(&target) {
            self.allocate(target, frame.list.size, None)?;
            background.get_or_insert(frame.list.clear_colour);
        }
        self.with_target(target, |renderer| renderer.draw_over(background, frame))
    }

    /// Calls `work` with a texture as the framebuffer.
    fn with_target<T>(
        &mut self,
        target: Texture,
        work: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let name = Some(self.bind(target)?.name);
        // SAFETY: the context is current, and made the texture and the framebuffer.
        unsafe {
            let context = &self.context;
            let earlier = context.get_parameter_framebuffer(glow::FRAMEBUFFER_BINDING);
            let framebuffer = context.create_framebuffer().map_err(Error::Driver)?;
            context.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
            context.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, name, 0);
            let outcome = match context.check_framebuffer_status(FRAMEBUFFER) {
                glow::FRAMEBUFFER_COMPLETE => work(self),
                _ => Err(Error::Driver(
                    "the graphics card has no room for the picture; use a smaller size".into(),
                )),
            };
            self.context.bind_framebuffer(FRAMEBUFFER, earlier);
            self.context.delete_framebuffer(framebuffer);
            outcome
        }
    }
}
