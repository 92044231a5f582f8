//! What a source can tell of the ROM that it runs.

use std::sync::Arc;

use crate::game::RomHash;

/// As much as is known of a ROM. The default is nothing at all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cartridge {
    /// Its hash.
    pub hash: Option<RomHash>,
    /// The title and game code in its header.
    pub title: Option<[u8; 16]>,
    /// The checksum in its header, which not every patcher updates.
    pub checksum: Option<u16>,
    /// The whole of it.
    pub rom: Option<Arc<[u8]>>,
}

impl Cartridge {
    /// Where the header's title is.
    pub const TITLE: usize = 0x134;
    /// The length from there to the end of the header.
    pub const HEADER_LENGTH: usize = 0x1c;

    /// A ROM that can be seen whole.
    pub fn of(rom: Vec<u8>) -> Self {
        let header = rom.get(Self::TITLE..).and_then(<[u8]>::first_chunk);
        let known = header.map(Self::from_header).unwrap_or_default();
        Self { hash: Some(RomHash::of(&rom)), rom: Some(rom.into()), ..known }
    }

    /// A ROM of which only the header can be seen, from its title on.
    pub fn from_header(header: &[u8; Self::HEADER_LENGTH]) -> Self {
        let checksum = header.last_chunk().copied().map(u16::from_be_bytes);
        Self { title: header.first_chunk().copied(), checksum, ..Self::default() }
    }

    /// A ROM known only by its hash.
    pub fn hashed(hash: RomHash) -> Self {
        Self { hash: Some(hash), ..Self::default() }
    }
}
