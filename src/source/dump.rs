//! Raw RAM dumps.

use std::io;
use std::path::Path;

use super::Wram;
use crate::files;

/// All eight banks of a Game Boy Color.
const ALL_BANKS: usize = 4 * Wram::SIZE;

/// Why a file gives no RAM.
#[derive(Debug, thiserror::Error)]
pub enum DumpError {
    /// It can't be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It has no bytes.
    #[error("the file is empty")]
    Empty,
    /// It has this many bytes, which no dump has.
    #[error("this is not a RAM dump: it has {0} bytes, and a dump of WRAM has 8192 or 32768")]
    WrongSize(usize),
}

/// Reads a dump of WRAM that starts at bank 0: two banks, or all eight.
pub fn read(path: &Path) -> Result<Box<Wram>, DumpError> {
    let bytes = files::read(path, files::ROM_LIMIT)?;
    match (bytes.len(), bytes.first_chunk()) {
        (Wram::SIZE | ALL_BANKS, Some(&banks)) => Ok(Box::new(Wram(banks))),
        (0, _) => Err(DumpError::Empty),
        (size, _) => Err(DumpError::WrongSize(size)),
    }
}
