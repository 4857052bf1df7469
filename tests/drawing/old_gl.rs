//! The real `glBegin`, which Mesa still has in a compatibility context. The benchmark uses it too.

use std::ffi::CString;

use glutin::api::egl::{context::PossiblyCurrentContext, device::Device, display::Display};
use glutin::config::{ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, GlProfile, Version};
use glutin::prelude::GlDisplay;
use segitiga::draw::Mode;
use segitiga::gl::glow::{self, HasContext};

pub const MODELVIEW: u32 = 0x1700;
pub const PROJECTION: u32 = 0x1701;

/// OpenGL's number for a mode.
#[inline]
pub fn mode_number(mode: Mode) -> u32 {
    match mode {
        Mode::Points => 0,
        Mode::Lines => 1,
        Mode::LineLoop => 2,
        Mode::LineStrip => 3,
        Mode::Triangles => 4,
        Mode::TriangleStrip => 5,
        Mode::TriangleFan => 6,
        Mode::Quads => 7,
        Mode::QuadStrip => 8,
        Mode::Polygon => 9,
        _ => unreachable!("OpenGL has ten modes"),
    }
}

/// Declares the functions that glow lacks, because modern OpenGL has dropped them.
macro_rules! old_functions {
    ($($name:ident: $symbol:literal ($($kind:ty),*),)*) => {
        pub struct OldGl {
            $(pub $name: unsafe extern "system" fn($($kind),*),)*
            /// For the functions that old and modern OpenGL share.
            pub glow: glow::Context,
            _context: PossiblyCurrentContext,
        }

        impl OldGl {
            /// # Safety
            /// The context must be a current compatibility context of the display.
            unsafe fn load(display: &Display, context: PossiblyCurrentContext) -> Self {
                let address = |name: &str| display.get_proc_address(&CString::new(name).unwrap());
                // SAFETY: such a context has every one of these functions, with these arguments.
                unsafe {
                    Self {
                        $($name: std::mem::transmute::<*const std::ffi::c_void, unsafe extern "system" fn($($kind),*)>(address($symbol)),)*
                        glow: glow::Context::from_loader_function(address),
                        _context: context,
                    }
                }
            }
        }
    };
}

old_functions! {
    begin: "glBegin"(u32),
    end: "glEnd"(),
    vertex: "glVertex2f"(f32, f32),
    colour: "glColor4ub"(u8, u8, u8, u8),
    colour_3f: "glColor3f"(f32, f32, f32),
    raster_pos: "glRasterPos2f"(f32, f32),
    tex_coord: "glTexCoord2f"(f32, f32),
    point_size: "glPointSize"(f32),
    matrix_mode: "glMatrixMode"(u32),
    ortho: "glOrtho"(f64, f64, f64, f64, f64, f64),
    load_identity: "glLoadIdentity"(),
    push_matrix: "glPushMatrix"(),
    pop_matrix: "glPopMatrix"(),
    translate: "glTranslatef"(f32, f32, f32),
    rotate: "glRotatef"(f32, f32, f32, f32),
    scale: "glScalef"(f32, f32, f32),
}

impl OldGl {
    /// Makes a context current on this thread, with a framebuffer of this size bound.
    pub fn open(size: (u32, u32)) -> Self {
        let device = Device::query_devices()
            .unwrap()
            .next()
            .expect("EGL lists a device");
        let template = ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::empty());
        let attributes = ContextAttributesBuilder::new()
            .with_context_api(ContextApi::OpenGl(Some(Version::new(2, 1))))
            .with_profile(GlProfile::Compatibility);
        // SAFETY: no window is involved, and the context is made current before it is used.
        unsafe {
            let display = Display::with_device(&device, None).unwrap();
            let config = display
                .find_configs(template.build())
                .unwrap()
                .next()
                .unwrap();
            let context = display
                .create_context(&config, &attributes.build(None))
                .unwrap();
            let old = Self::load(&display, context.make_current_surfaceless().unwrap());
            bind_new_framebuffer(&old.glow, size);
            old.glow.disable(glow::DITHER);
            old
        }
    }

    /// `gluOrtho2D`, on the projection matrix.
    pub fn ortho_2d(&self, [left, right, bottom, top]: [f32; 4]) {
        // SAFETY: the context is current.
        unsafe {
            (self.matrix_mode)(PROJECTION);
            (self.load_identity)();
            (self.ortho)(
                left.into(),
                right.into(),
                bottom.into(),
                top.into(),
                -1.0,
                1.0,
            );
            (self.matrix_mode)(MODELVIEW);
        }
    }
}

/// Makes the next drawing go into memory. The context must be current.
pub fn bind_new_framebuffer(gl: &glow::Context, (width, height): (u32, u32)) {
    use glow::{COLOR_ATTACHMENT0, FRAMEBUFFER, RENDERBUFFER};
    // SAFETY: the context is current.
    unsafe {
        let storage = gl.create_renderbuffer().ok();
        gl.bind_renderbuffer(RENDERBUFFER, storage);
        gl.renderbuffer_storage(RENDERBUFFER, glow::RGBA8, width as i32, height as i32);
        gl.bind_framebuffer(FRAMEBUFFER, gl.create_framebuffer().ok());
        gl.framebuffer_renderbuffer(FRAMEBUFFER, COLOR_ATTACHMENT0, RENDERBUFFER, storage);
        gl.viewport(0, 0, width as i32, height as i32);
    }
}

/// The bound framebuffer's pixels: four bytes each, with the top row first.
pub fn read_pixels(gl: &glow::Context, (width, height): (u32, u32)) -> Vec<u8> {
    let mut pixels = vec![0; 4 * width as usize * height as usize];
    let into = glow::PixelPackData::Slice(Some(&mut pixels));
    // SAFETY: the context is current, and `pixels` has room for the whole framebuffer.
    unsafe {
        gl.read_pixels(
            0,
            0,
            width as i32,
            height as i32,
            glow::RGBA,
            glow::UNSIGNED_BYTE,
            into,
        )
    };
    Vec::from_iter(pixels.rchunks(4 * width as usize)).concat()
}
