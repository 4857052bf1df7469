// A point sprite, as one of OpenGL's own points.

// In pixels from the middle of the frame.
layout(location = 0) in vec2 centre;

uniform vec2 half_frame;
// The sprite's width and height, in pixels.
uniform vec2 size;

// The sprite's lower left corner, in pixels from the frame's.
out vec2 v_lower_left;

void main() {
    // OpenGL drops a point whose centre is outside the frame, so that is moved just inside.
    gl_Position = vec4(clamp(centre, 0.25 - half_frame, half_frame - 0.25) / half_frame, 0.0, 1.0);
    // A smaller sprite is recorded only if it holds the middle of its pixel.
    gl_PointSize = max(size.x, 1.0);
    v_lower_left = centre + half_frame - 0.5 * size;
}
