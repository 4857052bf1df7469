//! What every lesson has: points to move, a view of them, a grid, and a sheet for the working.

pub mod board;
pub mod grid;
pub mod history;
pub mod numbers;
mod picture;
pub mod setup;
pub mod sheet;
pub mod slider;
pub mod step;
pub mod view;
