//! A state's layers of compression, each unpacked within the limits.

use std::io::Read;

use flate2::bufread::ZlibDecoder;

use super::{Cause, PACKED_LIMIT, UNPACKED_LIMIT};
use crate::source::unpack::{self, Failure};

pub fn check_packed_size(size: u64, layer: &'static str) -> Result<(), Cause> {
    if size <= PACKED_LIMIT { Ok(()) } else { Err(Cause::PackedTooLarge(layer)) }
}

pub fn zip(entry: impl Read, packed_size: u64) -> Result<Vec<u8>, Cause> {
    unpacked("zip", packed_size, |bytes| unpack::append(entry, UNPACKED_LIMIT, bytes))
}

pub fn zlib(packed: &[u8]) -> Result<Vec<u8>, Cause> {
    let decoder = ZlibDecoder::new(packed);
    unpacked("zlib", packed.len() as u64, |bytes| unpack::append(decoder, UNPACKED_LIMIT, bytes))
}

pub fn zstd(mut packed: &[u8]) -> Result<Vec<u8>, Cause> {
    let size = packed.len() as u64;
    unpacked("zstd", size, |bytes| unpack::append_zstd(&mut packed, UNPACKED_LIMIT, bytes))
}

fn unpacked(
    layer: &'static str,
    packed_size: u64,
    fill: impl FnOnce(&mut Vec<u8>) -> Result<(), Failure>,
) -> Result<Vec<u8>, Cause> {
    check_packed_size(packed_size, layer)?;
    let mut bytes = Vec::new();
    match fill(&mut bytes) {
        Ok(()) => Ok(bytes),
        Err(Failure::Damaged) => Err(Cause::Damaged(layer)),
        Err(Failure::TooLarge | Failure::WindowTooLarge) => Err(Cause::UnpacksTooLarge(layer)),
    }
}
