//! The built-in background: a quiet star field. The demo's `background.png` is this picture, saved.
//! The web page paints it instead, because the PNG file would make the page an eighth larger.

use image::{Rgba, RgbaImage};

use segitiga::sim::SplitMix64;

const SIZE: (u32, u32) = (1920, 1080);
/// Faint clouds: a centre, a radius and a colour.
const CLOUDS: [([f32; 2], f32, [f32; 3]); 3] = [
    ([380.0, 820.0], 620.0, [14.0, 6.0, 26.0]),
    ([1480.0, 240.0], 560.0, [2.0, 14.0, 26.0]),
    ([1000.0, 560.0], 420.0, [4.0, 4.0, 12.0]),
];

/// Paints the whole background: the haze, and the stars over it.
pub fn stars() -> RgbaImage {
    let mut sky = haze();
    let mut seeded = SplitMix64(2016);
    let mut random = || seeded.below(1 << 24) as f32 / (1 << 24) as f32;
    for _ in 0..620 {
        // No star goes in the margins, where the text is.
        let (cx, cy) = (8.0 + random() * 1904.0, 50.0 + random() * 980.0);
        let size = libm::powf(random(), 5.0);
        let (radius, brightness) = (0.95 + 1.1 * size, 45.0 + 50.0 * random() + 130.0 * size);
        let tint =
            [[0.75, 0.85, 1.0], [1.0, 1.0, 1.0], [1.0, 0.9, 0.75]][(random() * 3.0) as usize];
        for y in cy as u32 - 6..cy as u32 + 7 {
            for x in cx as u32 - 6..cx as u32 + 7 {
                let light = brightness * fade(x, cx, radius) * fade(y, cy, radius);
                for (level, tint) in sky[(x, y)].0.iter_mut().zip(tint) {
                    *level = level.saturating_add((light * tint) as u8);
                }
            }
        }
    }
    sky
}

/// Paints the clouds. A round glow is the product of its fading along x and along y, so each is
/// computed only once for a column or row.
fn haze() -> RgbaImage {
    let across = |x| CLOUDS.map(|([cx, _], radius, _)| fade(x, cx, radius));
    let columns: Vec<[f32; 3]> = (0..SIZE.0).map(across).collect();
    let mut sky = RgbaImage::new(SIZE.0, SIZE.1);
    for (y, row) in (0..).zip(sky.rows_mut()) {
        let [p, q, r] =
            CLOUDS.map(|([_, cy], radius, colour)| colour.map(|level| level * fade(y, cy, radius)));
        for (pixel, &[a, b, c]) in row.zip(&columns) {
            let level = |channel: usize, dark: f32| {
                (dark + a * p[channel] + b * q[channel] + c * r[channel]) as u8
            };
            *pixel = Rgba([level(0, 5.0), level(1, 7.0), level(2, 17.0), 255]);
        }
    }
    sky
}

fn fade(at: u32, centre: f32, radius: f32) -> f32 {
    let away = (at as f32 - centre) / radius;
    libm::expf(-away * away)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_page_paints_the_very_picture_that_the_desktop_loads() {
        assert!(
            image::load_from_memory(segitiga::assets::BACKGROUND)
                .unwrap()
                .into_rgba8()
                == super::stars()
        );
    }
}
