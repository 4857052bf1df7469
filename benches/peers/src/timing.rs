//! Medians, in milliseconds.

use std::time::Instant;

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The median of `runs` runs, after one to warm the caches.
pub fn time(runs: usize, mut work: impl FnMut()) -> f64 {
    work();
    let timed = |_| {
        let started = Instant::now();
        work();
        started.elapsed().as_secs_f64() * 1000.0
    };
    median((0..runs).map(timed).collect())
}

/// Runs the sides in turn, round after round, so that a slow spell of the machine hits them all.
pub fn in_turn<const N: usize>(rounds: usize, mut round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let rounds: Vec<[f64; N]> = (0..rounds).map(|_| round()).collect();
    std::array::from_fn(|side| median(rounds.iter().map(|times| times[side]).collect()))
}
