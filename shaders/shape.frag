// The texture times the vertex colour, as in fixed-function OpenGL.
// Masking is not here: it is all in the blend functions.

precision highp float;

uniform highp sampler2D picture;

in vec2 v_tex_coord;
in vec4 v_colour;

out vec4 fragment;

// Left to itself, OpenGL turns to the first mipmap at 0.7 of a picture's size, which looks soft.
// With this it waits until just under half, where linear filtering would start to skip texels.
const float MIPMAP_BIAS = -0.51;

void main() {
    fragment = texture(picture, v_tex_coord, MIPMAP_BIAS) * v_colour;
}
