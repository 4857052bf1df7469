//! `segitiga run`: the same game with no display.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use image::RgbImage;

use super::options::Options;
use super::playback::{Ending, Length, Playback};
use super::{report, stdout_failure, values};
use crate::desktop::animation::Animation;
use crate::desktop::assets::Assets;
use crate::desktop::output::{self, Output};
use crate::desktop::recorder::Recorder;
use crate::desktop::screenshot::{Screenshots, offscreen};
use crate::desktop::{Failure, say};
use crate::paint::Art;
use crate::screens::Screens;

const USUAL_SIZE: (u32, u32) = (1280, 720);
const SWARM_TICKS: u64 = 300;
/// How long a scene that never comes to rest runs on after its last input.
const PATIENCE_TICKS: u64 = 10_000;
/// The default length of a GIF of a moving lesson, which is one round of its motion.
const LESSON_GIF_TICKS: u64 = 108;

type TakePicture<'a> = &'a mut dyn FnMut(&mut Screens) -> Result<RgbImage, Failure>;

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
    /// The size of those pictures, in pixels [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<(u32, u32)>,
    #[command(flatten)]
    options: Options,
}

impl Run {
    pub fn run(&self) -> Result<(), Failure> {
        let mut screens = self.options.screens(0, 0)?;
        self.check_outputs()?;
        let recorder = self.options.recorder()?;
        let takes_pictures = self.screenshot.is_some() || self.gif.is_some();
        let mut art = Art::new();
        // The masking lesson works with the pictures' colours.
        if takes_pictures || screens.lesson().is_some() || self.options.assets.is_some() {
            art = Assets::load(self.options.assets.as_deref())?.art;
            screens.use_art(&art);
        }
        if !takes_pictures {
            self.mention_picture_option();
            return self.play(&mut screens, recorder, &mut |_| Ok(RgbImage::default()));
        }
        let mut screenshots = Screenshots::new(self.size());
        offscreen(&art, |renderer| {
            self.play(&mut screens, recorder, &mut |screens| {
                screenshots.take(screens, renderer)
            })
        })
    }

    fn size(&self) -> (u32, u32) {
        self.size.unwrap_or(USUAL_SIZE)
    }

    fn outputs(&self) -> Vec<&Path> {
        let names = [&self.screenshot, &self.gif, &self.options.record];
        names.into_iter().filter_map(Option::as_deref).collect()
    }

    fn check_outputs(&self) -> Result<(), Failure> {
        let outputs = self.outputs();
        for (index, name) in outputs.iter().enumerate() {
            let is_same = |earlier: &&Path| output::is_same_file(earlier, name);
            if outputs[..index].iter().any(is_same) {
                let cause = "is named for two different things; give each a file of its own";
                return Err(Failure::Input(format!("{} {cause}", name.display())));
            }
            self.options.check_output(name)?;
        }
        if let Some(name) = &self.screenshot {
            check_picture_name(name, "png")?;
        }
        if let Some(name) = &self.gif {
            check_picture_name(name, "gif")?;
        }
        Ok(())
    }

    /// Warns of an option that affects only pictures, in a run that saves none.
    fn mention_picture_option(&self) {
        let size = self.size.map(|_| "--size");
        if let Some(option) = size.or(self.options.first_picture_option()) {
            say(format_args!(
                "{option} changes only pictures, and this run saves none; add --screenshot or --gif"
            ));
        }
    }

    /// How many ticks to play.
    fn length(&self, screens: &Screens) -> Length {
        let scene = screens.world().scene();
        let recorded = screens.timeline().end_in_file().map(|end| end.ticks);
        let for_swarm = scene.swarm.map(|_| SWARM_TICKS);
        if let Some(ticks) = self.ticks.or(recorded).or(for_swarm) {
            return Length {
                least: ticks,
                most: ticks,
            };
        }
        let inputs_end = screens.timeline().inputs_end();
        let mut least = inputs_end;
        if self.gif.is_some() && screens.is_in_moving_lesson() {
            least = least.max(LESSON_GIF_TICKS);
        }
        Length {
            least,
            most: inputs_end + PATIENCE_TICKS,
        }
    }

    fn play(
        &self,
        screens: &mut Screens,
        mut recorder: Option<Recorder>,
        take_picture: TakePicture<'_>,
    ) -> Result<(), Failure> {
        let mut animation = match &self.gif {
            Some(name) => Some(Animation::create(name, self.size(), screens.tick_rate())?),
            None => None,
        };
        let mut after_tick = |screens: &mut Screens| {
            if let Some(recorder) = &mut recorder {
                recorder.keep(screens.recording());
            }
            if let Some(animation) = &mut animation {
                animation.add(|| take_picture(screens))?;
            }
            Ok(())
        };
        let saves_files = !self.outputs().is_empty();
        let is_replay = screens.timeline().end_in_file().is_some();
        let length = self.length(screens);
        let mut playback = Playback::new(screens, length, &mut after_tick);
        if saves_files {
            playback.stop_gently();
        }

        let printed = self.print(&mut playback).map_err(stdout_failure);
        // When nobody reads any more, the run goes on only for its files or its checksum.
        if printed.is_err() && !saves_files && !is_replay {
            return printed;
        }
        let (ending, checksum) = playback.finish();
        if let Some(recorder) = &mut recorder {
            screens.game.end_here();
            recorder.finish(screens.recording())?;
        }
        self.check_ending(ending, screens)?;
        self.save_pictures(screens, animation, take_picture)?;
        let listed = printed.and_then(|()| self.list_outputs().map_err(stdout_failure));
        self.check_replay(screens, checksum)?;
        listed
    }

    fn print(&self, playback: &mut Playback<'_>) -> io::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        if self.json {
            report::json(&mut out, playback, self.events)?;
        } else {
            report::text(&mut out, playback, self.events)?;
        }
        out.flush()
    }

    fn list_outputs(&self) -> io::Result<()> {
        if !self.json {
            for name in self.outputs() {
                writeln!(io::stdout(), "saved      {}", name.display())?;
            }
        }
        Ok(())
    }

    fn check_ending(&self, ending: Ending, screens: &Screens) -> Result<(), Failure> {
        match ending {
            Ending::Done => Ok(()),
            Ending::StillMoving => {
                say(
                    "stopped 10,000 ticks after the last input, with something still in flight; --ticks sets the length",
                );
                Ok(())
            }
            Ending::Interrupted => {
                let ticks = screens.world().ticks();
                let saved = match self.options.record {
                    Some(_) => "the recording so far is saved",
                    None => "no picture was saved",
                };
                let message = format!("interrupted after {ticks} ticks; {saved}");
                Err(Failure::System(message))
            }
            Ending::Failed(failure) => Err(failure),
        }
    }

    fn save_pictures(
        &self,
        screens: &mut Screens,
        animation: Option<Animation>,
        take_picture: TakePicture<'_>,
    ) -> Result<(), Failure> {
        if let Some(mut animation) = animation {
            if screens.world().ticks() == 0 {
                animation.add(|| take_picture(screens))?;
            }
            animation.finish()?;
        }
        if let Some(name) = &self.screenshot {
            let png = output::png(&take_picture(screens)?);
            let png = png.map_err(|error| output::failure(name, &error))?;
            Output::save(name, &png)?;
        }
        Ok(())
    }

    fn check_replay(&self, screens: &Screens, checksum: Option<u64>) -> Result<(), Failure> {
        if let (Some(end), Some(checksum)) = (screens.timeline().end_in_file(), checksum)
            && checksum != end.checksum
        {
            return Err(Failure::Mismatch(format!(
                "the replay of {} differs: after {} ticks the checksum is {checksum:016x}, but the file says {:016x}. \
                 If you edited it on purpose, remove its [end] table",
                self.options.scene.display(),
                end.ticks,
                end.checksum,
            )));
        }
        Ok(())
    }
}

/// Refuses to save a picture with another format's ending, or over a file that is no picture.
fn check_picture_name(name: &Path, format: &str) -> Result<(), Failure> {
    let cause = match name.extension() {
        Some(ending) if ending.eq_ignore_ascii_case(format) => return Ok(()),
        Some(_) => "would hold another format than its name says",
        None if !output::would_replace_something(name) || is_picture(name) => return Ok(()),
        None => "is not a picture, and would be lost",
    };
    let message = format!("{} {cause}; end it with .{format}", name.display());
    Err(Failure::Input(message))
}

fn is_picture(name: &Path) -> bool {
    let reader = image::ImageReader::open(name).and_then(|reader| reader.with_guessed_format());
    reader.is_ok_and(|reader| reader.format().is_some())
}
