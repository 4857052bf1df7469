// The vertex colour alone, for points that have no texture.

precision highp float;

in vec4 v_colour;

out vec4 fragment;

void main() {
    fragment = v_colour;
}
