//! Point-in-triangle collision and click-to-move, from two Indonesian articles on game
//! mathematics, beside exact replacements.
//!
//! [`math`] is the mathematics and [`sim`] is the game with no window. With
//! `default-features = false` they are all there is, and no system library is needed. The
//! feature `draw` adds the modules `draw` and `gl`, which draw in the style of `glBegin` and `glEnd`.
//!
//! ```
//! use segitiga::math::{Location, Triangle, vec2};
//!
//! // On a tiny triangle the article's tolerance reaches far outside. The exact test has none.
//! let tiny = Triangle::new(vec2(0.0, 0.0), vec2(0.1, 0.0), vec2(0.0, 0.1));
//! assert!(tiny.area_test(vec2(0.5, 0.5), 0.5).hit);
//! assert_eq!(tiny.exact_test(vec2(0.5, 0.5)), Location::Outside);
//! ```

// Only `math` and `sim` must give the same bits everywhere, and they turn this back on.
#![allow(clippy::disallowed_methods)]
// A part of the crate has helpers that only another part calls. So dead code is looked for with
// both shells built, which scripts/test does, and there nothing can hide it.
#![cfg_attr(not(all(feature = "app", feature = "web")), allow(dead_code))]

// The demo.
#[cfg(feature = "draw")]
pub mod draw;
#[cfg(feature = "draw")]
pub mod gl;
pub mod math;
pub mod sim;

// The teaching kit.
#[cfg(feature = "portable")]
mod files;
#[cfg(feature = "portable")]
mod paper;
#[cfg(feature = "portable")]
mod screens;
#[cfg(feature = "portable")]
mod teach;
#[cfg(feature = "portable")]
mod view;
#[cfg(feature = "portable")]
mod words;

// The shells. The binary and the benchmark must reach these two modules, which are not API.
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "app")]
mod desktop;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod internal;
#[cfg(feature = "web")]
mod web;
