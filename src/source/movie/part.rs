//! The parts of a movie, each unpacked within its own limit.

use std::io::Read;

use super::MovieError;
use crate::source::unpack::{self, Failure, ZSTD_WINDOW_LIMIT};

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
        if size <= self.limit { Ok(()) } else { Err(self.error(Failure::TooLarge)) }
    }

    /// Reads a decoder to its end.
    pub fn read(self, decoder: impl Read) -> Result<Vec<u8>, MovieError> {
        let mut bytes = Vec::new();
        unpack::append(decoder, self.limit, &mut bytes).map_err(|failure| self.error(failure))?;
        Ok(bytes)
    }

    pub fn zstd(self, mut packed: &[u8]) -> Result<Vec<u8>, MovieError> {
        let mut bytes = Vec::new();
        for _ in 0..ZSTD_FRAME_LIMIT {
            unpack::append_zstd(&mut packed, self.limit, &mut bytes)
                .map_err(|failure| self.error(failure))?;
            if packed.is_empty() {
                return Ok(bytes);
            }
        }
        Err(self.error(Failure::Damaged))
    }

    fn error(self, failure: Failure) -> MovieError {
        match failure {
            Failure::Damaged => MovieError::Damaged(self.name),
            Failure::TooLarge => MovieError::TooLarge { part: self.name, limit: self.limit },
            Failure::WindowTooLarge => {
                MovieError::TooLarge { part: "zstd window", limit: ZSTD_WINDOW_LIMIT }
            }
        }
    }
}
