//! Draws into memory rather than a window.

use glow::{FRAMEBUFFER, HasContext, PixelPackData, RENDERBUFFER};
use image::{DynamicImage, RgbImage, RgbaImage, imageops};

use super::{Renderer, no_opengl};
use crate::desktop::Failure;
use crate::draw::DrawList;

impl Renderer {
    pub fn capture(&mut self, list: &DrawList, size: (u32, u32)) -> Result<RgbImage, Failure> {
        self.in_framebuffer(size, |renderer| renderer.draw(list, size.1))
    }

    /// Runs `work` with a framebuffer of this size bound, and returns what it drew.
    pub fn in_framebuffer(
        &mut self,
        (width, height): (u32, u32),
        work: impl FnOnce(&mut Self) -> Result<(), Failure>,
    ) -> Result<RgbImage, Failure> {
        let mut pixels = RgbaImage::new(width, height);
        // SAFETY: the context is current, and `pixels` has room for the whole framebuffer.
        unsafe {
            let (storage, framebuffer) = (
                self.gl.create_renderbuffer().map_err(no_opengl)?,
                self.gl.create_framebuffer().map_err(no_opengl)?,
            );
            self.gl.bind_renderbuffer(RENDERBUFFER, Some(storage));
            self.gl
                .renderbuffer_storage(RENDERBUFFER, glow::RGBA8, width as i32, height as i32);
            self.gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
            self.gl.framebuffer_renderbuffer(
                FRAMEBUFFER,
                glow::COLOR_ATTACHMENT0,
                RENDERBUFFER,
                Some(storage),
            );
            let done = if self.gl.check_framebuffer_status(FRAMEBUFFER)
                == glow::FRAMEBUFFER_COMPLETE
            {
                work(self)
            } else {
                let most = self.gl.get_parameter_i32(glow::MAX_RENDERBUFFER_SIZE);
                Err(Failure::Machine(format!(
                    "this graphics card has no room for {width} x {height} pixels (at most {most} a side); use a smaller size"
                )))
            };
            let into = PixelPackData::Slice(Some(&mut pixels));
            self.gl.read_pixels(
                0,
                0,
                width as i32,
                height as i32,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                into,
            );
            self.gl.bind_framebuffer(FRAMEBUFFER, None);
            self.gl.delete_framebuffer(framebuffer);
            self.gl.delete_renderbuffer(storage);
            done?;
        }
        imageops::flip_vertical_in_place(&mut pixels);
        Ok(DynamicImage::from(pixels).into_rgb8())
    }

    /// Waits until everything has been drawn, for timing.
    pub fn finish(&self) {
        // SAFETY: the context is current.
        unsafe { self.gl.finish() }
    }

    /// The driver's name for itself.
    pub fn name(&self) -> String {
        // SAFETY: the context is current.
        unsafe { self.gl.get_parameter_string(glow::RENDERER) }
    }
}
