//! Each sound is a function from seconds to a sample.

use std::f32::consts::TAU;
use std::path::Path;

const RATE: u32 = 44_100;

/// A soft note that slides down.
pub fn fire(time: f32) -> f32 {
    let turns = 330.0 * time + 800.0 * 0.035 * (1.0 - (-time / 0.035).exp());
    0.22 * (-time / 0.045).exp() * ((TAU * turns).sin() + 0.2 * (2.0 * TAU * turns).sin())
}

/// Two glassy notes, a fifth apart.
pub fn hit(time: f32) -> f32 {
    let chime = |hertz: f32, age: f32| {
        let tone = (TAU * hertz * age).sin()
            + 0.25 * (-age / 0.04).exp() * (TAU * hertz * 2.76 * age).sin();
        if age > 0.0 {
            tone * (age / 0.003).min(1.0) * (-age / 0.1).exp()
        } else {
            0.0
        }
    };
    0.26 * (chime(784.0, time) + chime(1175.0, time - 0.055))
}

pub fn save(path: &Path, seconds: f32, sound: fn(f32) -> f32) -> hound::Result<()> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = hound::WavWriter::create(path, format)?;
    for index in 0..(seconds * RATE as f32) as u32 {
        let time = index as f32 / RATE as f32;
        // Both ends fade, or they would click.
        let fade = (time / 0.003).min((seconds - time) / 0.03).min(1.0);
        file.write_sample((sound(time) * fade * 32_767.0) as i16)?;
    }
    file.finalize()
}
