//! `segitiga run`: the same game with no display.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use clap::Args;
use image::RgbImage;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::options::Options;
use super::report::Report;
use super::values;
use crate::demo::Demo;
use crate::desktop::animation::Animation;
use crate::desktop::assets::Assets;
use crate::desktop::output::{self, Output};
use crate::desktop::photographer::Photographer;
use crate::desktop::{Failure, gl, say};

const SWARM_TICKS: u64 = 300;
/// How long a scene that never comes to rest runs on after its last input.
const PATIENCE_TICKS: u64 = 10_000;
/// The least that a GIF of a moving lesson runs, unless told: one round of it.
const LESSON_GIF_TICKS: u64 = 108;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

type TakePicture<'a> = &'a mut dyn FnMut(&Demo) -> Result<RgbImage, Failure>;

#[derive(Args)]
pub struct Run {
    /// Run ticks 0 to N-1 [default: until the inputs are used up and nothing moves]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    ticks: Option<u64>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Also list every hit, arrival and bullet that leaves
    #[arg(long)]
    events: bool,
    /// Save the last frame
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
    /// Save the whole run as an animation
    #[arg(long, value_name = "FILE.gif")]
    gif: Option<PathBuf>,
    /// The size of those pictures, in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = values::size)]
    size: (u32, u32),
    #[command(flatten)]
    options: Options,
}

impl Run {
    pub fn run(&self) -> Result<(), Failure> {
        let mut demo = self.options.demo(0)?;
        self.check_outputs()?;
        let saves_files = self.outputs().next().is_some();
        if saves_files {
            // Without a handler Ctrl+C still stops the run, but saves nothing.
            _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
        }
        let mut report = Report::new(self.json, self.events, saves_files);
        if self.screenshot.is_none() && self.gif.is_none() {
            self.options
                .assets
                .as_deref()
                .map(|folder| Assets::load(Some(folder)))
                .transpose()?;
            return self.play(&mut demo, &mut report, &mut |_| Ok(RgbImage::default()));
        }
        let art = Assets::load(self.options.assets.as_deref())?.art;
        let mut photographer = Photographer::new(self.size, &art);
        gl::offscreen(&art, |renderer| {
            self.play(&mut demo, &mut report, &mut |demo| {
                photographer.take(demo, renderer)
            })
        })
    }

    fn outputs(&self) -> impl Iterator<Item = &Path> {
        [&self.screenshot, &self.gif, &self.options.record]
            .into_iter()
            .filter_map(|name| name.as_deref())
    }

    fn check_outputs(&self) -> Result<(), Failure> {
        let refuse =
            |name: &Path, cause: &str| Err(Failure::Input(format!("{} {cause}", name.display())));
        for (index, name) in self.outputs().enumerate() {
            if self
                .outputs()
                .take(index)
                .any(|earlier| output::is_same_file(earlier, name))
            {
                return refuse(
                    name,
                    "is named for two different things; give each a file of its own",
                );
            }
            self.options.check_output(name)?;
        }
        for (name, format) in [(&self.screenshot, "png"), (&self.gif, "gif")] {
            if let Some(name) = name
                && name
                    .extension()
                    .is_some_and(|ending| !ending.eq_ignore_ascii_case(format))
            {
                return refuse(
                    name,
                    &format!("would hold another format than its name says; end it with .{format}"),
                );
            }
        }
        Ok(())
    }

    fn play(
        &self,
        demo: &mut Demo,
        report: &mut Report,
        take_picture: TakePicture<'_>,
    ) -> Result<(), Failure> {
        let mut animation = self
            .gif
            .as_deref()
            .map(|name| Animation::create(name, self.size, demo.tick_rate()))
            .transpose()?;
        let (least, most) = self.length(demo);
        let (progress, started) = (ProgressBar::hidden(), Instant::now());
        let mut replay = Ok(());
        loop {
            let (world, ticks) = (demo.world(), demo.world().ticks());
            if let Some(end) = world
                .scene()
                .end
                .filter(|end| end.ticks == ticks && end.checksum != world.checksum())
            {
                replay = Err(Failure::Machine(format!(
                    "the replay of {} differs: after {ticks} ticks the checksum is {:016x}, but the file says {:016x}. \
                     If you edited it on purpose, remove its [end] table",
                    self.options.scene.display(),
                    world.checksum(),
                    end.checksum,
                )));
            }
            if ticks >= most
                || ticks >= least && world.is_still()
                || INTERRUPTED.load(Ordering::Relaxed)
            {
                break;
            }
            demo.tick_unattended(|event| report.event(ticks, event));
            report.check()?;
            animation
                .as_mut()
                .map(|animation| animation.add(|| take_picture(demo)))
                .transpose()?;
            if !self.events {
                show_progress(
                    &progress,
                    started,
                    ticks,
                    if ticks < least { least } else { most },
                );
            }
        }
        progress.finish_and_clear();

        self.options.save_recording(demo)?;
        if INTERRUPTED.load(Ordering::Relaxed) {
            let saved = if self.options.record.is_some() {
                "the recording so far is saved"
            } else {
                "no picture was saved"
            };
            return Err(Failure::Machine(format!(
                "interrupted after {} ticks; {saved}",
                demo.world().ticks()
            )));
        }
        if least < most && !demo.world().is_still() {
            say(
                "stopped 10,000 ticks after the last input, with something still in flight; --ticks sets the length",
            );
        }
        if let Some(mut animation) = animation {
            if demo.world().ticks() == 0 {
                animation.add(|| take_picture(demo))?;
            }
            animation.finish()?;
        }
        if let Some(name) = &self.screenshot {
            Output::save(
                name,
                &output::png(&take_picture(demo)?)
                    .map_err(|error| output::failure(name, &error))?,
            )?;
        }
        replay.and(report.finish(demo.world(), self.outputs()))
    }

    /// It runs at least the first number of ticks, and then until nothing moves or the second.
    fn length(&self, demo: &Demo) -> (u64, u64) {
        let (scene, inputs_end) = (demo.world().scene(), demo.timeline.inputs_end());
        let fixed = self
            .ticks
            .or(scene.end.map(|end| end.ticks))
            .or(scene.swarm.map(|_| SWARM_TICKS));
        let for_lesson = if self.gif.is_some() && demo.is_in_moving_lesson() {
            LESSON_GIF_TICKS
        } else {
            0
        };
        fixed.map_or(
            (inputs_end.max(for_lesson), inputs_end + PATIENCE_TICKS),
            |ticks| (ticks, ticks),
        )
    }
}

/// The bar appears only on a terminal, and only once the run has turned out to be long.
fn show_progress(bar: &ProgressBar, started: Instant, ticks: u64, length: u64) {
    if started.elapsed() < Duration::from_millis(300) {
        return;
    }
    if bar.length().is_none() {
        bar.set_draw_target(ProgressDrawTarget::stderr());
        bar.set_style(
            ProgressStyle::with_template("{wide_bar} tick {pos} of {len}, {eta} left")
                .unwrap_or(bar.style()),
        );
    }
    if bar.length() != Some(length) {
        bar.set_length(length);
    }
    bar.set_position(ticks);
}
