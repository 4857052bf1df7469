// What fixed-function OpenGL did for the original: the texture, times the vertex colour.
// Masking is not here. It is all in the blend functions.

precision highp float;

uniform sampler2D picture;

in vec2 v_tex_coord;
in vec4 v_colour;

out vec4 fragment;

void main() {
    fragment = texture(picture, v_tex_coord) * v_colour;
}
