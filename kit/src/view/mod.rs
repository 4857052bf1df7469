//! Draws the game's world, and turns a collision test's working into a figure and text.

pub mod area_figure;
pub mod area_words;
pub mod block;
pub mod figure;
pub mod game;
mod labels;
pub mod masking;
pub mod overlay;
#[cfg(test)]
mod tests;
pub mod theme;
