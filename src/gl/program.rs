//! A pair of shaders, with the buffers that feed them.

use std::mem::offset_of;

use glow::{
    ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER, FLOAT, HasContext, STREAM_DRAW, UNSIGNED_BYTE,
    UNSIGNED_SHORT,
};

use super::Error;
use crate::draw::Vertex;
use crate::math::Vec2;

/// One input of a vertex shader: how many numbers it has, their type, their offset in bytes, and
/// whether they are the previous vertex's.
type Attribute = (i32, u32, usize, bool);

/// A program's source, and the layout of its buffer.
pub struct Source {
    vertex: &'static str,
    fragment: &'static str,
    /// The bytes from one element of the buffer to the next.
    stride: usize,
    /// In the order of the vertex shader's `location`s.
    attributes: &'static [Attribute],
}

pub const SHAPES: Source = Source {
    vertex: concat!(
        include_str!("../../shaders/stroke.glsl"),
        include_str!("../../shaders/shape.vert")
    ),
    fragment: include_str!("../../shaders/shape.frag"),
    stride: size_of::<Vertex>(),
    attributes: &[
        (2, FLOAT, offset_of!(Vertex, position), false),
        (2, FLOAT, offset_of!(Vertex, tex_coord), false),
        (4, UNSIGNED_BYTE, offset_of!(Vertex, colour), false),
        // `point_size` and `line_width` go together, since drivers prefer multiples of four bytes.
        (2, UNSIGNED_SHORT, offset_of!(Vertex, point_size), false),
        (2, FLOAT, offset_of!(Vertex, position), true),
        (2, FLOAT, offset_of!(Vertex, tex_coord), true),
        (4, UNSIGNED_BYTE, offset_of!(Vertex, colour), true),
    ],
};

pub const POINT_SPRITES: Source = Source {
    vertex: include_str!("../../shaders/point_sprite.vert"),
    fragment: include_str!("../../shaders/point_sprite.frag"),
    stride: size_of::<[f32; 2]>(),
    attributes: &[(2, FLOAT, 0, false)],
};

/// A buffer's elements start after this many unused ones, so that the first has a previous one too.
const MARGIN: usize = 4;

pub struct Program {
    source: &'static Source,
    program: glow::Program,
    vertex_array: glow::VertexArray,
    buffer: glow::Buffer,
    indices: glow::Buffer,
    half_frame: Option<glow::UniformLocation>,
    size: Option<glow::UniformLocation>,
}

impl Program {
    pub fn new(context: &glow::Context, source: &'static Source) -> Result<Self, Error> {
        let program = compile(context, source)?;
        // SAFETY: the context is current.
        unsafe {
            let made = Self {
                source,
                program,
                vertex_array: context.create_vertex_array().map_err(Error::Driver)?,
                buffer: context.create_buffer().map_err(Error::Driver)?,
                indices: context.create_buffer().map_err(Error::Driver)?,
                half_frame: context.get_uniform_location(program, "half_frame"),
                size: context.get_uniform_location(program, "size"),
            };
            context.bind_vertex_array(Some(made.vertex_array));
            context.bind_buffer(ELEMENT_ARRAY_BUFFER, Some(made.indices));
            for location in 0..source.attributes.len() as u32 {
                context.enable_vertex_attrib_array(location);
            }
            Ok(made)
        }
    }

    /// Copies a frame's elements and indices to the graphics card.
    pub fn upload(&self, context: &glow::Context, elements: &[u8], indices: &[u8]) {
        let margin = (MARGIN * self.source.stride) as i32;
        // SAFETY: the context is current, and made these.
        unsafe {
            context.bind_vertex_array(Some(self.vertex_array));
            context.bind_buffer(ARRAY_BUFFER, Some(self.buffer));
            context.buffer_data_size(ARRAY_BUFFER, margin + elements.len() as i32, STREAM_DRAW);
            context.buffer_sub_data_u8_slice(ARRAY_BUFFER, margin, elements);
            context.buffer_data_u8_slice(ELEMENT_ARRAY_BUFFER, indices, STREAM_DRAW);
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

    /// Makes the bound program read its buffer as vertices or, from this element on, as instances.
    /// OpenGL 3.3 has no other way to start at a later instance.
    pub fn read(&self, context: &glow::Context, first_instance: Option<usize>) {
        let (stride, first) = (self.source.stride, MARGIN + first_instance.unwrap_or(0));
        // An instance has four corners. Among triangles, a line's vertices are there four times each.
        let (divisor, previous) = first_instance.map_or((0, first - 4), |_| (1, first - 1));
        // SAFETY: the context is current, and the source describes what the buffer holds.
        unsafe {
            context.bind_buffer(ARRAY_BUFFER, Some(self.buffer));
            for (location, &(count, kind, offset, is_previous)) in (0..).zip(self.source.attributes)
            {
                let element = if is_previous { previous } else { first };
                let (offset, stride) = ((element * stride + offset) as i32, stride as i32);
                // The shader sees a byte from 0 to 255 as a number from 0 to 1.
                let is_bytes = kind == UNSIGNED_BYTE;
                context.vertex_attrib_pointer_f32(location, count, kind, is_bytes, stride, offset);
                context.vertex_attrib_divisor(location, divisor);
            }
        }
    }

    pub fn delete(&self, context: &glow::Context) {
        // SAFETY: the context is current, and made these.
        unsafe {
            context.delete_buffer(self.buffer);
            context.delete_buffer(self.indices);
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
