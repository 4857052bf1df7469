//! Scenes and recordings, which share one TOML format (docs/scenes.md).

mod check;
mod input;
pub mod limits;
mod parse;
mod pieces;
mod read;
mod settings;
#[cfg(test)]
mod tests;
mod values;
mod write;

#[cfg(test)]
pub use self::read::read;
pub use self::read::{read_text, read_with_notices};
pub use self::write::write;
#[cfg(not(target_arch = "wasm32"))]
pub use self::{
    read::check_size,
    write::{write_end, write_inputs},
};

use segitiga::sim::{Action, Scene, World};

/// The newest format that this release reads, and the one that it writes.
const VERSION: i64 = 1;

/// What a scene file holds: a scene that has been checked, and what is done in it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SceneFile {
    pub scene: Scene,
    /// The scene's script, or what a player did, in order of tick.
    pub inputs: Vec<Input>,
    /// Only a recording has an end.
    pub end: Option<End>,
}

impl From<Scene> for SceneFile {
    fn from(scene: Scene) -> Self {
        Self {
            scene,
            inputs: Vec::new(),
            end: None,
        }
    }
}

/// An action, and the tick in which it happens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input {
    pub tick: u64,
    pub action: Action,
}

/// Where a recording stops, and the state that a replay must reach there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct End {
    pub ticks: u64,
    pub checksum: u64,
}

impl End {
    pub fn of(world: &World) -> Self {
        Self {
            ticks: world.ticks(),
            checksum: world.checksum(),
        }
    }
}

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

/// Reads the built-in scene of this name, if there is one.
pub fn read_built_in(name: &str) -> Option<SceneFile> {
    let (scene, _) = read_text(built_in(name)?).ok()?;
    Some(scene)
}
