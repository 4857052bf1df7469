//! A lesson's one number that is not a point. It slides between round values, or can be typed.

use std::ops::RangeInclusive;

use super::board::check_range;
use crate::words::typed::Typed;
use crate::words::{Message, Phrase};

#[derive(Clone, Debug)]
pub struct Slider {
    pub name: Phrase,
    pub value: Typed,
    /// In rising order.
    pub stops: Vec<f32>,
    /// What may be typed.
    pub allowed: RangeInclusive<f32>,
}

impl Slider {
    /// For a speed: from a tenth of `usual` to three times it, starting at the stop nearest to it.
    pub fn around(name: Phrase, usual: f32) -> Self {
        let usual = usual.max(1e-6);
        let digits = [10, 12, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80];
        let stops = round_numbers(&digits, usual / 10.0, usual * 3.0);
        let value = stops[nearest_stop(&stops, usual)].into();
        Self {
            name,
            value,
            stops,
            allowed: 1e-7..=1e7,
        }
    }

    pub fn check(&self, value: &Typed) -> Result<(), Message> {
        check_range(value.to_f32(), *self.allowed.start(), *self.allowed.end())
    }

    pub fn position(&self) -> usize {
        nearest_stop(&self.stops, self.value.to_f32())
    }

    pub fn slide_to(&mut self, position: usize) {
        self.value = self.stops[position.min(self.stops.len() - 1)].into();
    }
}

/// The index of the stop that is nearest to `value`.
pub fn nearest_stop(stops: &[f32], value: f32) -> usize {
    // Halfway from one stop to the next, the next takes over.
    stops
        .array_windows()
        .filter(|[below, above]| value > (below + above) / 2.0)
        .count()
}

/// Each of `digits` times every power of ten, from `least` to `most`.
pub fn round_numbers(digits: &[u8], least: f32, most: f32) -> Vec<f32> {
    let mut numbers = Vec::new();
    for power in -20..20 {
        for &digits in digits {
            numbers.push((f64::from(digits) * 10_f64.powi(power)) as f32);
        }
    }
    numbers.retain(|number| (least..=most).contains(number));
    numbers
}
