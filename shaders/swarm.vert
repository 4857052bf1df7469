// Makes a square from its centre alone: as one point, or as an instance with four corners.

// In real pixels, from the lower left corner of the canvas.
layout(location = 0) in vec2 centre;

// The viewport's middle and half its size, in the same pixels.
uniform vec4 viewport;
uniform float side;
uniform bool as_points;

out vec2 v_lower_left;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5;
    vec2 position = as_points ? centre : centre + corner * side;
    gl_Position = vec4((position - viewport.xy) / viewport.zw, 0.0, 1.0);
    // A smaller square is only sent if it holds the middle of its pixel.
    gl_PointSize = max(side, 1.0);
    v_lower_left = centre - 0.5 * side;
}
