//! A bullet that jumps from P toward Q at a steady speed, on paper.
//!
//! The length of PQ is a root, so the bullet's positions are seldom fractions. But its distances
//! from P have squares that are, and those compare exactly.

use super::{Number, Point, way_through};

pub struct Flight {
    /// How many steps it takes to reach Q or to pass it.
    pub steps: Number,
    /// The first position that is in the triangle. P is position 0.
    pub landing: Option<Number>,
    pub contact: Option<Contact>,
}

/// Where the first step that touches the triangle does so.
pub struct Contact {
    /// The position that this step starts from.
    pub step: Number,
    /// The share of the step. If it is a root, 20 figures are right.
    pub t: Number,
    pub is_t_exact: bool,
    pub point: Point,
}

impl Flight {
    /// Works out a flight. `speed` must be above 0.
    pub fn new(corners: &[Point; 3], p: &Point, q: &Point, speed: &Number) -> Self {
        let (one, way) = (Number::from(1), q - p);
        // The square of how many steps PQ is long.
        let length = way
            .dot(&way)
            .divided_by(&(speed * speed))
            .unwrap_or_default();
        let steps = length.root_rounded_up().max(one.clone());

        // A whole number of times PQ that reaches past the last position.
        let times = (&steps * &steps)
            .divided_by(&length)
            .unwrap_or_default()
            .root_rounded_up();
        let (reach, reach_squared) = (&way * &times, &(&times * &times) * &length);
        let far = p + &reach;
        let in_steps_squared = |share: &Number| &(share * share) * &reach_squared;

        let (mut landing, mut contact) = (None, None);
        if let Some([enters, leaves]) = way_through(corners, p, &far)
            && let entry_squared = in_steps_squared(&enters)
            && let first_inside = entry_squared.root_rounded_up()
            && first_inside <= steps
        {
            let step = &first_inside.clone().max(one.clone()) - &one;
            let (entry, is_t_exact) = entry_squared.root();
            let (t, point) = (&entry - &step, p + &(&reach * &enters));
            contact = Some(Contact {
                step,
                t,
                is_t_exact,
                point,
            });
            landing = Some(first_inside).filter(|tick| tick * tick <= in_steps_squared(&leaves));
        }
        Self {
            steps,
            landing,
            contact,
        }
    }
}
