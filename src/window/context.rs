//! Opens a window, and gets an OpenGL context for it.
//!
//! A renderer is only ever owned by the value that holds its context, and is dropped before it.
#![allow(unsafe_code)]

use std::cell::Cell;
use std::ffi::CStr;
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

use super::Error;
use super::pacing::Pacing;
use crate::draw::Immediate;
use crate::gl::Renderer;

/// A swap can fail for a moment, as when a screen is unplugged. Give up after this many
/// consecutive failures.
const MAX_FAILED_SWAPS: u32 = 30;

/// A window with a [`Renderer`], for a program that runs winit's event loop itself.
/// Only one may be open at a time, because its context stays current.
#[derive(Debug)]
pub struct GlWindow {
    // Rust drops the fields in this order. Any other order can crash on Wayland.
    renderer: Renderer,
    surface: Surface<WindowSurface>,
    context: PossiblyCurrentContext,
    window: Window,
    _only_one: OnlyContext,
    pub(super) pacing: Pacing,
    /// The size that the surface was last given, in pixels.
    surface_size: (u32, u32),
    failed_swaps: u32,
}

impl GlWindow {
    /// Opens a window with OpenGL 3.3, or else OpenGL ES 3.0.
    ///
    /// # Errors
    ///
    /// If the driver has neither, or this thread has a context already.
    pub fn open(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<Self, Error> {
        let only_one = OnlyContext::claim()?;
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
            .map_err(|_| Error::no_opengl("the driver offers no pixel format"))?
            .map_err(Error::no_opengl)?;
        let window = window.ok_or_else(|| Error::no_opengl("no window was made"))?;
        let handle = window.window_handle().map_err(Error::no_opengl)?.as_raw();
        let (display, surface_attributes) = (
            config.display(),
            SurfaceAttributesBuilder::new().with_srgb(Some(false)),
        );
        // SAFETY: the window outlives the surface and the context, which outlive the renderer.
        // `only_one` keeps another context from becoming current meanwhile.
        let (surface, context, renderer) = unsafe {
            let context = newest_context(Some(handle), |attributes| {
                display.create_context(&config, attributes)
            })
            .map_err(Error::no_opengl)?;
            let surface_attributes = window
                .build_surface_attributes(surface_attributes)
                .map_err(Error::no_opengl)?;
            let surface = display
                .create_window_surface(&config, &surface_attributes)
                .map_err(Error::no_opengl)?;
            let context = context.make_current(&surface).map_err(Error::no_opengl)?;
            (surface, context, renderer(&display)?)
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
            _only_one: only_one,
            pacing: Pacing::new(&window),
            surface_size: window.inner_size().into(),
            failed_swaps: 0,
            window,
        })
    }

    /// winit's window, for its title, full screen and so on.
    #[must_use]
    pub fn winit(&self) -> &Window {
        &self.window
    }

    /// The renderer, for making textures.
    pub fn renderer(&mut self) -> &mut Renderer {
        &mut self.renderer
    }

    /// Draws a frame, and swaps the buffers to show it.
    ///
    /// # Errors
    ///
    /// If the frame could not be drawn in full, or the driver has stopped showing frames.
    pub fn present(&mut self, frame: &mut Immediate) -> Result<(), Error> {
        let size = frame.list.size;
        if size != self.surface_size
            && let (Some(width), Some(height)) = (NonZeroU32::new(size.0), NonZeroU32::new(size.1))
        {
            self.surface.resize(&self.context, width, height);
            self.surface_size = size;
            // Some drivers take up a new size only at a swap, so this frame may look wrong.
            self.window.request_redraw();
        }
        let drawn = self.renderer.draw(frame);
        self.window.pre_present_notify();
        match self.surface.swap_buffers(&self.context) {
            Ok(()) => self.failed_swaps = 0,
            Err(cause) if self.failed_swaps == MAX_FAILED_SWAPS => {
                return Err(Error::Lost(cause.to_string()));
            }
            Err(_) => {
                self.failed_swaps += 1;
                self.window.request_redraw();
            }
        }
        drawn.map_err(Error::Draw)
    }
}

thread_local! {
    static HAS_CONTEXT: Cell<bool> = const { Cell::new(false) };
}

/// Proof that no other context of ours is on this thread. A second would become the current one, and
/// the first renderer's calls would go to it.
#[derive(Debug)]
pub(super) struct OnlyContext(());

impl OnlyContext {
    pub(super) fn claim() -> Result<Self, Error> {
        if HAS_CONTEXT.replace(true) {
            return Err(Error::SecondContext);
        }
        Ok(Self(()))
    }
}

impl Drop for OnlyContext {
    fn drop(&mut self) {
        HAS_CONTEXT.set(false);
    }
}

/// Makes a renderer, for which glow asks the display where each OpenGL function is.
///
/// # Safety
///
/// A context of `display` must be current on this thread for as long as the renderer lives.
pub(super) unsafe fn renderer(display: &impl GlDisplay) -> Result<Renderer, Error> {
    // SAFETY: the caller's promise.
    unsafe {
        let find = |name: &CStr| display.get_proc_address(name);
        Renderer::new(glow::Context::from_loader_function_cstr(find)).map_err(Error::no_opengl)
    }
}

pub(super) fn template() -> ConfigTemplateBuilder {
    ConfigTemplateBuilder::new()
        .with_alpha_size(0)
        .with_depth_size(0)
        .with_stencil_size(0)
}

/// Picks the pixel format with eight bits a colour, no multisampling, and as little else as possible.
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

/// Creates a context of OpenGL 3.3 core, or else of OpenGL ES 3.0. Failing both, it takes an older one,
/// so that the renderer's refusal can name the driver's version.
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
    .or_else(|_| create(&asking(ContextApi::OpenGl(Some(Version::new(2, 0)))).build(window)))
}
