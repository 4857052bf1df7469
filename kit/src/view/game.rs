//! Draws the game's world: the field, the bonuses, the bullets and the fighter.

use super::masking::Masking;
use super::theme::DARK;
use crate::files::art::{BACKGROUND, BONUS, BONUS_HIT, BULLET, FIGHTER};
use crate::paint::{Camera, Painter};
use segitiga::draw::{Colour, Factor, draw_outline};
use segitiga::math::{Bounds, Triangle, Vec2, vec2};
use segitiga::sim::{Pose, World};

/// The classic view, and the part of it that any scene's field is fitted into.
const VIEW: Bounds = Bounds::new(vec2(-960.0, -540.0), vec2(960.0, 540.0));
const FIELD: Bounds = Bounds::new(vec2(-900.0, -500.0), vec2(900.0, 500.0));
const FIGHTER_SIZE: f32 = 160.0;
const FLASH_SECONDS: f32 = 0.3;
/// More outlines than this would only paint the field red, at five times the cost of the sprites.
const MAX_OUTLINED_BULLETS: usize = 10_000;
const MAX_WAYPOINTS_SHOWN: usize = 200;

/// The camera that shows the whole field in `stage`, a part of the canvas.
pub fn camera(world: &World, stage: Bounds) -> Camera {
    let view = Camera::fit(VIEW, stage);
    let frame = Bounds::new(view.to_canvas(FIELD.min), view.to_canvas(FIELD.max));
    Camera::fit(world.scene().field, frame)
}

#[derive(Clone, Copy)]
pub struct GameView<'a> {
    pub world: &'a World,
    /// The part of the canvas that the game fills.
    pub stage: Bounds,
    pub camera: Camera,
    /// How far this frame is from the previous tick to the latest one, from 0 to 1.
    pub between: f32,
    pub masking: Masking,
    pub outlines: bool,
}

impl GameView<'_> {
    pub fn draw(self, gl: &mut Painter) {
        let camera = self.camera;
        self.draw_background(gl);

        gl.set_camera(camera);
        gl.line_loop(self.world.field_corners(), DARK.rule);
        self.draw_bonuses(gl);
        self.draw_bullets(gl);
        self.draw_flashes(gl);

        gl.set_camera(Camera::IDENTITY);
        self.draw_route(gl, camera);

        gl.set_camera(camera);
        self.draw_fighter(gl);
        if self.outlines {
            self.draw_other_outlines(gl);
        }
        gl.set_camera(Camera::IDENTITY);
    }

    /// The background keeps its proportions and covers the stage, so that no window has black bars.
    fn draw_background(self, gl: &mut Painter) {
        let room = self.stage.size();
        let scale = (room.x / VIEW.size().x).max(room.y / VIEW.size().y);
        let place = Bounds::around(self.stage.centre(), VIEW.size() * scale);
        gl.disable_blend();
        gl.textured_quad(BACKGROUND, place.corners(), Colour::WHITE);
    }

    fn draw_bonuses(self, gl: &mut Painter) {
        // All bonuses of one kind are drawn together, so that a swarm's bonuses make only two
        // batches.
        for (sprite, is_hit) in [(BONUS, false), (BONUS_HIT, true)] {
            for (&bonus, hits) in self.world.bonuses().iter().zip(self.world.hits()) {
                if (hits > 0) == is_hit {
                    self.masking.draw(gl, sprite, bonus_corners(bonus));
                }
            }
        }
    }

    fn draw_bullets(self, gl: &mut Painter) {
        match self.masking {
            Masking::TwoPass => {
                for (count, quad) in self.bullets().enumerate() {
                    gl.masked(BULLET, quad.corners());
                    if self.outlines && count < MAX_OUTLINED_BULLETS {
                        draw_outline(gl, &quad.corners());
                    }
                }
            }
            Masking::OnePass => self.draw_bullets_in_one_pass(gl),
        }
    }

    /// The outlines come after all the sprites, which then make one batch.
    fn draw_bullets_in_one_pass(self, gl: &mut Painter) {
        let centres = self.bullets().map(Bounds::centre);
        let side = self.bullet_size() * self.camera.scale * gl.canvas().density;
        gl.masked_squares(BULLET, side, centres);
        if self.outlines {
            for quad in self.bullets().take(MAX_OUTLINED_BULLETS) {
                draw_outline(gl, &quad.corners());
            }
        }
    }

    fn draw_flashes(self, gl: &mut Painter) {
        let world = self.world;
        let flash_ticks = (FLASH_SECONDS * world.tick_rate() as f32).max(2.0);
        gl.enable_blend();
        gl.blend_func(Factor::One, Factor::One);
        for hit in (0..world.bonuses().len()).filter_map(|bonus| world.last_hit(bonus)) {
            let age = ((world.ticks() - 1 - hit.tick) as f32 + self.between) / flash_ticks;
            if age >= 1.0 {
                continue;
            }
            let brightness = (255.0 * (1.0 - age)) as u8;
            let glow = Colour([brightness, brightness, brightness, 255]);
            // A swarm's bonuses are hit all the time, and would never stop flashing.
            if world.scene().swarm.is_none() {
                let corners = bonus_corners(world.bonuses()[hit.bonus]);
                gl.textured_quad(BONUS_HIT.picture, corners, glow);
            }
            let spark = Bounds::square(hit.point, self.bullet_size() * (1.2 + 2.0 * age));
            gl.textured_quad(BULLET.picture, spark.corners(), glow);
        }
        gl.disable_blend();
    }

    fn draw_route(self, gl: &mut Painter, camera: Camera) {
        let mover = &self.world.fighter().mover;
        let mut from = camera.to_canvas(self.fighter().position);
        for waypoint in mover.route().take(MAX_WAYPOINTS_SHOWN) {
            let to = camera.to_canvas(waypoint);
            gl.dashed_line(from, to, 1.7, DARK.accent.faded(0.6));
            gl.disc(to, 3.3, DARK.accent);
            from = to;
        }
        if let Some(target) = mover.route().next_back() {
            let target = camera.to_canvas(target);
            gl.ring(target, 11.3, 2.0, DARK.accent);
            for way in [
                vec2(1.0, 0.0),
                vec2(0.0, 1.0),
                vec2(-1.0, 0.0),
                vec2(0.0, -1.0),
            ] {
                gl.line(target + way * 7.3, target + way * 18.0, 2.0, DARK.accent);
            }
        }
    }

    fn draw_fighter(self, gl: &mut Painter) {
        // Fifteen frames a second, or one a tick in a slower scene.
        let frame = self.world.ticks() * 15 / u64::from(self.world.tick_rate().max(15));
        let sprite = FIGHTER[(frame % FIGHTER.len() as u64) as usize];
        self.masking.draw(gl, sprite, self.fighter_corners());
    }

    /// Draws the outlines that the article lacks: the bonuses, the fighter, and each bullet's
    /// centre, which is the only point that can hit.
    fn draw_other_outlines(self, gl: &mut Painter) {
        for quad in self.bullets().take(MAX_OUTLINED_BULLETS) {
            let dot = Bounds::around(quad.centre(), quad.size() * 0.07);
            draw_outline(gl, &dot.corners());
        }
        for bonus in self.world.bonuses() {
            draw_outline(gl, &bonus.corners());
        }
        draw_outline(gl, &self.fighter_corners());
    }

    fn bullets(self) -> impl Iterator<Item = Bounds> {
        let size = self.bullet_size();
        self.world
            .bullets()
            .map(move |bullet| Bounds::square(bullet.between_ticks(self.between).centre(), size))
    }

    /// The size at which bullets are drawn. A swarm that would cover the field is drawn smaller,
    /// which changes no hit.
    fn bullet_size(self) -> f32 {
        let field = self.world.scene().field.size();
        let share_of_field = (0.5 * field.x * field.y / self.world.swarm_bullets() as f32).sqrt();
        self.world
            .rules()
            .bullet_size
            .min(share_of_field.max(self.classic_unit()))
    }

    /// The length in this field that is as long on screen as one unit of the classic field.
    fn classic_unit(self) -> f32 {
        1.0 / Camera::fit(self.world.scene().field, FIELD).scale
    }

    fn fighter(self) -> Pose {
        self.world.fighter().between_ticks(self.between)
    }

    /// In a small field the fighter keeps its classic size on screen.
    fn fighter_corners(self) -> [Vec2; 4] {
        (self.fighter()).corners(FIGHTER_SIZE * self.classic_unit().min(1.0))
    }
}

/// The quad for a bonus. The picture fills the half ABC of the quad, so it fits any triangle.
pub fn bonus_corners(Triangle { a, b, c }: Triangle) -> [Vec2; 4] {
    [a, b, c, a + c - b]
}
