//! A small game with a timer, a sprite and a sound: `cargo run --example shooter`.
//!
//! Shoot the falling triangles before they reach the ground. `math` decides the hits.

use std::error::Error;

use segitiga::assets;
use segitiga::draw::{Colour, Immediate, Mode, Sprite, Texture, draw_masked};
use segitiga::gl::Renderer;
use segitiga::math::{Bounds, Triangle, Vec2, vec2};
use segitiga::sim::SplitMix64;
use segitiga::sound::Sound;
use segitiga::window::{self, Input, Key};

const WIDTH: f32 = 640.0;
const HEIGHT: f32 = 480.0;
const TICKS_A_SECOND: f32 = 60.0;
// Speeds are in units a tick.
const SHIP_SPEED: f32 = 6.0;
const BULLET_SPEED: f32 = 12.0;
const ROCKS_A_SECOND: f32 = 0.8;

fn main() -> Result<(), window::Error> {
    let mut game = Game::new();
    window::run_with("segitiga: shooter", (640, 480), load, |art, gl, input| {
        if input.was_pressed(Key::KeyR) {
            game = Game::new();
        }
        if game.lives > 0 {
            game.play(input, art);
        }
        game.draw(gl, art);
    })
}

struct Art {
    ship: Sprite,
    hit: Sound,
}

/// These files come with the demo. For one of your own, write `include_bytes!("hit.wav")`.
fn load(renderer: &mut Renderer) -> Result<Art, Box<dyn Error>> {
    let frames = renderer.load_sprite(assets::FIGHTER.picture, assets::FIGHTER.mask, 4)?;
    Ok(Art {
        ship: frames[0],
        hit: Sound::new(assets::HIT_SOUND)?,
    })
}

struct Game {
    /// The ship's centre.
    ship: Vec2,
    bullets: Vec<Vec2>,
    rocks: Vec<Triangle>,
    score: u32,
    lives: u32,
    random: SplitMix64,
}

impl Game {
    fn new() -> Self {
        let ship = vec2(WIDTH / 2.0, 70.0);
        Self {
            ship,
            bullets: Vec::new(),
            // The first rock is an easy one.
            rocks: vec![rock_at(vec2(ship.x, HEIGHT - 60.0))],
            score: 0,
            lives: 3,
            random: SplitMix64(2016),
        }
    }

    fn play(&mut self, input: &Input, art: &Art) {
        if input.was_pressed(Key::Space) {
            self.bullets.push(self.ship);
        }
        // Two timers. Each keeps its pace on any screen, as `glutTimerFunc` does.
        for _ in 0..input.ticks(TICKS_A_SECOND) {
            self.steer(input);
            self.move_bullets(art);
            self.move_rocks();
        }
        for _ in 0..input.ticks(ROCKS_A_SECOND) {
            let x = 30 + self.random.below(WIDTH as usize - 60);
            self.rocks.push(rock_at(vec2(x as f32, HEIGHT)));
        }
    }

    fn steer(&mut self, input: &Input) {
        if input.is_down(Key::ArrowLeft) {
            self.ship.x -= SHIP_SPEED;
        }
        if input.is_down(Key::ArrowRight) {
            self.ship.x += SHIP_SPEED;
        }
        self.ship.x = self.ship.x.clamp(0.0, WIDTH);
    }

    /// Moves the bullets, and removes those that hit a rock or leave the window.
    fn move_bullets(&mut self, art: &Art) {
        let mut still_flying = Vec::new();
        for &from in &self.bullets {
            let to = from + vec2(0.0, BULLET_SPEED);
            // The swept test looks at the whole step, so a fast bullet cannot jump over a rock.
            let is_hit = |rock: &Triangle| rock.swept_test(from, to).is_some();
            if let Some(index) = self.rocks.iter().position(is_hit) {
                self.rocks.remove(index);
                self.score += 1;
                art.hit.play();
            } else if to.y < HEIGHT {
                still_flying.push(to);
            }
        }
        self.bullets = still_flying;
    }

    /// Moves the rocks, which fall faster as the score grows. One that lands costs a life.
    fn move_rocks(&mut self) {
        let speed = 0.8 + 0.07 * self.score as f32;
        for rock in &mut self.rocks {
            *rock = rock.translate(vec2(0.0, -speed));
        }
        if let Some(landed) = self.rocks.iter().position(|rock| rock.a.y < 0.0) {
            self.rocks.remove(landed);
            self.lives = self.lives.saturating_sub(1);
        }
    }

    fn draw(&self, gl: &mut Immediate, art: &Art) {
        gl.ortho_2d(0.0, WIDTH, 0.0, HEIGHT);
        gl.clear_colour(Colour::rgb(0.05, 0.05, 0.15));

        gl.colour(Colour::rgb(1.0, 0.5, 0.2));
        let mut rocks = gl.begin(Mode::Triangles);
        for rock in &self.rocks {
            rocks.vertex(rock.a).vertex(rock.b).vertex(rock.c);
        }
        rocks.end();

        gl.colour(Colour::rgb(1.0, 1.0, 0.4));
        gl.point_size(5.0);
        let mut bullets = gl.begin(Mode::Points);
        for &bullet in &self.bullets {
            bullets.vertex(bullet);
        }
        bullets.end();

        draw_masked(gl, art.ship, Bounds::square(self.ship, 96.0).corners());
        // Without this, the next frame's shapes would be painted with the ship's picture.
        gl.bind_texture(Texture::WHITE);

        gl.colour(Colour::WHITE);
        gl.text_size(24.0);
        gl.text(vec2(10.0, 450.0), format!("Score: {}", self.score));
        gl.text(vec2(534.0, 450.0), format!("Lives: {}", self.lives));
        if self.lives == 0 {
            gl.text(vec2(128.0, 240.0), "Game over. Press R to play again");
        }
        gl.text_size(16.0);
        gl.text(vec2(10.0, 6.0), "Arrows: move   Space: fire   Esc: quit");
    }
}

/// A triangle that points down, with its corner A at `tip`.
fn rock_at(tip: Vec2) -> Triangle {
    Triangle::new(tip, tip + vec2(26.0, 40.0), tip + vec2(-26.0, 40.0))
}
