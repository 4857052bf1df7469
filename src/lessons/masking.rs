//! The two passes of a masked sprite, drawn by the real blending.

use super::page::Page;
use super::{Given, Lesson, Setup};
use crate::draw::{Align, Colour, Factor, Immediate, Mode, Style};
use crate::math::{Bounds, Vec2, vec2};
use crate::view::sprite::{FIGHTER, Sprite};
use crate::view::theme::{MAGENTA, PAPER, QUIET, RULE, TEXT};
use crate::words::{Phrase, phrase};

pub const LESSON: Lesson = Lesson {
    name: "masking",
    tab: phrase("Masking", "Masking"),
    title: phrase("A sprite in two passes", "Sprite dalam dua tahap"),
    about: phrase(
        "A BMP has no transparency, so the original draws twice. Multiplying by the mask cuts a black hole, because black is 0 and white is 1. Adding the picture fills the hole, and its black surround adds nothing.",
        "BMP tidak punya transparansi, jadi program asli menggambar dua kali. Perkalian dengan mask membuat lubang hitam, karena hitam bernilai 0 dan putih 1. Penambahan gambar lalu mengisi lubang itu.",
    ),
    try_this: phrase(
        "Drag P onto the wing, the flame and the empty corner. Why can you see through the flame? Dragging S moves the sprite.",
        "Seret P ke sayap, ke api, lalu ke pojok yang kosong. Mengapa apinya tembus pandang? Seret S untuk menggeser sprite.",
    ),
    handles: &["S", "P"],
    start,
    draw,
};

const BACKGROUND: Phrase = phrase("background", "latar");
const MASK: Phrase = phrase("mask", "mask");
const PICTURE: Phrase = phrase("picture", "gambar");
const FIRST_PASS: Phrase = phrase("pass 1", "tahap 1");
const SECOND_PASS: Phrase = phrase("pass 2", "tahap 2");
const AT_P: Phrase = phrase("Red, green and blue at P", "Merah, hijau, dan biru di P");

const SPRITE: Sprite = FIGHTER[0];
const SPRITE_SIZE: f32 = 340.0;
const TILE: Bounds = Bounds::new(vec2(-260.0, -220.0), vec2(260.0, 220.0));
/// The centres of the two large tiles, which have the handles.
const RESULTS: [Vec2; 2] = [vec2(-650.0, -200.0), vec2(-100.0, -200.0)];
const STRIPES: [Colour; 4] = [
    Colour::hex(0x285078),
    Colour::hex(0x4f9a94),
    Colour::hex(0xd9a441),
    Colour::hex(0x8a5a9e),
];

fn start(given: Given) -> Setup {
    let mut points = [
        RESULTS[0],
        RESULTS[1] + given.point.unwrap_or(vec2(78.0, -62.0)),
    ];
    keep_in_tiles(&[], &mut points);
    Setup {
        constrain: keep_in_tiles,
        has_grid: false,
        ..Setup::new(points)
    }
}

fn keep_in_tiles(_: &[Vec2], points: &mut [Vec2]) {
    points[0] = TILE
        .grow(-SPRITE_SIZE / 2.0)
        .translate(RESULTS[0])
        .clamp(points[0]);
    points[1] = TILE.grow(-4.0).translate(RESULTS[1]).clamp(points[1]);
}

fn draw(page: &mut Page<'_>, setup: &Setup) {
    let lang = page.lang;
    let (sprite, probe) = (
        Bounds::square(setup.points[0] - RESULTS[0], SPRITE_SIZE),
        setup.points[1] - RESULTS[1],
    );
    let passes = [(SPRITE.mask, MULTIPLY), (SPRITE.picture, ADD)];
    let [background, mask, picture, first, second] =
        [BACKGROUND, MASK, PICTURE, FIRST_PASS, SECOND_PASS].map(|name| lang.say(name));
    let tiles = [
        (
            vec2(-744.0, 276.0),
            0.64,
            background.to_owned(),
            &passes[..0],
        ),
        (
            vec2(-375.0, 276.0),
            0.64,
            mask.to_owned(),
            &[(SPRITE.mask, REPLACE)],
        ),
        (
            vec2(-6.0, 276.0),
            0.64,
            picture.to_owned(),
            &[(SPRITE.picture, REPLACE)],
        ),
        (
            RESULTS[0],
            1.0,
            format!("{first}: {background} × {mask}"),
            &passes[..1],
        ),
        (RESULTS[1], 1.0, format!("{second}: + {picture}"), &passes),
    ];
    for (centre, scale, caption, passes) in tiles {
        let (list, place) = (&mut *page.figure.list, |point: Vec2| centre + point * scale);
        if passes.first().is_none_or(|pass| pass.1 != REPLACE) {
            (0..8).for_each(|index| {
                list.polygon(stripe(index).corners().map(place), STRIPES[index % 4])
            });
        }
        for &(texture, blend) in passes {
            set_blend(list, blend);
            list.textured_quad(texture, sprite.corners().map(place), Colour::WHITE);
        }
        list.line_loop(TILE.corners().map(place), RULE);
        list.ring(place(probe), 10.0, 8.0, PAPER);
        list.ring(place(probe), 10.0, 4.0, MAGENTA);
        let caption = list.text(
            place(vec2(0.0, TILE.max.y)) + vec2(0.0, 26.0),
            Align::Centre,
            Style::new(33, TEXT).bold(),
            caption,
        );
        page.figure.keep_clear(caption);
    }
    for (centre, call) in RESULTS
        .into_iter()
        .zip(["BlendFunc(DstColor, Zero)", "BlendFunc(One, One)"])
    {
        let call = page.figure.list.text(
            centre + vec2(0.0, TILE.min.y - 26.0),
            Align::Centre,
            Style::new(28, QUIET),
            call,
        );
        page.figure.keep_clear(call);
    }
    draw_sum(
        page,
        sprite,
        probe,
        [background, mask, first, picture, second],
    );
}

fn stripe(index: usize) -> Bounds {
    let size = vec2(TILE.size().x / 8.0, TILE.size().y);
    Bounds::new(TILE.min, TILE.min + size).translate(vec2(size.x * index as f32, 0.0))
}

/// The formula at one pixel. Beside each line is a swatch, made by the same blending.
fn draw_sum(page: &mut Page<'_>, sprite: Bounds, probe: Vec2, names: [&str; 5]) {
    let behind = STRIPES[(0..8)
        .position(|index| stripe(index).contains(probe))
        .unwrap_or(0)
        % 4];
    // Outside the quad nothing is drawn, which is the same as a white mask and a black picture.
    let texel = sprite
        .contains(probe)
        .then(|| page.bitmaps[&SPRITE.picture].texel_at((probe - sprite.min) / SPRITE_SIZE));
    let picture = texel.map_or([0, 0, 0, 255], |(texel, _)| texel);
    let mask = f32::from(picture[3]) / 255.0;
    let first = behind
        .0
        .map(|channel| (f32::from(channel) * mask).round() as u8);
    let second = [0, 1, 2, 3].map(|channel| first[channel].saturating_add(picture[channel]));
    let rgb = |[red, green, blue, _]: [u8; 4]| format!("({red}, {green}, {blue})");

    let passes = [(SPRITE.mask, MULTIPLY), (SPRITE.picture, ADD)];
    let rows = [
        ("", rgb(behind.0), behind, &passes[..0]),
        (
            "× ",
            page.lang.number(mask).to_string(),
            Colour::WHITE,
            &passes[..1],
        ),
        ("= ", rgb(first), behind, &passes[..1]),
        ("+ ", rgb(picture), Colour::hex(0), &passes[1..]),
        ("= ", rgb(second), behind, &passes[..]),
    ];
    page.row(QUIET, page.lang.say(AT_P));
    for ((sign, value, ground, passes), name) in rows.into_iter().zip(names) {
        let (row, style) = (
            page.space(67.0),
            Style {
                bold: sign == "= ",
                ..Style::new(36, TEXT)
            },
        );
        let (list, level) = (&mut *page.figure.list, row.centre().y);
        let swatch = Bounds::around(vec2(row.max.x - 50.0, level), vec2(96.0, 48.0));
        list.text(
            vec2(row.min.x, level),
            Align::Left,
            style,
            format!("{sign}{name}"),
        );
        list.text(vec2(row.min.x + 250.0, level), Align::Left, style, value);
        list.fill(swatch, ground);
        for (&(texture, blend), (_, at)) in passes.iter().zip(texel.into_iter().cycle()) {
            set_blend(list, blend);
            list.bind_texture(texture);
            let mut quad = list.begin(Mode::Quads);
            quad.tex_coord(at.x, at.y);
            swatch
                .corners()
                .into_iter()
                .for_each(|corner| _ = quad.vertex(corner));
            quad.end();
        }
        list.line_loop(swatch.corners(), QUIET);
    }
}

const MULTIPLY: (Factor, Factor) = (Factor::DstColor, Factor::Zero);
const ADD: (Factor, Factor) = (Factor::One, Factor::One);
const REPLACE: (Factor, Factor) = (Factor::One, Factor::Zero);

fn set_blend(gl: &mut Immediate, (source, destination): (Factor, Factor)) {
    gl.enable_blend();
    gl.blend_func(source, destination);
}
