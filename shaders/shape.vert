// The renderer puts the #version line first, 330 core or 300 es, and then stroke.glsl.

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 tex_coord;
layout(location = 2) in vec4 colour;
// A point's side and a line's width. Both are 0 for a corner of a triangle.
layout(location = 3) in vec2 sizes;
// Where a line comes from.
layout(location = 4) in vec2 previous_position;
layout(location = 5) in vec2 previous_tex_coord;
layout(location = 6) in vec4 previous_colour;

out vec2 v_tex_coord;
out vec4 v_colour;

void main() {
    gl_Position = vec4(position / half_frame, 0.0, 1.0);
    v_tex_coord = tex_coord;
    v_colour = colour;

    // A point or a line comes here four times, once for each corner of its quad.
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    if (sizes.x > 0.0) {
        gl_Position.xy = widen_point(position, sizes.x, corner);
    } else if (sizes.y > 0.0) {
        float along;
        gl_Position.xy = widen_line(previous_position, position, sizes.y, corner, along);
        v_tex_coord = mix(previous_tex_coord, tex_coord, along);
        v_colour = mix(previous_colour, colour, along);
    }
}
