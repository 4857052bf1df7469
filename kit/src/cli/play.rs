//! `segitiga`: the window.

use super::options::Options;
use crate::desktop::assets::Assets;
use crate::desktop::{Failure, window};
use crate::screens::timeline::HISTORY_BYTES;

pub fn play(options: &Options) -> Result<(), Failure> {
    let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    let mut screens = options.screens(HISTORY_BYTES, now.as_millis() as u64)?;
    let recorder = options.recorder()?;
    screens.game.avoid_slow_test();
    let assets = Assets::start_loading(options.assets.as_deref())?;
    window::play(screens, assets, recorder)
}
