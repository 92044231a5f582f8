//! The core's last frame, which is made into a picture only when one is wanted.

use image::{Rgb, RgbImage};

#[derive(Default)]
pub struct Screen {
    pub format: PixelFormat,
    pub bytes: Vec<u8>,
    pub width: u32,
    pub height: u32,
    /// The bytes from one row to the next.
    pub pitch: usize,
}

/// Both are little-endian.
#[derive(Clone, Copy, Default)]
pub enum PixelFormat {
    #[default]
    Rgb565,
    Xrgb8888,
}

impl Screen {
    pub fn picture(&self) -> RgbImage {
        RgbImage::from_fn(self.width, self.height, |x, y| {
            self.format.colour(&self.bytes[y as usize * self.pitch..], x as usize)
        })
    }
}

impl PixelFormat {
    fn colour(self, row: &[u8], column: usize) -> Rgb<u8> {
        match self {
            Self::Rgb565 => {
                let packed = u16::from_le_bytes(row.as_chunks().0[column]);
                // The Game Boy has five bits of green, so the sixth is dropped.
                Rgb([11, 6, 0].map(|shift| ((packed >> shift & 31) * 255 / 31) as u8))
            }
            Self::Xrgb8888 => {
                let [blue, green, red, _] = row.as_chunks().0[column];
                Rgb([red, green, blue])
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_format_gives_the_same_picture() {
        // Red above blue, in rows that are padded.
        for (format, bytes) in [
            (PixelFormat::Rgb565, vec![0x00, 0xf8, 9, 9, 0x1f, 0x00, 9, 9]),
            (PixelFormat::Xrgb8888, vec![0, 0, 255, 9, 255, 0, 0, 9]),
        ] {
            let screen = Screen { format, bytes, width: 1, height: 2, pitch: 4 };
            assert_eq!(screen.picture().into_raw(), [255, 0, 0, 0, 0, 255]);
        }
    }
}
