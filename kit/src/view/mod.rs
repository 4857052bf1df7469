//! From a world to triangles, and from a test's working to a figure and its words.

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
