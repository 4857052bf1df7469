//! The figure and the working of the `masking` lesson.

use std::ops::Range;

use crate::files::art::FIGHTER;
use crate::paint::Camera;
use crate::paper::{Number, Root};
use crate::teach::lessons::shared::numbers::Given;
use crate::teach::lessons::shared::setup::{Backdrop, Setup};
use crate::teach::lessons::shared::sheet::Sheet;
use crate::teach::practice::marking::Part;
use crate::view::block::{Block, span};
use crate::view::figure::Figure;
use crate::view::theme::DARK;
use crate::words::{fill, phrase};
use segitiga::draw::Factor::{DstColor, One, Zero};
use segitiga::draw::Sprite;
use segitiga::draw::{Colour, Factor, Texture};
use segitiga::math::{Bounds, Vec2, vec2};

pub const SPRITE: Sprite = FIGHTER[0];
const SPRITE_SIZE: f32 = 340.0;
/// The last tile, which has the handles. The others are copies of it, moved and scaled.
const TILE: Bounds = Bounds::new(vec2(-260.0, -220.0), vec2(260.0, 220.0));
const STRIPES: [Colour; 4] = [
    Colour::hex(0x285078),
    Colour::hex(0x4f9a94),
    Colour::hex(0xd9a441),
    Colour::hex(0x8a5a9e),
];

/// A texture, and the blend function that it is drawn with.
type Pass = (Texture, Factor, Factor);
const PASSES: [Pass; 2] = [(SPRITE.mask, DstColor, Zero), (SPRITE.picture, One, One)];

pub fn start(given: &Given) -> Setup {
    let ranges = [TILE.grow(-SPRITE_SIZE / 2.0), TILE.grow(-4.0)];
    let p = given.p().unwrap_or(vec2(78.0, -62.0));
    let mut setup = Setup::new([Vec2::ZERO, ranges[1].clamp(p)]);
    setup.ranges = ranges.into();
    setup.backdrop = |_| Backdrop::Picture;
    setup.also_show = vec![vec2(-820.0, -280.0), vec2(270.0, 680.0)];
    setup
}

fn stripe(index: usize) -> Bounds {
    let size = vec2(TILE.size().x / 8.0, TILE.size().y);
    Bounds::new(TILE.min, TILE.min + size).translate(vec2(size.x * index as f32, 0.0))
}

/// The formula at one pixel.
pub fn describe(sheet: &mut Sheet<'_>, setup: &Setup) {
    let Sheet { lang, theme, .. } = *sheet;
    let (sprite, p) = (
        Bounds::square(setup.points[0], SPRITE_SIZE),
        setup.points[1],
    );
    let Colour([red, green, blue, _]) = STRIPES[(0..8)
        .position(|index| stripe(index).contains(p))
        .unwrap_or(0)
        % 4];
    let behind = [red, green, blue].map(u16::from);
    // Outside the quad nothing is drawn, which is the same as a white mask and a black picture.
    let bitmap = sheet.sprite.filter(|_| sprite.contains(p));
    let [red, green, blue, mask] = bitmap.map_or([0, 0, 0, 255], |bitmap| {
        bitmap.texel_at((p - sprite.min) / SPRITE_SIZE)
    });
    let picture = [red, green, blue].map(u16::from);

    let first = behind.map(|level| (level * u16::from(mask) + 127) / 255);
    let sum = [0, 1, 2].map(|channel| first[channel] + picture[channel]);
    let second = sum.map(|level| level.min(255));
    let rgb = |[red, green, blue]: [u16; 3]| format!("({red}, {green}, {blue})");
    // Only a grey mask leaves anything to round.
    let first_sign = if mask == 0 || mask == 255 { '=' } else { '≈' };

    sheet.row(theme.quiet, lang.say(phrase("Red, green and blue at P")));
    let mut rows = vec![
        (
            format!("{} {}", lang.say(phrase("background")), rgb(behind)),
            behind,
        ),
        (
            format!(
                "× {} {}",
                lang.say(phrase("mask")),
                lang.number(f32::from(mask) / 255.0)
            ),
            [mask.into(); 3],
        ),
        (
            format!("{first_sign} {} {}", lang.say(phrase("pass 1")), rgb(first)),
            first,
        ),
        (
            format!("+ {} {}", lang.say(phrase("picture")), rgb(picture)),
            picture,
        ),
        (
            format!("= {} {}", lang.say(phrase("pass 2")), rgb(sum)),
            second,
        ),
    ];
    if sum != second {
        rows.push((
            fill!(
                lang,
                "clamped to 255 at most: {colour}",
                colour = rgb(second)
            ),
            second,
        ));
    }
    for (text, [red, green, blue]) in rows {
        let colour = Colour([red as u8, green as u8, blue as u8, 255]);
        sheet
            .working
            .push(Block::Swatch(span(theme.text, text), colour));
    }
    sheet.conclude(
        true,
        fill!(lang, "the pixel at P is {colour}", colour = rgb(second)),
    );
    sheet.meets = [
        bitmap.is_some() && second == behind,
        mask == 255 && second != behind,
        false,
    ];
}

pub fn draw(figure: &mut Figure<'_>, setup: &Setup) {
    draw_tiles(figure, setup, 0..5);
}

fn draw_tiles(figure: &mut Figure<'_>, setup: &Setup, which: Range<usize>) {
    // Only the whole figure speaks of P and of the OpenGL calls.
    let is_whole = which == (0..5);
    let (lang, theme) = (figure.lang, figure.theme);
    let sprite = Bounds::square(setup.points[0], SPRITE_SIZE);
    let [background, mask, picture, first, second] = [
        phrase("background"),
        phrase("mask"),
        phrase("picture"),
        phrase("pass 1"),
        phrase("pass 2"),
    ]
    .map(|name| lang.say(name));
    let tiles: [(Vec2, f32, String, &str, &[Pass]); 5] = [
        (vec2(-644.0, 460.0), 0.64, background.into(), "", &[]),
        (
            vec2(-275.0, 460.0),
            0.64,
            mask.into(),
            "",
            &[(SPRITE.mask, One, Zero)],
        ),
        (
            vec2(94.0, 460.0),
            0.64,
            picture.into(),
            "",
            &[(SPRITE.picture, One, Zero)],
        ),
        (
            vec2(-550.0, 0.0),
            1.0,
            format!("{first}: × {mask}"),
            "BlendFunc(DstColor, Zero)",
            &PASSES[..1],
        ),
        (
            Vec2::ZERO,
            1.0,
            format!("{second}: + {picture}"),
            "BlendFunc(One, One)",
            &PASSES,
        ),
    ];
    for (centre, scale, caption, call, passes) in tiles[which].iter().cloned() {
        let anchor = figure.camera.to_canvas(centre);
        let camera = Camera {
            focus: Vec2::ZERO,
            anchor,
            scale: figure.camera.scale * scale,
        };
        let gl = &mut *figure.gl;
        gl.set_camera(camera);
        // The mask and the picture are shown as they are, with nothing behind them.
        if passes.first().is_none_or(|&pass| pass == PASSES[0]) {
            for index in 0..8 {
                gl.fill(stripe(index), STRIPES[index % 4]);
            }
        }
        gl.enable_blend();
        for &(texture, source, destination) in passes {
            gl.blend_func(source, destination);
            gl.textured_quad(texture, sprite.corners(), Colour::WHITE);
        }
        gl.line_loop(TILE.corners(), theme.rule);
        gl.set_camera(Camera::IDENTITY);
        if is_whole {
            gl.ring(camera.to_canvas(setup.points[1]), 6.7, 5.3, DARK.paper);
            gl.ring(camera.to_canvas(setup.points[1]), 6.7, 2.7, DARK.magenta);
        }

        let width = TILE.size().x * camera.scale;
        let (bold, plain) = (figure.style(theme.text).bold(), figure.style(theme.quiet));
        for (y, side, style, text) in [
            (TILE.max.y, 1.0, bold, caption.as_str()),
            (TILE.min.y, -1.0, plain, if is_whole { call } else { "" }),
        ] {
            let style = style.fitted(text, width);
            let at =
                camera.to_canvas(vec2(0.0, y)) + vec2(0.0, side * f32::from(style.size) * 0.65);
            if !text.is_empty() {
                let taken = figure.gl.label(at, style, text);
                figure.keep_clear(taken);
            }
        }
    }
}

// The steps.

pub fn ingredients(figure: &mut Figure<'_>, setup: &Setup) {
    draw_tiles(figure, setup, 0..3);
}

pub fn both_passes(figure: &mut Figure<'_>, setup: &Setup) {
    draw_tiles(figure, setup, 3..5);
}

pub fn round_the_ship(_: &Setup, _: &[Option<Root>]) -> Vec<Part> {
    let (background, mask, picture) = (120, 1, 0);
    vec![Part::new(
        phrase("pass 2"),
        &Number::from(background * mask + picture),
    )]
}
