//! Decompression that stops at a limit.

use std::io::Read;

use flate2::bufread::ZlibDecoder;
use ruzstd::decoding::StreamingDecoder;
use ruzstd::decoding::errors::FrameDecoderError;

use super::{Cause, PACKED_LIMIT, UNPACKED_LIMIT};

pub const ZSTD: &[u8] = b"\x28\xb5\x2f\xfd";
/// The decoder fills its window before it yields a byte, so the window needs a limit of its own.
/// This is the window of level 19, the highest that BizHawk uses.
pub const ZSTD_WINDOW_LIMIT: u64 = 8 << 20;

pub fn check_packed_size(size: u64, layer: &'static str) -> Result<(), Cause> {
    if size <= PACKED_LIMIT { Ok(()) } else { Err(Cause::PackedTooLarge(layer)) }
}

/// Reads a decoder to its end. `layer` names it in errors.
pub fn limited(
    decoder: impl Read,
    packed_size: u64,
    layer: &'static str,
) -> Result<Vec<u8>, Cause> {
    check_packed_size(packed_size, layer)?;
    let mut bytes = Vec::new();
    match decoder.take(UNPACKED_LIMIT + 1).read_to_end(&mut bytes) {
        Ok(size) if size as u64 <= UNPACKED_LIMIT => Ok(bytes),
        Ok(_) => Err(Cause::UnpacksTooLarge(layer)),
        Err(_) => Err(Cause::Damaged(layer)),
    }
}

pub fn zlib(packed: &[u8]) -> Result<Vec<u8>, Cause> {
    limited(ZlibDecoder::new(packed), packed.len() as u64, "zlib")
}

pub fn zstd(packed: &[u8]) -> Result<Vec<u8>, Cause> {
    match StreamingDecoder::new_with_max_window_size(packed, ZSTD_WINDOW_LIMIT) {
        Ok(decoder) => limited(decoder, packed.len() as u64, "zstd"),
        Err(FrameDecoderError::WindowSizeTooBig { .. }) => Err(Cause::UnpacksTooLarge("zstd")),
        Err(_) => Err(Cause::Damaged("zstd")),
    }
}
