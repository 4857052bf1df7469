//! Compiles a shader program.

use glow::HasContext;

use super::Error;

pub fn compile(gl: &glow::Context, vertex: &str, fragment: &str) -> Result<glow::Program, Error> {
    let version = if gl.version().is_embedded {
        "#version 300 es"
    } else {
        "#version 330 core"
    };
    // SAFETY: the context is current (see the module above), and every name comes from it.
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
