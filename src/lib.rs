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
// A part of the crate is built with helpers that only the whole program calls.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

#[cfg(feature = "draw")]
pub mod draw;
#[cfg(feature = "draw")]
pub mod gl;
pub mod math;
pub mod sim;

#[cfg(feature = "portable")]
#[doc(hidden)]
mod demo;
#[cfg(feature = "portable")]
#[doc(hidden)]
mod files;
#[cfg(feature = "portable")]
#[doc(hidden)]
mod homework;
#[cfg(feature = "portable")]
mod lessons;
#[cfg(feature = "portable")]
mod view;
#[cfg(feature = "portable")]
mod words;

#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod desktop;
#[cfg(all(feature = "web", target_arch = "wasm32"))]
mod web;

/// Not API. These are what the shells call, so a build with one shell or none has no dead code.
#[cfg(feature = "portable")]
#[doc(hidden)]
pub mod for_shells {
    pub use crate::demo::Demo;
    pub use crate::files::{art, scene, table};
    pub use crate::homework::{Worksheet, worked};
}

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod internal;
