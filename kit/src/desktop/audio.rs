//! Plays sounds if there is a device, and says so once if there is not.
//!
//! Opening a device can take a second, so a thread of its own does that and no frame waits.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use rodio::DeviceSinkBuilder;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::ErrorKind;
use rodio::mixer::Mixer;

use super::say;

/// The shortest time between two attempts to open a device, while there is none.
const RETRY: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Audio {
    /// The channel to the thread that plays. It is `None` until sound is wanted, so that a muted
    /// start never touches the sound system.
    to_player: Option<Sender<SamplesBuffer>>,
}

impl Audio {
    /// Starts to open the device when it is first wanted.
    pub fn maintain(&mut self, wanted: bool) {
        if wanted && self.to_player.is_none() {
            let (sender, receiver) = mpsc::channel();
            thread::spawn(move || play_each(&receiver, open));
            self.to_player = Some(sender);
        }
    }

    pub fn play(&self, sound: &SamplesBuffer) {
        if let Some(player) = &self.to_player {
            _ = player.send(sound.clone());
        }
    }
}

struct Device {
    mixer: Mixer,
    /// Set when the stream dies, as it does on Windows when headphones are plugged in.
    is_lost: Arc<AtomicBool>,
    /// The device plays until this stream is dropped.
    _stream: Box<dyn Any>,
}

fn play_each(sounds: &Receiver<SamplesBuffer>, mut open: impl FnMut() -> Option<Device>) {
    let mut device = open();
    if device.is_none() {
        say("no sound device, so playing silently");
    }
    let mut last_try = Instant::now();
    while let Ok(mut sound) = sounds.recv() {
        let should_open = match &device {
            Some(device) => device.is_lost.load(Ordering::Relaxed),
            None => last_try.elapsed() >= RETRY,
        };
        if should_open {
            // Some devices cannot be opened twice, so the dead stream is closed first.
            drop(device);
            device = open();
            last_try = Instant::now();
            // The sounds that queued up meanwhile would all play at once, so only the last is kept.
            sound = sounds.try_iter().last().unwrap_or(sound);
        }
        if let Some(device) = &device {
            device.mixer.add(sound);
        }
    }
}

fn open() -> Option<Device> {
    // Without this handler, ALSA prints eight lines of its own when there is no sound card.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();

    let is_lost = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&is_lost);
    let on_error = move |error: rodio::cpal::Error| match error.kind() {
        ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
        _ => {
            flag.store(true, Ordering::Relaxed);
            // A dead device can report errors in a tight loop until it is dropped.
            thread::sleep(Duration::from_millis(50));
        }
    };
    let builder = DeviceSinkBuilder::from_default_device().ok()?;
    let builder = builder.with_error_callback(on_error);
    let mut sink = builder.open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    Some(Device {
        mixer: sink.mixer().clone(),
        is_lost,
        _stream: Box::new(sink),
    })
}

#[cfg(test)]
mod tests {
    use std::num::NonZero;

    use super::*;
    use crate::desktop::assets::Assets;
    use crate::screens::Sound;

    #[test]
    fn after_the_stream_dies_the_hit_sound_reaches_a_new_one() {
        let file = hound::WavReader::new(segitiga::assets::HIT_SOUND).unwrap();
        let rate = NonZero::new(file.spec().sample_rate).unwrap();
        let samples = file.into_samples::<i16>();
        let expected = Vec::from_iter(samples.map(|sample| f32::from(sample.unwrap()) / 32_768.0));
        assert!(expected.iter().any(|&sample| sample > 0.2));

        let (sender, receiver) = mpsc::channel();
        let audio = Audio {
            to_player: Some(sender),
        };
        audio.play(&Assets::load(None).unwrap().sounds[Sound::Hit as usize]);
        drop(audio);

        let mut outputs = Vec::new();
        play_each(&receiver, || {
            let (mixer, output) = rodio::mixer::mixer(NonZero::<u16>::MIN, rate);
            outputs.push(output);
            Some(Device {
                mixer,
                is_lost: Arc::new(AtomicBool::new(outputs.len() == 1)),
                _stream: Box::new(()),
            })
        });
        assert_eq!(outputs.len(), 2);
        let heard = outputs.remove(1).take(expected.len());
        assert_eq!(Vec::from_iter(heard), expected);
    }
}
