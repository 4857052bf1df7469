//! An animated GIF. Each frame holds only the pixels that changed, which keeps it small.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use image::{Rgb, RgbImage};

use super::Failure;
use super::output::{self, Output};

/// The palette entry that means "as before".
const UNCHANGED: u8 = 255;
/// Viewers slow down any frame that is shorter than this, in hundredths of a second.
const SHORTEST_DELAY: u64 = 2;

pub struct Animation {
    name: PathBuf,
    encoder: Encoder<Output>,
    tick_rate: u64,
    ticks: u64,
    shown: Option<RgbImage>,
    /// The latest frame and when it appeared. Its delay is not known until the next one.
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

    /// Adds one tick. At a high tick rate, `draw` is called for only some.
    pub fn add(&mut self, draw: impl FnOnce() -> Result<RgbImage, Failure>) -> Result<(), Failure> {
        let now = self.now();
        self.ticks += 1;
        if self
            .waiting
            .as_ref()
            .is_some_and(|&(_, since)| now - since < SHORTEST_DELAY)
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
    output::failure(
        name,
        &if let EncodingError::Io(error) = error {
            error
        } else {
            io::Error::other(error)
        },
    )
}

/// The smallest frame that turns `before` into `after`, with a palette made for just those pixels.
fn changes(before: Option<&RgbImage>, after: &RgbImage) -> Frame<'static> {
    let changed = || {
        after
            .enumerate_pixels()
            .filter(|&(x, y, pixel)| before.is_none_or(|before| before[(x, y)] != *pixel))
    };
    let boxes = changed().map(|(x, y, _)| [x, y, x, y]);
    let [left, top, right, bottom] = boxes
        .reduce(|a, b| {
            [
                a[0].min(b[0]),
                a[1].min(b[1]),
                a[2].max(b[2]),
                a[3].max(b[3]),
            ]
        })
        .unwrap_or_default();
    let (width, height) = (right - left + 1, bottom - top + 1);

    let mut counts: HashMap<Rgb<u8>, usize> = HashMap::new();
    let opaque = |Rgb([red, green, blue]): Rgb<u8>| [red, green, blue, 255];
    // A colour counts only so often, or the dark background would take the whole palette.
    let sample = changed().filter(|(.., pixel)| {
        let count = counts.entry(**pixel).or_default();
        *count += 1;
        *count <= 200
    });
    let mut sample: Vec<u8> = sample.flat_map(|(.., &pixel)| opaque(pixel)).collect();
    // The quantiser learns from what it sees, and needs to see a few thousand pixels.
    sample = if sample.is_empty() {
        vec![0; 4]
    } else {
        sample.repeat(40_000_usize.div_ceil(sample.len()))
    };
    let palette = NeuQuant::new(
        (sample.len() / 80_000).clamp(1, 30) as i32,
        UNCHANGED.into(),
        &sample,
    );

    let mut indices = vec![UNCHANGED; (width * height) as usize];
    for (x, y, &pixel) in changed() {
        indices[((y - top) * width + x - left) as usize] = palette.index_of(&opaque(pixel)) as u8;
    }
    Frame {
        left: left as u16,
        top: top as u16,
        dispose: DisposalMethod::Keep,
        ..Frame::from_palette_pixels(
            width as u16,
            height as u16,
            indices,
            palette.color_map_rgb(),
            Some(UNCHANGED),
        )
    }
}
