//! The article's program: a fighter shoots at two bonus triangles, and each turns red when it is hit.
//!
//! This file has the set-up, the keys, the timer, the drawing and the sound. The bullets' loop is in
//! `sim/bullets.rs`, and the hit test is in `math/area.rs`. Comments give the names from the article's
//! listing, and docs/walkthrough.md follows each call to its end.

use std::error::Error;
use std::io::Cursor;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use image::codecs::{bmp::BmpDecoder, png::PngDecoder, png::PngEncoder};
use image::{DynamicImage, ExtendedColorType, ImageEncoder};
use rodio::buffer::SamplesBuffer;
use rodio::cpal::ErrorKind;
use rodio::{Decoder, DeviceSinkBuilder, MixerDeviceSink, Source};
use segitiga::assets::{self, SpriteFiles};
use segitiga::draw::{Colour, Immediate, Mode, Sprite, Texture, draw_masked, draw_outline};
use segitiga::gl::Renderer;
use segitiga::math::{Bounds, Triangle, Vec2, vec2};
use segitiga::sim::{Action, Event, Scene, World};
use segitiga::window::{self, Button, Input, Key, Press};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const WINDOW_SIZE: (u32, u32) = (1280, 720);
/// The upper right corner of what the window shows. (0, 0) is the middle, and y is up.
const VIEW: Vec2 = vec2(960.0, 540.0);
const HELP: &str =
    "Arrows, WASD or click: fly   Space or right click: fire   O: outlines   R: reset   Esc: quit";

const NO_SOUND: &str = "segitiga-demo: no sound device, so playing silently";

/// The sound thread sets this when its device stops working.
static IS_SPEAKER_UNPLUGGED: AtomicBool = AtomicBool::new(false);

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let outcome = match &arguments[..] {
        [] => play(),
        [option, file] if option == "--screenshot" => save_screenshot(Path::new(file)),
        _ => Err("give no arguments to play, or `--screenshot FILE.png` to save a picture".into()),
    };
    if let Err(cause) = outcome {
        eprintln!("segitiga-demo: {cause}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// Opens the window, sets the game up, and calls `Game::frame` until the window closes.
fn play() -> Result<()> {
    let set_up = |renderer: &mut Renderer| Game::new(renderer, open_speaker());
    window::run_with("segitiga", WINDOW_SIZE, set_up, Game::frame)?;
    Ok(())
}

struct Game {
    world: World,
    /// What the player has done since the last tick.
    actions: Vec<Action>,
    /// The keys that have gone down since the last tick, though they may be up again.
    tapped: Vec<Key>,
    /// The time that has passed and has not been played yet, in seconds.
    unplayed: f32,
    /// Whether to draw the debug outlines: the listing's `CheckBox2`.
    outlines: bool,

    background: Texture,
    bonus: Sprite,
    bonus_hit: Sprite,
    bullet: Sprite,
    /// The frames of the fighter's animation.
    fighter: Vec<Sprite>,

    /// `None` if there is no sound device.
    speaker: Option<MixerDeviceSink>,
    fire_sound: SamplesBuffer,
    hit_sound: SamplesBuffer,
}

impl Game {
    /// The listing's `SettingNilaiAwal`. The article's numbers are in `sim/scene.rs`.
    fn new(renderer: &mut Renderer, speaker: Option<MixerDeviceSink>) -> Result<Self> {
        let scene = Scene::classic();
        let stars = DynamicImage::from_decoder(PngDecoder::new(Cursor::new(assets::BACKGROUND))?)?;
        Ok(Self {
            world: World::from_scene(scene)?,
            actions: Vec::new(),
            tapped: Vec::new(),
            unplayed: 0.0,
            outlines: false,
            background: make_texture(renderer, stars)?,
            bonus: load_frames(renderer, assets::BONUS)?[0],
            bonus_hit: load_frames(renderer, assets::BONUS_HIT)?[0],
            bullet: load_frames(renderer, assets::BULLET)?[0],
            fighter: load_frames(renderer, assets::FIGHTER)?,
            speaker,
            fire_sound: Decoder::new(Cursor::new(assets::FIRE_SOUND))?.record(),
            hit_sound: Decoder::new(Cursor::new(assets::HIT_SOUND))?.record(),
        })
    }

    /// Reads the input, runs the ticks that are due, and draws the result.
    fn frame(&mut self, gl: &mut Immediate, input: &Input) {
        for &press in input.presses() {
            self.press(press);
        }

        // The timer. Ticks come at a fixed rate, however fast or slow the screen is.
        let tick_length = 1.0 / self.world.tick_rate() as f32;
        self.unplayed += input.delta();
        while self.unplayed >= tick_length {
            self.unplayed -= tick_length;
            self.read_held_keys(input);
            self.tick();
        }

        self.draw(gl);
    }

    /// Handles a key or a mouse button that has just gone down.
    fn press(&mut self, press: Press) {
        match press {
            Press::Click(Button::Left, point) => self.actions.push(Action::MoveTo(point)),
            Press::Click(Button::Right, point) => self.actions.push(Action::FireAt(point)),
            Press::Click(..) => {}
            Press::Key(Key::Space) => self.actions.push(Action::Fire),
            Press::Key(Key::KeyR) => self.actions.push(Action::Reset),
            Press::Key(Key::KeyO) => self.outlines = !self.outlines,
            Press::Key(key) => self.tapped.push(key),
        }
    }

    /// Handles the keys that act for as long as they are held. A short tap counts for one tick.
    fn read_held_keys(&mut self, input: &Input) {
        let is_held = |key| input.is_down(key) || self.tapped.contains(&key);
        let either = |arrow, letter| i8::from(is_held(arrow) || is_held(letter));
        let x = either(Key::ArrowRight, Key::KeyD) - either(Key::ArrowLeft, Key::KeyA);
        let y = either(Key::ArrowUp, Key::KeyW) - either(Key::ArrowDown, Key::KeyS);
        self.actions.push(Action::Steer(x, y));
        self.actions
            .push(Action::HoldFire(input.is_down(Key::Space)));
        self.tapped.clear();
    }

    /// The first half of the listing's `Render_Peluru`: `step` tests and moves the bullets.
    fn tick(&mut self) {
        self.world.step(&self.actions, |event| {
            let sound = match event {
                Event::Fired { .. } => &self.fire_sound,
                Event::Hit { .. } => &self.hit_sound, // The listing's Sound2.
                _ => return,
            };
            if let Some(speaker) = &self.speaker {
                speaker.mixer().add(sound.clone());
            }
        });
        self.actions.clear();

        if IS_SPEAKER_UNPLUGGED.load(Ordering::Relaxed) && self.speaker.take().is_some() {
            eprintln!("{NO_SOUND}");
        }
    }

    /// Draws the picture, from back to front.
    fn draw(&self, gl: &mut Immediate) {
        gl.ortho(-VIEW, VIEW);
        gl.line_width(2.0);
        self.draw_field(gl);
        self.draw_bonuses(gl);
        self.draw_bullets(gl);
        self.draw_fighter(gl);
        if self.outlines {
            self.draw_other_outlines(gl);
        }
        gl.colour(Colour::hex(0x9aa7c7));
        gl.text(vec2(-900.0, -530.0), HELP);
    }

    fn draw_field(&self, gl: &mut Immediate) {
        gl.colour(Colour::WHITE);
        gl.bind_texture(self.background);
        let mut quad = gl.begin(Mode::Quads);
        quad.tex_coord(0.0, 0.0).vertex(vec2(-VIEW.x, -VIEW.y));
        quad.tex_coord(1.0, 0.0).vertex(vec2(VIEW.x, -VIEW.y));
        quad.tex_coord(1.0, 1.0).vertex(vec2(VIEW.x, VIEW.y));
        quad.tex_coord(0.0, 1.0).vertex(vec2(-VIEW.x, VIEW.y));
        quad.end();

        // The listing's Area_Tembak: a bullet ends when it leaves this box.
        gl.colour(Colour::hex(0x3d4c70));
        gl.bind_texture(Texture::WHITE);
        let mut line = gl.begin(Mode::LineLoop);
        for corner in self.world.field_corners() {
            line.vertex(corner);
        }
        line.end();
    }

    /// The listing's `Hit_Status` picks the red picture. Each picture fills the half ABC of its quad.
    fn draw_bonuses(&self, gl: &mut Immediate) {
        for (&Triangle { a, b, c }, hits) in self.world.bonuses().iter().zip(self.world.hits()) {
            let sprite = if hits > 0 { self.bonus_hit } else { self.bonus };
            draw_masked(gl, sprite, [a, b, c, a + c - b]);
        }
    }

    /// The second half of `Render_Peluru`.
    fn draw_bullets(&self, gl: &mut Immediate) {
        for bullet in self.world.bullets() {
            draw_masked(gl, self.bullet, bullet.corners());
            if self.outlines {
                draw_outline(gl, &bullet.corners());
            }
        }
    }

    /// The fighter's picture changes every other tick.
    fn draw_fighter(&self, gl: &mut Immediate) {
        let frame = self.world.ticks() as usize / 2 % self.fighter.len();
        draw_masked(gl, self.fighter[frame], self.fighter_corners());
    }

    /// The article outlines only its bullets. This adds the bonuses, the fighter, and a dot on each
    /// bullet's centre, which is the only point of it that can hit.
    fn draw_other_outlines(&self, gl: &mut Immediate) {
        for bullet in self.world.bullets() {
            draw_outline(gl, &Bounds::square(bullet.centre(), 2.8).corners());
        }
        for bonus in self.world.bonuses() {
            draw_outline(gl, &bonus.corners());
        }
        draw_outline(gl, &self.fighter_corners());
    }

    /// The fighter is a square of 160 units, turned so that the top of its picture is ahead.
    fn fighter_corners(&self) -> [Vec2; 4] {
        let centre = self.world.fighter_position();
        let ahead = self.world.fighter_heading() * 80.0;
        let (nose, tail, left) = (centre + ahead, centre - ahead, ahead.perp());
        [tail + left, tail - left, nose - left, nose + left]
    }
}

/// Loads a picture and its mask, such as the listing's `Peluru_FBMP` and `Peluru_FBMP_Mask`.
/// Each file holds one square frame, or several side by side.
fn load_frames(renderer: &mut Renderer, files: SpriteFiles) -> Result<Vec<Sprite>> {
    let pictures = DynamicImage::from_decoder(BmpDecoder::new(Cursor::new(files.picture))?)?;
    let masks = DynamicImage::from_decoder(BmpDecoder::new(Cursor::new(files.mask))?)?;
    let side = pictures.height();
    let mut frames = Vec::new();
    for left in (0..pictures.width()).step_by(side as usize) {
        let picture = make_texture(renderer, pictures.crop_imm(left, 0, side, side))?;
        let mask = make_texture(renderer, masks.crop_imm(left, 0, side, side))?;
        frames.push(Sprite { picture, mask });
    }
    Ok(frames)
}

fn make_texture(renderer: &mut Renderer, picture: DynamicImage) -> Result<Texture> {
    let (width, height) = (picture.width(), picture.height());
    Ok(renderer.create_texture(width, height, &picture.into_rgba8())?)
}

/// Opens the sound device. If there is none, or it is unplugged later, the game goes on in silence.
fn open_speaker() -> Option<MixerDeviceSink> {
    let on_error = |error: rodio::cpal::Error| match error.kind() {
        // The sound goes on after these.
        ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
        _ => {
            IS_SPEAKER_UNPLUGGED.store(true, Ordering::Relaxed);
            // A device that has gone reports errors without a pause, until `tick` closes it.
            std::thread::sleep(Duration::from_millis(50));
        }
    };
    // Without this, ALSA prints eight lines of its own when there is no device.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();

    let opened = DeviceSinkBuilder::from_default_device()
        .and_then(|device| device.with_error_callback(on_error).open_sink_or_fallback());
    let mut speaker = opened.inspect_err(|_| eprintln!("{NO_SOUND}")).ok()?;
    speaker.log_on_drop(false);
    Some(speaker)
}

/// Plays two shots with no window and no sound, and saves the picture. It needs no display.
fn save_screenshot(file: &Path) -> Result<()> {
    if !file
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("png"))
    {
        return Err(format!("{}: the name must end in .png", file.display()).into());
    }
    let (width, height) = WINDOW_SIZE;
    let pixels = window::offscreen(|renderer| -> Result<Vec<u8>> {
        let mut game = Game::new(renderer, None)?;
        for target in [vec2(180.0, 300.0), vec2(-340.0, -140.0)] {
            game.press(Press::Click(Button::Right, target));
            (0..12).for_each(|_| game.tick());
        }
        let mut gl = Immediate::default();
        gl.clear(width, height);
        game.draw(&mut gl);
        Ok(renderer.read_pixels(&mut gl)?)
    })??;
    let mut png = Vec::new();
    PngEncoder::new(&mut png).write_image(&pixels, width, height, ExtendedColorType::Rgba8)?;
    std::fs::write(file, png).map_err(|cause| format!("{}: {cause}", file.display()).into())
}
