//! The English releases, and where each keeps things: the addresses in `ram_maps/`.

use super::data::Version;
use crate::game::{Game, RomHash};

/// One revision of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Release {
    /// The game.
    pub game: Game,
    /// The edition of its rules.
    pub version: Version,
    /// The number in its header: 1 for version 1.1.
    pub revision: u8,
    /// The hash of its ROM.
    pub hash: RomHash,
}

/// Where something is, in ROM or RAM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// Its address on the bus.
    pub address: u32,
    /// Its length in bytes.
    pub size: u32,
}

impl Symbol {
    /// Its bytes, unless the ROM is cut short.
    pub fn in_rom(self, rom: &[u8]) -> Option<&[u8]> {
        rom_from(rom, self.address)?.get(..self.size as usize)
    }
}

/// The rest of a ROM, from an address on the bus.
pub(super) fn rom_from(rom: &[u8], address: u32) -> Option<&[u8]> {
    rom.get(address.checked_sub(0x0800_0000)? as usize..)
}

const fn release(game: Game, version: Version, revision: u8, hash: u32) -> Release {
    Release { game, version, revision, hash: RomHash(hash) }
}

impl Release {
    /// Those of one version are in the order of its map's columns. `roms_readme.md` lists the same.
    pub const ALL: [Self; 11] = [
        release(Game::Ruby, Version::RubySapphire, 0, 0xf081_5ee7),
        release(Game::Ruby, Version::RubySapphire, 1, 0x6164_1576),
        release(Game::Ruby, Version::RubySapphire, 2, 0xaeac_73e6),
        release(Game::Sapphire, Version::RubySapphire, 0, 0x554d_edc4),
        release(Game::Sapphire, Version::RubySapphire, 1, 0xbafe_dae5),
        release(Game::Sapphire, Version::RubySapphire, 2, 0x9cc4_410e),
        release(Game::FireRed, Version::FireRedLeafGreen, 0, 0xdd88_761c),
        release(Game::FireRed, Version::FireRedLeafGreen, 1, 0x84ee_4776),
        release(Game::LeafGreen, Version::FireRedLeafGreen, 0, 0xd69c_96cc),
        release(Game::LeafGreen, Version::FireRedLeafGreen, 1, 0xdaff_ecec),
        release(Game::Emerald, Version::Emerald, 0, 0x1f1c_08fb),
    ];

    /// The release that has this hash.
    pub fn hashed(hash: RomHash) -> Option<Self> {
        Self::ALL.into_iter().find(|release| release.hash == hash)
    }

    /// The revision of a game that a ROM's header claims, or else the game's first.
    pub fn claimed(game: Game, rom: &[u8]) -> Option<Self> {
        const REVISION_AT: usize = 0xbc;
        let mut releases = Self::ALL.into_iter().filter(|release| release.game == game);
        releases
            .clone()
            .find(|release| rom.get(REVISION_AT) == Some(&release.revision))
            .or(releases.next())
    }

    /// Looks up a name that only some versions have.
    pub fn find(self, name: &str) -> Option<Symbol> {
        let map = match self.version {
            Version::RubySapphire => include_str!("../../ram_maps/ruby_sapphire.map"),
            Version::FireRedLeafGreen => include_str!("../../ram_maps/firered_leafgreen.map"),
            Version::Emerald => include_str!("../../ram_maps/emerald.map"),
        };
        let siblings = Self::ALL.iter().filter(|other| other.version == self.version);
        let column = siblings.take_while(|&&other| other != self).count();

        let line = map.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))?;
        let mut numbers =
            line.split_whitespace().map_while(|hex| u32::from_str_radix(hex, 16).ok());
        let size = numbers.next()?;
        Some(Symbol { address: numbers.take(column + 1).last()?, size })
    }

    /// Looks up a name that every map has.
    pub fn symbol(self, name: &str) -> Symbol {
        self.find(name).unwrap_or_else(|| panic!("every built-in map has {name}"))
    }
}
