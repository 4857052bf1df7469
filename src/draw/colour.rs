//! A colour.

/// Red, green, blue and opacity, each from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// White, which leaves a texture's own colours as they are.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// `glColor3f`'s arguments: an opaque colour. Each part is clamped to lie from 0 to 1.
    /// For parts from 0 to 255, write `Colour([255, 128, 0, 255])`.
    #[inline]
    #[must_use]
    pub const fn rgb(red: f32, green: f32, blue: f32) -> Self {
        Self::rgba(red, green, blue, 1.0)
    }

    /// `glColor4f`'s arguments. `alpha` is the opacity, which shows only while blending is on.
    #[inline]
    #[must_use]
    pub const fn rgba(red: f32, green: f32, blue: f32, alpha: f32) -> Self {
        Self([byte(red), byte(green), byte(blue), byte(alpha)])
    }

    /// An opaque colour from its hexadecimal code: `0xff8000` is orange.
    #[must_use]
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// The same colour, with its opacity multiplied by `factor`.
    #[must_use]
    pub const fn faded(self, factor: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (alpha as f32 * factor) as u8])
    }
}

/// Rounds to the nearest of 256 levels. `as` does the clamping, and turns NaN into 0.
#[inline]
const fn byte(level: f32) -> u8 {
    (level * 255.0 + 0.5) as u8
}
