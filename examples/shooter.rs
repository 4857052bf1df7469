//! A small game with its own state: `cargo run --example shooter`.
//!
//! Shoot the falling triangles before they reach the ground. `math` decides the hits.

use segitiga::draw::{Colour, Immediate, Mode};
use segitiga::math::{Triangle, Vec2, vec2};
use segitiga::sim::SplitMix64;
use segitiga::window::{self, Input, Key};

const WIDTH: f32 = 640.0;
const HEIGHT: f32 = 480.0;
// Speeds are in units a second, so the game runs at the same pace on any screen.
const SHIP_SPEED: f32 = 360.0;
const BULLET_SPEED: f32 = 700.0;
const SECONDS_BETWEEN_ROCKS: f32 = 1.2;

fn main() -> Result<(), window::Error> {
    let mut game = Game::new();
    window::run("segitiga: shooter", (640, 480), |gl, input| {
        if input.was_pressed(Key::KeyR) {
            game = Game::new();
        }
        if game.lives > 0 {
            game.steer_and_fire(input);
            game.move_bullets(input.delta());
            game.move_rocks(input.delta());
        }
        game.draw(gl);
    })
}

struct Game {
    /// The ship's nose.
    ship: Vec2,
    bullets: Vec<Vec2>,
    rocks: Vec<Triangle>,
    seconds_to_next_rock: f32,
    score: u32,
    lives: u32,
    random: SplitMix64,
}

impl Game {
    fn new() -> Self {
        let ship = vec2(WIDTH / 2.0, 60.0);
        Self {
            ship,
            bullets: Vec::new(),
            // The first rock is an easy one.
            rocks: vec![rock_at(vec2(ship.x, HEIGHT - 60.0))],
            seconds_to_next_rock: SECONDS_BETWEEN_ROCKS,
            score: 0,
            lives: 3,
            random: SplitMix64(2016),
        }
    }

    fn steer_and_fire(&mut self, input: &Input) {
        if input.is_down(Key::ArrowLeft) {
            self.ship.x -= SHIP_SPEED * input.delta();
        }
        if input.is_down(Key::ArrowRight) {
            self.ship.x += SHIP_SPEED * input.delta();
        }
        self.ship.x = self.ship.x.clamp(0.0, WIDTH);
        if input.was_pressed(Key::Space) {
            self.bullets.push(self.ship);
        }
    }

    /// Moves the bullets, and removes those that hit a rock or leave the window.
    fn move_bullets(&mut self, seconds: f32) {
        let mut still_flying = Vec::new();
        for &from in &self.bullets {
            let to = from + vec2(0.0, BULLET_SPEED * seconds);
            // The swept test looks at the whole step, so a fast bullet cannot jump over a rock.
            let is_hit = |rock: &Triangle| rock.swept_test(from, to).is_some();
            if let Some(index) = self.rocks.iter().position(is_hit) {
                self.rocks.remove(index);
                self.score += 1;
            } else if to.y < HEIGHT {
                still_flying.push(to);
            }
        }
        self.bullets = still_flying;
    }

    /// Moves the rocks, which fall faster as the score grows. One that lands costs a life.
    fn move_rocks(&mut self, seconds: f32) {
        let speed = 50.0 + 4.0 * self.score as f32;
        for rock in &mut self.rocks {
            *rock = rock.translate(vec2(0.0, -speed * seconds));
        }
        if let Some(landed) = self.rocks.iter().position(|rock| rock.a.y < 0.0) {
            self.rocks.remove(landed);
            self.lives -= 1;
        }

        self.seconds_to_next_rock -= seconds;
        if self.seconds_to_next_rock < 0.0 {
            self.seconds_to_next_rock += SECONDS_BETWEEN_ROCKS;
            let x = 30 + self.random.below(WIDTH as usize - 60);
            self.rocks.push(rock_at(vec2(x as f32, HEIGHT)));
        }
    }

    fn draw(&self, gl: &mut Immediate) {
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

        gl.colour(Colour::rgb(0.3, 0.9, 1.0));
        gl.push_matrix();
        gl.translate(self.ship);
        let mut ship = gl.begin(Mode::TriangleFan);
        ship.vertex(vec2(0.0, 0.0)).vertex(vec2(-18.0, -36.0));
        ship.vertex(vec2(0.0, -26.0)).vertex(vec2(18.0, -36.0));
        ship.end();
        gl.pop_matrix();

        gl.colour(Colour::WHITE);
        gl.text(vec2(10.0, 456.0), format!("Score: {}", self.score));
        gl.text(vec2(560.0, 456.0), format!("Lives: {}", self.lives));
        gl.text(vec2(10.0, 6.0), "Arrows: move   Space: fire   Esc: quit");
        if self.lives == 0 {
            gl.text(vec2(190.0, 240.0), "Game over. Press R to play again");
        }
    }
}

/// A triangle that points down, with its corner A at `tip`.
fn rock_at(tip: Vec2) -> Triangle {
    Triangle::new(tip, tip + vec2(26.0, 40.0), tip + vec2(-26.0, 40.0))
}
