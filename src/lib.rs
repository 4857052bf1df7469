//! Point-in-triangle collision and click-to-move, from two Indonesian articles on game
//! mathematics, and the immediate-style OpenGL that draws them.
//!
//! | Module | What it is | Feature |
//! |---|---|---|
//! | [`math`] | The articles' mathematics, beside exact replacements | |
//! | [`sim`] | The article's game, with no window | |
//! | [`assets`] | The game's pictures and sounds | |
//! | `draw` | Drawing in the style of `glBegin` and `glEnd` | `draw` |
//! | `gl` | Draws that on any OpenGL context | `draw` |
//! | `window` | Opens a window with such a context, as GLUT does | `window`, a default |
//! | `sound` | Plays WAV files | `sound`, a default |
//!
//! With `default-features = false`, no system library is needed.
//!
//! ```
//! use segitiga::math::{Location, Triangle, vec2};
//!
//! // On a tiny triangle the article's tolerance reaches far outside. The exact test has none.
//! let tiny = Triangle::new(vec2(0.0, 0.0), vec2(0.1, 0.0), vec2(0.0, 0.1));
//! assert!(tiny.area_test(vec2(0.5, 0.5), 0.5).hit);
//! assert_eq!(tiny.exact_test(vec2(0.5, 0.5)), Location::Outside);
//! ```
#![warn(missing_debug_implementations)]

pub mod assets;
#[cfg(feature = "draw")]
pub mod draw;
#[cfg(feature = "draw")]
pub mod gl;
pub mod math;
pub mod sim;
#[cfg(feature = "sound")]
pub mod sound;
#[cfg(feature = "window")]
pub mod window;
