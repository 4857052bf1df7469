//! The article's whole program: a fighter shoots at two bonus triangles. Play it with `cargo classic`.
//! The arrows fly, Space fires, a click flies to that point, O shows the outlines and Esc quits.
//! The comments give the listing's names, and docs/walkthrough.md follows each call to its end.
#![allow(clippy::disallowed_methods)] // Only the simulation must never read a clock.

use std::collections::HashSet;
use std::io::Cursor;
use std::time::{Duration, Instant};

use glutin::context::{ContextApi, ContextAttributesBuilder, PossiblyCurrentContext, Version};
use glutin::surface::{Surface, WindowSurface};
use glutin::{display::GetGlDisplay, prelude::*};
use glutin_winit::{DisplayBuilder, GlWindow};
use rodio::{Decoder, DeviceSinkBuilder, MixerDeviceSink, Source, buffer::SamplesBuffer};
use segitiga::draw::{Colour, Immediate, Mode, Sprite, Texture, draw_masked, draw_outline};
use segitiga::gl::{Renderer, glow::Context};
use segitiga::math::{Triangle, Vec2, vec2};
use segitiga::sim::{Action, Event, Scene, World};
use winit::application::ApplicationHandler;
use winit::event::{ElementState::Pressed, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey::Code};
use winit::raw_window_handle::HasWindowHandle;
use winit::window::{Window, WindowId};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const NO_DISPLAY: &str = "no display to open a window on; start this from a desktop";
const NO_GL: &str = "this needs OpenGL 3.3 or OpenGL ES 3.0; update the graphics driver";
const FIRE: &[u8] = include_bytes!("../assets/fire.wav");
const HIT: &[u8] = include_bytes!("../assets/hit.wav");
/// The upper right corner of what the window shows. (0, 0) is the middle, and y is up.
const VIEW: Vec2 = vec2(960.0, 540.0);

fn main() {
    let event_loop = EventLoop::new().unwrap_or_else(|_| fail(NO_DISPLAY));
    event_loop.run_app(&mut App(None)).unwrap_or_else(fail);
}

fn fail<T>(cause: impl std::fmt::Display) -> T {
    eprintln!("classic: {cause}");
    std::process::exit(1)
}

/// winit runs the loop, and calls these three functions.
struct App(Option<Game>);

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.0 = Some(Game::new(event_loop).unwrap_or_else(fail));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(game) = &mut self.0 else { return };
        match event {
            WindowEvent::KeyboardInput { event, .. } => match event.physical_key {
                Code(KeyCode::Escape) => event_loop.exit(),
                Code(key) if event.state != Pressed => _ = game.keys_down.remove(&key),
                Code(key) if !event.repeat => game.press(key),
                _ => {}
            },
            WindowEvent::CursorMoved { position, .. } => game.mouse = position.into(),
            WindowEvent::MouseInput { state: Pressed, .. } => game.click(),
            WindowEvent::RedrawRequested => game.draw().unwrap_or_else(fail),
            WindowEvent::CloseRequested => event_loop.exit(),
            _ => {}
        }
    }

    /// The timer. Ticks come at a fixed rate, however fast the screen is.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(game) = &mut self.0 else { return };
        let now = Instant::now();
        if now > game.next_tick + Duration::from_millis(200) {
            game.next_tick = now; // After a stall, go on from here and do not rush to catch up.
        }
        while game.next_tick <= now {
            game.tick();
            game.next_tick += Duration::from_secs(1) / game.world.tick_rate();
            game.screen.window.request_redraw();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(game.next_tick));
    }
}

struct Game {
    world: World,
    /// What the player has done since the last tick.
    actions: Vec<Action>,
    next_tick: Instant,
    keys_down: HashSet<KeyCode>,
    mouse: (f32, f32),
    /// `CheckBox2`.
    outlines: bool,
    gl: Immediate,
    screen: Screen,
    background: Texture,
    bonus: Sprite,
    bonus_hit: Sprite,
    bullet: Sprite,
    fighter: Vec<Sprite>,
    speaker: Option<MixerDeviceSink>,
    fire_sound: SamplesBuffer,
    hit_sound: SamplesBuffer,
}

impl Game {
    /// `SettingNilaiAwal`. The article's numbers are in src/sim/scene.rs.
    fn new(event_loop: &ActiveEventLoop) -> Result<Self> {
        let scene = Scene::classic();
        let mut screen = Screen::open(event_loop).map_err(|cause| format!("{NO_GL} ({cause})"))?;
        let renderer = &mut screen.renderer;
        Ok(Self {
            world: World::from_scene(scene)?,
            actions: Vec::new(),
            keys_down: HashSet::new(),
            mouse: (0.0, 0.0),
            outlines: false,
            gl: Immediate::default(),
            background: texture(renderer, load_picture("background.png")?)?,
            bonus: load_frames(renderer, "bonus", 1)?[0],
            bonus_hit: load_frames(renderer, "bonus_hit", 1)?[0],
            bullet: load_frames(renderer, "bullet", 1)?[0],
            fighter: load_frames(renderer, "fighter", 4)?,
            speaker: open_speaker(),
            fire_sound: Decoder::new(Cursor::new(FIRE))?.record(),
            hit_sound: Decoder::new(Cursor::new(HIT))?.record(),
            next_tick: Instant::now(),
            screen,
        })
    }

    fn press(&mut self, key: KeyCode) {
        self.keys_down.insert(key);
        match key {
            KeyCode::KeyO => self.outlines = !self.outlines,
            KeyCode::Space => self.actions.push(Action::Fire),
            _ => {}
        }
    }

    fn click(&mut self) {
        let point = self.gl.unproject(self.mouse.0, self.mouse.1);
        self.actions.push(Action::MoveTo(point));
    }

    /// The first half of `Render_Peluru`: `step` tests and moves the bullets, in src/sim/bullets.rs.
    fn tick(&mut self) {
        let down = |key| i8::from(self.keys_down.contains(&key));
        let x = down(KeyCode::ArrowRight) - down(KeyCode::ArrowLeft);
        let y = down(KeyCode::ArrowUp) - down(KeyCode::ArrowDown);
        let fire = Action::HoldFire(self.keys_down.contains(&KeyCode::Space));
        self.actions.extend([Action::Steer(x, y), fire]);

        self.world.step(&self.actions, |event| {
            let sound = match event {
                Event::Fired { .. } => &self.fire_sound,
                Event::Hit { .. } => &self.hit_sound, // Sound2
                _ => return,
            };
            if let Some(speaker) = &self.speaker {
                speaker.mixer().add(sound.clone());
            }
        });
        self.actions.clear();
    }

    /// The second half of `Render_Peluru`, and the rest of the picture, from back to front.
    fn draw(&mut self) -> Result<()> {
        let (gl, world) = (&mut self.gl, &self.world);
        let size = self.screen.window.inner_size();
        gl.clear(size.width, size.height);
        gl.ortho(-VIEW, VIEW);

        gl.bind_texture(self.background);
        let mut quad = gl.begin(Mode::Quads);
        quad.tex_coord(0.0, 0.0).vertex(vec2(-VIEW.x, -VIEW.y));
        quad.tex_coord(1.0, 0.0).vertex(vec2(VIEW.x, -VIEW.y));
        quad.tex_coord(1.0, 1.0).vertex(vec2(VIEW.x, VIEW.y));
        quad.tex_coord(0.0, 1.0).vertex(vec2(-VIEW.x, VIEW.y));
        quad.end();

        // Area_Tembak: a bullet ends when it leaves this box.
        gl.bind_texture(Texture::WHITE);
        let mut line = gl.begin(Mode::LineLoop);
        for corner in world.field_corners() {
            line.colour(Colour::hex(0x3d4c70)).vertex(corner);
        }
        line.end();

        // Hit_Status picks the red picture. Each picture fills the half ABC of its quad.
        for (&Triangle { a, b, c }, hits) in world.bonuses().iter().zip(world.hits()) {
            let sprite = if hits > 0 { self.bonus_hit } else { self.bonus };
            draw_masked(gl, sprite, [a, b, c, a + c - b]);
        }

        for bullet in world.bullets() {
            draw_masked(gl, self.bullet, bullet.corners());
            if self.outlines {
                draw_outline(gl, &bullet.corners());
            }
        }

        // The fighter is a square of 160, with its nose ahead. Its picture changes every other tick.
        let (centre, ahead) = (world.fighter_position(), world.fighter_heading() * 80.0);
        let (nose, tail, left) = (centre + ahead, centre - ahead, ahead.perp());
        let corners = [tail + left, tail - left, nose - left, nose + left];
        let frame = world.ticks() as usize / 2 % self.fighter.len();
        draw_masked(gl, self.fighter[frame], corners);
        if self.outlines {
            draw_outline(gl, &corners);
            for bonus in world.bonuses() {
                draw_outline(gl, &bonus.corners());
            }
        }

        // So far the calls were only recorded. Now they go to the graphics card, and to the screen.
        let (surface, context) = (&self.screen.surface, &self.screen.context);
        self.screen.window.resize_surface(surface, context);
        self.screen.renderer.draw(gl)?;
        Ok(surface.swap_buffers(context)?)
    }
}

/// A window with OpenGL in it. Rust drops the fields in this order, so the renderer goes first.
struct Screen {
    renderer: Renderer,
    surface: Surface<WindowSurface>,
    context: PossiblyCurrentContext,
    window: Window,
}

impl Screen {
    /// winit opens the window, glutin gives it a context, and glow finds OpenGL's functions.
    #[expect(unsafe_code)]
    fn open(event_loop: &ActiveEventLoop) -> Result<Self> {
        let attributes = Window::default_attributes()
            .with_title("segitiga")
            .with_inner_size(winit::dpi::LogicalSize::new(1280, 720));
        let (window, config) = DisplayBuilder::new()
            .with_window_attributes(Some(attributes))
            .build(event_loop, Default::default(), |formats| {
                let plainest = formats.min_by_key(|format| format.num_samples());
                plainest.unwrap_or_else(|| fail(NO_GL))
            })?;
        let window = window.ok_or("no window was made")?;
        let (display, handle) = (config.display(), window.window_handle()?.as_raw());
        let ask_for = |api| ContextAttributesBuilder::new().with_context_api(api);
        let desktop = ask_for(ContextApi::OpenGl(Some(Version::new(3, 3)))).build(Some(handle));
        let embedded = ask_for(ContextApi::Gles(Some(Version::new(3, 0)))).build(Some(handle));
        let surface = window.build_surface_attributes(Default::default())?;
        // SAFETY: the window outlives the surface and the context, which stays current for the renderer.
        unsafe {
            let context = display.create_context(&config, &desktop);
            let context = context.or_else(|_| display.create_context(&config, &embedded))?;
            let surface = display.create_window_surface(&config, &surface)?;
            let context = context.make_current(&surface)?;
            let gl = Context::from_loader_function_cstr(|name| display.get_proc_address(name));
            Ok(Self {
                renderer: Renderer::new(gl)?,
                surface,
                context,
                window,
            })
        }
    }
}

/// `Peluru_FBMP` and `Peluru_FBMP_Mask`: two BMP files, each with so many frames side by side.
fn load_frames(renderer: &mut Renderer, name: &str, count: u32) -> Result<Vec<Sprite>> {
    let pictures = load_picture(&format!("{name}.bmp"))?;
    let masks = load_picture(&format!("{name}_mask.bmp"))?;
    let (width, height) = (pictures.width() / count, pictures.height());
    let mut frames = Vec::new();
    for frame in 0..count {
        let picture = texture(renderer, pictures.crop_imm(frame * width, 0, width, height))?;
        let mask = texture(renderer, masks.crop_imm(frame * width, 0, width, height))?;
        frames.push(Sprite { picture, mask });
    }
    Ok(frames)
}

fn load_picture(file: &str) -> Result<image::DynamicImage> {
    let path = format!("{}/assets/{file}", env!("CARGO_MANIFEST_DIR"));
    Ok(image::open(&path).map_err(|cause| format!("{path}: {cause}"))?)
}

fn texture(renderer: &mut Renderer, picture: image::DynamicImage) -> Result<Texture> {
    Ok(renderer.create_texture(picture.width(), picture.height(), &picture.into_rgba8())?)
}

fn open_speaker() -> Option<MixerDeviceSink> {
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler(); // Or ALSA adds eight lines of its own.
    let say_so = |_| eprintln!("classic: no sound device, so playing silently");
    let mut speaker = DeviceSinkBuilder::open_default_sink().map_err(say_so).ok();
    speaker.as_mut()?.log_on_drop(false);
    speaker
}
