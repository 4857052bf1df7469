//! The swarm's squares, against the same sprites drawn through `begin` and `end`.

use super::*;
use segitiga::math::Vec2;

/// Over the whole canvas and past every edge. No side of a square lies on a pixel's middle,
/// where drivers may round either way.
fn centres(side: f32) -> Vec<Vec2> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut along = |half: f32| {
        let place = (random.f32() * 2.0 - 1.0) * (half + side);
        (place * 4.0).round() / 4.0 + 1.0 / 32.0
    };
    let count = (30_000.0 / (side * side)) as usize + 40;
    (0..count).map(|_| vec2(along(80.0), along(60.0))).collect()
}

/// A bonus comes before the bullets and another after, to show that the order is kept.
fn frame(draw_bullets: impl FnOnce(&mut Painter)) -> Painter {
    let mut gl = Painter::new(Canvas::new((320, 240), 2.0));
    let mut whole = gl.canvas().bounds();
    gl.fill(whole, Colour::hex(0x285078));
    whole.max.y -= 10.0;
    gl.clip_to(whole);
    let place = |x| Bounds::square(vec2(x, 0.0), 50.0).corners();
    Masking::OnePass.draw(&mut gl, BONUS, place(-30.0));
    draw_bullets(&mut gl);
    Masking::OnePass.draw(&mut gl, BULLET, place(30.0));
    gl
}

#[test]
#[ignore = "needs OpenGL"]
fn squares_of_every_size_match_quads_up_to_the_edges() {
    let art = Assets::load(None).unwrap().art;
    let compared = offscreen(&art, |renderer| {
        for side in [0.25, 0.5, 1.25, 4.0, 9.75, 24.0, 25.0, 90.0, 700.0] {
            let squares = frame(|gl| gl.masked_squares(BULLET, 2.0 * side, centres(side)));
            let quads = frame(|gl| {
                for centre in centres(side) {
                    Masking::OnePass.draw(gl, BULLET, Bounds::square(centre, side).corners());
                }
            });
            let [squares, quads, neither] =
                [squares, quads, frame(|_| {})].map(|mut gl| capture(&mut gl, renderer).unwrap());
            assert!(largest_difference(&quads, &neither) > 50, "side {side}");
            let difference = largest_difference(&squares, &quads);
            assert!(difference <= 2, "side {side}: {difference}");
        }
        Ok(())
    });
    compared.unwrap();
}

#[test]
#[ignore = "needs OpenGL"]
fn a_swarm_that_is_sent_in_several_groups_is_drawn_whole() {
    let art = bullet_of(Bitmap::filled(1, 1, [1, 0, 0, 255]));
    // One square on each pixel, and each adds 1 to its red.
    let middle = |pixel: u32| vec2((pixel % 1000) as f32 - 499.5, (pixel / 1000) as f32 - 299.5);
    let mut gl = Painter::new(Canvas::new((1000, 600), 1.0));
    gl.masked_squares(BULLET, 1.0, (0..600_000).map(middle));
    let picture = offscreen(&art, |renderer| capture(&mut gl, renderer)).unwrap();
    assert!(picture.pixels().all(|pixel| pixel.0 == [1, 0, 0]));
}
