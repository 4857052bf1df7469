//! Loads a sound, within the kit's limits and with its advice.

use segitiga::sound::{Error, Sound};

use super::fault::Fault;
use crate::files::art::{AssetFile, BadAsset};

const MAX_SECONDS: u16 = 30;
const MAX_BYTES: usize = 64 << 20;

pub fn load(file: &AssetFile) -> Result<Sound, BadAsset> {
    if file.bytes.len() > MAX_BYTES {
        return Err(Fault::SoundTooLong.of(&file.name));
    }
    Sound::with_limit(&file.bytes, MAX_SECONDS).map_err(|error| match error {
        Error::Unreadable(cause) => Fault::NotASound(cause).of(&file.name),
        _ => Fault::SoundTooLong.of(&file.name),
    })
}
