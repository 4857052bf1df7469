//! What the window and `run` have in common: the scene, the view, and the recording.

use std::path::{Path, PathBuf};

use clap::Args;

use super::{scene_file, values};
use crate::desktop::Failure;
use crate::desktop::output::{self, Output};
use crate::desktop::recorder::Recorder;
use crate::files::scene;
use crate::screens::command::Command;
use crate::screens::event::SystemEvent;
use crate::screens::keys::Shell;
use crate::screens::timeline::Timeline;
use crate::screens::{Screen, Screens, Settings};
use crate::teach::lessons::{AREA_LESSON, Given, Lesson};
use crate::teach::practice::{LEVELS, Level};
use crate::view::masking::Masking;
use crate::view::theme::{DARK, LIGHT, Theme};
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
    /// Start in a lesson, such as vectors, area or sides. Its Indonesian name works too
    #[arg(long, value_name = "NAME", value_parser = values::lesson)]
    lesson: Option<&'static Lesson>,
    /// Start at this step of the lesson, counted from 1
    #[arg(long, value_name = "N", requires = "lesson")]
    step: Option<usize>,
    /// Start with a practice problem
    #[arg(long, value_name = "LEVEL", ignore_case = true, conflicts_with_all = ["lesson", "triangle", "point", "tolerance"], value_parser = values::one_of(LEVELS.map(|level| (level.name, level))))]
    practice: Option<&'static Level>,
    /// A lesson's starting triangle
    #[arg(long, value_name = "AX,AY,BX,BY,CX,CY", allow_hyphen_values = true, value_parser = values::triangle)]
    triangle: Option<[Typed; 6]>,
    /// A lesson's starting point
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = values::point)]
    point: Option<[Typed; 2]>,
    /// The area lesson's starting tolerance
    #[arg(long, value_name = "T", allow_hyphen_values = true, value_parser = values::tolerance)]
    tolerance: Option<Typed>,
    /// Start with a lesson's results and verdict hidden
    #[arg(long)]
    hide_answers: bool,
    /// Light is for a projector in a bright room, and for print
    #[arg(long, default_value = "dark", ignore_case = true, value_parser = values::one_of([(DARK.name, DARK), (LIGHT.name, LIGHT)]))]
    theme: Theme,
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
    /// `shuffle` is the seed of the practice problems.
    pub fn screens(&self, history_bytes: usize, shuffle: u64) -> Result<Screens, Failure> {
        let lang = self.lang.unwrap_or_else(values::system_lang);
        values::report_guesses(self.triangle.iter().flatten(), lang);
        values::report_guesses(self.point.iter().flatten(), lang);
        values::report_guesses(&self.tolerance, lang);
        let given = Given {
            triangle: self.triangle.clone(),
            point: self.point.clone(),
            tolerance: self.tolerance.clone(),
        };
        if given
            .coordinates()
            .any(|coordinate| coordinate.to_f32().abs() > Given::LIMIT)
        {
            let message = "a lesson's --triangle and --point must be within ±1,000,000; `segitiga check` takes any numbers";
            return Err(Failure::Input(message.into()));
        }
        // A figure with no lesson named is for the article's own method.
        let has_figure = given.coordinates().next().is_some() || given.tolerance.is_some();
        let settings = Settings {
            shell: Shell::Desktop,
            lang,
            theme: self.theme,
            muted: self.mute,
            scene_name: self
                .scene
                .file_name()
                .unwrap_or_default()
                .display()
                .to_string(),
            is_recording: self.record.is_some(),
            outlines: self.outlines,
            explain: self.explain,
            masking: self.masking,
            lesson: self.lesson.or(has_figure.then_some(AREA_LESSON)),
            given,
            hide_answers: self.hide_answers,
        };
        let scene = scene_file::open(&self.scene, lang)?;
        let mut screens = Screens::new(Timeline::new(scene, history_bytes), settings);
        screens.handle(SystemEvent::Shuffle(shuffle));
        if let Some(level) = self.practice {
            screens.execute(Command::Show(Screen::Practice(level)));
        }
        if let (Some(lesson), Some(step)) = (self.lesson, self.step) {
            let steps = lesson.steps.len() + 1;
            if !(1..=steps).contains(&step) {
                let message = format!(
                    "{} has {steps} steps; give --step a number from 1 to {steps}",
                    lesson.name
                );
                return Err(Failure::Input(message));
            }
            screens.execute(Command::ShowStep(lesson, step - 1));
        }
        Ok(screens)
    }

    /// An option that was given, and that shows only in a picture.
    pub fn first_picture_option(&self) -> Option<&'static str> {
        let options = [
            ("--outlines", self.outlines),
            ("--explain", self.explain),
            ("--practice", self.practice.is_some()),
            ("--masking", self.masking.is_some()),
            ("--theme", self.theme != DARK),
        ];
        let (name, _) = options.into_iter().find(|&(_, is_given)| is_given)?;
        Some(name)
    }

    /// Refuses a file that cannot be written, or that is the scene itself.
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

    pub fn recorder(&self) -> Result<Option<Recorder>, Failure> {
        let Some(name) = &self.record else {
            return Ok(None);
        };
        self.check_output(name)?;
        let lang = self.lang.unwrap_or_else(values::system_lang);
        Ok(Some(Recorder::new(name, lang)?))
    }
}
