//! The two sides: our calls, and Mesa's real `glBegin` with freeglut's text.
#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_void};

use segitiga::draw::{Colour, Immediate, Mode};
use segitiga::gl::glow::{self, HasContext};
use segitiga::math::Vec2;

use crate::old_gl::{OldGl, bind_new_framebuffer, mode_number, read_pixels};
use crate::timing::time;
use crate::work::{Calls, SIZE, Work};

/// How one side is to be timed.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub work: &'a Work,
    pub scale: f32,
    pub frames: usize,
}

/// A frame's time in milliseconds, from the first call to `glFinish`, and how many pixels it lit.
pub type Outcome = (f64, usize);

impl Trial<'_> {
    pub fn ours(self) -> Outcome {
        let outcome = segitiga::window::offscreen(|renderer| {
            let (width, height) = self.size();
            bind_new_framebuffer(renderer.context(), self.size());
            let mut gl = Immediate::default();
            gl.scale_factor(self.scale);
            gl.ortho_2d(0.0, SIZE.0 as f32, 0.0, SIZE.1 as f32);
            let taken = time(self.frames, || {
                gl.clear(width, height);
                self.work.draw(&mut gl);
                renderer.draw(&mut gl).expect("the frame is drawn");
                // SAFETY: the renderer's context is current.
                unsafe { renderer.context().finish() };
            });
            (taken, self.lit(renderer.context()))
        });
        outcome.expect("OpenGL starts")
    }

    pub fn real(self, glut: &Glut) -> Outcome {
        let old = OldGl::open(self.size());
        old.ortho_2d([0.0, SIZE.0 as f32, 0.0, SIZE.1 as f32]);
        let mut real = Real {
            old: &old,
            glut,
            scale: self.scale,
        };
        // SAFETY: the context is current.
        let taken = time(self.frames, || unsafe {
            old.glow.clear(glow::COLOR_BUFFER_BIT);
            (old.point_size)(self.scale);
            self.work.draw(&mut real);
            old.glow.finish();
        });
        (taken, self.lit(&old.glow))
    }

    fn size(self) -> (u32, u32) {
        let scaled = |side: u32| (side as f32 * self.scale) as u32;
        (scaled(SIZE.0), scaled(SIZE.1))
    }

    fn lit(self, context: &glow::Context) -> usize {
        let pixels = read_pixels(context, self.size());
        pixels
            .chunks(4)
            .filter(|pixel| pixel[..3] != [0; 3])
            .count()
    }
}

impl Calls for Immediate {
    fn colour(&mut self, [red, green, blue]: [f32; 3]) {
        self.colour(Colour::rgb(red, green, blue));
    }

    fn line_width(&mut self, pixels: f32) {
        self.line_width(pixels);
    }

    #[inline(always)]
    fn shape(&mut self, mode: Mode, vertices: &[Vec2]) {
        let mut shape = self.begin(mode);
        for &vertex in vertices {
            shape.vertex(vertex);
        }
        shape.end();
    }

    fn turned_polygon(&mut self, at: Vec2, degrees: f32, vertices: &[Vec2]) {
        self.push_matrix();
        self.translate(at);
        self.rotate(degrees);
        self.shape(Mode::Polygon, vertices);
        self.pop_matrix();
    }

    fn text(&mut self, at: Vec2, text: &str) {
        self.text(at, text);
    }
}

struct Real<'a> {
    old: &'a OldGl,
    glut: &'a Glut,
    scale: f32,
}

#[expect(
    clippy::undocumented_unsafe_blocks,
    reason = "each needs only the current context"
)]
impl Calls for Real<'_> {
    fn colour(&mut self, [red, green, blue]: [f32; 3]) {
        unsafe { (self.old.colour_3f)(red, green, blue) }
    }

    fn line_width(&mut self, pixels: f32) {
        unsafe { self.old.glow.line_width(pixels * self.scale) }
    }

    #[inline(always)]
    fn shape(&mut self, mode: Mode, vertices: &[Vec2]) {
        unsafe {
            (self.old.begin)(mode_number(mode));
            for vertex in vertices {
                (self.old.vertex)(vertex.x, vertex.y);
            }
            (self.old.end)();
        }
    }

    fn turned_polygon(&mut self, at: Vec2, degrees: f32, vertices: &[Vec2]) {
        unsafe {
            (self.old.push_matrix)();
            (self.old.translate)(at.x, at.y, 0.0);
            (self.old.rotate)(degrees, 0.0, 0.0, 1.0);
            self.shape(Mode::Polygon, vertices);
            (self.old.pop_matrix)();
        }
    }

    fn text(&mut self, at: Vec2, text: &str) {
        let mut with_nul = [0; 64];
        with_nul[..text.len()].copy_from_slice(text.as_bytes());
        unsafe {
            (self.old.raster_pos)(at.x, at.y);
            (self.glut.bitmap_string)(self.glut.font, with_nul.as_ptr());
        }
    }
}

/// freeglut, loaded at run time so that building needs no package.
pub struct Glut {
    bitmap_string: unsafe extern "C" fn(*const c_void, *const u8),
    font: *const c_void,
    _library: libloading::Library,
}

impl Glut {
    pub fn load() -> Result<Self, libloading::Error> {
        type Init = unsafe extern "C" fn(*mut c_int, *mut *const c_char);
        // SAFETY: these are freeglut's own names and signatures. Its fonts are the addresses of symbols.
        unsafe {
            let library = libloading::Library::new("libglut.so")?;
            library.get::<Init>(b"glutInit")?(&mut 1, [c"bench".as_ptr()].as_mut_ptr());
            Ok(Self {
                bitmap_string: *library.get(b"glutBitmapString")?,
                font: *library.get(b"glutBitmap8By13")?,
                _library: library,
            })
        }
    }
}
