"""Solutions as students write them, for judge.rs: solutions.py NAME."""
import math
import struct
import sys
from fractions import Fraction


def cross(a, b, p):
    return (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])


def sides(a, b, c, p, product=cross):
    return [product(a, b, p), product(b, c, p), product(c, a, p)]


def parts(a, b, c, p, area):
    return area(b, c, a), area(a, b, p) + area(b, c, p) + area(c, a, p)


def half_cross(a, b, c):
    return abs(cross(a, b, c)) / 2


def projected(a, b, c):
    """Half the base times a height from projection, as in the article."""
    base, side = (b[0] - a[0], b[1] - a[1]), (c[0] - a[0], c[1] - a[1])
    square = base[0] ** 2 + base[1] ** 2
    # In Visual Basic 0.0 / 0.0 is NaN, where Python would stop.
    scale = (side[0] * base[0] + side[1] * base[1]) / (square or math.nan)
    height = (side[0] - scale * base[0], side[1] - scale * base[1])
    return 0.5 * math.hypot(*base) * math.hypot(*height)


# Sound everywhere.

def signs(a, b, c, p, product=cross):
    found = sides(a, b, c, p, product)
    if min(found) < 0 < max(found) or not box(a, b, c, p):
        return "outside"
    return "boundary" if 0 in found else "inside"


def fractions(*points):
    return signs(*[(Fraction(x), Fraction(y)) for x, y in points])


def crossings(a, b, c, p):
    edges = [(a, b), (b, c), (c, a)]
    if any(cross(u, v, p) == 0 and box(u, v, v, p) for u, v in edges):
        return "boundary"
    rising = [(u, v) if u[1] < v[1] else (v, u) for u, v in edges]
    count = sum(u[1] <= p[1] < v[1] and cross(u, v, p) > 0 for u, v in rising)
    return "inside" if count % 2 else "outside"


# Sound on whole numbers, in a triangle that is not flat.

def article(a, b, c, p):
    red, total = parts(a, b, c, p, projected)
    return "hit" if total - 0.5 <= red <= total + 0.5 else "miss"


def weights(a, b, c, p):
    return int(all(w / cross(a, b, c) >= 0 for w in sides(a, b, c, p)))


def shoelace(a, b, c, p):
    red, total = parts(a, b, c, p, half_cross)
    return red == total


# Wrong.

def box(a, b, c, p):
    return all(
        min(a[i], b[i], c[i]) <= p[i] <= max(a[i], b[i], c[i]) for i in (0, 1)
    )


def two_edges(a, b, c, p):
    return cross(a, b, p) * cross(b, c, p) >= 0


def equal_roots(a, b, c, p):
    red, total = parts(a, b, c, p, projected)
    return red == total


def one_sign(a, b, c, p):
    return min(sides(a, b, c, p)) >= 0


def strict(a, b, c, p):
    return min(sides(a, b, c, p)) > 0 or max(sides(a, b, c, p)) < 0


def ray(a, b, c, p):
    if signs(a, b, c, p) == "boundary":
        return "boundary"
    count = 0
    for u, v in [(a, b), (b, c), (c, a)]:
        if u[1] != v[1] and min(u[1], v[1]) <= p[1] <= max(u[1], v[1]):
            count += p[0] < u[0] + (p[1] - u[1]) * (v[0] - u[0]) / (v[1] - u[1])
    return "inside" if count % 2 else "outside"


def any_zero(a, b, c, p):
    return "boundary" if 0 in sides(a, b, c, p) else signs(a, b, c, p)


def slopes(a, b, c, p):
    def above(u, v, q):
        slope = (v[1] - u[1]) / (v[0] - u[0])
        return round(q[1] - u[1] - slope * (q[0] - u[0]), 9)

    turns = [(a, b, c), (b, c, a), (c, a, b)]
    return all([above(u, v, p) * above(u, v, w) >= 0 for u, v, w in turns])


def gradient(a, b, c, p):
    """y = mx + k is rounded, and an upright edge is tested on the wrong axis."""
    def side(u, v, q):
        if u[0] == v[0]:
            return q[1] - u[1]
        m = (v[1] - u[1]) / (v[0] - u[0])
        return q[1] - (m * q[0] + (u[1] - m * u[0]))

    turns = [(a, b, c), (b, c, a), (c, a, b)]
    return all(side(u, v, p) * side(u, v, w) >= 0 for u, v, w in turns)


def heron(a, b, c, p):
    """On an edge, rounding can make the number under the root negative."""
    def area(*corners):
        x, y, z = (math.dist(corners[i], corners[i - 1]) for i in range(3))
        s = (x + y + z) / 2
        square = s * (s - x) * (s - y) * (s - z)
        return math.sqrt(square) if square >= 0 else math.nan

    red, total = parts(a, b, c, p, area)
    return abs(red - total) <= 0.5


def whole_numbers(*points):
    return signs(*[[int(f"{it:.70g}") for it in point] for point in points])


def whole_division(a, b, c, p):
    red, total = parts(a, b, c, p, lambda *it: abs(cross(*it)) // 2)
    return red == total


def wide_tolerance(a, b, c, p):
    red, total = parts(a, b, c, p, half_cross)
    return math.isclose(red, total, rel_tol=1e-4)


def whole_line(a, b, c, p):
    return not min(sides(a, b, c, p)) < 0 < max(sides(a, b, c, p))


def epsilon(*points):
    return signs(*points, lambda *it: cross(*it) * (abs(cross(*it)) > 1e-12))


def floats(*points):
    def single(number):
        return struct.unpack("f", struct.pack("f", number))[0]

    def product(a, b, p):
        first = single((b[0] - a[0]) * (p[1] - a[1]))
        return first - single((b[1] - a[1]) * (p[0] - a[0]))

    return signs(*points, product)


def overflow(*points):
    def product(*it):
        exact = cross(*it)
        return (exact + 2**31) % 2**32 - 2**31 if exact % 1 == 0 else exact

    return signs(*points, product)


for line in sys.stdin:
    numbers = [float(word) for word in line.split()]
    print(globals()[sys.argv[1]](*zip(numbers[::2], numbers[1::2])))
