//! The two colour themes. A colour means the same in a figure as in its formula.

use segitiga::draw::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// The name that `--theme` takes.
    pub name: &'static str,
    // The article's four triangles.
    pub red: Colour,
    pub blue: Colour,
    pub green: Colour,
    pub yellow: Colour,
    /// Marks a wrong answer.
    pub magenta: Colour,
    pub accent: Colour,
    pub text: Colour,
    pub quiet: Colour,
    // Lines and backgrounds, from the front to the back.
    pub rule: Colour,
    pub button: Colour,
    pub panel: Colour,
    pub paper: Colour,
}

/// The default theme. The light theme borrows these bright colours to fill shapes, because its own
/// are dark, for text.
pub const DARK: Theme = Theme {
    name: "dark",
    red: Colour::hex(0xff6b6b),
    blue: Colour::hex(0x5aa9ff),
    green: Colour::hex(0x4fdb8c),
    yellow: Colour::hex(0xffd84d),
    magenta: Colour::hex(0xf07bff),
    accent: Colour::hex(0x6fe3f2),
    text: Colour::hex(0xf0f4fb),
    quiet: Colour::hex(0xa9b6cf),
    rule: Colour::hex(0x3d4c70),
    button: Colour::hex(0x232e4c),
    panel: Colour::hex(0x161e33),
    paper: Colour::hex(0x0b1020),
};

/// The theme for a projector in a bright room, and for print.
pub const LIGHT: Theme = Theme {
    name: "light",
    red: Colour::hex(0xb81d24),
    blue: Colour::hex(0x1558c0),
    green: Colour::hex(0x0b6b3a),
    yellow: Colour::hex(0x7d5700),
    magenta: Colour::hex(0x9a1fb0),
    accent: Colour::hex(0x03657a),
    text: Colour::hex(0x131a2c),
    quiet: Colour::hex(0x4a5772),
    rule: Colour::hex(0xaab6cd),
    button: Colour::hex(0xdfe6f3),
    panel: Colour::hex(0xeff3fa),
    paper: Colour::hex(0xffffff),
};

impl Theme {
    pub fn named(name: &str) -> Option<Self> {
        [DARK, LIGHT].into_iter().find(|theme| theme.name == name)
    }

    pub fn other(self) -> Self {
        if self == DARK { LIGHT } else { DARK }
    }
}

impl Default for Theme {
    fn default() -> Self {
        DARK
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of two colours, as WCAG 2 defines it.
    fn contrast(first: Colour, second: Colour) -> f32 {
        let [first, second] = [first, second].map(|Colour(channels)| {
            let [red, green, blue, _] = channels.map(|channel| match f32::from(channel) / 255.0 {
                dark @ ..=0.04045 => dark / 12.92,
                light => ((light + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        first.max(second) / first.min(second)
    }

    #[test]
    fn every_text_colour_has_a_contrast_of_4_5_on_every_background() {
        assert!((contrast(Colour::hex(0), Colour::WHITE) - 21.0).abs() < 0.01);
        for t in [DARK, LIGHT] {
            for ink in [
                t.red, t.blue, t.green, t.yellow, t.magenta, t.accent, t.text, t.quiet,
            ] {
                for background in [t.button, t.panel, t.paper] {
                    assert!(
                        contrast(ink, background) >= 4.5,
                        "{ink:?} on {background:?}"
                    );
                }
            }
        }
    }
}
