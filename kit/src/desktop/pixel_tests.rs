//! The pixels that the kit's sprites and shapes make, on a real OpenGL context.

mod swarm;

use image::RgbImage;

use super::screenshot::{capture, offscreen};
use crate::desktop::assets::Assets;
use crate::files::art;
use crate::files::art::{BONUS, BONUS_HIT, BULLET, FIGHTER};
use crate::paint::{Art, Bitmap, Canvas, Painter};
use crate::view::masking::Masking;
use segitiga::draw::Colour;
use segitiga::draw::Sprite;
use segitiga::gl::Filter;
use segitiga::math::{Bounds, vec2};

const BACKGROUND: [u8; 3] = [40, 80, 120];
/// At this size a canvas unit is a pixel.
const SIZE: (u32, u32) = (1920, 1080);

fn rendered(art: &Art, masking: Masking, sprites: &[(Sprite, Bounds)]) -> RgbImage {
    let mut gl = Painter::new(Canvas::new(SIZE, 1.0));
    let whole = gl.canvas().bounds();
    gl.fill(whole, Colour::hex(0x285078));
    sprites
        .iter()
        .for_each(|&(sprite, quad)| masking.draw(&mut gl, sprite, quad.corners()));
    offscreen(art, |renderer| capture(&mut gl, renderer)).unwrap()
}

fn largest_difference(first: &RgbImage, second: &RgbImage) -> u8 {
    first
        .iter()
        .zip(second.iter())
        .map(|(first, second)| first.abs_diff(*second))
        .max()
        .unwrap()
}

#[test]
#[ignore = "needs OpenGL"]
fn pixels_are_background_times_mask_plus_picture_where_sprites_overlap_too() {
    let file = |name: &str| {
        image::open(format!(
            "{}/../assets/{name}.bmp",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap()
        .into_rgb8()
    };
    let mut expected = RgbImage::from_pixel(SIZE.0, SIZE.1, BACKGROUND.into());
    let mut sprites = Vec::new();
    for (sprite, name, left, top) in [
        (BONUS, "bonus", 100, 100),
        (FIGHTER[0], "fighter", 170, 150),
        (FIGHTER[0], "fighter", 200, 170),
        (BULLET, "bullet", 290, 260),
    ] {
        let (picture, mask) = (file(name), file(&format!("{name}_mask")));
        let side = picture.height();
        for (x, y, channel) in (0..side)
            .flat_map(|x| (0..side).flat_map(move |y| (0..3).map(move |channel| (x, y, channel))))
        {
            let pixel = &mut expected[(left + x, top + y)][channel];
            *pixel = ((u32::from(*pixel) * u32::from(mask[(x, y)][channel]) / 255) as u8)
                .saturating_add(picture[(x, y)][channel]);
        }
        let corner = vec2(left as f32 - 960.0, 540.0 - (top + side) as f32);
        sprites.push((
            sprite,
            Bounds::new(corner, corner + vec2(side as f32, side as f32)),
        ));
    }
    let art = Assets::load(None).unwrap().art;
    for masking in [Masking::TwoPass, Masking::OnePass] {
        assert_eq!(
            largest_difference(&rendered(&art, masking, &sprites), &expected),
            0,
            "{masking:?}"
        );
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn one_pass_is_within_1_of_two_passes_at_any_place_and_size() {
    let kinds = [BULLET, BONUS, BONUS_HIT, FIGHTER[1]];
    let sprite = |n: usize| {
        (
            kinds[n % 4],
            Bounds::square(
                vec2(
                    (n % 12) as f32 * 150.3 - 830.0,
                    (n / 12) as f32 * 140.7 - 420.0,
                ),
                5.0 + n as f32 * 2.1,
            ),
        )
    };
    let (sprites, art) = (
        (0..84).map(sprite).collect::<Vec<_>>(),
        Assets::load(None).unwrap().art,
    );
    let [two, one] =
        [Masking::TwoPass, Masking::OnePass].map(|masking| rendered(&art, masking, &sprites));
    assert!(largest_difference(&two, &one) <= 1);
}

#[test]
#[ignore = "needs OpenGL"]
fn a_white_mask_and_a_black_picture_leave_no_box_and_no_line() {
    let clear = bullet_of(Bitmap::new(3, 5, vec![[0, 0, 0, 255]; 15]));
    for masking in [Masking::TwoPass, Masking::OnePass] {
        let picture = rendered(
            &clear,
            masking,
            &[(BULLET, Bounds::square(vec2(0.3, 0.7), 333.3))],
        );
        assert!(picture.pixels().all(|pixel| pixel.0 == BACKGROUND));
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn a_fine_pattern_is_averaged_when_drawn_small_and_sharp_at_its_own_size() {
    let stripe = |index: usize| {
        if index.is_multiple_of(4) {
            [200, 200, 200, 0]
        } else {
            [0; 4]
        }
    };
    let stripes = bullet_of(Bitmap::new(64, 64, (0..64 * 64).map(stripe).collect()));
    let sprites =
        [(0.0, 8.0), (100.0, 64.0)].map(|(x, side)| (BULLET, Bounds::square(vec2(x, 0.0), side)));
    for masking in [Masking::TwoPass, Masking::OnePass] {
        let picture = rendered(&stripes, masking, &sprites);
        let reds = |left: u32| [0, 1, 2, 3].map(|x| picture[(left + x, 540)][0]);
        assert_eq!(
            [reds(958), reds(1028)],
            [[50; 4], [200, 0, 0, 0]],
            "{masking:?}"
        );
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn down_to_half_its_size_a_sprite_is_filtered_linearly_as_the_original_is() {
    let art = Assets::load(None).unwrap().art;
    let mut linear = art.clone();
    linear
        .values_mut()
        .for_each(|it| it.filter = Filter::Linear);
    // The picture is 320 texels a side. The first size is the larger classic bonus's.
    for (size, is_linear) in [
        (vec2(200.0, 250.0), true),
        (vec2(220.0, 220.0), true),
        (vec2(160.0, 160.0), true),
        (vec2(156.0, 156.0), false),
    ] {
        let sprites = [(BONUS, Bounds::around(vec2(125.0, 350.0), size))];
        let [ours, original] = [&art, &linear].map(|art| rendered(art, Masking::TwoPass, &sprites));
        assert_eq!(ours == original, is_linear, "{size:?}");
    }
}

fn bullet_of(picture: Bitmap) -> Art {
    let mut art = Art::new();
    art::add_sprite(&mut art, BULLET, picture);
    art
}

#[test]
#[ignore = "needs OpenGL"]
fn a_disc_is_round_to_a_fifth_of_a_pixel_and_fades_over_one() {
    for radius in [3.3, 8.7, 22.0, 80.0] {
        let mut gl = Painter::new(Canvas::new((200, 200), 1.0));
        gl.disc(vec2(0.0, 0.0), radius, Colour::WHITE);
        let picture = offscreen(&Art::new(), |renderer| capture(&mut gl, renderer)).unwrap();
        for (x, y, pixel) in picture.enumerate_pixels() {
            let beyond = vec2(x as f32 - 99.5, y as f32 - 99.5).length() - radius;
            let expected = (1.0 - beyond).clamp(0.0, 1.0);
            let error = f32::from(pixel[0]) / 255.0 - expected;
            assert!((-0.21..0.01).contains(&error), "{radius}: {error}");
        }
    }
}
