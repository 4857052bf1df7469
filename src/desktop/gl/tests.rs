mod swarm;

use image::RgbImage;

use super::{offscreen, photograph};
use crate::desktop::assets::Assets;
use crate::draw::Sprite;
use crate::draw::{Art, Bitmap, Canvas, Colour, Immediate, Mode, Texture, Upload};
use crate::files::art;
use crate::files::art::{BONUS, BONUS_HIT, BULLET, FIGHTER};
use crate::gl::Error;
use crate::math::{Bounds, vec2};
use crate::view::masking::Masking;

const BACKGROUND: [u8; 3] = [40, 80, 120];
/// At this size a canvas unit is a pixel.
const SIZE: (u32, u32) = (1920, 1080);

fn rendered(art: &Art, masking: Masking, sprites: &[(Sprite, Bounds)]) -> RgbImage {
    let mut gl = Immediate::new(Canvas::new(SIZE, 1.0));
    gl.fill(gl.scissor, Colour::hex(0x285078));
    sprites
        .iter()
        .for_each(|&(sprite, quad)| masking.draw(&mut gl, sprite, quad.corners()));
    photograph(
        offscreen(art, |renderer| Ok(renderer.capture(&mut gl)))
            .unwrap()
            .unwrap(),
    )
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
    linear.values_mut().for_each(|it| it.has_mipmaps = false);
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

#[test]
#[ignore = "needs OpenGL"]
fn a_callers_own_texture_stands_upright_in_the_box_that_ortho_shows() {
    let [red, green, blue, black] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [0; 3]];
    let top_row_first = [red, green, blue, blue].map(|[r, g, b]| [r, g, b, 255]);
    let mut gl = Immediate::default();
    let frame = offscreen(&Art::new(), |renderer| {
        for (width, bytes) in [(2, &[0; 12][..]), (0, &[]), (u32::MAX, &[0; 4])] {
            let refused = renderer.create_texture(width, width, bytes);
            assert!(matches!(refused, Err(Error::NotRgba { .. })));
        }
        let too_wide = renderer.create_texture(100_000, 1, &vec![0; 400_000]);
        assert!(matches!(too_wide, Err(Error::TooLarge { .. })));

        let texture = renderer.create_texture(2, 2, top_row_first.as_flattened())?;
        renderer.create_texture(1, 1, &[9; 4])?;
        gl.clear(200, 100);
        gl.ortho(vec2(0.0, 0.0), vec2(10.0, 10.0));
        let quad = Bounds::square(vec2(5.0, 5.0), 10.0);
        gl.textured_quad(texture, quad.corners(), Colour::WHITE);
        // Two vertices too many must not spoil the next shape.
        let mut stray = gl.begin(Mode::Triangles);
        stray.vertex(vec2(0.0, 0.0)).vertex(vec2(9.0, 9.0));
        stray.end();
        assert_eq!(gl.list.vertices.len(), 6);
        Ok(renderer.capture(&mut gl)?)
    });
    let picture = photograph(frame.unwrap());
    let pixels = [(55, 5), (145, 5), (55, 95), (45, 50), (155, 50)].map(|at| picture[at].0);
    assert_eq!(pixels, [red, green, blue, black, black]);
    assert_eq!(gl.unproject(60.0, 20.0), vec2(1.0, 8.0));
}

fn bullet_of(picture: Bitmap) -> Art {
    let mut art = Art::new();
    art::add_sprite(&mut art, BULLET, picture);
    art
}

#[test]
#[ignore = "needs OpenGL"]
fn a_missing_texture_is_named_and_a_debug_build_reports_opengls_errors() {
    let drawn =
        |gl: &mut Immediate| offscreen(&Art::new(), |renderer| Ok(renderer.capture(gl))).unwrap();
    let mut gl = Immediate::new(Canvas::new((8, 8), 1.0));
    Masking::TwoPass.draw(&mut gl, BULLET, [vec2(0.0, 0.0); 4]);
    assert_eq!(drawn(&mut gl), Err(Error::UnknownTexture(BULLET.mask)));

    let mut gl = Immediate::new(Canvas::new((8, 8), 1.0));
    let past_the_edge = Upload {
        texture: Texture::WHITE,
        at: Some((5, 5)),
        bitmap: Bitmap::filled(1, 1, [0; 4]),
    };
    gl.list.uploads.push(past_the_edge);
    assert_eq!(drawn(&mut gl).is_err(), cfg!(debug_assertions));
}
