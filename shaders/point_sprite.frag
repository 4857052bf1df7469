// A point sprite: the texture coordinate is how far this pixel is across the square.

precision highp float;

uniform sampler2D picture;
uniform float side;

in vec2 v_lower_left;

out vec4 fragment;

// As in sprite.frag.
const float MIPMAP_BIAS = -0.51;

void main() {
    fragment = texture(picture, (gl_FragCoord.xy - v_lower_left) / side, MIPMAP_BIAS);
}
