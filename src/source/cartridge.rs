//! What a source can tell of the ROM that it runs.

use std::sync::Arc;

use super::Console;
use crate::game::RomHash;

/// As much as is known of a ROM. The default is nothing but that it is a Game Boy's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cartridge {
    /// What it runs on.
    pub console: Console,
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

    /// Where a Game Boy Advance's header has its title.
    pub const ADVANCE_TITLE: usize = 0xa0;

    /// A ROM that can be seen whole.
    pub fn of(rom: Vec<u8>) -> Self {
        let known = Self::in_header(&rom);
        Self { hash: Some(RomHash::of(&rom)), rom: Some(rom.into()), ..known }
    }

    /// What the header of a whole ROM says.
    pub fn in_header(rom: &[u8]) -> Self {
        // An Advance's ROM starts with a jump.
        let advance = rom.get(Self::ADVANCE_TITLE..).filter(|_| rom[3] == 0xea);
        let game_boy = || rom.get(Self::TITLE..)?.first_chunk().map(Self::from_header);
        advance.and_then(Self::from_advance_header).or_else(game_boy).unwrap_or_default()
    }

    /// A ROM of which only the header can be seen, from its title on.
    pub fn from_header(header: &[u8; Self::HEADER_LENGTH]) -> Self {
        let checksum = header.last_chunk().copied().map(u16::from_be_bytes);
        Self { title: header.first_chunk().copied(), checksum, ..Self::default() }
    }

    /// The same for a Game Boy Advance, unless these bytes lack the value that its header must have.
    pub fn from_advance_header(header: &[u8]) -> Option<Self> {
        let title = header.first_chunk().copied();
        (header.get(0x12) == Some(&0x96)).then(|| Self { title, ..Self::for_advance() })
    }

    /// A ROM of which nothing is known but that it is a Game Boy Advance's.
    pub fn for_advance() -> Self {
        Self { console: Console::Advance, ..Self::default() }
    }

    /// A ROM known only by its hash.
    pub fn hashed(hash: RomHash) -> Self {
        Self { hash: Some(hash), ..Self::default() }
    }
}
