//! Plays sounds if there is a device, and says so once if there is not.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rodio::buffer::SamplesBuffer;
use rodio::cpal::ErrorKind;
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::say;
use crate::demo::Sound;

enum Device {
    /// A muted start never touches the sound system.
    NotOpened,
    /// With a flag that the sound thread raises if the device goes away.
    Open(MixerDeviceSink, Arc<AtomicBool>),
    Missing,
}

pub struct Audio {
    /// In the order of [`Sound`].
    sounds: [SamplesBuffer; 2],
    device: Device,
}

impl Audio {
    pub fn new(sounds: [SamplesBuffer; 2]) -> Self {
        Self {
            sounds,
            device: Device::NotOpened,
        }
    }

    /// Opens the device when it is first wanted, and lets go of one that has failed.
    pub fn maintain(&mut self, wanted: bool) {
        match &self.device {
            Device::NotOpened if wanted => {
                self.device = open().unwrap_or_else(|| {
                    say("no sound device, so playing silently");
                    Device::Missing
                });
            }
            Device::Open(_, lost) if lost.load(Ordering::Relaxed) => {
                say("the sound device went away, so playing silently");
                self.device = Device::Missing;
            }
            _ => {}
        }
    }

    pub fn play(&self, sound: Sound) {
        if let Device::Open(sink, _) = &self.device {
            self.mix(sink.mixer(), sound);
        }
    }

    fn mix(&self, mixer: &Mixer, sound: Sound) {
        mixer.add(self.sounds[sound as usize].clone());
    }
}

fn open() -> Option<Device> {
    // Otherwise ALSA prints eight lines of its own when there is no card.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();

    let lost = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&lost);
    let on_error = move |error: rodio::cpal::Error| {
        if !matches!(
            error.kind(),
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
        ) {
            flag.store(true, Ordering::Relaxed);
            // A dead device can report errors in a tight loop until it is dropped.
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
    };
    let mut sink = DeviceSinkBuilder::from_default_device()
        .ok()?
        .with_error_callback(on_error)
        .open_sink_or_fallback()
        .ok()?;
    sink.log_on_drop(false);
    Some(Device::Open(sink, lost))
}

#[cfg(test)]
mod tests {
    use std::num::NonZero;

    use super::*;
    use crate::desktop::assets::Assets;

    #[test]
    fn the_hit_sound_is_in_the_mixed_samples() {
        let file = hound::WavReader::new(&include_bytes!("../../assets/hit.wav")[..]).unwrap();
        let (mixer, mixed) = rodio::mixer::mixer(
            NonZero::<u16>::MIN,
            NonZero::new(file.spec().sample_rate).unwrap(),
        );
        let expected: Vec<f32> = file
            .into_samples::<i16>()
            .map(|sample| f32::from(sample.unwrap()) / 32_768.0)
            .collect();
        assert!(expected.iter().any(|&sample| sample > 0.2));

        Audio::new(Assets::load(None).unwrap().sounds).mix(&mixer, Sound::Hit);
        assert_eq!(mixed.take(expected.len()).collect::<Vec<f32>>(), expected);
    }
}
