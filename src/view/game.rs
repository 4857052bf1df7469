//! The world, drawn.

use super::sprite::{Masking, Sprite};
use super::theme::{ACCENT, OUTLINE, RULE};
use crate::draw::{Blend, CANVAS, Camera, Colour, DrawList};
use crate::math::{Quad, Triangle, Vec2, vec2};
use crate::sim::World;

/// Where the field is shown. For the classic field, canvas and world are then the same.
pub const STAGE: Quad = Quad::new(vec2(-900.0, -500.0), vec2(900.0, 500.0));
const FIGHTER_SIZE: f32 = 160.0;
const FLASH_SECONDS: f32 = 0.3;
/// More outlines than this would only paint the field red, at five times the cost of the sprites.
const MAX_OUTLINED_BULLETS: usize = 10_000;
const MAX_WAYPOINTS_SHOWN: usize = 200;

pub fn camera(world: &World) -> Camera {
    let field = world.scene().field;
    Camera::fit(Quad::new(field.min, field.max), STAGE)
}

#[derive(Clone, Copy)]
pub struct GameView<'a> {
    pub world: &'a World,
    /// How far from the tick before to the latest one, from 0 to 1.
    pub between: f32,
    pub masking: Masking,
    pub outlines: bool,
}

impl GameView<'_> {
    pub fn draw(self, list: &mut DrawList) {
        let camera = camera(self.world);
        list.textured_quad(
            Sprite::Background.picture(),
            Blend::Off,
            CANVAS.corners(),
            Colour::WHITE,
        );
        list.line_loop(
            Quad::new(self.world.scene().field.min, self.world.scene().field.max)
                .corners()
                .map(|corner| camera.to_canvas(corner)),
            RULE,
        );
        self.draw_bonuses(list, camera);
        for quad in self.bullets(camera) {
            self.masking.draw(list, Sprite::Bullet, quad.corners());
        }
        self.draw_flashes(list, camera);
        self.draw_route(list, camera);
        let frame =
            (self.world.ticks() * 15 / u64::from(self.world.rules().tick_rate.max(15))) as usize;
        self.masking
            .draw(list, Sprite::Fighter(frame), self.fighter_corners(camera));
        if self.outlines {
            self.draw_outlines(list, camera);
        }
    }

    fn draw_bonuses(self, list: &mut DrawList, camera: Camera) {
        // One kind and then the other, so that a swarm's bonuses make two batches.
        for sprite in [Sprite::Bonus, Sprite::BonusHit] {
            for (&bonus, hits) in self.world.bonuses().iter().zip(self.world.hits()) {
                if (hits > 0) == (sprite == Sprite::BonusHit) {
                    self.masking
                        .draw(list, sprite, bonus_corners(bonus, camera));
                }
            }
        }
    }

    fn draw_flashes(self, list: &mut DrawList, camera: Camera) {
        let world = self.world;
        let flash_ticks = (FLASH_SECONDS * world.rules().tick_rate as f32).max(2.0);
        for hit in (0..world.bonuses().len()).filter_map(|bonus| world.last_hit(bonus)) {
            let age = ((world.ticks() - 1 - hit.tick) as f32 + self.between) / flash_ticks;
            if age >= 1.0 {
                continue;
            }
            let glow = Colour::hex(0x010101 * (255.0 * (1.0 - age)) as u32);
            // A swarm's bonuses are hit all the time, and would never stop flashing.
            if world.scene().swarm.is_none() {
                list.textured_quad(
                    Sprite::BonusHit.picture(),
                    Blend::Add,
                    bonus_corners(world.bonuses()[hit.bonus], camera),
                    glow,
                );
            }
            let spark = Quad::square(
                camera.to_canvas(hit.point),
                self.bullet_size(camera) * camera.scale * (1.2 + 2.0 * age),
            );
            list.textured_quad(Sprite::Bullet.picture(), Blend::Add, spark.corners(), glow);
        }
    }

    fn draw_route(self, list: &mut DrawList, camera: Camera) {
        let route = || {
            self.world
                .fighter()
                .mover
                .route()
                .map(|point| camera.to_canvas(point))
        };
        let mut from = self.fighter_centre(camera);
        for point in route().take(MAX_WAYPOINTS_SHOWN) {
            list.dashed_line(from, point, 2.5, ACCENT.faded(0.6));
            list.disc(point, 5.0, ACCENT);
            from = point;
        }
        if let Some(target) = route().next_back() {
            list.ring(target, 17.0, 3.0, ACCENT);
            for way in [
                vec2(1.0, 0.0),
                vec2(0.0, 1.0),
                vec2(-1.0, 0.0),
                vec2(0.0, -1.0),
            ] {
                list.line(target + way * 11.0, target + way * 27.0, 3.0, ACCENT);
            }
        }
    }

    /// Last, so that no sprite hides one.
    fn draw_outlines(self, list: &mut DrawList, camera: Camera) {
        for quad in self.bullets(camera).take(MAX_OUTLINED_BULLETS) {
            list.line_loop(quad.corners(), OUTLINE);
            list.line_loop(
                Quad::around(quad.centre(), quad.size() * 0.07).corners(),
                OUTLINE,
            );
        }
        for bonus in self.world.bonuses() {
            list.line_loop(
                bonus.corners().map(|corner| camera.to_canvas(corner)),
                OUTLINE,
            );
        }
        list.line_loop(self.fighter_corners(camera), OUTLINE);
    }

    fn bullets(self, camera: Camera) -> impl Iterator<Item = Quad> {
        let shrink = (self.world.rules().bullet_size - self.bullet_size(camera)) / 2.0;
        self.world.bullets().map(move |bullet| {
            let quad = bullet
                .quad
                .translate(bullet.velocity * (self.between - 1.0))
                .grow(-shrink);
            Quad::new(camera.to_canvas(quad.a), camera.to_canvas(quad.c))
        })
    }

    /// In world units. A swarm that would bury the field is drawn smaller; only centres hit, anyway.
    fn bullet_size(self, camera: Camera) -> f32 {
        let field = self.world.scene().field.size();
        let share_of_field = (0.5 * field.x * field.y / self.world.swarm_bullets() as f32).sqrt();
        self.world
            .rules()
            .bullet_size
            .min(share_of_field.max(1.0 / camera.scale))
    }

    fn fighter_centre(self, camera: Camera) -> Vec2 {
        let fighter = self.world.fighter();
        camera.to_canvas(
            fighter
                .previous
                .position
                .lerp(fighter.pose().position, self.between),
        )
    }

    /// The picture has its nose up. In a small field the fighter stays its classic size on screen.
    fn fighter_corners(self, camera: Camera) -> [Vec2; 4] {
        let (before, now) = (
            self.world.fighter().previous.heading,
            self.world.fighter().pose().heading,
        );
        let ahead = before
            .lerp(now, self.between)
            .try_normalize()
            .unwrap_or(now);
        let square = Quad::square(Vec2::ZERO, FIGHTER_SIZE * camera.scale.min(1.0));
        square
            .corners()
            .map(|corner| self.fighter_centre(camera) + ahead * corner.y - ahead.perp() * corner.x)
    }
}

/// The picture fills the half ABC of its quad, so this one quad fits any triangle.
fn bonus_corners(Triangle { a, b, c }: Triangle, camera: Camera) -> [Vec2; 4] {
    [a, b, c, a + c - b].map(|corner| camera.to_canvas(corner))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::draw::{Texture, Vertex, Viewport};
    use crate::sim::Action;
    use crate::sim::scene::{Launch, Scene};

    fn drawn(world: &World, between: f32, outlines: bool) -> DrawList {
        let mut list = DrawList::new(Viewport::letterbox(1280, 720));
        GameView {
            world,
            between,
            masking: Masking::TwoPass,
            outlines,
        }
        .draw(&mut list);
        list
    }

    fn batches(list: &DrawList) -> impl Iterator<Item = (Texture, Blend, &[Vertex])> {
        let vertices =
            |range: &std::ops::Range<u32>| &list.vertices[range.start as usize..range.end as usize];
        list.batches
            .iter()
            .map(move |batch| (batch.texture, batch.blend, vertices(&batch.vertices)))
    }

    fn with_one_bullet() -> World {
        let bullets = vec![Launch {
            position: vec2(400.0, 200.0),
            velocity: vec2(-40.0, 0.0),
        }];
        World::new(Arc::new(Scene {
            bullets,
            ..Scene::default()
        }))
    }

    #[test]
    fn a_bullet_is_drawn_with_the_originals_calls_in_the_originals_order() {
        let list = drawn(&with_one_bullet(), 1.0, true);
        let mut calls = String::from("Enable Blend\n");
        for (texture, blend, vertices) in batches(&list) {
            let state = match (texture, blend) {
                (Texture::Mask(1), Blend::Multiply) => {
                    "BlendFunc DstColor Zero\nBindTexture bullet_mask\nBegin Quads\n"
                }
                (Texture::Picture(1), Blend::Add) => {
                    "BlendFunc One One\nBindTexture bullet\nBegin Quads\n"
                }
                (_, Blend::Off) if vertices[0].colour == [255, 0, 0, 255] => {
                    "Disable Blend\nBindTexture red\nBegin LineLoop\n"
                }
                _ => continue,
            };
            calls += state;
            for corner in 0..4 {
                if blend == Blend::Off {
                    // A side of the loop is a thin quad, which starts half its width before the corner.
                    let [a, b, .., d] = [0, 1, 2, 5].map(|at| vertices[corner * 6 + at].point());
                    let start =
                        a.lerp(d, 0.5) + (b - a).try_normalize().unwrap() * (a.distance(d) / 2.0);
                    calls += &format!("Vertex {} {}\n", start.x, start.y);
                } else {
                    let Vertex {
                        tex_coord: [u, v],
                        position: [x, y],
                        ..
                    } = vertices[[0, 1, 2, 5][corner]];
                    calls += &format!("TexCoord {u} {v}\nVertex {x} {y}\n");
                }
            }
            calls += "End\n";
        }
        assert_eq!(
            calls,
            include_str!("../../tests/data/gl-calls.txt").replace('\r', "")
        );
    }

    #[test]
    fn every_sprite_is_its_mask_and_then_its_picture_and_a_hit_bonus_stays_red() {
        let mut world = with_one_bullet();
        world.step(&[Action::FireAt(vec2(180.0, 300.0))], |_| {});
        (0..25).for_each(|_| world.step(&[], |_| {}));
        let passes: Vec<_> = batches(&drawn(&world, 1.0, false))
            .skip(2)
            .map(|(texture, blend, _)| (texture, blend))
            .collect();
        let sprites = [
            Sprite::Bonus,
            Sprite::BonusHit,
            Sprite::Bullet,
            Sprite::Fighter(1),
        ];
        assert_eq!(
            passes,
            sprites
                .map(|sprite| [
                    (sprite.mask(), Blend::Multiply),
                    (sprite.picture(), Blend::Add)
                ])
                .concat()
        );
    }

    #[test]
    fn between_ticks_things_are_drawn_part_of_the_way() {
        let mut world = with_one_bullet();
        (0..2).for_each(|_| world.step(&[Action::Steer(-1, 0)], |_| {}));
        let list = drawn(&world, 0.25, false);
        let centre = |sprite: Sprite| {
            let (_, _, vertices) = batches(&list)
                .find(|batch| batch.0 == sprite.mask())
                .unwrap();
            vertices[0].point().lerp(vertices[2].point(), 0.5)
        };
        assert_eq!(
            [centre(Sprite::Bullet), centre(Sprite::Fighter(1))],
            [vec2(390.0, 200.0), vec2(468.75, 200.0)]
        );
    }
}
