//! OpenGL with no display: an EGL device where there is one, and otherwise a hidden window.

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowId};

use super::{GlWindow, no_opengl};
use crate::desktop::{Failure, display};
use crate::draw::Art;
use crate::gl::Renderer;

/// Lends `work` a renderer. A hidden window lives only inside an event loop, hence the closure.
pub fn offscreen<T>(
    art: &Art,
    work: impl FnOnce(&mut Renderer) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let work = |renderer: &mut Renderer| {
        renderer.load(art)?;
        work(renderer)
    };
    #[cfg(not(target_vendor = "apple"))]
    let cause = match egl::context() {
        Ok((_context, display)) => {
            // SAFETY: the context is current, and is dropped after the renderer.
            let mut renderer = unsafe { super::renderer(&display)? };
            return work(&mut renderer);
        }
        Err(error) => error.to_string(),
    };
    #[cfg(target_vendor = "apple")]
    let cause = String::from("no window could be opened");

    let mut hidden = HiddenWindow {
        work: Some(work),
        result: None,
    };
    display::event_loop()
        .map_err(|_| no_opengl(&cause))?
        .run_app(&mut hidden)
        .map_err(no_opengl)?;
    hidden.result.unwrap_or_else(|| Err(no_opengl(cause)))
}

struct HiddenWindow<F, T> {
    work: Option<F>,
    result: Option<Result<T, Failure>>,
}

impl<F: FnOnce(&mut Renderer) -> Result<T, Failure>, T> ApplicationHandler for HiddenWindow<F, T> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(work) = self.work.take() {
            let opened =
                GlWindow::open(event_loop, Window::default_attributes().with_visible(false));
            self.result = Some(opened.and_then(|mut window| work(&mut window.renderer)));
        }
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
