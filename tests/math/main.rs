//! The public maths, against answers that come from elsewhere: the original program's recorded
//! results, and arithmetic on big integers.

mod articles;
mod exactness;
mod hard;
mod mover;
mod oracle;
mod vectors;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2016),
        failure_persistence: None,
        ..Config::default()
    }
}
