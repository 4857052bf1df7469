// Makes a square from its centre alone: as one point, or as an instance with four corners.

// In pixels from the middle of the frame.
layout(location = 0) in vec2 centre;
layout(location = 1) in vec2 tex_coord;
layout(location = 2) in vec4 colour;

// Half the frame's size, how far the viewport reaches past it, and a square's side, all in pixels.
uniform vec2 half_frame;
uniform float margin;
uniform float side;
uniform bool as_points;

out vec2 v_tex_coord;
out vec4 v_colour;
// The square's lower left corner, in pixels from the frame's.
out vec2 v_lower_left;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5;
    vec2 position = as_points ? centre : centre + corner * side;
    gl_Position = vec4(position / (half_frame + margin), 0.0, 1.0);
    // A smaller square is only sent if it holds the middle of its pixel.
    gl_PointSize = max(side, 1.0);
    v_tex_coord = tex_coord;
    v_colour = colour;
    v_lower_left = centre + half_frame - 0.5 * side;
}
