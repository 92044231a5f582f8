//! Decompression that stops at a limit, and the zips that BizHawk keeps its states and movies in.

use std::io::{Cursor, Read};

use ruzstd::decoding::StreamingDecoder;
use ruzstd::decoding::errors::FrameDecoderError;
use zip::ZipArchive;
use zip::read::{ArchiveOffset, Config};

pub const ZIP: &[u8] = b"PK\x03\x04";
const ZIP_END: &[u8] = b"PK\x05\x06";
/// The zip reader tries each end record that it finds, which takes quadratic time if they abound.
const ZIP_END_LIMIT: usize = 8;

pub const ZSTD: &[u8] = b"\x28\xb5\x2f\xfd";
/// The decoder fills its window before it yields a byte, so the window needs a limit of its own.
/// This is the window of level 19, the highest that BizHawk uses.
pub const ZSTD_WINDOW_LIMIT: u64 = 8 << 20;

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub enum Failure {
    Damaged,
    TooLarge,
    WindowTooLarge,
}

/// Reads a decoder to its end, onto the end of `bytes`, which may grow to `limit`.
pub fn append(decoder: impl Read, limit: u64, bytes: &mut Vec<u8>) -> Result<(), Failure> {
    let room = limit.saturating_sub(bytes.len() as u64);
    let added = decoder.take(room + 1).read_to_end(bytes).or(Err(Failure::Damaged))?;
    if added as u64 <= room { Ok(()) } else { Err(Failure::TooLarge) }
}

/// The same for one zstd frame, which is taken off the front of `packed`.
pub fn append_zstd(packed: &mut &[u8], limit: u64, bytes: &mut Vec<u8>) -> Result<(), Failure> {
    match StreamingDecoder::new_with_max_window_size(packed, ZSTD_WINDOW_LIMIT) {
        Ok(decoder) => append(decoder, limit, bytes),
        Err(FrameDecoderError::WindowSizeTooBig { .. }) => Err(Failure::WindowTooLarge),
        Err(_) => Err(Failure::Damaged),
    }
}

pub fn open_zip(bytes: &[u8]) -> Option<Archive<'_>> {
    let ends = bytes.windows(ZIP_END.len()).filter(|&window| window == ZIP_END).count();
    let config = Config { archive_offset: ArchiveOffset::Known(0) };
    (ends <= ZIP_END_LIMIT).then(|| ZipArchive::with_config(config, Cursor::new(bytes)).ok())?
}

/// Finds an entry by its stem, since versions differ in the extensions that they add.
pub fn index_of(archive: &Archive, stem: &str) -> Option<usize> {
    let has_stem = |name: &[u8]| name.split(|&byte| byte == b'.').next() == Some(stem.as_bytes());
    archive.file_names_raw().position(has_stem)
}
