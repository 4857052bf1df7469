// The renderer puts the #version line first: 330 core, or 300 es.

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 tex_coord;
layout(location = 2) in vec4 colour;

// Positions are in pixels from the middle of the frame, so this is its upper right corner.
uniform vec2 half_frame;

out vec2 v_tex_coord;
out vec4 v_colour;

void main() {
    gl_Position = vec4(position / half_frame, 0.0, 1.0);
    v_tex_coord = tex_coord;
    v_colour = colour;
}
