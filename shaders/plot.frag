// Copies a picture of points to the frame, pixel for pixel, and leaves the frame alone between them.

precision highp float;

uniform sampler2D picture;

out vec4 fragment;

void main() {
    fragment = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    if (fragment.a == 0.0) {
        discard;
    }
}
