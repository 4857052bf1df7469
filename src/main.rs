//! The article's program: a fighter shoots at two bonus triangles, and each turns red when it is hit.
//!
//! This file has the set-up, the keys, the ticks and the drawing. The bullets' loop is in
//! `sim/bullets.rs`, and the hit test is in `math/area.rs`. Comments give the names from the article's
//! listing, and docs/walkthrough.md follows each call to its end.

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use segitiga::assets::{self, SpriteFiles};
use segitiga::draw::Factor::{OneMinusSrcAlpha, SrcAlpha};
use segitiga::draw::{Colour, Immediate, Mode, Sprite, Texture, draw_masked, draw_outline};
use segitiga::gl::{Filter, Renderer};
use segitiga::math::{Bounds, Triangle, Vec2, vec2};
use segitiga::sim::{Action, Event, Scene, World};
use segitiga::sound::{self, Sound};
use segitiga::window::{self, Button, Input, Key, Press};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const WINDOW_SIZE: (u32, u32) = (1280, 720);
/// The upper right corner of what the window shows. (0, 0) is the middle, and y is up.
const VIEW: Vec2 = vec2(960.0, 540.0);
const FIGHTER_SIZE: f32 = 160.0;
const HELP: &str =
    "Arrows/click: fly  Space/right click: fire  E: areas  O: outlines  R: reset  Esc: quit";
const USAGE: &str = "give no arguments to play, or `--screenshot FILE.png` to save a picture";
const VERSION: &str = concat!("segitiga-demo ", env!("CARGO_PKG_VERSION"));

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let outcome = match &arguments[..] {
        [] => play(),
        [option, file] if option == "--screenshot" => save_screenshot(Path::new(file)),
        [option] if option == "--help" => print(&format!("segitiga-demo: {USAGE}\n{HELP}")),
        [option] if option == "--version" => print(VERSION),
        _ => Err(USAGE.into()),
    };
    if let Err(cause) = outcome {
        eprintln!("segitiga-demo: {cause}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn print(text: &str) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{text}")?)
}

/// Opens the window, sets the game up, and calls `Game::frame` until the window closes.
fn play() -> Result<()> {
    let set_up = |renderer: &mut Renderer| {
        sound::open_device();
        Game::new(renderer)
    };
    window::run_with("segitiga", WINDOW_SIZE, set_up, Game::frame)?;
    Ok(())
}

struct Game {
    world: World,
    /// What the player has done since the last tick.
    actions: Vec<Action>,
    /// The keys that have gone down since the last tick, though they may be up again.
    tapped: Vec<Key>,
    /// How far the picture is from the tick before to the latest one, from 0 to 1.
    between: f32,
    /// Whether to draw the debug outlines: the listing's `CheckBox2`.
    outlines: bool,
    /// Whether to draw the article's picture of the three areas.
    explains: bool,

    background: Texture,
    bonus: Sprite,
    bonus_hit: Sprite,
    bullet: Sprite,
    /// The frames of the fighter's animation.
    fighter: Vec<Sprite>,

    fire_sound: Sound,
    hit_sound: Sound,
}

impl Game {
    /// The listing's `SettingNilaiAwal`. The article's numbers are in `sim/scene.rs`.
    fn new(renderer: &mut Renderer) -> Result<Self> {
        let scene = Scene::classic();
        let background = renderer.load_texture(assets::BACKGROUND)?;
        renderer.set_filter(background, Filter::Mipmaps);
        Ok(Self {
            world: World::from_scene(scene)?,
            actions: Vec::new(),
            tapped: Vec::new(),
            between: 1.0,
            outlines: false,
            explains: false,
            background,
            bonus: load_frames(renderer, assets::BONUS, 1)?[0],
            bonus_hit: load_frames(renderer, assets::BONUS_HIT, 1)?[0],
            bullet: load_frames(renderer, assets::BULLET, 1)?[0],
            fighter: load_frames(renderer, assets::FIGHTER, 4)?,
            fire_sound: Sound::new(assets::FIRE_SOUND)?,
            hit_sound: Sound::new(assets::HIT_SOUND)?,
        })
    }

    /// Reads the input, runs the ticks that are due, and draws the result.
    fn frame(&mut self, gl: &mut Immediate, input: &Input) {
        for &press in input.presses() {
            self.press(press);
        }

        // Ticks come at a fixed rate, however fast or slow the screen is.
        let rate = self.world.tick_rate() as f32;
        for _ in 0..input.ticks(rate) {
            self.read_held_keys(input);
            self.tick();
        }
        // Drawing between ticks makes the motion smooth. Outlines show exactly what was tested.
        self.between = if self.outlines {
            1.0
        } else {
            input.between_ticks(rate)
        };

        self.draw(gl);
        if self.explains {
            self.explain(gl, input.pointer());
        }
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
            Press::Key(Key::KeyE) => self.explains = !self.explains,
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
        self.world.step(&self.actions, |event| match event {
            Event::Fired { .. } => self.fire_sound.play(),
            Event::Hit { .. } => self.hit_sound.play(), // The listing's Sound2.Play().
            _ => {}
        });
        self.actions.clear();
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
        gl.text_size(14.0);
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
            let corners = bullet.between_ticks(self.between).corners();
            draw_masked(gl, self.bullet, corners);
            if self.outlines {
                draw_outline(gl, &corners);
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

    fn fighter_corners(&self) -> [Vec2; 4] {
        let pose = self.world.fighter().between_ticks(self.between);
        pose.corners(FIGHTER_SIZE)
    }

    /// The article's picture: the area test of the point P, on the bonus that is nearest to it.
    fn explain(&self, gl: &mut Immediate, p: Vec2) {
        let distance = |bonus: &&Triangle| bonus.centroid().distance(p);
        let bonuses = self.world.bonuses().iter();
        let Some(bonus) = bonuses.min_by(|x, y| distance(x).total_cmp(&distance(y))) else {
            return;
        };
        let Triangle { a, b, c } = *bonus;
        let test = bonus.area_test(p, self.world.rules().tolerance);
        let [blue, green, yellow, red] = [0x4dabf7, 0x51cf66, 0xffd43b, 0xff6b6b].map(Colour::hex);

        gl.bind_texture(Texture::WHITE);
        gl.enable_blend();
        gl.blend_func(SrcAlpha, OneMinusSrcAlpha);
        // The bonus is dimmed first, so that its own colour does not change theirs.
        gl.colour(Colour::rgba(0.0, 0.0, 0.0, 0.8));
        let mut whole = gl.begin(Mode::Triangles);
        whole.vertex(a).vertex(b).vertex(c).end();
        for (colour, from, to) in [(blue, a, b), (green, b, c), (yellow, c, a)] {
            gl.colour(colour.faded(0.6));
            let mut triangle = gl.begin(Mode::Triangles);
            triangle.vertex(from).vertex(to).vertex(p).end();
        }
        gl.disable_blend();

        // A corner's letter stands outside the bonus, and P's stands above the mouse's arrow.
        gl.text_size(20.0);
        gl.colour(Colour::WHITE);
        let in_view = Bounds::new(-VIEW, VIEW - vec2(30.0, 40.0));
        for (letter, corner) in [('A', a), ('B', b), ('C', c)] {
            let at = corner.lerp(bonus.centroid(), -0.3) - vec2(10.0, 14.0);
            gl.text(in_view.clamp(at), letter);
        }
        gl.text(in_view.clamp(p + vec2(6.0, 10.0)), 'P');

        // The numbers stand to the left of the bonus.
        let Bounds { min, max } = bonus.bounds();
        let mut at = in_view.clamp(vec2(min.x - 440.0, max.y - 20.0));
        for (colour, name, area) in [
            (blue, "ABP", test.blue.area),
            (green, "BCP", test.green.area),
            (yellow, "CAP", test.yellow.area),
            (Colour::WHITE, "Sum", test.sum),
            (red, "ABC", test.red.area),
        ] {
            gl.colour(colour);
            gl.text(at, format_args!("{name} {area:8.1}"));
            at.y -= 54.0;
        }
        gl.colour(Colour::WHITE);
        gl.text(at, if test.hit { "Hit" } else { "Miss" });
    }
}

/// Loads a picture and its mask, such as the listing's `Peluru_FBMP` and `Peluru_FBMP_Mask`.
fn load_frames(renderer: &mut Renderer, files: SpriteFiles, count: u32) -> Result<Vec<Sprite>> {
    let frames = renderer.load_sprite(files.picture, files.mask, count)?;
    for sprite in &frames {
        // Mipmaps keep a sprite smooth when it is drawn at under half its size.
        renderer.set_filter(sprite.picture, Filter::Mipmaps);
        renderer.set_filter(sprite.mask, Filter::Mipmaps);
    }
    Ok(frames)
}

/// Plays two shots with no window and no sound, and saves the picture. It needs no display.
fn save_screenshot(file: &Path) -> Result<()> {
    if !file
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("png"))
    {
        return Err(format!("{}: the name must end in .png", file.display()).into());
    }
    window::offscreen(|renderer| {
        let mut game = Game::new(renderer)?;
        for target in [vec2(180.0, 300.0), vec2(-340.0, -140.0)] {
            game.world.step(&[Action::FireAt(target)], |_| {});
            (1..12).for_each(|_| game.world.step(&[], |_| {}));
        }
        let mut gl = Immediate::default();
        gl.clear(WINDOW_SIZE.0, WINDOW_SIZE.1);
        game.draw(&mut gl);
        Ok(renderer.save_png(&mut gl, file)?)
    })?
}
