use image::RgbImage;

use super::offscreen;
use crate::desktop::assets::Assets;
use crate::draw::{Bitmap, CANVAS, Colour, DrawList, Viewport};
use crate::math::{Quad, vec2};
use crate::view::sprite::{Masking, Sprite};

const BACKGROUND: [u8; 3] = [40, 80, 120];
/// At this size a canvas unit is a pixel.
const SIZE: (u32, u32) = (1920, 1080);

fn rendered(bitmaps: &[Bitmap], masking: Masking, sprites: &[(Sprite, Quad)]) -> RgbImage {
    let mut list = DrawList::new(Viewport::letterbox(SIZE.0, SIZE.1));
    list.fill(CANVAS, Colour::hex(0x285078));
    sprites
        .iter()
        .for_each(|&(sprite, quad)| masking.draw(&mut list, sprite, quad.corners()));
    offscreen(bitmaps, |renderer| renderer.capture(&list, SIZE)).unwrap()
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
        image::open(format!("{}/assets/{name}.bmp", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
            .into_rgb8()
    };
    let mut expected = RgbImage::from_pixel(SIZE.0, SIZE.1, BACKGROUND.into());
    let mut sprites = Vec::new();
    for (sprite, name, left, top) in [
        (Sprite::Bonus, "bonus", 100, 100),
        (Sprite::Fighter(0), "fighter", 170, 150),
        (Sprite::Fighter(0), "fighter", 200, 170),
        (Sprite::Bullet, "bullet", 290, 260),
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
            Quad::new(corner, corner + vec2(side as f32, side as f32)),
        ));
    }
    let bitmaps = Assets::load(None).unwrap().bitmaps;
    for masking in [Masking::TwoPass, Masking::OnePass] {
        assert_eq!(
            largest_difference(&rendered(&bitmaps, masking, &sprites), &expected),
            0,
            "{masking:?}"
        );
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn one_pass_is_within_1_of_two_passes_at_any_place_and_size() {
    let kinds = [
        Sprite::Bullet,
        Sprite::Bonus,
        Sprite::BonusHit,
        Sprite::Fighter(1),
    ];
    let sprite = |n: usize| {
        (
            kinds[n % 4],
            Quad::square(
                vec2(
                    (n % 12) as f32 * 150.3 - 830.0,
                    (n / 12) as f32 * 140.7 - 420.0,
                ),
                5.0 + n as f32 * 2.1,
            ),
        )
    };
    let (sprites, bitmaps) = (
        (0..84).map(sprite).collect::<Vec<_>>(),
        Assets::load(None).unwrap().bitmaps,
    );
    let [two, one] =
        [Masking::TwoPass, Masking::OnePass].map(|masking| rendered(&bitmaps, masking, &sprites));
    assert!(largest_difference(&two, &one) <= 1);
}

#[test]
#[ignore = "needs OpenGL"]
fn a_white_mask_and_a_black_picture_leave_no_box_and_no_line() {
    let clear = vec![
        Bitmap {
            width: 3,
            height: 5,
            texels: vec![[0, 0, 0, 255]; 15]
        };
        2
    ];
    for masking in [Masking::TwoPass, Masking::OnePass] {
        let picture = rendered(
            &clear,
            masking,
            &[(Sprite::Bullet, Quad::square(vec2(0.3, 0.7), 333.3))],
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
    let stripes = vec![
        Bitmap {
            width: 64,
            height: 64,
            texels: (0..64 * 64).map(stripe).collect()
        };
        2
    ];
    let sprites = [(0.0, 8.0), (100.0, 64.0)]
        .map(|(x, side)| (Sprite::Bullet, Quad::square(vec2(x, 0.0), side)));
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
