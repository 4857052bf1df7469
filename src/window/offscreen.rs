//! OpenGL with no display: an EGL device where there is one, and otherwise a hidden window.
#![allow(unsafe_code)]

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowId};

use super::display::run_app;
use super::{Error, GlWindow, event_loop};
use crate::gl::Renderer;

/// Calls `work` with a renderer that has no window on screen, for tests and for saving pictures with
/// [`Renderer::read_pixels`].
///
/// On Linux it uses EGL, so it needs no display, and works any number of times on any thread. Where
/// there is no EGL, as on Windows and macOS, it opens a hidden window. It then works only on the main
/// thread, which rules out a `#[test]`, and only once in a program, in place of `run`.
///
/// # Errors
///
/// If OpenGL cannot be started, or a hidden window is needed and cannot be opened.
pub fn offscreen<T>(work: impl FnOnce(&mut Renderer) -> T) -> Result<T, Error> {
    let (mut work, mut result) = (Some(work), None);
    // As in `run`, a `dyn` function keeps winit's event loop from being compiled for each caller.
    with_renderer(&mut |renderer| result = work.take().map(|work| work(renderer)))?;
    result.ok_or_else(|| Error::no_opengl("no window could be opened"))
}

fn with_renderer(work: &mut dyn FnMut(&mut Renderer)) -> Result<(), Error> {
    #[cfg(not(target_vendor = "apple"))]
    let cause = {
        let _only_one = super::context::OnlyContext::claim()?;
        match egl::context() {
            Ok((_context, display)) => {
                // SAFETY: the context is current, and is dropped after the renderer.
                let mut renderer = unsafe { super::context::renderer(&display)? };
                work(&mut renderer);
                return Ok(());
            }
            Err(error) => error.to_string(),
        }
    };
    #[cfg(target_vendor = "apple")]
    let cause = "no window could be opened";

    let mut hidden = HiddenWindow {
        work,
        outcome: Ok(()),
    };
    let event_loop = event_loop().map_err(|error| match error {
        Error::SecondEventLoop | Error::NotMainThread => error,
        // With no display for a hidden window, what failed is EGL.
        _ => Error::no_opengl(cause),
    })?;
    run_app(event_loop, &mut hidden).map_err(Error::no_opengl)?;
    hidden.outcome
}

struct HiddenWindow<'a> {
    work: &'a mut dyn FnMut(&mut Renderer),
    outcome: Result<(), Error>,
}

impl ApplicationHandler for HiddenWindow<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let opened = GlWindow::open(event_loop, Window::default_attributes().with_visible(false));
        self.outcome = opened.map(|mut window| (self.work)(window.renderer()));
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

#[cfg(not(target_vendor = "apple"))]
mod egl {
    use glutin::api::egl::{context::PossiblyCurrentContext, device::Device, display::Display};
    use glutin::config::ConfigSurfaceTypes;
    use glutin::error::{ErrorKind, Result};
    use glutin::prelude::GlDisplay;

    use super::super::context::{newest_context, template};

    /// A context that is current, on the first device that gives one.
    pub fn context() -> Result<(PossiblyCurrentContext, Display)> {
        let mut found = Err(ErrorKind::NotSupported("EGL lists no device").into());
        for device in Device::query_devices()? {
            found = found.or_else(|_| on(&device));
        }
        found
    }

    fn on(device: &Device) -> Result<(PossiblyCurrentContext, Display)> {
        // SAFETY: no window or native display is involved, so there is no handle to dangle.
        unsafe {
            let display = Display::with_device(device, None)?;
            let template = template()
                .with_surface_type(ConfigSurfaceTypes::empty())
                .build();
            let config = display
                .find_configs(template)?
                .next()
                .ok_or(ErrorKind::BadConfig)?;
            let context = newest_context(None, |attributes| {
                display.create_context(&config, attributes)
            })?;
            Ok((context.make_current_surfaceless()?, display))
        }
    }
}
