//! The thread that owns the sound device. Opening a device can take a second, and no frame may wait.

use std::any::Any;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use rodio::DeviceSinkBuilder;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::ErrorKind;
use rodio::mixer::Mixer;

/// The shortest time between two attempts to open a device, while there is none.
const RETRY: Duration = Duration::from_secs(3);

/// The channel to the thread, whose first use starts it. `None` only wakes it to check its device.
static PLAYER: LazyLock<Sender<Option<SamplesBuffer>>> = LazyLock::new(|| {
    let (sender, receiver) = mpsc::channel();
    // If there can be no thread, the program is silent.
    _ = thread::Builder::new().spawn(move || play_each(&receiver, open));
    sender
});

/// Starts to open the device now, so that the first sound is not late. Calling it is optional.
pub fn open_device() {
    LazyLock::force(&PLAYER);
}

pub fn play(sound: SamplesBuffer) {
    _ = PLAYER.send(Some(sound));
}

struct Device {
    mixer: Mixer,
    /// Set when the stream dies, as it does on Windows when headphones are plugged in.
    is_lost: Arc<AtomicBool>,
    /// The device plays until this stream is dropped.
    _stream: Box<dyn Any>,
}

fn play_each(sounds: &Receiver<Option<SamplesBuffer>>, mut open: impl FnMut() -> Option<Device>) {
    let mut has_said = false;
    // It gives the device, or else the time at which to try again.
    let mut try_to_open = || {
        let device = open();
        if device.is_none() && !std::mem::replace(&mut has_said, true) {
            _ = writeln!(
                std::io::stderr(),
                "segitiga: no sound device, so playing silently"
            );
        }
        device.ok_or(Instant::now() + RETRY)
    };
    let mut device = try_to_open();
    for sound in sounds {
        if (device.as_ref()).is_ok_and(|device| device.is_lost.load(Ordering::Relaxed)) {
            device = Err(Instant::now());
        }
        let Some(sound) = sound else { continue };
        if (device.as_ref()).is_err_and(|&retry| Instant::now() >= retry) {
            device = try_to_open();
        }
        if let Ok(device) = &device {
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
        // The sound goes on after these.
        ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
        _ => {
            flag.store(true, Ordering::Relaxed);
            _ = PLAYER.send(None);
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
    use crate::assets::HIT_SOUND;
    use crate::sound::Sound;

    #[test]
    fn after_the_stream_dies_two_sounds_overlap_on_a_new_one() {
        // The file is 16-bit mono, after a header of 44 bytes.
        let rate = u32::from_le_bytes(*HIT_SOUND[24..].first_chunk().unwrap());
        let level = |&bytes: &[u8; 2]| 2.0 * f32::from(i16::from_le_bytes(bytes)) / 32_768.0;
        let expected = Vec::from_iter(HIT_SOUND[44..].as_chunks().0.iter().map(level));
        assert!(expected.iter().any(|&sample| sample > 0.2));

        let (sender, receiver) = mpsc::channel();
        let Sound(hit) = Sound::new(HIT_SOUND).unwrap();
        for message in [None, Some(hit.clone()), None, Some(hit)] {
            sender.send(message).unwrap();
        }
        drop(sender);

        let mut outputs = Vec::new();
        play_each(&receiver, || {
            let (mixer, output) =
                rodio::mixer::mixer(NonZero::<u16>::MIN, rate.try_into().unwrap());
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
