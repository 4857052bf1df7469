//! Vector arithmetic for the tests' expected values. It shares no code with what they test.

pub type Xy = [f64; 2];

pub fn minus([x, y]: Xy, [u, v]: Xy) -> Xy {
    [x - u, y - v]
}

pub fn dot([x, y]: Xy, [u, v]: Xy) -> f64 {
    x * u + y * v
}

pub fn cross([x, y]: Xy, [u, v]: Xy) -> f64 {
    x * v - y * u
}
