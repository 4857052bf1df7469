//! Decodes a sound once, so that playing it is only a copy.

use std::io::Cursor;
use std::ops::RangeInclusive;

use rodio::buffer::SamplesBuffer;
use rodio::{Decoder, Source};

use super::fault::Fault;
use crate::files::art::{AssetFile, BadAsset};

const MAX_SECONDS: usize = 30;
const MAX_BYTES: usize = 64 << 20;
/// The sample rates that are accepted. Far outside them, converting to the device's rate overflows
/// or never ends.
const SAMPLE_RATES: RangeInclusive<u32> = 1_000..=384_000;

pub fn load(file: &AssetFile) -> Result<SamplesBuffer, BadAsset> {
    decode(file).map_err(|fault| fault.of(&file.name))
}

fn decode(file: &AssetFile) -> Result<SamplesBuffer, Fault> {
    if file.bytes.len() > MAX_BYTES {
        return Err(Fault::SoundTooLong);
    }
    if is_wav_with_no_rate(&file.bytes) {
        return Err(Fault::NotASound("its sample rate is 0".into()));
    }
    let decoder = Decoder::new(Cursor::new(file.bytes.clone()));
    let decoder = decoder.map_err(|error| Fault::NotASound(error.to_string()))?;
    let (channels, rate) = (decoder.channels(), decoder.sample_rate());
    if !SAMPLE_RATES.contains(&rate.get()) {
        return Err(Fault::NotASound(
            "its sample rate is not from 1 to 384 kHz".into(),
        ));
    }

    // A small compressed file can hold hours, so decoding stops at the limit.
    let per_second = rate.get() as usize * usize::from(channels.get());
    let most = (MAX_SECONDS * per_second).min(MAX_BYTES);
    let samples: Vec<f32> = decoder.take(most + 1).map(within_range).collect();
    if samples.len() > most {
        return Err(Fault::SoundTooLong);
    }
    if samples.is_empty() {
        return Err(Fault::NotASound("it is empty or cut short".into()));
    }
    Ok(SamplesBuffer::new(channels, rate, samples))
}

/// Whether this is a WAV file with a sample rate of 0, on which the decoder would panic. The rate
/// is 12 bytes into the chunk named `fmt `.
fn is_wav_with_no_rate(bytes: &[u8]) -> bool {
    let chunk = bytes.windows(16).find(|chunk| chunk.starts_with(b"fmt "));
    chunk.is_some_and(|chunk| chunk.ends_with(&[0; 4]))
}

fn within_range(sample: f32) -> f32 {
    if sample.is_finite() {
        sample.clamp(-1.0, 1.0)
    } else {
        0.0
    }
}
