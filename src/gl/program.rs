//! A pair of shaders, and where their inputs come from.

use std::mem::offset_of;

use glow::{FLOAT, HasContext, UNSIGNED_BYTE, UNSIGNED_SHORT};

use super::Error;
use crate::draw::Vertex;
use crate::math::Vec2;

/// One input of a vertex shader: how many numbers it has, their type, and their offset in bytes.
type Attribute = (i32, u32, usize);

/// A program's source, and the layout of its buffer.
pub struct Source {
    vertex: &'static str,
    fragment: &'static str,
    /// The bytes from one element of the buffer to the next.
    stride: usize,
    /// In the order of the vertex shader's `location`s.
    attributes: &'static [Attribute],
    /// 1 if an element is an instance, and 0 if it is a vertex.
    divisor: u32,
}

pub const TRIANGLES: Source = Source {
    vertex: include_str!("../../shaders/shape.vert"),
    fragment: include_str!("../../shaders/shape.frag"),
    stride: size_of::<Vertex>(),
    attributes: &[
        (2, FLOAT, offset_of!(Vertex, position)),
        (2, FLOAT, offset_of!(Vertex, tex_coord)),
        (4, UNSIGNED_BYTE, offset_of!(Vertex, colour)),
    ],
    divisor: 0,
};

/// An instance is two neighbouring vertices. The shader takes the second, and then the first.
pub const STROKES: Source = Source {
    vertex: include_str!("../../shaders/stroke.vert"),
    attributes: &[
        (2, FLOAT, offset_of!(Pair, 1.position)),
        (2, FLOAT, offset_of!(Pair, 1.tex_coord)),
        (4, UNSIGNED_BYTE, offset_of!(Pair, 1.colour)),
        // `point_size` and `line_width` go together, since drivers prefer multiples of four bytes.
        (2, UNSIGNED_SHORT, offset_of!(Pair, 1.point_size)),
        (2, FLOAT, offset_of!(Pair, 0.position)),
        (2, FLOAT, offset_of!(Pair, 0.tex_coord)),
        (4, UNSIGNED_BYTE, offset_of!(Pair, 0.colour)),
    ],
    divisor: 1,
    ..TRIANGLES
};

#[repr(C)]
struct Pair(Vertex, Vertex);

pub const POINT_SPRITES: Source = Source {
    vertex: include_str!("../../shaders/point_sprite.vert"),
    fragment: include_str!("../../shaders/point_sprite.frag"),
    stride: size_of::<[f32; 2]>(),
    attributes: &[(2, FLOAT, 0)],
    divisor: 0,
};

pub struct Program {
    source: &'static Source,
    program: glow::Program,
    vertex_array: glow::VertexArray,
    buffer: glow::Buffer,
    half_frame: Option<glow::UniformLocation>,
    size: Option<glow::UniformLocation>,
}

impl Program {
    /// Compiles a program that reads `buffer` from its start. Its vertex array is left bound.
    pub fn new(
        context: &glow::Context,
        source: &'static Source,
        buffer: glow::Buffer,
    ) -> Result<Self, Error> {
        let program = compile(context, source)?;
        // SAFETY: the context is current.
        unsafe {
            let vertex_array = context.create_vertex_array().map_err(Error::Driver)?;
            context.bind_vertex_array(Some(vertex_array));
            for location in 0..source.attributes.len() as u32 {
                context.enable_vertex_attrib_array(location);
                context.vertex_attrib_divisor(location, source.divisor);
            }
            let made = Self {
                source,
                program,
                vertex_array,
                buffer,
                half_frame: context.get_uniform_location(program, "half_frame"),
                size: context.get_uniform_location(program, "size"),
            };
            made.read_from(context, 0);
            Ok(made)
        }
    }

    /// Makes the next draw calls use this program. Each shader says what its `size` is.
    pub fn bind(&self, context: &glow::Context, half_frame: Vec2, size: Vec2) {
        // SAFETY: the context is current, and made these.
        unsafe {
            context.use_program(Some(self.program));
            context.bind_vertex_array(Some(self.vertex_array));
            context.uniform_2_f32(self.half_frame.as_ref(), half_frame.x, half_frame.y);
            context.uniform_2_f32(self.size.as_ref(), size.x, size.y);
        }
    }

    /// Makes the bound program read its buffer from this element on. OpenGL 3.3 has no other way to
    /// start at a later instance.
    pub fn read_from(&self, context: &glow::Context, first: usize) {
        let stride = self.source.stride;
        // SAFETY: the context is current, and the source describes what the buffer holds.
        unsafe {
            context.bind_buffer(glow::ARRAY_BUFFER, Some(self.buffer));
            for (location, &(count, kind, offset)) in (0..).zip(self.source.attributes) {
                // The shader sees a byte from 0 to 255 as a number from 0 to 1.
                let is_bytes = kind == UNSIGNED_BYTE;
                let (offset, stride) = ((first * stride + offset) as i32, stride as i32);
                context.vertex_attrib_pointer_f32(location, count, kind, is_bytes, stride, offset);
            }
        }
    }

    pub fn delete(&self, context: &glow::Context) {
        // SAFETY: the context is current, and made these.
        unsafe {
            context.delete_vertex_array(self.vertex_array);
            context.delete_program(self.program);
        }
    }
}

fn compile(context: &glow::Context, source: &Source) -> Result<glow::Program, Error> {
    let version = if context.version().is_embedded {
        "#version 300 es"
    } else {
        "#version 330 core"
    };
    // SAFETY: the context is current, and every name comes from it.
    unsafe {
        let program = context.create_program().map_err(Error::Driver)?;
        for (kind, text) in [
            (glow::VERTEX_SHADER, source.vertex),
            (glow::FRAGMENT_SHADER, source.fragment),
        ] {
            let shader = context.create_shader(kind).map_err(Error::Driver)?;
            context.shader_source(shader, &format!("{version}\n{text}"));
            context.compile_shader(shader);
            if !context.get_shader_compile_status(shader) {
                return Err(Error::Driver(context.get_shader_info_log(shader)));
            }
            context.attach_shader(program, shader);
            // It lives on until the program is deleted.
            context.delete_shader(shader);
        }
        context.link_program(program);
        if context.get_program_link_status(program) {
            Ok(program)
        } else {
            Err(Error::Driver(context.get_program_info_log(program)))
        }
    }
}
