//! A pair of shaders, with the buffer that feeds them.

use std::mem::offset_of;

use glow::HasContext;

use super::Error;
use crate::draw::Vertex;

/// One input of a vertex shader: how many numbers it has, their type, and their offset in bytes.
type Attribute = (i32, u32, usize);

/// What a buffer holds for each vertex.
pub struct Layout {
    pub bytes: usize,
    /// In the order of the shader's `location`s.
    pub attributes: &'static [Attribute],
}

pub const WHOLE_VERTEX: Layout = Layout {
    bytes: size_of::<Vertex>(),
    attributes: &[
        (2, glow::FLOAT, offset_of!(Vertex, position)),
        (2, glow::FLOAT, offset_of!(Vertex, tex_coord)),
        (4, glow::UNSIGNED_BYTE, offset_of!(Vertex, colour)),
    ],
};

pub const POSITION_ONLY: Layout = Layout {
    bytes: size_of::<[f32; 2]>(),
    attributes: &[(2, glow::FLOAT, 0)],
};

pub struct Program {
    program: glow::Program,
    vertex_array: glow::VertexArray,
    buffer: glow::Buffer,
}

impl Program {
    pub fn new(
        gl: &glow::Context,
        vertex: &str,
        fragment: &str,
        layout: &Layout,
    ) -> Result<Self, Error> {
        // SAFETY: the context is current, and the layout describes what the buffer will hold.
        unsafe {
            let program = Self {
                program: compile(gl, vertex, fragment)?,
                vertex_array: gl.create_vertex_array().map_err(Error::Driver)?,
                buffer: gl.create_buffer().map_err(Error::Driver)?,
            };
            program.bind(gl);
            for (location, &(count, kind, offset)) in (0..).zip(layout.attributes) {
                // The shader sees a byte from 0 to 255 as a number from 0 to 1.
                let is_bytes = kind == glow::UNSIGNED_BYTE;
                let (stride, offset) = (layout.bytes as i32, offset as i32);
                gl.enable_vertex_attrib_array(location);
                gl.vertex_attrib_pointer_f32(location, count, kind, is_bytes, stride, offset);
            }
            Ok(program)
        }
    }

    pub fn uniform(&self, gl: &glow::Context, name: &str) -> Option<glow::UniformLocation> {
        // SAFETY: the context is current.
        unsafe { gl.get_uniform_location(self.program, name) }
    }

    /// Makes the next draw calls use these shaders and this buffer.
    pub fn bind(&self, gl: &glow::Context) {
        // SAFETY: the context is current, and made these.
        unsafe {
            gl.use_program(Some(self.program));
            gl.bind_vertex_array(Some(self.vertex_array));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.buffer));
        }
    }

    pub fn delete(&self, gl: &glow::Context) {
        // SAFETY: the context is current, and made these.
        unsafe {
            gl.delete_buffer(self.buffer);
            gl.delete_vertex_array(self.vertex_array);
            gl.delete_program(self.program);
        }
    }
}

fn compile(gl: &glow::Context, vertex: &str, fragment: &str) -> Result<glow::Program, Error> {
    let version = if gl.version().is_embedded {
        "#version 300 es"
    } else {
        "#version 330 core"
    };
    // SAFETY: the context is current, and every name comes from it.
    unsafe {
        let program = gl.create_program().map_err(Error::Driver)?;
        for (kind, source) in [
            (glow::VERTEX_SHADER, vertex),
            (glow::FRAGMENT_SHADER, fragment),
        ] {
            let shader = gl.create_shader(kind).map_err(Error::Driver)?;
            gl.shader_source(shader, &format!("{version}\n{source}"));
            gl.compile_shader(shader);
            if !gl.get_shader_compile_status(shader) {
                return Err(Error::Driver(gl.get_shader_info_log(shader)));
            }
            gl.attach_shader(program, shader);
            // It lives on until the program is deleted.
            gl.delete_shader(shader);
        }
        gl.link_program(program);
        if gl.get_program_link_status(program) {
            Ok(program)
        } else {
            Err(Error::Driver(gl.get_program_info_log(program)))
        }
    }
}
