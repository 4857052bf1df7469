//! Which sounds the events call for, and not so many that they become noise.

use segitiga::sim::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Fire,
    Hit,
}

#[derive(Default)]
pub struct Sounds {
    fire: Voice,
    hit: Voice,
}

impl Sounds {
    #[inline]
    pub fn note(&mut self, event: Event) {
        match event {
            Event::Fired { .. } => self.fire.is_wanted = true,
            Event::Hit { .. } => self.hit.is_wanted = true,
            _ => {}
        }
    }

    pub fn pass_time(&mut self, seconds: f32) {
        self.fire.rest_left -= seconds;
        self.hit.rest_left -= seconds;
    }

    /// The sounds to start now. A swarm is hit in every tick, so its hits sound only now and then.
    pub fn take(&mut self, in_swarm: bool) -> impl Iterator<Item = Sound> + use<> {
        let rest_after_hit = if in_swarm { 0.5 } else { 0.03 };
        let fire = self.fire.starts(0.03).then_some(Sound::Fire);
        let hit = self.hit.starts(rest_after_hit).then_some(Sound::Hit);
        fire.into_iter().chain(hit)
    }
}

#[derive(Default)]
struct Voice {
    is_wanted: bool,
    /// The seconds until it may play again.
    rest_left: f32,
}

impl Voice {
    /// Whether it plays now. If so, it then rests for so many seconds.
    fn starts(&mut self, rest: f32) -> bool {
        let starts = self.is_wanted && self.rest_left <= 0.0;
        self.is_wanted = false;
        if starts {
            self.rest_left = rest;
        }
        starts
    }
}
