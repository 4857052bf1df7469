//! An animated GIF. Each frame holds only the pixels that changed, which keeps it small.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use image::{Pixel, Rgb, RgbImage};

use super::Failure;
use super::output::{self, Output};

/// The transparent palette entry, which leaves a pixel as it was in the frame before.
const UNCHANGED: u8 = 255;
/// Viewers slow down any frame that is shorter than this, in hundredths of a second.
const SHORTEST_DELAY: u64 = 2;

pub struct Animation {
    name: PathBuf,
    encoder: Encoder<Output>,
    tick_rate: u64,
    ticks: u64,
    shown: Option<RgbImage>,
    /// The latest frame, and the time at which it appeared. It is written when the next one comes,
    /// because only then is its delay known.
    waiting: Option<(Frame<'static>, u64)>,
}

impl Animation {
    pub fn create(
        name: &Path,
        (width, height): (u32, u32),
        tick_rate: u32,
    ) -> Result<Self, Failure> {
        let mut encoder = Encoder::new(Output::create(name)?, width as u16, height as u16, &[])
            .map_err(|error| failure(name, error))?;
        encoder
            .set_repeat(Repeat::Infinite)
            .map_err(|error| failure(name, error))?;
        Ok(Self {
            name: name.into(),
            encoder,
            tick_rate: tick_rate.into(),
            ticks: 0,
            shown: None,
            waiting: None,
        })
    }

    /// Adds one tick. At a high tick rate some ticks get no frame, and `draw` is not called for
    /// them.
    pub fn add(&mut self, draw: impl FnOnce() -> Result<RgbImage, Failure>) -> Result<(), Failure> {
        let now = self.now();
        self.ticks += 1;
        if let Some((_, since)) = self.waiting
            && now - since < SHORTEST_DELAY
        {
            return Ok(());
        }
        let picture = draw()?;
        self.write_waiting(now)?;
        self.waiting = Some((changes(self.shown.as_ref(), &picture), now));
        self.shown = Some(picture);
        Ok(())
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        self.write_waiting(self.now())?;
        self.encoder
            .into_inner()
            .map_err(|error| failure(&self.name, error))?
            .commit()
    }

    /// The time so far, in hundredths of a second.
    fn now(&self) -> u64 {
        self.ticks * 100 / self.tick_rate
    }

    fn write_waiting(&mut self, now: u64) -> Result<(), Failure> {
        let Some((frame, since)) = self.waiting.take() else {
            return Ok(());
        };
        let delay = (now - since).max(SHORTEST_DELAY) as u16;
        self.encoder
            .write_frame(&Frame { delay, ..frame })
            .map_err(|error| failure(&self.name, error))
    }
}

fn failure(name: &Path, error: EncodingError) -> Failure {
    let error = match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    };
    output::failure(name, &error)
}

/// The smallest frame that turns `before` into `after`, with a palette made for just those pixels.
fn changes(before: Option<&RgbImage>, after: &RgbImage) -> Frame<'static> {
    let changed = || {
        let pixels = after.enumerate_pixels();
        pixels.filter(|&(x, y, pixel)| before.is_none_or(|before| before[(x, y)] != *pixel))
    };
    // A frame needs at least one pixel, even if nothing has changed.
    let (first_x, top) = changed().next().map_or((0, 0), |(x, y, _)| (x, y));
    let (mut left, mut right, mut bottom) = (first_x, first_x, top);
    for (x, y, _) in changed() {
        left = left.min(x);
        right = right.max(x);
        bottom = y;
    }
    let (width, height) = (right - left + 1, bottom - top + 1);

    let palette = palette_for(changed().map(|(_, _, &pixel)| pixel));
    let mut indices = vec![UNCHANGED; (width * height) as usize];
    for (x, y, pixel) in changed() {
        let index = palette.index_of(&pixel.to_rgba().0);
        indices[((y - top) * width + x - left) as usize] = index as u8;
    }
    let colours = palette.color_map_rgb();
    let (width, height) = (width as u16, height as u16);
    Frame {
        left: left as u16,
        top: top as u16,
        dispose: DisposalMethod::Keep,
        ..Frame::from_palette_pixels(width, height, indices, colours, Some(UNCHANGED))
    }
}

fn palette_for(pixels: impl Iterator<Item = Rgb<u8>>) -> NeuQuant {
    let mut counts: HashMap<Rgb<u8>, usize> = HashMap::new();
    let mut sample = Vec::new();
    for pixel in pixels {
        let count = counts.entry(pixel).or_default();
        *count += 1;
        // Each colour is sampled a limited number of times, or the dark background would take the
        // whole palette.
        if *count <= 200 {
            sample.extend(pixel.to_rgba().0);
        }
    }
    // The quantiser needs a few thousand pixels to learn from, so a small sample is repeated.
    if sample.is_empty() {
        sample = vec![0; 4];
    } else {
        sample = sample.repeat(40_000_usize.div_ceil(sample.len()));
    }
    let stride = (sample.len() / 80_000).clamp(1, 30);
    NeuQuant::new(stride as i32, UNCHANGED.into(), &sample)
}
