//! A game as a recording: its whole timeline, and what has been changed since its last tick.

use super::timeline::Timeline;
use crate::files::scene::{End, Input, SceneFile};
use segitiga::sim::Action;

#[derive(Clone, Copy)]
pub struct Recording<'a> {
    pub timeline: &'a Timeline,
    /// What waits for a tick at the timeline's end, as it does while the game is paused.
    pub waiting: &'a [Action],
}

impl Recording<'_> {
    /// The scene and every input, with the checksum that they lead to.
    pub fn scene(self) -> SceneFile {
        let (last_inputs, end) = self.ending();
        let mut inputs = self.timeline.inputs_in(0..self.timeline.length());
        inputs.extend(last_inputs);
        SceneFile {
            scene: self.timeline.world().scene().clone(),
            inputs,
            end: Some(end),
        }
    }

    /// What follows the ticks that have been played: one more if anything waits, and then the end.
    pub fn ending(self) -> (Vec<Input>, End) {
        let tick = self.timeline.length();
        if self.waiting.is_empty() {
            return (Vec::new(), self.timeline.end());
        }
        let mut inputs = self.timeline.inputs_in(tick..tick + 1);
        inputs.extend(self.waiting.iter().map(|&action| Input { tick, action }));
        // A recording that has been opened may be hours from its end. Then they wait just past it.
        let Some(mut world) = self.timeline.last_world().cloned() else {
            return (inputs, self.timeline.end());
        };
        let actions: Vec<Action> = inputs.iter().map(|input| input.action).collect();
        world.step(&actions, |_| {});
        (inputs, End::of(&world))
    }
}
