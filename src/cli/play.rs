//! `segitiga`: the window.

use super::options::Options;
use crate::demo::timeline::HISTORY_BYTES;
use crate::desktop::assets::Assets;
use crate::desktop::{Failure, window};

pub fn play(options: &Options) -> Result<(), Failure> {
    let mut demo = options.demo(HISTORY_BYTES)?;
    let recorder = options.recorder()?;
    demo.game.avoid_slow_test();
    let assets = Assets::start_loading(options.assets.as_deref())?;
    window::play(demo, assets, recorder)
}
