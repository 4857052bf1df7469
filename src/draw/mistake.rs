//! Drawing calls that make no sense.

use std::fmt::{self, Display};

use super::list::MAX_VERTICES;
use super::matrix::MAX_DEPTH;

/// A mistake in the drawing calls. Its message names the call and the fix.
///
/// The call that is wrong does nothing, unless its variant says otherwise, and the rest of the frame
/// is still drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// A shape was begun and never ended.
    MissingEnd,
    /// A shape was used after its `end`.
    UsedAfterEnd,
    /// `pop_matrix` was called with nothing pushed.
    PopWithoutPush,
    /// `push_matrix` was called again and again with no `pop_matrix`. It still pushes, and the oldest
    /// matrix is dropped.
    TooManyPushes,
    /// A frame has more than 16,777,216 vertices. The rest are dropped.
    TooManyVertices,
    /// The call with this name was given a view with no width or no height.
    EmptyView(&'static str),
    /// The call with this name was given a number that is infinite or NaN.
    NotFinite(&'static str),
}

impl Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MissingEnd => out.write_str(
                "a `begin` has no `end`, so its shape was not drawn; call `end()` after the last vertex",
            ),
            Self::UsedAfterEnd => {
                out.write_str("a shape was used after its `end`; call `begin` to start another")
            }
            Self::PopWithoutPush => out.write_str(
                "`pop_matrix` has no `push_matrix` before it; add the push, or remove the pop",
            ),
            Self::TooManyPushes => write!(
                out,
                "`push_matrix` has saved more than {MAX_DEPTH} matrices; \
                 give each push a `pop_matrix` in the same frame"
            ),
            Self::TooManyVertices => write!(
                out,
                "a frame has more than {MAX_VERTICES} vertices, so the rest were not drawn; \
                 draw fewer, or spread them over several frames of `window::paint`"
            ),
            Self::EmptyView(call) => write!(
                out,
                "`{call}` was given a view with no width or no height; \
                 left must differ from right, and bottom from top"
            ),
            Self::NotFinite(call) => write!(
                out,
                "`{call}` was given a number that is not finite, or is far too large; \
                 look for a division by zero, or the square root of a negative number"
            ),
        }
    }
}

impl std::error::Error for Mistake {}
