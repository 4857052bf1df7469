//! Scenes and recordings, which share one TOML format (docs/scenes.md).

mod input;
mod parse;
mod pieces;
mod read;
#[cfg(test)]
mod tests;
mod values;
mod write;

// The page reads only text, and writes only whole files.
#[cfg_attr(not(feature = "app"), allow(unused_imports))]
pub use self::{
    read::{check_size, read, read_text, read_with_notices},
    write::{write, write_end, write_inputs},
};

use crate::sim::Scene;

/// The newest format that this release reads, and the one that it writes.
const VERSION: i64 = 1;

pub const BUILT_IN: [(&str, &str); 4] = [
    (
        "classic",
        include_str!("../../../assets/scenes/classic.toml"),
    ),
    ("demo", include_str!("../../../assets/scenes/demo.toml")),
    (
        "tunnelling",
        include_str!("../../../assets/scenes/tunnelling.toml"),
    ),
    ("swarm", include_str!("../../../assets/scenes/swarm.toml")),
];

pub fn built_in(name: &str) -> Option<&'static str> {
    BUILT_IN
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name))
        .map(|&(_, text)| text)
}

/// `None` if no built-in scene has this name.
pub fn read_built_in(name: &str) -> Option<Scene> {
    let (scene, _) = read_text(built_in(name)?).ok()?;
    Some(scene)
}
