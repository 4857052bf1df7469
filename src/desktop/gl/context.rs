//! A window with an OpenGL context.

use std::num::NonZeroU32;
use std::panic::{self, AssertUnwindSafe};

use glutin::config::{Config, ConfigTemplateBuilder};
use glutin::context::{
    ContextApi, ContextAttributes, ContextAttributesBuilder, GlProfile, PossiblyCurrentContext,
    Version,
};
use glutin::display::GetGlDisplay;
use glutin::prelude::{GlConfig, GlDisplay, GlSurface, NotCurrentGlContext};
use glutin::surface::{Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use glutin_winit::{ApiPreference, DisplayBuilder, GlWindow as _};
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Window, WindowAttributes};

use super::no_opengl;
use crate::desktop::Failure;
use crate::draw::Immediate;
use crate::gl::Renderer;

/// The fields drop in this order. Any other can crash on Wayland.
pub struct GlWindow {
    pub renderer: Renderer,
    surface: Surface<WindowSurface>,
    context: PossiblyCurrentContext,
    pub window: Window,
    /// What the surface was last told, in pixels.
    pub size: (u32, u32),
    has_alpha: bool,
}

impl GlWindow {
    pub fn open(
        event_loop: &ActiveEventLoop,
        attributes: WindowAttributes,
    ) -> Result<Self, Failure> {
        let preference = if cfg!(windows) {
            ApiPreference::FallbackEgl
        } else {
            ApiPreference::PreferEgl
        };
        let builder = DisplayBuilder::new()
            .with_preference(preference)
            .with_window_attributes(Some(attributes));
        let built = panic::catch_unwind(AssertUnwindSafe(|| {
            builder.build(event_loop, template(), plainest)
        }));
        let (window, config) = built
            .map_err(|_| no_opengl("the driver offers no pixel format"))?
            .map_err(no_opengl)?;
        let window = window.ok_or_else(|| no_opengl("no window was made"))?;
        let handle = window.window_handle().map_err(no_opengl)?.as_raw();
        let (display, surface_attributes) = (
            config.display(),
            SurfaceAttributesBuilder::new().with_srgb(Some(false)),
        );
        // SAFETY: the window outlives the surface and the context, and they the renderer.
        let (surface, context, renderer) = unsafe {
            let context = newest_context(Some(handle), |attributes| {
                display.create_context(&config, attributes)
            })
            .map_err(no_opengl)?;
            let surface_attributes = window
                .build_surface_attributes(surface_attributes)
                .map_err(no_opengl)?;
            let surface = display
                .create_window_surface(&config, &surface_attributes)
                .map_err(no_opengl)?;
            let context = context.make_current(&surface).map_err(no_opengl)?;
            (surface, context, super::renderer(&display)?)
        };
        // Wayland paces frames itself, and would block a hidden window's swap for ever. Elsewhere
        // vsync may fail or do nothing, which is why frames are capped too.
        let is_wayland = matches!(handle, RawWindowHandle::Wayland(_));
        _ = surface.set_swap_interval(
            &context,
            if is_wayland {
                SwapInterval::DontWait
            } else {
                SwapInterval::Wait(NonZeroU32::MIN)
            },
        );
        Ok(Self {
            renderer,
            surface,
            context,
            size: window.inner_size().into(),
            has_alpha: config.alpha_size() > 0,
            window,
        })
    }

    /// Draws a frame at the size of its canvas, and shows it.
    pub fn present(&mut self, frame: &mut Immediate) -> Result<(), Failure> {
        let size = frame.list.canvas.pixels;
        if let (Some(width), Some(height), true) = (
            NonZeroU32::new(size.0),
            NonZeroU32::new(size.1),
            size != self.size,
        ) {
            self.surface.resize(&self.context, width, height);
            self.size = size;
        }
        self.renderer.draw(frame)?;
        if self.has_alpha {
            self.renderer.make_opaque();
        }
        self.window.pre_present_notify();
        let lost = |error| {
            Failure::Machine(format!(
                "the graphics driver stopped showing frames ({error}); start the program again"
            ))
        };
        self.surface.swap_buffers(&self.context).map_err(lost)
    }
}

pub(super) fn template() -> ConfigTemplateBuilder {
    ConfigTemplateBuilder::new()
        .with_alpha_size(0)
        .with_depth_size(0)
        .with_stencil_size(0)
}

/// Eight bits a colour, no multisampling, and as little else as possible.
fn plainest(configs: Box<dyn Iterator<Item = Config> + '_>) -> Config {
    let eight_bits = Some(glutin::config::ColorBufferType::Rgb {
        r_size: 8,
        g_size: 8,
        b_size: 8,
    });
    let extras = |config: &Config| {
        (
            !config.hardware_accelerated(),
            config.color_buffer_type() != eight_bits,
            config.num_samples(),
            config.alpha_size(),
            config.depth_size(),
        )
    };
    // The list can be empty, and glutin-winit gives this function no other way to say so.
    configs
        .min_by_key(extras)
        .unwrap_or_else(|| panic::resume_unwind(Box::new(())))
}

/// OpenGL 3.3 core, or else OpenGL ES 3.0.
pub(super) fn newest_context<C>(
    window: Option<RawWindowHandle>,
    create: impl Fn(&ContextAttributes) -> glutin::error::Result<C>,
) -> glutin::error::Result<C> {
    let asking = |api| ContextAttributesBuilder::new().with_context_api(api);
    create(
        &asking(ContextApi::OpenGl(Some(Version::new(3, 3))))
            .with_profile(GlProfile::Core)
            .build(window),
    )
    .or_else(|_| create(&asking(ContextApi::Gles(Some(Version::new(3, 0)))).build(window)))
}
