use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageFormat, Rgb, RgbImage, RgbaImage};

use super::*;
use crate::files::art::{BACKGROUND, BONUS, BONUS_HIT, BULLET, FIGHTER};

static HIT: &[u8] = segitiga::assets::HIT_SOUND;

/// Loads a folder of these files, and returns the assets and the notices, one on each line.
fn load(files: &[(&str, Vec<u8>)]) -> Result<(Assets, String), String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut notices = Vec::new();
    let assets =
        Assets::read(Some(folder.path()), &mut notices).map_err(|refusal| refusal.to_string())?;
    Ok((assets, notices.join("\n")))
}

fn png(image: RgbImage) -> Vec<u8> {
    encoded(image, ImageFormat::Png)
}

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// A BMP one pixel wide and two high. A negative `height` stores the top row first.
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
            ("bonus.bmp", bmp(24, 2, &[], [0, 100, 200, 0, 0, 0, 0, 0])),
            ("bonus_mask.bmp", one_bit_mask.clone()),
        ],
        vec![
            ("BONUS.BMP", bmp(32, -2, &[], [0, 0, 0, 0, 0, 100, 200, 0])),
            ("bonus_mask.png", grey_mask),
        ],
        vec![
            (
                "bonus.bmp",
                bmp(
                    8,
                    2,
                    &[0, 0, 0, 0, 0, 100, 200, 0],
                    [1, 0, 0, 0, 0, 0, 0, 0],
                ),
            ),
            ("bonus-mask.bmp", one_bit_mask),
        ],
        vec![("bonus.png", encoded(with_alpha.clone(), ImageFormat::Png))],
        vec![(
            "bonus.png.png",
            encoded(with_alpha.clone(), ImageFormat::Png),
        )],
        vec![("bonus.gif", encoded(with_alpha.clone(), ImageFormat::Gif))],
        vec![("bonus.webp", encoded(with_alpha.clone(), ImageFormat::WebP))],
        vec![("bonus.bmp", encoded(with_alpha, ImageFormat::Bmp))],
    ] {
        assert_eq!(
            load(&files).unwrap().0.art[&BONUS.picture].texels,
            [[200, 100, 0, 0], [0, 0, 0, 255]]
        );
    }
}

#[test]
fn a_photograph_is_turned_upright_and_every_unused_file_is_named() {
    let jpeg = encoded(
        RgbImage::from_pixel(16, 8, Rgb([200, 100, 0])),
        ImageFormat::Jpeg,
    );
    // An Exif segment whose one entry says to turn the picture a quarter clockwise.
    let exif =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let (assets, notices) = load(&[
        ("Background.JPEG", [&jpeg[..2], exif, &jpeg[2..]].concat()),
        ("hit.wav", HIT.to_vec()),
        ("hit.mp3", Vec::new()),
        ("fire.m4a", Vec::new()),
        ("Thumbs.db", Vec::new()),
    ])
    .unwrap();
    let background = &assets.art[&BACKGROUND];
    assert_eq!((background.width, background.height), (8, 16));
    assert!(background.texels[0][0].abs_diff(200) < 4);
    assert!(notices.contains(": fire.m4a, hit.mp3. "), "{notices}");
}

#[test]
fn a_tall_fighter_keeps_its_shape() {
    let tall = |height| png(RgbImage::from_pixel(1, height, Rgb([9, 9, 9])));
    let (assets, notices) = load(&[("fighter.png", tall(3))]).unwrap();
    let row = [[0, 0, 0, 255], [9, 9, 9, 0], [0, 0, 0, 255]];
    assert_eq!(assets.art[&FIGHTER[3].picture].texels, row.repeat(3));
    assert!(notices.contains("solid block"), "{notices}");

    let (assets, _) = load(&[("fighter.png", tall(8_192))]).unwrap();
    assert_eq!(assets.art[&FIGHTER[0].picture].width, 1_024);
}

#[test]
fn a_likely_mistake_in_a_mask_is_drawn_by_the_formula_and_named() {
    let (black, white, magenta, orange) = ([0; 3], [255; 3], [255, 0, 255], [200, 100, 0]);
    let pair = |round: [u8; 3], sprite: [u8; 3]| {
        png(RgbImage::from_raw(2, 1, [round, sprite].concat()).unwrap())
    };
    for (surround, mask, corner, words) in [
        (black, pair(white, black), [0, 0, 0, 255], None),
        (
            magenta,
            pair(white, black),
            [255, 0, 255, 255],
            Some("paint it black"),
        ),
        (black, pair(black, white), [0, 0, 0, 0], Some("inverted")),
    ] {
        let files = [
            ("bonus.png", pair(surround, orange)),
            ("bonus_mask.png", mask),
        ];
        let (assets, notices) = load(&files).unwrap();
        assert_eq!(assets.art[&BONUS.picture].texels[0], corner);
        match words {
            Some(words) => assert!(notices.contains(words), "{notices}"),
            None => assert_eq!(notices, ""),
        }
    }
}

/// A mono WAV of 8,000 samples a second. `claimed` is the length that the header gives.
fn wav(format: u32, bits: u32, claimed: u32, data: &[u8]) -> Vec<u8> {
    let header = [
        16,
        format | 1 << 16,
        8_000,
        1_000 * bits,
        (bits / 8) | bits << 16,
    ];
    let header = header.map(u32::to_le_bytes).concat();
    let total = claimed.saturating_add(36).to_le_bytes();
    let claimed = claimed.to_le_bytes();
    [
        &b"RIFF"[..],
        &total,
        b"WAVEfmt ",
        &header,
        b"data",
        &claimed,
        data,
    ]
    .concat()
}

#[test]
fn sounds_as_programs_save_them_give_the_same_tone() {
    // A quarter of a second of 400 Hz at half volume, as in the three files.
    let tone = (0..2_000).map(|at| 0.5 * (f64::from(at) / 20.0 * std::f64::consts::TAU).sin());
    let doubles = Vec::from_iter(tone.clone().flat_map(f64::to_le_bytes));
    let shorts = Vec::from_iter(tone.flat_map(|level| ((level * 32_768.0) as i16).to_le_bytes()));
    for (name, bytes) in [
        ("fire.wav", wav(1, 16, 4_000, &shorts)),
        // A program that writes to a pipe cannot know the length, and claims the most that it can.
        ("fire.wav", wav(1, 16, u32::MAX, &shorts)),
        ("fire.wav", wav(3, 64, 16_000, &doubles)),
        (
            "fire.mp3",
            include_bytes!("../../../tests/data/tone.mp3").to_vec(),
        ),
        (
            "fire.ogg",
            include_bytes!("../../../tests/data/tone.ogg").to_vec(),
        ),
        (
            "fire.flac",
            include_bytes!("../../../tests/data/tone.flac").to_vec(),
        ),
    ] {
        let [fire, _] = load(&[(name, bytes)]).unwrap().0.sounds;
        assert!(format!("{fire:?}").contains("sample_rate: 8000"));
        // The mean square of such a tone is 1/8.
        let energy: f32 = fire.samples().map(|level| level * level).sum();
        assert!((energy - 250.0).abs() < 30.0, "{name}: {energy}");
    }
}

#[test]
fn a_bad_file_is_refused_by_name() {
    let black = |width, height| png(RgbImage::new(width, height));
    let with_rate = |rate: u32| [&HIT[..24], &rate.to_le_bytes(), &HIT[28..]].concat();
    for (name, bytes, words) in [
        ("bonus_mask.png", black(5, 6), "bonus_mask.png, is 5 x 6"),
        (
            "background.png",
            black(8_193, 1),
            "background.png is past the limit of 8,192",
        ),
        (
            "background.png",
            black(50, 50)[..60].to_vec(),
            "background.png is not a readable",
        ),
        ("hit.wav", b"RIFF".to_vec(), "hit.wav is not a readable"),
        ("hit.wav", HIT[..44].to_vec(), "cut short"),
        ("hit.wav", with_rate(0), "sample rate"),
        ("hit.wav", with_rate(5), "sample rate"),
        ("hit.wav", wav(1, 8, 240_001, &[128; 240_001]), "30 seconds"),
        (
            "ship.png",
            black(1, 1),
            "has no file that replaces anything",
        ),
    ] {
        let message = load(&[(name, bytes)]).err().unwrap();
        assert!(message.contains(words), "{message}, not {words}");
    }
}
