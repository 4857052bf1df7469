//! Masked sprites: background × mask + picture.

use crate::draw::{Blend, Colour, DrawList, Texture};
use crate::math::Vec2;

pub const FIGHTER_FRAMES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sprite {
    Background,
    Bullet,
    Bonus,
    BonusHit,
    /// Any frame number will do: they go round.
    Fighter(usize),
}

impl Sprite {
    /// Its place in the list of bitmaps.
    pub fn index(self) -> usize {
        match self {
            Self::Background => 0,
            Self::Bullet => 1,
            Self::Bonus => 2,
            Self::BonusHit => 3,
            Self::Fighter(frame) => 4 + frame % FIGHTER_FRAMES,
        }
    }

    pub fn picture(self) -> Texture {
        Texture::Picture(self.index())
    }

    pub fn mask(self) -> Texture {
        Texture::Mask(self.index())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Masking {
    /// As the original draws. Both passes of one quad must come before the next quad, or
    /// overlapping sprites add up, so every quad costs two calls.
    TwoPass,
    /// The same formula in one blend, so any number of quads is one call.
    OnePass,
}

impl Masking {
    #[inline]
    pub fn draw(self, list: &mut DrawList, sprite: Sprite, corners: [Vec2; 4]) {
        match self {
            Self::TwoPass => {
                list.textured_quad(sprite.mask(), Blend::Multiply, corners, Colour::WHITE);
                list.textured_quad(sprite.picture(), Blend::Add, corners, Colour::WHITE);
            }
            Self::OnePass => list.textured_quad(
                sprite.picture(),
                Blend::MultiplyAndAdd,
                corners,
                Colour::WHITE,
            ),
        }
    }
}
