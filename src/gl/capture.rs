//! Draws into memory rather than a window.

use glow::{COLOR_ATTACHMENT0, FRAMEBUFFER, HasContext, PixelPackData, RENDERBUFFER};

use super::{Error, Renderer};
use crate::draw::{Bitmap, Immediate};

impl Renderer {
    pub(crate) fn capture(&mut self, frame: &mut Immediate) -> Result<Bitmap, Error> {
        self.in_framebuffer(frame.list.canvas.pixels, |renderer| renderer.draw(frame))
    }

    /// Runs `work` with a framebuffer of this size bound, and returns what it drew.
    pub(crate) fn in_framebuffer(
        &mut self,
        (width, height): (u32, u32),
        work: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<Bitmap, Error> {
        let mut picture = Bitmap::filled(width, height, [0; 4]);
        let (width, height) = (width as i32, height as i32);
        // SAFETY: the context is current, and `picture` has room for the whole framebuffer.
        unsafe {
            let storage = self.gl.create_renderbuffer().map_err(Error::Driver)?;
            let framebuffer = self.gl.create_framebuffer().map_err(Error::Driver)?;
            self.gl.bind_renderbuffer(RENDERBUFFER, Some(storage));
            self.gl
                .renderbuffer_storage(RENDERBUFFER, glow::RGBA8, width, height);
            self.gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
            self.gl.framebuffer_renderbuffer(
                FRAMEBUFFER,
                COLOR_ATTACHMENT0,
                RENDERBUFFER,
                Some(storage),
            );
            let status = self.gl.check_framebuffer_status(FRAMEBUFFER);
            let done = if status == glow::FRAMEBUFFER_COMPLETE {
                work(self)
            } else {
                Err(Error::TooLarge {
                    size: (picture.width, picture.height),
                    most: self.gl.get_parameter_i32(glow::MAX_RENDERBUFFER_SIZE) as u32,
                })
            };
            let into = PixelPackData::Slice(Some(picture.texels.as_flattened_mut()));
            self.gl
                .read_pixels(0, 0, width, height, glow::RGBA, glow::UNSIGNED_BYTE, into);
            self.gl.bind_framebuffer(FRAMEBUFFER, None);
            self.gl.delete_framebuffer(framebuffer);
            self.gl.delete_renderbuffer(storage);
            done.map(|()| picture)
        }
    }

    /// Waits until everything has been drawn, for timing.
    pub(crate) fn finish(&self) {
        // SAFETY: the context is current.
        unsafe { self.gl.finish() }
    }

    /// The driver's name for itself.
    pub(crate) fn name(&self) -> String {
        // SAFETY: the context is current.
        unsafe { self.gl.get_parameter_string(glow::RENDERER) }
    }
}
