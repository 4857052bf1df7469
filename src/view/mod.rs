//! From a world to a draw list.

pub mod area_figure;
pub mod explain;
pub mod figure;
pub mod game;
pub mod hud;
mod labels;
pub mod masking;
pub mod sprite;
#[cfg(test)]
mod tests;
pub mod theme;
