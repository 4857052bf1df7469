//! A calculator for the printed working. It shares no code with what prints it.

use num_bigint::BigInt;
use num_rational::BigRational as Exact;
use num_traits::{Signed, Zero};

/// Such as `-1.5e3` or `2/3`.
pub fn number(text: &str) -> Exact {
    if let Some((top, bottom)) = text.split_once('/') {
        return number(top) / number(bottom);
    }
    let (front, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let places = front.split_once('.').map_or(0, |(_, after)| after.len());
    let digits: BigInt = front.replace('.', "").parse().expect(text);
    Exact::from(BigInt::from(10)).pow(exponent.parse::<i32>().unwrap() - places as i32) * digits
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Kept as its square, with its sign, so that roots stay exact.
    Scalar(Exact),
    Vector(Exact, Exact),
}

fn scalar(number: Exact) -> Value {
    Value::Scalar(number.abs() * number)
}

impl Value {
    /// The number itself, which must be no root.
    fn plain(&self) -> Exact {
        let Self::Scalar(square) = self else {
            panic!("{self:?} is no number")
        };
        let root = Exact::new(square.numer().abs().sqrt(), square.denom().sqrt());
        assert_eq!(&root * &root, square.abs());
        root * square.signum()
    }

    /// Whether two numbers agree to four figures.
    pub fn is_near(&self, other: &Self) -> bool {
        let (Self::Scalar(first), Self::Scalar(second)) = (self, other) else {
            return false;
        };
        (first - second).abs() <= first.abs() * number("0.0011")
    }
}

/// The names that earlier lines gave values to.
pub type Names = std::collections::BTreeMap<String, Value>;

/// `None` if it has a name with no value yet.
pub fn value(text: &str, names: &Names) -> Option<Value> {
    if let Some(inner) = text.strip_prefix('|') {
        let Value::Vector(x, y) = value(inner.strip_suffix('|').unwrap(), names)? else {
            panic!("{text} is no length")
        };
        return Some(Value::Scalar(&x * &x + &y * &y));
    }
    for sign in [" + ", " - ", " × ", " · "] {
        if let Some((left, right)) = text.split_once(sign) {
            return Some(apply(value(left, names)?, sign, value(right, names)?));
        }
    }
    if text.starts_with(char::is_alphabetic) {
        return names.get(text).cloned();
    }
    let bare = text.trim_matches(['√', '(', ')']);
    Some(match bare.split_once(", ") {
        Some((x, y)) => Value::Vector(number(x), number(y)),
        None if text.starts_with('√') => Value::Scalar(number(bare)),
        None => scalar(number(bare)),
    })
}

fn apply(left: Value, sign: &str, right: Value) -> Value {
    use Value::{Scalar, Vector};
    match (left, sign.trim(), right) {
        (left, "+", right) => scalar(left.plain() + right.plain()),
        (Vector(x, y), "-", Vector(u, v)) => Vector(x - u, y - v),
        (Vector(x, y), "·", Vector(u, v)) => scalar(x * u + y * v),
        (Scalar(left), "×", Scalar(right)) => Scalar(left * right),
        (scale, "×", Vector(x, y)) => Vector(x * scale.plain(), y * scale.plain()),
        other => panic!("cannot work out {other:?}"),
    }
}

pub type Point = [Exact; 2];

/// Twice the signed area, by the shoelace formula.
pub fn shoelace([ax, ay]: &Point, [bx, by]: &Point, [cx, cy]: &Point) -> Exact {
    ax * (by - cy) + bx * (cy - ay) + cx * (ay - by)
}

/// By how much the three areas are more than the whole.
pub fn excess([a, b, c]: &[Point; 3], p: &Point) -> Exact {
    let sum = shoelace(a, b, p).abs() + shoelace(b, c, p).abs() + shoelace(c, a, p).abs();
    (sum - shoelace(a, b, c).abs()) / BigInt::from(2)
}

/// Whether P is on the segment from A to B.
fn is_on(a: &Point, b: &Point, p: &Point) -> bool {
    let is_between = |axis: usize| !((&a[axis] - &p[axis]) * (&b[axis] - &p[axis])).is_positive();
    shoelace(a, b, p).is_zero() && is_between(0) && is_between(1)
}

pub fn location(corners: &[Point; 3], p: &Point) -> &'static str {
    let [a, b, c] = corners;
    if is_on(a, b, p) || is_on(b, c, p) || is_on(c, a, p) {
        "boundary"
    } else if excess(corners, p).is_zero() && !shoelace(a, b, c).is_zero() {
        "inside"
    } else {
        "outside"
    }
}

pub fn touches(corners: &[Point; 3], p: &Point, q: &Point) -> bool {
    let [a, b, c] = corners;
    let parts = |a, b, p, q| (shoelace(a, b, p) * shoelace(a, b, q)).is_negative();
    let meets = |(a, b)| is_on(p, q, a) || (parts(a, b, p, q) && parts(p, q, a, b));
    let ends_in = [p, q].iter().any(|end| location(corners, end) != "outside");
    ends_in || [(a, b), (b, c), (c, a)].into_iter().any(meets)
}
