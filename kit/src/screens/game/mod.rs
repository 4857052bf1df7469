//! The game screen: a timeline, the player's input to it, and how it is shown.

mod link;
mod page;
mod panel;
mod picture;
mod play;
mod player;
mod pointer;
mod sounds;
mod time;
mod undo;
mod what_if;

use self::play::Play;
use self::pointer::Press;
pub use self::sounds::Sound;
pub use self::time::Timings;
use self::undo::Step;
use super::command::{GameCommand, Hold, Tool};
use super::keys::Shell;
use super::recording::Recording;
use super::timeline::Timeline;
use super::{FIRST_STAGE, Settings};
use crate::files::scene::SceneFile;
use crate::teach::lessons::History;
use crate::view::area_figure::SmallTriangle;
use crate::view::masking::Masking;
use crate::words::{Lang, Message, Phrase, phrase};
use segitiga::math::{Bounds, Vec2};
use segitiga::sim::{Action, World};

/// How many times slower than real time the game can run.
const SLOW_MOTIONS: [u32; 4] = [1, 2, 4, 10];

/// The limit on a swarm in a browser, because a phone closes a tab that uses too much memory.
pub const MOST_BULLETS_IN_BROWSER: u32 = 100_000;

const WAITING: Phrase = phrase("Paused: that will happen in the next tick. Press Step or Play");

pub struct GameScreen {
    pub name: String,
    pub timings: Option<Timings>,
    play: Play,
    history: History<Step>,
    /// The memory that Undo's copies of the play may take.
    undo_bytes: usize,
    // How it is shown. These outlast a change of scene.
    pub outlines: bool,
    pub explain: bool,
    masking: Option<Masking>,
    shows_panel: bool,
    pub construction: Option<SmallTriangle>,
    is_zoomed: bool,
    slow_motion: u32,
    pauses_on_hit: bool,
    tool: Tool,
    /// The point that was typed for the tool, by someone with only a keyboard.
    target: Vec2,
    shell: Shell,
    /// The part of the canvas that the picture has.
    stage: Bounds,
    /// Where the pointer is, on the canvas.
    pointer: Option<Vec2>,
    press: Option<Press>,
    notice: Option<Message>,
}

impl GameScreen {
    pub(super) fn new(timeline: Timeline, settings: &Settings) -> Self {
        Self {
            name: settings.scene_name.clone(),
            timings: None,
            history: History::new(Vec::new()),
            undo_bytes: timeline.history_bytes() / 4,
            play: Play::new(timeline),
            outlines: settings.outlines,
            explain: settings.explain,
            masking: settings.masking,
            shows_panel: false,
            construction: None,
            is_zoomed: false,
            slow_motion: 1,
            pauses_on_hit: false,
            tool: Tool::Fly,
            target: Vec2::ZERO,
            shell: settings.shell,
            stage: FIRST_STAGE,
            pointer: None,
            press: None,
            notice: None,
        }
    }

    /// Opens another scene, in a step that can be undone.
    pub(super) fn open(&mut self, name: String, scene: SceneFile) {
        self.replace(|game| {
            game.load(name, scene);
            true
        });
    }

    fn load(&mut self, name: String, scene: SceneFile) {
        self.name = name;
        self.play = Play::new(self.timeline().next_scene(scene));
        self.avoid_slow_test();
    }

    pub(super) fn hold(&mut self, hold: Hold) {
        self.play.player.hold(hold);
        if hold == Hold::Fire {
            self.say_if_paused();
        }
    }

    pub(super) fn let_go(&mut self, hold: Hold) {
        self.play.player.let_go(hold);
    }

    pub(super) fn execute(&mut self, command: GameCommand) {
        match command {
            GameCommand::Outlines => self.outlines = !self.outlines,
            GameCommand::Explain => self.explain = !self.explain,
            GameCommand::Panel => self.shows_panel = !self.shows_panel,
            GameCommand::NextTest => {
                self.change_test(what_if::next_test(self.shown().rules().collision))
            }
            GameCommand::Test(test) => self.change_test(test),
            GameCommand::Acceleration => self.switch_acceleration(),
            GameCommand::MoreBullets => {
                self.resize_swarm((self.shown().swarm_bullets() * 10).max(1))
            }
            GameCommand::FewerBullets => self.resize_swarm(self.shown().swarm_bullets() / 10),
            GameCommand::NextSlowMotion => self.slow_motion = after(self.slow_motion, SLOW_MOTIONS),
            GameCommand::SlowMotion(times) => self.slow_motion = times.max(1),
            GameCommand::PauseOnHit => self.pauses_on_hit = !self.pauses_on_hit,
            GameCommand::NextConstruction => {
                self.construction = after(self.construction, SmallTriangle::OPTIONS);
                self.explain = true;
            }
            GameCommand::Construction(part) => self.construction = part,
            GameCommand::ZoomToFigure => {
                self.is_zoomed = !(self.is_zoomed && self.explain);
                self.explain = true;
            }
            GameCommand::Tool(tool) => self.tool = tool,
            GameCommand::UseTool => self.use_tool(self.tool, self.target),
        }
    }

    pub(super) fn timeline(&self) -> &Timeline {
        &self.play.timeline
    }

    /// The world as it is on screen: with any settings that still wait for a tick.
    pub fn shown(&self) -> &World {
        self.play.shown()
    }

    pub(super) fn chosen_bonus(&self) -> usize {
        self.play.chosen_bonus
    }

    pub(super) fn release_all(&mut self) {
        self.play.player.release_all();
    }

    pub(super) fn recording(&self) -> Recording<'_> {
        self.play.recording()
    }

    pub(super) fn has_been_played(&self) -> bool {
        self.play.timeline.has_been_played() || !self.recording().waiting.is_empty()
    }

    pub(super) fn dismiss_result(&mut self) {
        self.play.reached = None;
    }

    pub(super) fn take_notice(&mut self) -> Option<Message> {
        self.notice.take()
    }

    /// Whether a notice says that something waits for a tick, when nothing does any more.
    pub(super) fn has_outlived(&self, notice: &Message) -> bool {
        self.play.player.waiting.is_empty() && notice.text(Lang::English) == WAITING.english
    }

    pub(super) fn take_sounds(&mut self) -> impl Iterator<Item = Sound> + use<> {
        self.play.sounds.take(self.is_swarm())
    }

    fn is_swarm(&self) -> bool {
        self.shown().scene().swarm.is_some()
    }

    /// Does something in the next tick.
    fn act(&mut self, action: Action) {
        self.play.player.waiting.push(action);
        self.say_if_paused();
    }

    fn say_if_paused(&mut self) {
        if self.play.is_paused {
            self.notice = Some(WAITING.into());
        }
    }
}

/// The option that follows `now`, going round.
fn after<T: Copy + PartialEq>(now: T, options: [T; 4]) -> T {
    let index = options
        .iter()
        .position(|&option| option == now)
        .unwrap_or(0);
    options[(index + 1) % options.len()]
}
