//! Textures, their filters and their files.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use segitiga::draw::{Colour, Factor, Immediate, Mode, Texture, draw_masked};
use segitiga::gl::{Error, Filter, Renderer};
use segitiga::math::{Bounds, vec2};

use crate::{Picture, block, drawn, shape, with_renderer};

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const BLACK: [u8; 4] = [0, 0, 0, 255];

/// Draws a whole texture, blended over white, on a square in the lower left corner.
fn square(renderer: &mut Renderer, texture: Texture, side: f32) -> Picture {
    drawn(renderer, |gl| {
        gl.clear_colour(Colour::WHITE);
        gl.enable_blend();
        gl.blend_func(Factor::SrcAlpha, Factor::OneMinusSrcAlpha);
        gl.bind_texture(texture);
        let mut quad = gl.begin(Mode::Quads);
        for corner in Bounds::square(vec2(0.5, 0.5), 1.0).corners() {
            quad.tex_coord(corner.x, corner.y).vertex(corner * side);
        }
        quad.end();
    })
}

fn file(picture: RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
#[ignore = "needs OpenGL"]
fn a_texture_stands_upright_in_the_box_that_ortho_shows() {
    with_renderer(|renderer| {
        let texture = renderer
            .create_texture(2, 2, [RED, GREEN, BLUE, BLUE].as_flattened())
            .unwrap();
        let picture = drawn(renderer, |gl| {
            gl.ortho(vec2(0.0, 0.0), vec2(1.0, 1.0));
            gl.bind_texture(texture);
            let mut quad = gl.begin(Mode::Quads);
            for corner in Bounds::square(vec2(0.5, 0.5), 1.0).corners() {
                quad.tex_coord(corner.x, corner.y).vertex(corner);
            }
            quad.end();
        });
        let pixels =
            [(80, 470), (559, 470), (80, 5), (79, 240), (560, 240)].map(|at| picture.at(at));
        assert_eq!(pixels, [RED, GREEN, BLUE, BLACK, BLACK]);
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn a_named_texture_can_be_changed_in_part_and_drawn_as_a_clipped_point_sprite() {
    const TEXTURE: Texture = Texture::named("flag");
    with_renderer(|renderer| {
        renderer
            .tex_image(TEXTURE, (2, 2), [RED; 4].as_flattened(), Filter::Linear)
            .unwrap();
        renderer
            .tex_sub_image(TEXTURE, (1, 0), (1, 1), &GREEN)
            .unwrap();
        let picture = drawn(renderer, |gl| {
            gl.bind_texture(TEXTURE);
            gl.scissor(Some(Bounds::new(vec2(0.0, 0.0), vec2(640.0, 105.0))));
            gl.point_sprites(20.0, [vec2(100.0, 100.0)]);
        });
        assert_eq!(picture.lit(), block(90..110, 90..105).collect());
        assert_eq!([picture.at((91, 91)), picture.at((108, 91))], [RED, GREEN]);
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn a_texture_is_linear_until_another_filter_is_asked_for() {
    with_renderer(|renderer| {
        // Of every eight columns, only the first is red.
        let stripes = Vec::from_iter((0..64 * 64).map(|i| if i % 8 == 0 { RED } else { BLACK }));
        let texture = renderer
            .create_texture(64, 64, stripes.as_flattened())
            .unwrap();
        // At an eighth of the size, a pixel's middle is between the fourth and fifth columns.
        // At twice the size, the second pixel is a quarter of the way from the first to the second.
        let reds = |renderer: &mut Renderer| {
            [8.0, 128.0].map(|side| square(renderer, texture, side).at((1, 1))[0])
        };
        assert_eq!(reds(renderer), [0, 191]);
        renderer.set_filter(texture, Filter::Nearest);
        assert_eq!(reds(renderer), [0, 255]);
        renderer.set_filter(texture, Filter::Mipmaps);
        assert!(
            matches!(reds(renderer), [31..=33, 191]),
            "{:?}",
            reds(renderer)
        );

        let green = [GREEN; 64 * 64];
        renderer
            .tex_sub_image(texture, (0, 0), (64, 64), green.as_flattened())
            .unwrap();
        assert_eq!(square(renderer, texture, 4.0).at((1, 1)), GREEN);
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn a_part_outside_its_texture_and_another_renderers_texture_are_refused() {
    let foreign = with_renderer(|renderer| renderer.create_texture(1, 1, &RED).unwrap());
    with_renderer(|renderer| {
        let own = renderer.create_texture(1, 1, &GREEN).unwrap();
        for corner in [(1, 0), (0, 1), (u32::MAX, u32::MAX)] {
            let refused = renderer.tex_sub_image(own, corner, (1, 1), &RED);
            assert!(matches!(refused, Err(Error::OutsideTexture { .. })));
        }
        let mut gl = Immediate::default();
        gl.bind_texture(foreign);
        shape(&mut gl, Mode::Points, [(0.0, 0.0)]);
        assert_eq!(
            renderer.read_pixels(&mut gl),
            Err(Error::UnknownTexture(foreign))
        );
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn png_and_bmp_files_load_upright_and_anything_else_is_refused() {
    let flag = RgbImage::from_fn(3, 2, |_, y| {
        Rgb(if y == 0 { [255, 0, 0] } else { [0, 0, 255] })
    });
    with_renderer(|renderer| {
        for format in [ImageFormat::Png, ImageFormat::Bmp] {
            let bytes = file(flag.clone(), format);
            let texture = renderer.load_texture(&bytes).unwrap();
            let picture = square(renderer, texture, 8.0);
            assert_eq!([picture.at((4, 7)), picture.at((4, 0))], [RED, BLUE]);

            for bad in [&bytes[..bytes.len() / 2], b"\xff\xd8\xff\xe0 JFIF", b""] {
                let message = renderer.load_texture(bad).unwrap_err().to_string();
                assert!(message.contains("PNG or BMP"), "{message}");
            }
        }
        let mut huge = file(flag, ImageFormat::Bmp);
        huge[18..26].copy_from_slice([60_000_u32.to_le_bytes(); 2].as_flattened());
        assert!(matches!(
            renderer.load_texture(&huge),
            Err(Error::TooLarge { .. })
        ));
    });
}

#[test]
#[ignore = "needs OpenGL"]
fn a_picture_and_its_mask_are_cut_into_frames() {
    let strip = |width| RgbImage::from_fn(width, 3, |x, _| Rgb([10 + 100 * (x / 2) as u8, 0, 0]));
    let [picture, narrow] = [4, 2].map(|width| file(strip(width), ImageFormat::Bmp));
    let mask = file(RgbImage::new(4, 3), ImageFormat::Png);
    with_renderer(|renderer| {
        let frames = renderer.load_sprite(&picture, &mask, 2).unwrap();
        let corners = Bounds::square(vec2(9.0, 9.0), 9.0).corners();
        let red = |&frame| drawn(renderer, |gl| draw_masked(gl, frame, corners)).at((9, 9))[0];
        assert_eq!(Vec::from_iter(frames.iter().map(red)), [10, 110]);
        for (picture, frames) in [(&picture, 0), (&picture, 3), (&narrow, 1)] {
            let refused = renderer.load_sprite(picture, &mask, frames);
            assert!(matches!(refused, Err(Error::UnevenFrames { .. })));
        }
    });
}
