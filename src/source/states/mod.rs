//! Save states and RAM dumps, recognised by their contents.

mod bess;
mod bizhawk;
mod dump;
mod error;
mod fields;
mod format;
mod gambatte;
mod layer;
pub(super) mod mgba;
mod retroarch;

pub use error::{Cause, StateError};
pub use format::Format;

use super::{AdvanceRam, Cartridge, Wram};

/// The largest file. The bulk of a large state is its screenshot, or a movie's input log.
pub const FILE_LIMIT: u64 = 8 << 20;
/// The most compressed data that is read. Output is no bound on time: empty blocks yield none.
pub const PACKED_LIMIT: u64 = 512 << 10;
/// The most that one layer of compression may unpack to: several times any supported core's state.
pub const UNPACKED_LIMIT: u64 = 2 << 20;

/// A save state or a dump, of either console.
#[derive(Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are those of `Console`")]
pub enum State {
    GameBoy(Snapshot),
    Advance(Snapshot<AdvanceRam>),
}

/// What a file holds of a running game.
#[derive(Debug, PartialEq, Eq)]
pub struct Snapshot<Memory = Wram> {
    /// The kind of file.
    pub format: Format,
    /// Its working RAM. On a Game Boy, that is banks 0 and 1, whichever bank was mapped.
    pub wram: Box<Memory>,
    /// What the file says of the ROM.
    pub cartridge: Cartridge,
}

impl State {
    /// From all of an Advance's EWRAM and IWRAM.
    fn of_advance(
        format: Format,
        [ewram, iwram]: [&[u8]; 2],
        cartridge: Cartridge,
    ) -> Result<Self, Cause> {
        let wram = AdvanceRam::of(ewram, iwram).ok_or(Cause::Truncated)?;
        Ok(Self::Advance(Snapshot { format, wram, cartridge }))
    }

    /// The same, as found inside another format.
    fn inside(mut self, container: Format) -> Self {
        let (Self::GameBoy(Snapshot { format, .. }) | Self::Advance(Snapshot { format, .. })) =
            &mut self;
        *format = container;
        self
    }
}

impl Snapshot {
    /// Whether an emulator can load it, as it can't a dump.
    pub fn is_state(&self) -> bool {
        self.format != Format::Dump
    }

    /// From all of a console's WRAM, with nothing known of the ROM.
    fn of(format: Format, banks: &[u8]) -> Result<Self, Cause> {
        match banks.first_chunk() {
            Some(&first_two) if dump::is_wram_size(banks.len()) => {
                let wram = Box::new(Wram(first_two));
                Ok(Self { format, wram, cartridge: Cartridge::default() })
            }
            _ => Err(Cause::WramSize(banks.len())),
        }
    }
}

/// Reads a save state or a RAM dump.
pub fn parse(bytes: &[u8]) -> Result<State, StateError> {
    if bytes.is_empty() {
        return Err(StateError::Empty);
    }
    if bytes.len() as u64 > FILE_LIMIT {
        return Err(StateError::TooLarge);
    }
    let format = Format::of(bytes).ok_or(StateError::Unrecognised(bytes.len()))?;
    format.parse(bytes).map_err(|cause| StateError::Refused { format, cause })
}
