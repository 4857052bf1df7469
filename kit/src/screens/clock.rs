//! Turns real time, which it is handed, into whole ticks.

use std::time::Duration;

const NANOS_A_SECOND: u128 = 1_000_000_000;

#[derive(Clone, Debug)]
pub struct Clock {
    tick_rate: u32,
    /// Time not yet ticked, in billionths of a tick. Whole numbers cannot drift.
    owed: u128,
}

impl Clock {
    pub fn new(tick_rate: u32) -> Self {
        Self { tick_rate, owed: 0 }
    }

    /// How many ticks are due after `elapsed`. It catches up by at most 5 ticks or a sixth of a
    /// second, whichever is more, and drops the rest: a slow machine must not fall ever further behind.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        self.owed += elapsed.as_nanos() * u128::from(self.tick_rate);
        let due = self.owed / NANOS_A_SECOND;
        self.owed %= NANOS_A_SECOND;
        due.min((self.tick_rate / 6).max(5).into()) as u32
    }

    /// How far it is toward the next tick, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.owed as f32 / NANOS_A_SECOND as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stall_is_caught_up_once_and_its_debt_dropped() {
        let mut clock = Clock::new(30);
        assert_eq!(clock.advance(Duration::from_secs(10)), 5);
        assert_eq!(clock.advance(Duration::from_millis(100)), 3);
    }

    #[test]
    fn the_tick_rate_does_not_depend_on_the_refresh_rate() {
        for (tick_rate, hertz) in [(30, 24), (30, 60), (30, 144), (1000, 60)] {
            let mut clock = Clock::new(tick_rate);
            let frame = Duration::from_secs(1) / hertz + Duration::from_nanos(1);
            assert_eq!(
                (0..hertz * 10).map(|_| clock.advance(frame)).sum::<u32>(),
                tick_rate * 10
            );
        }
    }
}
