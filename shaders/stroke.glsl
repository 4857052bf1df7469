// Widens a point or a line into a quad, since modern OpenGL need not draw a wide line itself.
//
// The quad covers the pixels that OpenGL 1.1 asks for, in sections 3.3 and 3.4 of its specification.
// It is built in logical pixels and scaled afterwards, so that quads which tile at 100% always tile.

// Positions are in real pixels from the middle of the frame, so this is its upper right corner.
uniform vec2 half_frame;
// The frame's width and height, in logical pixels.
uniform vec2 size;

// A quad with all four corners here draws nothing.
const vec2 HIDDEN = vec2(-1.0);

// Rounds to 1/256 of a pixel, so that a whole coordinate with a rounding error is whole again.
vec2 snap(vec2 point) {
    return round(point * 256.0) / 256.0;
}

// From real pixels about the frame's middle, to logical pixels from its lower left corner.
vec2 logical(vec2 point) {
    return snap((point + half_frame) * (size / (2.0 * half_frame)));
}

// From logical pixels to OpenGL's own units, in which the frame runs from -1 to 1.
vec2 normalised(vec2 place) {
    return place / size * 2.0 - 1.0;
}

// A point is a square of whole pixels. It is dropped if its vertex is outside the view.
vec2 widen_point(vec2 position, float side, vec2 corner) {
    vec2 centre = logical(position);
    vec2 lower_left = floor(centre - (side - 1.0) / 2.0);
    return normalised(centre == clamp(centre, vec2(0.0), size) ? lower_left + corner * side : HIDDEN);
}

// The column at which a line starts or stops, by the diamond-exit rule: a pixel is lit if the line
// leaves the diamond that joins the middles of the pixel's sides.
float end_column(vec2 end, float direction, float width) {
    // A wide line is a thin one along its lower edge, repeated upwards.
    vec2 from_centre = abs(fract(end - vec2(0.0, (width - 1.0) / 2.0)) - 0.5);
    bool is_in_diamond = from_centre.x + from_centre.y < 0.5;
    return is_in_diamond ? floor(end.x) + 0.5 - direction / 2.0 : floor(end.x + 0.5);
}

// A line that runs more across than up lights `width` pixels in each column, so it has no caps.
vec2 line_corner(vec2 from, vec2 to, vec2 frame, float width, vec2 corner) {
    // The line is clipped to the view before it is widened.
    if (from.x == to.x || max(from.y, to.y) < 0.0 || min(from.y, to.y) > frame.y) {
        return HIDDEN;
    }
    float slope = (to.y - from.y) / (to.x - from.x);
    // Measuring from the nearer end keeps the precision when the other is far away.
    vec2 anchor = abs(from.x) < abs(to.x) ? from : to;
    vec2 end = corner.x == 0.0 ? from : to;
    float clipped_y = clamp(end.y, 0.0, frame.y);
    if (clipped_y != end.y) {
        end = vec2(anchor.x + (clipped_y - anchor.y) / slope, clipped_y);
    }

    float x = clamp(end_column(end, sign(to.x - from.x), width), 0.0, frame.x);
    float y = anchor.y + snap(vec2(slope * (x - anchor.x))).y - width / 2.0;
    // A level line covers whole pixels, so that it tiles with points and rectangles too.
    return vec2(x, (slope == 0.0 ? floor(y + 0.5) : y) + corner.y * width);
}

// A corner of any line's quad. `along` says how far that is from the line's start, from 0 to 1.
vec2 widen_line(vec2 start, vec2 stop, float width, vec2 corner, out float along) {
    vec2 from = logical(start), to = logical(stop);
    // A steep line is the same with x and y swapped.
    bool is_steep = abs(to.y - from.y) > abs(to.x - from.x);
    from = is_steep ? from.yx : from;
    to = is_steep ? to.yx : to;
    vec2 place = line_corner(from, to, is_steep ? size.yx : size, width, corner);
    along = clamp((place.x - from.x) / (to.x - from.x), 0.0, 1.0);
    return normalised(is_steep ? place.yx : place);
}
