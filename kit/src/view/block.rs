//! Text and charts as plain data. The window and the web page each choose the fonts and the layout.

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

/// One bar of a chart. Its colour is bright in both themes, so its name is written in a dark
/// colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub name: String,
    pub colour: Colour,
    /// The bar's share of the chart's width, from 0 to 1.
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
    /// A task for the student. The note is a hint at first, and an explanation once the goal is
    /// met.
    Goal {
        task: String,
        is_met: bool,
        note: Option<String>,
    },
}
