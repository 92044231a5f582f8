//! Decompression that stops at a limit. A movie's parts are far larger than a save state's.

use std::io::Read;

use ruzstd::decoding::StreamingDecoder;
use ruzstd::decoding::errors::FrameDecoderError;

use super::MovieError;
use crate::source::states::unpack::ZSTD_WINDOW_LIMIT;

/// Each zstd frame costs a new window, however little it holds.
const ZSTD_FRAME_LIMIT: usize = 1024;

/// A part of a movie: its name in errors, and the most bytes that it may have.
#[derive(Clone, Copy)]
pub struct Part {
    pub name: &'static str,
    pub limit: u64,
}

impl Part {
    pub fn check_size(self, size: u64) -> Result<(), MovieError> {
        let Self { name, limit } = self;
        if size <= limit { Ok(()) } else { Err(MovieError::TooLarge { part: name, limit }) }
    }

    /// Reads a decoder to its end, onto the end of `bytes`.
    pub fn read(self, decoder: impl Read, bytes: &mut Vec<u8>) -> Result<(), MovieError> {
        let room = self.limit + 1 - bytes.len() as u64;
        decoder.take(room).read_to_end(bytes).map_err(|_| MovieError::Damaged(self.name))?;
        self.check_size(bytes.len() as u64)
    }

    pub fn zstd(self, mut packed: &[u8]) -> Result<Vec<u8>, MovieError> {
        let mut bytes = Vec::new();
        for _ in 0..ZSTD_FRAME_LIMIT {
            match StreamingDecoder::new_with_max_window_size(&mut packed, ZSTD_WINDOW_LIMIT) {
                Ok(decoder) => self.read(decoder, &mut bytes)?,
                Err(FrameDecoderError::WindowSizeTooBig { .. }) => {
                    let limit = ZSTD_WINDOW_LIMIT;
                    return Err(MovieError::TooLarge { part: "zstd window", limit });
                }
                Err(_) => break,
            }
            if packed.is_empty() {
                return Ok(bytes);
            }
        }
        Err(MovieError::Damaged(self.name))
    }
}
