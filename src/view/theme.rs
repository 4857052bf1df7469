//! The colours. Each means the same in a figure and in its formula.

use crate::draw::Colour;

/// The article's four triangles.
pub const RED: Colour = Colour::hex(0xff6b6b);
pub const BLUE: Colour = Colour::hex(0x5aa9ff);
pub const GREEN: Colour = Colour::hex(0x4fdb8c);
pub const YELLOW: Colour = Colour::hex(0xffd84d);

/// Marks a wrong answer.
pub const MAGENTA: Colour = Colour::hex(0xf07bff);
pub const ACCENT: Colour = Colour::hex(0x6fe3f2);

pub const TEXT: Colour = Colour::hex(0xf0f4fb);
pub const QUIET: Colour = Colour::hex(0xa9b6cf);
pub const RULE: Colour = Colour::hex(0x3d4c70);
pub const PANEL: Colour = Colour::hex(0x161e33);
pub const PAPER: Colour = Colour::hex(0x0b1020);
