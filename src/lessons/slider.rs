//! A lesson's one number that is not a point. It moves between round values.

use crate::draw::{Align, Immediate, Style};
use crate::math::{Bounds, Vec2, vec2};
use crate::view::theme::{ACCENT, RULE, TEXT};
use crate::words::{Lang, Phrase};

pub const TRACK: Bounds = Bounds::new(vec2(560.0, -279.0), vec2(910.0, -273.0));

#[derive(Clone, Debug)]
pub struct Slider {
    name: Phrase,
    stops: Vec<f32>,
    index: usize,
}

impl Slider {
    /// It starts at the stop nearest `value`.
    pub fn new(name: Phrase, stops: Vec<f32>, value: f32) -> Self {
        let gap = |&index: &usize| (stops[index] - value).abs();
        let index = (0..stops.len())
            .min_by(|first, second| gap(first).total_cmp(&gap(second)))
            .unwrap_or(0);
        Self { name, stops, index }
    }

    /// From a tenth of `value` to three times it.
    pub fn around(name: Phrase, value: f32) -> Self {
        let value = value.max(1e-6);
        Self::new(
            name,
            round_numbers(
                &[10, 12, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80],
                value / 10.0,
                value * 3.0,
            ),
            value,
        )
    }

    pub fn value(&self) -> f32 {
        self.stops[self.index]
    }

    pub fn step(&mut self, by: isize) {
        self.index = self
            .index
            .saturating_add_signed(by)
            .min(self.stops.len() - 1);
    }

    pub fn drag_to(&mut self, pointer: Vec2) {
        let fraction = (TRACK.clamp(pointer).x - TRACK.min.x) / TRACK.size().x;
        self.index = (fraction * (self.stops.len() - 1) as f32).round() as usize;
    }

    /// Where its handle is on the canvas.
    pub fn knob(&self) -> Vec2 {
        vec2(
            TRACK.min.x + TRACK.size().x * self.index as f32 / (self.stops.len() - 1) as f32,
            TRACK.centre().y,
        )
    }

    pub fn draw(&self, list: &mut Immediate, left: f32, lang: Lang) {
        let text = format!("{} {}", lang.say(self.name), lang.number(self.value()));
        let style = Style::new(34, TEXT)
            .bold()
            .fitted(&text, TRACK.min.x - left - 30.0);
        list.text(vec2(left, TRACK.centre().y), Align::Left, style, text);
        list.fill(TRACK, RULE);
        list.fill(
            Bounds::new(TRACK.min, vec2(self.knob().x, TRACK.max.y)),
            ACCENT,
        );
    }
}

/// Each of `digits` times every power of ten, from `least` to `most`.
pub fn round_numbers(digits: &[u8], least: f32, most: f32) -> Vec<f32> {
    let all = (-20..20).flat_map(|power| {
        digits
            .iter()
            .map(move |&digits| (f64::from(digits) * 10_f64.powi(power)) as f32)
    });
    all.filter(|number| (least..=most).contains(number))
        .collect()
}
