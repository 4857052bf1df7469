//! Undo and redo in the game.
//!
//! A changed rule is undone by setting its old value, so that what was played since is kept. Any
//! change that discards play keeps a copy of the whole game instead.

use super::{GameScreen, Play};
use crate::files::link::Link;
use crate::files::memory::Memory;
use crate::screens::set_up::present;
use crate::teach::lessons::History;
use crate::words::{Phrase, phrase};
use segitiga::sim::Action;

/// So many set-ups can still be brought back after a reload.
const STEPS_REMEMBERED: usize = 20;

const REPLACED: Phrase = phrase("Undo, under More, brings back the game that you had");

/// What one Undo or Redo goes back to.
pub struct Step {
    /// The game's link at that time. It is all of a step that outlasts a reload.
    set_up: String,
    restore: Restore,
    is_reset: bool,
}

enum Restore {
    /// These actions put the rules back.
    Rules(Vec<Action>),
    /// A copy of the play, with its scene's name.
    Play(String, Box<Play>),
    /// Only the link is left.
    SetUp,
}

impl Step {
    fn of_set_up(link: &str) -> Self {
        Self {
            set_up: link.into(),
            restore: Restore::SetUp,
            is_reset: false,
        }
    }

    /// Whether this step has a play in which no change waits to end a replay.
    fn has_whole_replay(&self) -> bool {
        matches!(&self.restore, Restore::Play(_, play) if !play.has_changed_the_past())
    }
}

/// [`History`] drops a gesture whose step equals the present. A copy of the play never does.
impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        matches!(
            (&self.restore, &other.restore),
            (Restore::Rules(ours), Restore::Rules(theirs)) if ours == theirs
        )
    }
}

impl GameScreen {
    /// Changes a rule, in a step that can be undone. All the changes of one gesture are one step.
    pub(super) fn change_rule(&mut self, action: Action, is_gesture: bool) {
        if self.play.has(action) {
            return;
        }
        // The old value would bring back neither the play ahead nor the script's own changes.
        let step = if self.timeline().is_replaying() || self.timeline().script_sets(action) {
            self.whole_step()
        } else {
            let mut before = vec![present(self.shown(), action)];
            // A swarm may have to leave its test because of this change.
            if self.is_swarm() {
                before.push(Action::SetCollision(self.shown().rules().collision));
            }
            self.step(Restore::Rules(before))
        };
        self.note(step, is_gesture);
        self.play.set(action);
        if matches!(action, Action::SetTolerance(_) | Action::SetSwarmBullets(_)) {
            self.leave_test_if_slow();
        }
    }

    /// Puts the fighter and the bullets back. That is one step, even if Reset is tapped twice.
    pub(super) fn reset(&mut self) {
        let (before, checksum) = (self.whole_step(), self.shown().checksum());
        self.play.hit_on_show = None;
        self.play.queue(Action::Reset);
        let is_repeat = self.history.past.last().is_some_and(|step| step.is_reset)
            && self.shown().checksum() == checksum
            && !self.timeline().is_replaying();
        if !is_repeat {
            self.note(
                Step {
                    is_reset: true,
                    ..before
                },
                false,
            );
        }
    }

    /// Runs `open`, which puts another scene or set-up in the place of this one, as one step. If it
    /// returns false, it had none, and the game is put back.
    pub(super) fn replace(&mut self, open: impl FnOnce(&mut Self) -> bool) {
        let before = self.whole_step();
        let had_work = self.has_been_played();
        let history = self.take_history();
        let has_opened = open(self);
        self.history = history;
        if !has_opened {
            return self.restore(before);
        }
        if had_work || !self.is_built_in() || self.link().to_string() != before.set_up {
            self.note(before, false);
        }
        if had_work {
            self.notice.get_or_insert(REPLACED.into());
        }
    }

    /// Keeps the play that lies ahead, just before the player's input discards it. Any changes that
    /// wait for this tick are part of the same step, so that one Undo gives a replay that plays.
    pub(super) fn keep_future(&mut self) {
        let past = &mut self.history.past;
        match past.iter().rposition(Step::has_whole_replay) {
            Some(first_change) if self.play.has_changed_the_past() => {
                past.truncate(first_change + 1)
            }
            _ => self.note(self.whole_step(), false),
        }
        if let Some(Restore::Play(_, play)) =
            self.history.past.last_mut().map(|step| &mut step.restore)
        {
            play.drop_waiting();
            play.is_paused = true;
        }
    }

    /// Returns whether there was a step to undo, or with `forward` to redo.
    pub(in crate::screens) fn undo(&mut self, forward: bool) -> bool {
        let mut history = self.take_history();
        let step = history.step(forward, |step| self.present_step(step));
        let has_step = step.map(|step| self.restore(step)).is_some();
        self.history = history;
        has_step
    }

    /// Lets go of whatever is being dragged or slid.
    pub(in crate::screens) fn end_gesture(&mut self) {
        let mut history = self.take_history();
        history.end_gesture(|step| self.present_step(step));
        self.history = history;
        self.press = None;
    }

    /// Takes back the gesture that is going on, and leaves no step.
    pub(super) fn cancel_gesture(&mut self) {
        if let Some(step) = self.history.cancel_gesture() {
            self.restore(step);
        }
    }

    pub(in crate::screens) fn steps_to_undo(&self) -> usize {
        self.history.past.len()
    }

    pub(in crate::screens) fn forget_steps(&mut self) {
        self.take_history();
    }

    /// The line `game` has the present set-up, and `game-undo` has the earlier ones, latest first.
    pub(in crate::screens) fn add_to_memory(&self, memory: &mut Memory) {
        let steps = self.history.past.iter().rev().take(STEPS_REMEMBERED);
        let set_ups = Vec::from_iter(steps.map(|step| step.set_up.as_str()));
        memory.set("game", &self.link().to_string());
        memory.set("game-undo", &set_ups.join(" "));
    }

    /// Makes these set-ups the steps for Undo. They are links, the latest first.
    pub(in crate::screens) fn recall_steps<'a>(&mut self, set_ups: impl Iterator<Item = &'a str>) {
        let mut steps = Vec::from_iter(set_ups.take(STEPS_REMEMBERED).map(Step::of_set_up));
        steps.reverse();
        self.history = History::new(steps);
    }

    fn note(&mut self, step: Step, is_gesture: bool) {
        self.history.note(step, is_gesture);

        // A swarm's copies are large, so the oldest steps keep only their set-up. The latest stays whole.
        let mut bytes = 0;
        let past = &mut self.history.past;
        let too_old = past.iter().rposition(|step| {
            if let Restore::Play(_, play) = &step.restore {
                bytes += play.timeline.bytes();
            }
            bytes > self.undo_bytes
        });
        let count = too_old.map_or(0, |index| (index + 1).min(past.len() - 1));
        // A link cannot carry a file, so such a step has nothing left.
        let set_ups = past[..count].iter().map(|step| step.set_up.as_str());
        let set_ups = set_ups.filter(|set_up| !set_up.starts_with("file"));
        let steps = Vec::from_iter(set_ups.map(Step::of_set_up));
        past.splice(..count, steps);
    }

    fn restore(
        &mut self,
        Step {
            set_up, restore, ..
        }: Step,
    ) {
        let mut link = Link::read(&set_up).unwrap_or_default();
        match restore {
            Restore::Rules(actions) => {
                for action in actions {
                    self.play.set_at_end(action);
                    // The past keeps the value that it had, so only the end can show this one.
                    if present(self.shown(), action) != action {
                        self.seek(self.timeline().length());
                    }
                }
            }
            Restore::Play(name, mut play) => {
                play.timeline.follow_on_from(self.timeline());
                (self.name, self.play) = (name, *play);
                self.follow_view(&mut link);
            }
            Restore::SetUp => {
                self.set_up(&mut link);
                self.notice = link.into_problems().pop();
            }
        }
    }

    /// The step that would take back the restoring of `step`.
    fn present_step(&self, step: &Step) -> Step {
        let Restore::Rules(actions) = &step.restore else {
            return Step {
                is_reset: step.is_reset,
                ..self.whole_step()
            };
        };
        let latest = |&action| self.play.latest(action);
        self.step(Restore::Rules(actions.iter().map(latest).collect()))
    }

    fn whole_step(&self) -> Step {
        self.step(Restore::Play(self.name.clone(), Box::new(self.play.copy())))
    }

    fn step(&self, restore: Restore) -> Step {
        Step {
            set_up: self.link().to_string(),
            restore,
            is_reset: false,
        }
    }

    fn take_history(&mut self) -> History<Step> {
        std::mem::replace(&mut self.history, History::new(Vec::new()))
    }
}
