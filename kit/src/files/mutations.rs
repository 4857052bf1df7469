//! Seeded damage, for the tests of both readers.

/// `sample`, with a few stretches cut, repeated or replaced.
pub fn mutated(sample: &str, seed: u64) -> Vec<u8> {
    const SPLICES: [&str; 20] = [
        "\n", "\r", "\"", ",", ";", ".", "-", "=", "[", "]]", "{", "0", "999999", "e-44", "e38",
        "nan", "é", "\0", "\u{feff}", "#",
    ];
    let mut random = fastrand::Rng::with_seed(seed);
    let mut bytes = sample.as_bytes().to_vec();
    for _ in 0..random.u8(1..4) {
        let at = random.usize(..bytes.len());
        let stretch = at..bytes.len().min(at + random.usize(..20));
        match random.u8(..4) {
            0 => _ = bytes.drain(stretch),
            1 => _ = bytes.splice(at..at, bytes[stretch].to_vec()),
            2 => bytes[at] = random.u8(..),
            _ => _ = bytes.splice(at..at, SPLICES[random.usize(..SPLICES.len())].bytes()),
        }
    }
    bytes
}
