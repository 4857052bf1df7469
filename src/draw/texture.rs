//! The name of a texture.

use std::fmt::{self, Display};
use std::sync::atomic::{AtomicUsize, Ordering};

/// Stands for a picture on the graphics card.
/// [`Renderer::create_texture`](crate::gl::Renderer::create_texture) makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Texture(Id);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Id {
    White,
    Red,
    Numbered(usize),
    Glyphs(usize),
    Named(&'static str),
}

impl Texture {
    /// Plain white, so that the vertex colour shows: `glDisable(GL_TEXTURE_2D)`. Every renderer has it.
    pub const WHITE: Self = Self(Id::White);
    /// The article's texture `Red`, for outlines. Every renderer has this one too.
    pub(crate) const RED: Self = Self(Id::Red);

    /// A texture with a name that you choose, so that it can be a constant. Give it a picture with
    /// [`Renderer::tex_image`](crate::gl::Renderer::tex_image) before it is drawn.
    #[must_use]
    pub const fn named(name: &'static str) -> Self {
        Self(Id::Named(name))
    }

    /// A texture that no renderer has yet, so that one renderer's never stands for another's.
    pub(crate) fn unique() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        Self(Id::Numbered(COUNT.fetch_add(1, Ordering::Relaxed)))
    }

    /// A page of the font's atlas.
    pub(crate) fn glyphs(page: usize) -> Self {
        Self(Id::Glyphs(page))
    }
}

impl Display for Texture {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Id::White => out.write_str("white"),
            Id::Red => out.write_str("red"),
            Id::Numbered(number) => number.fmt(out),
            Id::Glyphs(page) => write!(out, "glyphs {page}"),
            Id::Named(name) => out.write_str(name),
        }
    }
}
