//! Draws into memory rather than a window.

use glow::{COLOR_ATTACHMENT0, FRAMEBUFFER, HasContext, PixelPackData, RENDERBUFFER};

use super::{Error, Renderer};
use crate::draw::Immediate;

impl Renderer {
    /// `glReadPixels`: draws a frame off screen, and returns its pixels. They are in the form that
    /// [`create_texture`](Self::create_texture) takes: four bytes each, with the top row first.
    ///
    /// # Errors
    ///
    /// Those of [`draw`](Self::draw), and if the frame is too large for the graphics card.
    #[doc(alias = "glReadPixels")]
    pub fn read_pixels(&mut self, frame: &mut Immediate) -> Result<Vec<u8>, Error> {
        let size = frame.list.size;
        let too_large = Error::TooLarge {
            size,
            most: self.max_frame_side,
        };
        if size.0.max(size.1) > self.max_frame_side {
            return Err(too_large);
        }
        let row_bytes = 4 * size.0 as usize;
        let mut pixels = vec![0; row_bytes * size.1 as usize];
        let (width, height) = (size.0 as i32, size.1 as i32);
        // SAFETY: the context is current, and `pixels` has room for the whole framebuffer.
        unsafe {
            let gl = &self.gl;
            let storage = gl.create_renderbuffer().map_err(Error::Driver)?;
            let framebuffer = gl.create_framebuffer().map_err(Error::Driver)?;
            gl.bind_renderbuffer(RENDERBUFFER, Some(storage));
            gl.renderbuffer_storage(RENDERBUFFER, glow::RGBA8, width, height);
            gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
            gl.framebuffer_renderbuffer(
                FRAMEBUFFER,
                COLOR_ATTACHMENT0,
                RENDERBUFFER,
                Some(storage),
            );
            let drawn = match gl.check_framebuffer_status(FRAMEBUFFER) {
                glow::FRAMEBUFFER_COMPLETE => self.draw(frame),
                _ => Err(too_large),
            };

            let gl = &self.gl;
            let into = PixelPackData::Slice(Some(&mut pixels));
            gl.read_pixels(0, 0, width, height, glow::RGBA, glow::UNSIGNED_BYTE, into);
            gl.bind_framebuffer(FRAMEBUFFER, None);
            gl.delete_framebuffer(framebuffer);
            gl.delete_renderbuffer(storage);
            drawn?;
        }
        Ok(Vec::from_iter(pixels.rchunks(row_bytes)).concat())
    }
}
