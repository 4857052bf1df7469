//! A quiet star field.

use image::{Rgb, RgbImage};

const SIZE: (u32, u32) = (1920, 1080);

pub fn stars() -> RgbImage {
    // Faint clouds: a centre, a radius and a colour.
    let clouds = [
        ((380.0, 820.0), 620.0, [14.0, 6.0, 26.0]),
        ((1480.0, 240.0), 560.0, [2.0, 14.0, 26.0]),
        ((1000.0, 560.0), 420.0, [4.0, 4.0, 12.0]),
    ];
    let mut sky = RgbImage::from_fn(SIZE.0, SIZE.1, |x, y| {
        Rgb([0, 1, 2].map(|channel| {
            let haze = clouds.iter().map(|((cx, cy), radius, colour)| {
                colour[channel] * (-((x as f32 - cx).hypot(y as f32 - cy) / radius).powi(2)).exp()
            });
            ([5.0, 7.0, 17.0][channel] + haze.sum::<f32>()) as u8
        }))
    });
    let mut random = fastrand::Rng::with_seed(2016);
    for _ in 0..620 {
        // None in the margins, where the text is.
        let (cx, cy) = (8.0 + random.f32() * 1904.0, 50.0 + random.f32() * 980.0);
        let size = random.f32().powi(5);
        let (radius, brightness) = (0.95 + 1.1 * size, 45.0 + 50.0 * random.f32() + 130.0 * size);
        let tint = [[0.75, 0.85, 1.0], [1.0, 1.0, 1.0], [1.0, 0.9, 0.75]][random.usize(..3)];
        for (x, y) in (cx as u32 - 6..cx as u32 + 7)
            .flat_map(|x| (cy as u32 - 6..cy as u32 + 7).map(move |y| (x, y)))
        {
            let light =
                brightness * (-((x as f32 - cx).hypot(y as f32 - cy) / radius).powi(2)).exp();
            sky[(x, y)] = Rgb([0, 1, 2]
                .map(|channel| sky[(x, y)][channel].saturating_add((light * tint[channel]) as u8)));
        }
    }
    sky
}
