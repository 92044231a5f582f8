//! What the user has said about the ROM, for when a source or a file doesn't show it.

use crate::game::Game;
use crate::source::Cartridge;

/// See the [module](self).
#[derive(Debug, Default)]
pub struct Hints {
    /// The game, for when nothing else tells.
    pub game: Option<Game>,
    /// The ROM's file, for a source that doesn't show it.
    pub rom: Option<Cartridge>,
    /// The text of the ROM's symbol file.
    pub symbols: Option<String>,
    /// Whether to give retail odds, marked as assumed, on a ROM whose AI differs, and not measure it.
    pub assume_retail_ai: bool,
}

/// The ROM file that the user named is not the one in use.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the file given with --rom is not the ROM in use")]
pub struct WrongFile;

impl Hints {
    /// The source's view or the user's file, whichever shows more of the ROM in use.
    pub fn best_view<'a>(&'a self, seen: &'a Cartridge) -> Result<&'a Cartridge, WrongFile> {
        let Some(file) = self.rom.as_ref().filter(|_| seen.rom.is_none()) else { return Ok(seen) };
        let agrees = seen.hash.is_none_or(|hash| Some(hash) == file.hash)
            && seen.checksum.is_none_or(|sum| Some(sum) == file.checksum);
        if agrees { Ok(file) } else { Err(WrongFile) }
    }
}
