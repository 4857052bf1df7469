//! Decodes a WAV file once, so that playing it is only a copy.

use std::io::Cursor;
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::{Decoder, Source};

use crate::files::art::AssetFile;

const LONGEST: Duration = Duration::from_secs(30);
const MAX_BYTES: usize = 64 << 20;
/// Far outside these, converting to the device's rate overflows or never ends.
const SAMPLE_RATES: std::ops::RangeInclusive<u32> = 1_000..=384_000;

pub fn load(file: &AssetFile) -> Result<SamplesBuffer, String> {
    let broken = |why: &str| {
        format!(
            "{} is not a readable WAV file ({why}); save it again as 16-bit PCM",
            file.name
        )
    };
    let too_long = || {
        format!(
            "{} is past the limit of 30 seconds and 64 MiB for a sound; shorten it",
            file.name
        )
    };
    if file.bytes.len() > MAX_BYTES {
        return Err(too_long());
    }
    // rodio panics on a sample rate of 0, so the header is checked first.
    let header =
        hound::WavReader::new(&file.bytes[..]).map_err(|error| broken(&error.to_string()))?;
    if !SAMPLE_RATES.contains(&header.spec().sample_rate) {
        return Err(broken("its sample rate is not from 1 to 384 kHz"));
    }
    let decoder = Decoder::new_wav(Cursor::new(file.bytes.clone()))
        .map_err(|error| broken(&error.to_string()))?;
    let (channels, rate) = (decoder.channels(), decoder.sample_rate());
    let samples: Vec<f32> = decoder
        .map(|sample| {
            if sample.is_finite() {
                sample.clamp(-1.0, 1.0)
            } else {
                0.0
            }
        })
        .collect();
    // A program that writes to a pipe cannot know the length, and claims the most that it can.
    let length_is_known =
        u64::from(header.len()) * u64::from(header.spec().bits_per_sample / 8) < 0x7fff_0000;
    if length_is_known && samples.len() < header.len() as usize {
        return Err(broken("it is cut short"));
    }
    let sound = SamplesBuffer::new(channels, rate, samples);
    if sound
        .total_duration()
        .is_some_and(|length| length > LONGEST)
    {
        Err(too_long())
    } else {
        Ok(sound)
    }
}
