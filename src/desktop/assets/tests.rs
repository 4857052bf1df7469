use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageFormat, RgbImage, RgbaImage};
use rodio::Source;

use super::*;
use crate::view::sprite::{BONUS, BONUS_HIT, BULLET, FIGHTER};

const HIT: &[u8] = include_bytes!("../../../assets/hit.wav");

fn load(files: &[(&str, Vec<u8>)]) -> Result<Assets, Failure> {
    let folder = tempfile::tempdir().unwrap();
    files
        .iter()
        .for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    Assets::load(Some(folder.path()))
}

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// One pixel wide and two high. A negative `height` stores the top row first.
fn bmp(bits: u16, height: i32, palette: &[u8], rows: [u8; 8]) -> Vec<u8> {
    let start = 54 + palette.len() as u32;
    let words = [
        start + 8,
        0,
        start,
        40,
        1,
        height as u32,
        1 | u32::from(bits) << 16,
        0,
        8,
        0,
        0,
        palette.len() as u32 / 4,
        0,
    ];
    [
        b"BM",
        &words.map(u32::to_le_bytes).concat()[..],
        palette,
        &rows,
    ]
    .concat()
}

#[test]
fn the_built_in_masks_are_pure_black_and_white_and_the_engine_flickers() {
    let art = Assets::load(None).unwrap().art;
    for sprite in [BULLET, BONUS, BONUS_HIT].iter().chain(&FIGHTER) {
        let bitmap = &art[&sprite.picture];
        assert_eq!(art[&sprite.mask].texels.len(), bitmap.texels.len());
        assert!(
            bitmap
                .texels
                .iter()
                .all(|texel| matches!(texel[3], 0 | 255))
        );
        assert_eq!(
            bitmap.texels[bitmap.texels.len() - bitmap.width as usize],
            [0, 0, 0, 255]
        );
    }
    assert!(
        FIGHTER
            .map(|frame| &art[&frame.picture])
            .array_windows()
            .all(|[frame, next]| frame != next)
    );
}

#[test]
fn pictures_as_editors_save_them_give_the_same_sprite() {
    // Orange below, and clear above.
    let one_bit_mask = bmp(
        1,
        2,
        &[0, 0, 0, 0, 255, 255, 255, 0],
        [0, 0, 0, 0, 0x80, 0, 0, 0],
    );
    let grey_mask = encoded(
        GrayImage::from_raw(1, 2, vec![255, 0]).unwrap(),
        ImageFormat::Png,
    );
    let with_alpha = RgbaImage::from_raw(1, 2, vec![9, 9, 9, 0, 200, 100, 0, 255]).unwrap();
    for files in [
        vec![
            ("bullet.bmp", bmp(24, 2, &[], [0, 100, 200, 0, 0, 0, 0, 0])),
            ("bullet_mask.bmp", one_bit_mask.clone()),
        ],
        vec![
            ("BULLET.BMP", bmp(32, -2, &[], [0, 0, 0, 0, 0, 100, 200, 0])),
            ("bullet_mask.png", grey_mask),
        ],
        vec![
            (
                "bullet.bmp",
                bmp(
                    8,
                    2,
                    &[0, 0, 0, 0, 0, 100, 200, 0],
                    [1, 0, 0, 0, 0, 0, 0, 0],
                ),
            ),
            ("bullet-mask.bmp", one_bit_mask),
        ],
        vec![("bullet.png", encoded(with_alpha.clone(), ImageFormat::Png))],
        vec![("bullet.bmp", encoded(with_alpha, ImageFormat::Bmp))],
    ] {
        assert_eq!(
            load(&files).unwrap().art[&BULLET.picture].texels,
            [[200, 100, 0, 0], [0, 0, 0, 255]]
        );
    }
}

#[test]
fn a_sound_is_replaced_by_name() {
    let [fire, hit] = load(&[("fire.wav", HIT.to_vec())]).unwrap().sounds;
    assert_eq!(fire.total_duration(), hit.total_duration());
}

#[test]
fn a_bad_file_is_refused_by_name() {
    let black = |width, height| encoded(RgbImage::new(width, height), ImageFormat::Png);
    let no_rate = [&HIT[..24], &[0; 8], &HIT[32..]].concat();
    for (files, words) in [
        (
            vec![("bonus.png", black(5, 5))],
            "bonus.png is 5 x 5, but its mask, the built-in bonus_mask.bmp",
        ),
        (
            vec![("bonus.png", black(5, 5)), ("bonus_mask.png", black(5, 6))],
            "bonus_mask.png, is 5 x 6",
        ),
        (
            vec![("background.png", black(8_193, 1))],
            "background.png is past the limit of 8,192",
        ),
        (
            vec![("background.png", black(50, 50)[..60].to_vec())],
            "background.png is not a readable",
        ),
        (
            vec![
                ("background.png", black(1, 1)),
                ("background.bmp", Vec::new()),
            ],
            "both replace",
        ),
        (
            vec![("hit.wav", b"RIFF".to_vec())],
            "hit.wav is not a readable",
        ),
        (vec![("hit.wav", HIT[..999].to_vec())], "cut short"),
        (vec![("hit.wav", no_rate)], "sample rate"),
        (
            vec![("ship.png", black(1, 1))],
            "has no file that replaces anything",
        ),
    ] {
        match load(&files).err() {
            Some(Failure::Input(message)) if message.contains(words) => {}
            other => panic!("{other:?}, not {words}"),
        }
    }
}
