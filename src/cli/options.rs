//! What the window and `run` have in common: the scene, the view, and the recording.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use clap::Args;

use super::values;
use crate::demo::timeline::Timeline;
use crate::demo::{Demo, Settings};
use crate::desktop::Failure;
use crate::desktop::output::{self, Output};
use crate::files::{self, Refusal, scene};
use crate::lessons::{Given, LESSONS};
use crate::math::Vec2;
use crate::sim::scene::Scene;
use crate::view::masking::Masking;
use crate::words::Lang;
use crate::words::typed::Typed;

#[derive(Args)]
pub struct Options {
    /// A scene or recording file, or one of classic, demo, tunnelling and swarm
    #[arg(default_value = "classic")]
    pub scene: PathBuf,
    /// Start with the red debug outlines on
    #[arg(long)]
    outlines: bool,
    /// Start with the area test drawn over the game
    #[arg(long)]
    explain: bool,
    /// Start in a lesson
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = values::lesson())]
    lesson: Option<usize>,
    /// A lesson's starting triangle
    #[arg(long, value_name = "AX,AY,BX,BY,CX,CY", allow_hyphen_values = true, value_parser = values::triangle)]
    triangle: Option<[Typed; 6]>,
    /// A lesson's starting point
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = values::point)]
    point: Option<[Typed; 2]>,
    /// The language on screen [default: the system's]
    #[arg(long, ignore_case = true, value_parser = values::lang())]
    lang: Option<Lang>,
    /// How sprites are drawn [default: one-pass for a swarm, otherwise two-pass]
    #[arg(long, ignore_case = true, value_parser = values::one_of([("two-pass", Masking::TwoPass), ("one-pass", Masking::OnePass)]))]
    masking: Option<Masking>,
    /// A folder of pictures and sounds that replace the built-in ones by name
    #[arg(long, value_name = "DIR")]
    pub assets: Option<PathBuf>,
    /// Start with the sound off
    #[arg(long)]
    mute: bool,
    /// Save the scene and every input, so that `segitiga run FILE` replays them
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

impl Options {
    /// Reads and checks the scene and the view. Each command checks its own outputs.
    pub fn demo(&self, history_bytes: usize) -> Result<Demo, Failure> {
        let lang = self.lang.unwrap_or_else(values::system_lang);
        values::report_guesses(self.triangle.iter().flatten(), lang);
        values::report_guesses(self.point.iter().flatten(), lang);
        let given = Given {
            triangle: self.triangle.as_ref().map(values::machine_triangle),
            point: self.point.as_ref().map(values::machine_point),
        };
        let points: Vec<Vec2> = given
            .triangle
            .iter()
            .flat_map(|triangle| triangle.corners())
            .chain(given.point)
            .collect();
        if points
            .iter()
            .any(|point| point.x.abs().max(point.y.abs()) > Given::LIMIT)
        {
            let message = "a lesson's --triangle and --point must be within ±1,000,000; `segitiga check` takes any numbers";
            return Err(Failure::Input(message.into()));
        }
        let settings = Settings {
            outlines: self.outlines,
            explain: self.explain,
            muted: self.mute,
            lang,
            masking: self.masking,
            // A figure with no lesson named is for the first one.
            lesson: self.lesson.or((!points.is_empty()).then_some(0)),
            given,
        };
        let scene = self
            .read_scene()
            .map_err(|refusal| Failure::Input(refusal.in_file(self.scene.display()).to_string()))?;
        Ok(Demo::new(Timeline::new(scene, history_bytes), settings))
    }

    /// Whether a file can be written, and is not the scene itself.
    pub fn check_output(&self, name: &Path) -> Result<(), Failure> {
        let is_built_in = scene::built_in(&self.scene.to_string_lossy()).is_some();
        if !is_built_in && self.scene.is_file() && output::is_same_file(name, &self.scene) {
            let message = format!(
                "{} is the scene itself, which would be lost; save under another name",
                name.display()
            );
            return Err(Failure::Input(message));
        }
        Output::check(name)
    }

    pub fn save_recording(&self, demo: &Demo) -> Result<(), Failure> {
        let Some(name) = &self.record else {
            return Ok(());
        };
        let text = scene::write(&demo.timeline.recording()).map_err(|error| {
            Failure::Machine(format!("cannot write {}: {error}", name.display()))
        })?;
        Output::save(name, text.as_bytes())?;
        let too_large = |refusal: Refusal| {
            Failure::Machine(format!(
                "{}, so it was saved but will not replay",
                refusal.in_file(name.display())
            ))
        };
        scene::check_size(text.len() as u64).map_err(too_large)
    }

    /// A built-in name wins over a file of that name, which can be given as `./name`.
    fn read_scene(&self) -> Result<Scene, Refusal> {
        let name = self.scene.to_string_lossy();
        if let Some(text) = scene::built_in(&name) {
            return scene::read(text.as_bytes());
        }
        let file = File::open(&self.scene).map_err(|error| {
            if error.kind() != ErrorKind::NotFound {
                return error.into();
            }
            let names = scene::BUILT_IN.map(|(name, _)| name);
            let guess = files::nearest(&name, names.into_iter().chain(["run", "check"]))
                .filter(|guess| strsim::jaro(guess, &name) > 0.75);
            let is_lesson = LESSONS.iter().any(|lesson| lesson.name == name);
            let guess = if is_lesson {
                Some(format!("--lesson {name}"))
            } else {
                guess.map(String::from)
            };
            let hint = guess.map_or(String::new(), |guess| format!(" Did you mean `{guess}`?"));
            Refusal::whole_file(format!(
                "no such file.{hint} The built-in scenes are {}",
                names.join(", ")
            ))
        })?;
        scene::check_size(file.metadata()?.len())?;
        scene::read(file)
    }
}
