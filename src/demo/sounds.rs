//! Which sounds the events call for, and not so many that they become noise.

use crate::sim::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Fire,
    Hit,
}

#[derive(Default)]
pub struct Sounds {
    /// For each sound: whether an event has called for it, and the seconds until it may play again.
    wanted: [bool; 2],
    resting: [f32; 2],
}

impl Sounds {
    #[inline]
    pub fn hear(&mut self, event: Event) {
        self.wanted[Sound::Fire as usize] |= matches!(event, Event::Fired { .. });
        self.wanted[Sound::Hit as usize] |= matches!(event, Event::Hit { .. });
    }

    pub fn pass_time(&mut self, seconds: f32) {
        self.resting = self.resting.map(|left| (left - seconds).max(0.0));
    }

    /// The sounds to start now. A swarm is hit in every tick, so its hits sound only now and then.
    pub fn take(&mut self, in_swarm: bool) -> impl Iterator<Item = Sound> + use<> {
        let rests = [
            (Sound::Fire, 0.03),
            (Sound::Hit, if in_swarm { 0.5 } else { 0.03 }),
        ];
        let due = rests.map(|(sound, rest)| {
            let is_due = std::mem::take(&mut self.wanted[sound as usize])
                && self.resting[sound as usize] == 0.0;
            is_due
                .then(|| self.resting[sound as usize] = rest)
                .map(|()| sound)
        });
        due.into_iter().flatten()
    }
}
