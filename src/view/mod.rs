//! From a world to a draw list, and from a test's working to words.

pub mod area_figure;
pub mod explain;
pub mod figure;
pub mod game;
pub mod hud;
mod labels;
pub mod sprite;
pub mod theme;
pub mod words;
pub mod worked;
