// The renderer puts the #version line first: 330 core, or 300 es.

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 tex_coord;
layout(location = 2) in vec4 colour;

out vec2 v_tex_coord;
out vec4 v_colour;

// The canvas is 1920 x 1080 units, with the origin in the middle.
const vec2 HALF_CANVAS = vec2(960.0, 540.0);

void main() {
    gl_Position = vec4(position / HALF_CANVAS, 0.0, 1.0);
    v_tex_coord = tex_coord;
    v_colour = colour;
}
