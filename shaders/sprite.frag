// The texture times the vertex colour, as in fixed-function OpenGL.
// Masking is not here: it is all in the blend functions.

precision highp float;

uniform sampler2D picture;

in vec2 v_tex_coord;
in vec4 v_colour;

out vec4 fragment;

void main() {
    fragment = texture(picture, v_tex_coord) * v_colour;
}
