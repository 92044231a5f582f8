//! Raw dumps of WRAM, from bank 0.

use super::{Cause, Format, Snapshot, Wram};

/// All eight banks of a Game Boy Color.
pub const ALL_BANKS: usize = 4 * Wram::SIZE;

/// Whether this is the size of two banks, or of all eight.
pub fn is_wram_size(size: usize) -> bool {
    matches!(size, Wram::SIZE | ALL_BANKS)
}

pub fn parse(bytes: &[u8]) -> Result<Snapshot, Cause> {
    Snapshot::of(Format::Dump, bytes)
}
