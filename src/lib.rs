//! Point-in-triangle collision and click-to-move, from two Indonesian articles on game
//! mathematics, beside exact replacements.
//!
//! [`math`] is the mathematics and [`sim`] is the game with no window. With
//! `default-features = false` they are all there is, and no system library is needed.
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
// Much of the private code has only the program for a caller.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

pub mod math;
pub mod sim;

// Tested with or without the program, since they need no system library.
#[cfg(any(feature = "app", test))]
mod demo;
#[cfg(any(feature = "app", test))]
mod draw;
#[cfg(any(feature = "app", test))]
mod files;
#[cfg(any(feature = "app", test))]
mod lessons;
#[cfg(any(feature = "app", test))]
mod view;

#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod platform;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod internal;
