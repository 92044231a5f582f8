//! Raw dumps: a Game Boy's WRAM from bank 0, or an Advance's EWRAM and then its IWRAM.

use super::{AdvanceRam, Cartridge, Cause, Format, Snapshot, State, Wram};

/// All eight banks of a Game Boy Color.
pub const ALL_BANKS: usize = 4 * Wram::SIZE;

/// Whether this is the size of two banks, or of all eight.
pub fn is_wram_size(size: usize) -> bool {
    matches!(size, Wram::SIZE | ALL_BANKS)
}

pub fn recognises(bytes: &[u8]) -> bool {
    is_wram_size(bytes.len()) || bytes.len() == AdvanceRam::EWRAM.1 + AdvanceRam::IWRAM.1
}

pub fn parse(bytes: &[u8]) -> Result<State, Cause> {
    match bytes.split_at_checked(AdvanceRam::EWRAM.1) {
        Some(both) => State::of_advance(Format::Dump, both.into(), Cartridge::for_advance()),
        None => Snapshot::of(Format::Dump, bytes).map(State::GameBoy),
    }
}
