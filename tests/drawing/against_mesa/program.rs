//! A drawing program as data, so that it can be made at random and played on either OpenGL.

use std::thread;

use fastrand::Rng;
use segitiga::draw::{Colour, Factor, Immediate, Mode, Texture};
use segitiga::gl::glow::{self, HasContext};
use segitiga::math::{Vec2, vec2};

use crate::old_gl::{OldGl, mode_number, read_pixels};
use crate::{Picture, with_renderer};

pub const SIZE: (u32, u32) = (200, 150);
/// A picture of 2 x 2 texels, bottom row first. It is so small that it never needs a mipmap.
const TEXELS: [[u8; 4]; 4] = [
    [255, 90, 90, 255],
    [90, 255, 90, 128],
    [90, 90, 255, 200],
    [255; 4],
];
/// Each with OpenGL's number for it.
const FACTORS: [(Factor, u32); 5] = [
    (Factor::Zero, glow::ZERO),
    (Factor::One, glow::ONE),
    (Factor::DstColor, glow::DST_COLOR),
    (Factor::SrcAlpha, glow::SRC_ALPHA),
    (Factor::OneMinusSrcAlpha, glow::ONE_MINUS_SRC_ALPHA),
];

#[derive(Clone, Debug)]
pub enum Call {
    NewFrame,
    ClearColour(Colour),
    Ortho([f32; 4]),
    Colour(Colour),
    PointSize(f32),
    LineWidth(f32),
    /// `None` is no texture, and `Some(true)` is one that repeats.
    Texture(Option<bool>),
    /// Indices in [`FACTORS`], or `None` for no blending.
    Blend(Option<[usize; 2]>),
    Push,
    Pop,
    Identity,
    Translate(Vec2),
    Rotate(f32),
    Scale(Vec2),
    Shape(Mode, Vec<Vertex>),
}

/// A vertex, and whatever is set just before it.
#[derive(Clone, Debug)]
pub struct Vertex {
    at: Vec2,
    colour: Option<Colour>,
    tex_coord: Option<Vec2>,
}

fn between(random: &mut Rng, least: f32, most: f32) -> f32 {
    least + (most - least) * random.f32()
}

fn point(random: &mut Rng, reach: f32) -> Vec2 {
    vec2(
        between(random, -reach, reach),
        between(random, -reach, reach),
    )
}

fn colour(random: &mut Rng) -> Colour {
    Colour([(); 4].map(|()| random.u8(60..)))
}

fn sign(random: &mut Rng) -> f32 {
    if random.u8(..3) == 0 { -1.0 } else { 1.0 }
}

/// Two frames of so many shapes each, with random settings between them.
pub fn random_program(seed: u64, modes: &[Mode], shapes: usize) -> Vec<Call> {
    let random = &mut Rng::with_seed(seed);
    let (mut calls, mut depth) = (Vec::new(), 0);
    for _ in 0..2 {
        calls.push(Call::NewFrame);
        for _ in 0..shapes {
            for _ in 0..random.usize(..10) {
                calls.push(random_setting(random, &mut depth));
            }
            calls.extend(random_shape(random, modes));
        }
    }
    calls.insert(0, Call::ClearColour(colour(random)));
    calls
}

fn random_setting(random: &mut Rng, depth: &mut u32) -> Call {
    match random.u8(..14) {
        0 => {
            let [x, y] = [(); 2].map(|()| sign(random) * between(random, 0.8, 2.0));
            let centre = point(random, 0.3);
            Call::Ortho([centre.x - x, centre.x + x, centre.y - y, centre.y + y])
        }
        1 => Call::Colour(colour(random)),
        2 => Call::PointSize(between(random, 0.2, 9.0)),
        3 => Call::LineWidth(between(random, 0.2, 9.0)),
        4 => Call::Texture([None, Some(false), Some(true)][random.usize(..3)]),
        5 => Call::Blend([None, Some([3, 4])][random.usize(..2)]),
        6 => Call::Blend(Some([random.usize(..5), random.usize(..5)])),
        7 if *depth < 30 => {
            *depth += 1;
            Call::Push
        }
        8 if *depth > 0 => {
            *depth -= 1;
            Call::Pop
        }
        9 => Call::Translate(point(random, 0.4)),
        10 => Call::Rotate(between(random, -400.0, 400.0)),
        11 => Call::Scale(vec2(
            sign(random) * between(random, 0.7, 1.4),
            between(random, 0.7, 1.4),
        )),
        _ => Call::Identity,
    }
}

fn random_shape(random: &mut Rng, modes: &[Mode]) -> Vec<Call> {
    let mode = modes[random.usize(..modes.len())];
    // OpenGL lets a quad be cut along either diagonal, and Mesa takes the other one when it has to
    // clip. So quads stay near the origin, which every view shows.
    let is_quads = matches!(mode, Mode::Quads | Mode::QuadStrip);
    let vertices = (0..random.usize(1..10)).map(|_| Vertex {
        at: point(random, if is_quads { 0.49 } else { 1.0 }),
        colour: random.bool().then(|| colour(random)),
        tex_coord: random.bool().then(|| point(random, 1.5)),
    });
    let shape = Call::Shape(mode, vertices.collect());
    if is_quads {
        vec![Call::Push, Call::Identity, shape, Call::Pop]
    } else {
        vec![shape]
    }
}

/// The last frame of each program: ours, and then the real one.
pub fn draw_both_ways(programs: &[Vec<Call>]) -> Vec<[Picture; 2]> {
    // Each context needs a thread of its own.
    let real = thread::scope(|scope| scope.spawn(|| draw_real(programs)).join().unwrap());
    draw_ours(programs)
        .into_iter()
        .zip(real)
        .map(Into::into)
        .collect()
}

fn draw_ours(programs: &[Vec<Call>]) -> Vec<Picture> {
    with_renderer(|renderer| {
        let textures = [false, true].map(|repeats| {
            let texture = Texture::named(if repeats { "repeated" } else { "clamped" });
            let filter = segitiga::gl::Filter::Linear;
            renderer
                .tex_image(texture, (2, 2), TEXELS.as_flattened(), filter)
                .unwrap();
            renderer.set_repeat(texture, repeats);
            texture
        });
        let draw = |program: &Vec<Call>| {
            let mut gl = Immediate::default();
            gl.ortho_2d(-1.0, 1.0, -1.0, 1.0);
            program
                .iter()
                .for_each(|call| call_ours(&mut gl, call, textures));
            Picture::of(&mut gl, SIZE, renderer)
        };
        programs.iter().map(draw).collect()
    })
}

fn call_ours(gl: &mut Immediate, call: &Call, textures: [Texture; 2]) {
    match *call {
        Call::NewFrame => gl.clear(SIZE.0, SIZE.1),
        Call::ClearColour(colour) => gl.clear_colour(colour),
        Call::Ortho([left, right, bottom, top]) => gl.ortho_2d(left, right, bottom, top),
        Call::Colour(colour) => gl.colour(colour),
        Call::PointSize(size) => gl.point_size(size),
        Call::LineWidth(width) => gl.line_width(width),
        Call::Texture(None) => gl.bind_texture(Texture::WHITE),
        Call::Texture(Some(repeats)) => gl.bind_texture(textures[usize::from(repeats)]),
        Call::Blend(None) => gl.disable_blend(),
        Call::Blend(Some([source, destination])) => {
            gl.enable_blend();
            gl.blend_func(FACTORS[source].0, FACTORS[destination].0);
        }
        Call::Push => gl.push_matrix(),
        Call::Pop => gl.pop_matrix(),
        Call::Identity => gl.load_identity(),
        Call::Translate(by) => gl.translate(by),
        Call::Rotate(degrees) => gl.rotate(degrees),
        Call::Scale(by) => gl.scale(by),
        Call::Shape(mode, ref vertices) => {
            let mut shape = gl.begin(mode);
            for vertex in vertices {
                if let Some(colour) = vertex.colour {
                    shape.colour(colour);
                }
                if let Some(Vec2 { x, y }) = vertex.tex_coord {
                    shape.tex_coord(x, y);
                }
                shape.vertex(vertex.at);
            }
            shape.end();
        }
    }
}

fn draw_real(programs: &[Vec<Call>]) -> Vec<Picture> {
    let old = OldGl::open(SIZE);
    let gl = &old.glow;
    let texels = glow::PixelUnpackData::Slice(Some(TEXELS.as_flattened()));
    // SAFETY: the context is current, and the texture's 16 bytes are there.
    unsafe {
        gl.bind_texture(glow::TEXTURE_2D, gl.create_texture().ok());
        gl.tex_image_2d(
            glow::TEXTURE_2D,
            0,
            glow::RGBA8 as i32,
            2,
            2,
            0,
            glow::RGBA,
            glow::UNSIGNED_BYTE,
            texels,
        );
        gl.tex_parameter_i32(
            glow::TEXTURE_2D,
            glow::TEXTURE_MIN_FILTER,
            glow::LINEAR as i32,
        );
    }
    let draw = |program: &Vec<Call>| {
        let pushes = program
            .iter()
            .filter(|call| matches!(call, Call::Push))
            .count();
        let pops = program
            .iter()
            .filter(|call| matches!(call, Call::Pop))
            .count();
        let afterwards = vec![Call::Pop; pushes - pops];
        for call in [&defaults()[..], program, &afterwards].concat() {
            call_real(&old, &call);
        }
        // SAFETY: the context is current.
        assert_eq!(unsafe { gl.get_error() }, glow::NO_ERROR);
        Picture {
            width: SIZE.0,
            height: SIZE.1,
            top_row_first: read_pixels(gl, SIZE),
        }
    };
    programs.iter().map(draw).collect()
}

/// Puts back the settings of a new context, which is quicker than making one.
fn defaults() -> [Call; 8] {
    let white_at_the_origin = Vertex {
        at: Vec2::ZERO,
        colour: Some(Colour::WHITE),
        tex_coord: Some(Vec2::ZERO),
    };
    [
        Call::ClearColour(Colour([0; 4])),
        Call::Ortho([-1.0, 1.0, -1.0, 1.0]),
        Call::PointSize(1.0),
        Call::LineWidth(1.0),
        Call::Texture(None),
        Call::Blend(None),
        Call::Identity,
        Call::Shape(Mode::Triangles, vec![white_at_the_origin]),
    ]
}

fn call_real(old: &OldGl, call: &Call) {
    let gl = &old.glow;
    // SAFETY: the context is current, and only vertex calls stand between `begin` and `end`.
    unsafe {
        let set_colour = |Colour([red, green, blue, alpha])| (old.colour)(red, green, blue, alpha);
        match *call {
            Call::NewFrame => gl.clear(glow::COLOR_BUFFER_BIT),
            Call::ClearColour(colour) => {
                let [red, green, blue, alpha] = colour.0.map(|level| f32::from(level) / 255.0);
                gl.clear_color(red, green, blue, alpha);
            }
            Call::Ortho(sides) => old.ortho_2d(sides),
            Call::Colour(colour) => set_colour(colour),
            Call::PointSize(size) => (old.point_size)(size),
            Call::LineWidth(width) => gl.line_width(width),
            Call::Texture(None) => gl.disable(glow::TEXTURE_2D),
            Call::Texture(Some(repeats)) => {
                let wrap = if repeats {
                    glow::REPEAT
                } else {
                    glow::CLAMP_TO_EDGE
                };
                gl.enable(glow::TEXTURE_2D);
                gl.tex_parameter_i32(glow::TEXTURE_2D, glow::TEXTURE_WRAP_S, wrap as i32);
                gl.tex_parameter_i32(glow::TEXTURE_2D, glow::TEXTURE_WRAP_T, wrap as i32);
            }
            Call::Blend(None) => gl.disable(glow::BLEND),
            Call::Blend(Some([source, destination])) => {
                gl.enable(glow::BLEND);
                gl.blend_func(FACTORS[source].1, FACTORS[destination].1);
            }
            Call::Push => (old.push_matrix)(),
            Call::Pop => (old.pop_matrix)(),
            Call::Identity => (old.load_identity)(),
            Call::Translate(by) => (old.translate)(by.x, by.y, 0.0),
            Call::Rotate(degrees) => (old.rotate)(degrees, 0.0, 0.0, 1.0),
            Call::Scale(by) => (old.scale)(by.x, by.y, 1.0),
            Call::Shape(mode, ref vertices) => {
                (old.begin)(mode_number(mode));
                for vertex in vertices {
                    vertex.colour.into_iter().for_each(set_colour);
                    if let Some(Vec2 { x, y }) = vertex.tex_coord {
                        (old.tex_coord)(x, y);
                    }
                    (old.vertex)(vertex.at.x, vertex.at.y);
                }
                (old.end)();
            }
        }
    }
}
