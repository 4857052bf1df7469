// A point sprite: the texture coordinate is how far this pixel is across the square.

precision highp float;

uniform sampler2D picture;
uniform vec2 size;

in vec2 v_lower_left;

out vec4 fragment;

// As in shape.frag.
const float MIPMAP_BIAS = -0.51;

void main() {
    vec2 tex_coord = (gl_FragCoord.xy - v_lower_left) / size;
    fragment = texture(picture, tex_coord, MIPMAP_BIAS);
    // A point that was moved into the frame covers more than its sprite does.
    if (tex_coord != clamp(tex_coord, -0.001, 1.001)) {
        discard;
    }
}
