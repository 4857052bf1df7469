//! The right answers, on big integers, and by other methods than the library's.

use num_bigint::BigInt;
use num_traits::{Float, Signed, ToPrimitive, Zero};
use segitiga::math::{Location, Triangle, Vec2};

type Point = [BigInt; 2];

/// Every finite `f32` is a whole number of 2⁻¹⁵⁰.
fn whole(point: Vec2) -> Point {
    [point.x, point.y].map(|number| {
        let (digits, exponent, sign) = number.integer_decode();
        (BigInt::from(digits) * sign) << (exponent + 150)
    })
}

fn minus(a: &Point, b: &Point) -> Point {
    [&a[0] - &b[0], &a[1] - &b[1]]
}

fn cross(a: &Point, b: &Point) -> BigInt {
    &a[0] * &b[1] - &a[1] * &b[0]
}

fn dot(a: &Point, b: &Point) -> BigInt {
    &a[0] * &b[0] + &a[1] * &b[1]
}

fn is_between(a: &Point, b: &Point, p: &Point) -> bool {
    let (to_a, to_b) = (minus(a, p), minus(b, p));
    cross(&to_a, &to_b).is_zero() && !dot(&to_a, &to_b).is_positive()
}

/// The article's own method, which is right when nothing is rounded.
pub fn locate(triangle: Triangle, p: Vec2) -> Location {
    let ([a, b, c], p) = (triangle.corners().map(whole), whole(p));
    let area = |a: &Point, b: &Point, c: &Point| cross(&minus(b, a), &minus(c, a)).abs();
    let red = area(&a, &b, &c);
    if is_between(&a, &b, &p) || is_between(&b, &c, &p) || is_between(&c, &a, &p) {
        Location::Boundary
    } else if !red.is_zero() && area(&a, &b, &p) + area(&b, &c, &p) + area(&c, &a, &p) == red {
        Location::Inside
    } else {
        Location::Outside
    }
}

/// The fraction of P→Q at first contact, by meeting the segment with each edge and corner.
pub fn first_contact(triangle: Triangle, p: Vec2, q: Vec2) -> Option<f64> {
    if locate(triangle, p) != Location::Outside {
        return Some(0.0);
    }
    let (p, q) = (whole(p), whole(q));
    let step = minus(&q, &p);
    let fraction = |top: BigInt, bottom: &BigInt| {
        ((top << 200_u32) / bottom).to_f64().unwrap() / 2_f64.powi(200)
    };
    let mut contacts = Vec::new();
    for (from, to) in triangle.edges() {
        let (from, to) = (whole(from), whole(to));
        let (edge, offset) = (minus(&to, &from), minus(&from, &p));
        if is_between(&p, &q, &from) {
            contacts.push(fraction(dot(&offset, &step), &dot(&step, &step)));
        }
        let bottom = cross(&step, &edge);
        let within = |top: BigInt| !(&top * &bottom).is_negative() && top.abs() <= bottom.abs();
        if !bottom.is_zero() && within(cross(&offset, &edge)) && within(cross(&offset, &step)) {
            contacts.push(fraction(cross(&offset, &edge), &bottom));
        }
    }
    contacts.into_iter().reduce(f64::min)
}
