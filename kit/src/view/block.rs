//! Words and charts, as data. They say nothing of fonts or places: a shell lays them out.

use std::fmt::Display;

use segitiga::draw::Colour;

/// Some text in one colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub colour: Colour,
    pub text: String,
}

pub fn span(colour: Colour, text: impl Display) -> Span {
    Span {
        colour,
        text: text.to_string(),
    }
}

/// One piece of a bar chart. Its colour is a bright one in either theme, so its name is dark.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub name: String,
    pub colour: Colour,
    /// Of the chart's width, from 0 to 1.
    pub share: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(String),
    /// Whole sentences.
    Prose(Span),
    /// A line of a formula.
    Row(Vec<Span>),
    /// A line of a formula, beside a patch of the colour that it works out.
    Swatch(Span, Colour),
    /// Rows of bars, each laid end to end.
    Bars(Vec<Vec<Bar>>),
    /// A little room between two steps of a formula.
    Gap,
    /// Something to try, with its hint or, once it is met, the reason why it works.
    Goal {
        task: String,
        is_met: bool,
        note: Option<String>,
    },
}
