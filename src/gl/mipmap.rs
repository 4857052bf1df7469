//! Makes mipmaps: ever smaller copies of a texture, for drawing it small.
//!
//! `glGenerateMipmap` leaves the filter to the driver. These are the same on every machine.

pub struct Mipmap {
    pub size: (u32, u32),
    pub rgba: Vec<u8>,
}

impl Mipmap {
    /// The picture at half its size, in which each texel is the average of those that it replaces.
    /// `None` if the picture is one texel.
    pub fn after((width, height): (u32, u32), rgba: &[u8]) -> Option<Self> {
        if (width, height) == (1, 1) {
            return None;
        }
        let size = ((width / 2).max(1), (height / 2).max(1));
        let texels = rgba.as_chunks::<4>().0;
        let mut smaller = Vec::with_capacity(4 * size.0 as usize * size.1 as usize);
        for y in 0..size.1 {
            let rows = y * height / size.1..(y + 1) * height / size.1;
            for x in 0..size.0 {
                let columns = x * width / size.0..(x + 1) * width / size.0;
                let mut sums = [0; 4];
                for row in rows.clone() {
                    for column in columns.clone() {
                        let texel = texels[(row * width + column) as usize];
                        for (sum, channel) in sums.iter_mut().zip(texel) {
                            *sum += u32::from(channel);
                        }
                    }
                }
                let count = (rows.len() * columns.len()) as u32;
                smaller.extend(sums.map(|sum| ((sum + count / 2) / count) as u8));
            }
        }
        Some(Self {
            size,
            rgba: smaller,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Mipmap;

    #[test]
    fn mipmaps_average_every_texel_down_to_one() {
        let reds = [[0, 10, 100, 100, 255], [20, 32, 100, 100, 245]];
        let rgba = Vec::from_iter(reds.as_flattened().iter().flat_map(|&red| [red, 1, 2, 255]));
        let half = Mipmap::after((5, 2), &rgba).unwrap();
        // 62 / 4 rounds up, and the odd column joins the last texel: 900 / 6.
        assert_eq!(half.size, (2, 1));
        assert_eq!(half.rgba, [16, 1, 2, 255, 150, 1, 2, 255]);
        let last = Mipmap::after(half.size, &half.rgba).unwrap();
        assert_eq!(last.rgba, [83, 1, 2, 255]);
        assert!(Mipmap::after(last.size, &last.rgba).is_none());
    }
}
