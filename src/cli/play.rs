//! `segitiga`: the window.

use std::cell::RefCell;

use super::options::Options;
use crate::demo::Demo;
use crate::demo::timeline::HISTORY_BYTES;
use crate::desktop::assets::Assets;
use crate::desktop::{Failure, say, window};

pub fn play(options: &Options) -> Result<(), Failure> {
    let mut demo = options.demo(HISTORY_BYTES)?;
    let recorder = RefCell::new(options.recorder()?);
    demo.avoid_slow_test();
    let assets = Assets::load(options.assets.as_deref())?;
    let title = format!(
        "segitiga - {}",
        options.scene.file_name().unwrap_or_default().display()
    );
    let save = |demo: &Demo| {
        if let Some(recorder) = recorder.borrow_mut().as_mut() {
            recorder.finish(&demo.timeline)?;
        }
        if let Some(name) = &options.record {
            say(format_args!(
                "recorded {} ticks in {}",
                demo.world().ticks(),
                name.display()
            ));
        }
        Ok(())
    };
    window::play(demo, assets, &title, &save)
}
