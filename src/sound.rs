//! Plays sounds, with rodio.
//!
//! ```no_run
//! use segitiga::{assets, sound::Sound};
//!
//! let hit = Sound::new(assets::HIT_SOUND)?;
//! hit.play();
//! # Ok::<(), segitiga::sound::Error>(())
//! ```
//!
//! The device is opened for the first sound, and again if it is lost or changed. If there is none,
//! that is printed once, and the program is silent.

mod player;

use std::fmt::{self, Debug, Display};
use std::io::Cursor;
use std::ops::RangeInclusive;

use rodio::buffer::SamplesBuffer;
use rodio::{Decoder, Source};

pub use player::open_device;

/// The longest sound, in samples. That is 256 MB once decoded.
const MAX_SAMPLES: usize = 1 << 26;
/// Far outside these sample rates, converting to the device's rate overflows or never ends.
const SAMPLE_RATES: RangeInclusive<u32> = 1_000..=384_000;

/// A decoded sound. A clone shares its samples.
#[derive(Clone)]
pub struct Sound(SamplesBuffer);

impl Sound {
    /// Decodes the bytes of a WAV file. Any format that your manifest turns on in rodio works too.
    /// A file that is cut short plays as far as it goes.
    ///
    /// # Errors
    ///
    /// If the file is of another kind, has no readable sound, or lasts over ten minutes.
    pub fn new(bytes: &[u8]) -> Result<Self, Error> {
        Self::with_limit(bytes, 600)
    }

    /// Like [`new`](Self::new), with a limit of your own on the length.
    ///
    /// # Errors
    ///
    /// Those of `new`, with that limit.
    pub fn with_limit(bytes: &[u8], seconds: u16) -> Result<Self, Error> {
        let unreadable = |cause: &dyn Display| Error::Unreadable(cause.to_string());
        if is_wav_with_no_rate(bytes) {
            return Err(unreadable(&"its sample rate is 0"));
        }
        let decoder =
            Decoder::new(Cursor::new(bytes.to_vec())).map_err(|cause| unreadable(&cause))?;
        let (channels, rate) = (decoder.channels(), decoder.sample_rate());
        if !SAMPLE_RATES.contains(&rate.get()) {
            return Err(unreadable(&"its sample rate is not from 1 to 384 kHz"));
        }

        // A small compressed file can hold hours, so decoding stops at the limit.
        let per_second = rate.get() as usize * usize::from(channels.get());
        let seconds = usize::from(seconds).min(MAX_SAMPLES / per_second);
        let within_range = |level: f32| {
            if level.is_finite() {
                level.clamp(-1.0, 1.0)
            } else {
                0.0
            }
        };
        let samples = Vec::from_iter(decoder.take(seconds * per_second + 1).map(within_range));
        if samples.len() > seconds * per_second {
            return Err(Error::TooLong { seconds });
        }
        if samples.is_empty() {
            return Err(unreadable(&"it is empty or cut short"));
        }
        Ok(Self(SamplesBuffer::new(channels, rate, samples)))
    }

    /// Starts to play the sound, over any others, and returns at once.
    #[doc(alias = "PlaySound")]
    pub fn play(&self) {
        player::play(self.0.clone());
    }

    /// The sound's levels, from -1 to 1, with its channels in turn.
    pub fn samples(&self) -> impl Iterator<Item = f32> + use<> {
        self.0.clone()
    }
}

impl Debug for Sound {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Sound")
            .field("channels", &self.0.channels())
            .field("sample_rate", &self.0.sample_rate())
            .finish_non_exhaustive()
    }
}

/// Whether this is a WAV file with a sample rate of 0, on which the decoder would panic. The rate
/// is 12 bytes into the chunk named `fmt `.
fn is_wav_with_no_rate(bytes: &[u8]) -> bool {
    let chunk = bytes.windows(16).find(|chunk| chunk.starts_with(b"fmt "));
    chunk.is_some_and(|chunk| chunk.ends_with(&[0; 4]))
}

/// Why a sound was refused. Its message names the cause and the fix.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The file could not be decoded. The text is the cause.
    Unreadable(String),
    /// The sound is too long to keep in memory.
    #[non_exhaustive]
    TooLong {
        /// The limit, which is lower for a file with very many samples in a second.
        seconds: usize,
    },
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(cause) => write!(
                out,
                "the sound is not a readable WAV file ({cause}); save it again as 16-bit WAV"
            ),
            Self::TooLong { seconds } => write!(
                out,
                "the sound is past the limit of {seconds} seconds; shorten it"
            ),
        }
    }
}

impl std::error::Error for Error {}
