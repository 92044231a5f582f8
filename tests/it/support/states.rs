//! Battles to edit, starting from the demo's.

use mindreader::gen2::data::Version;
use mindreader::gen2::ram::RamMap;
use mindreader::source::Wram;
use mindreader::source::tape::Tape;

use super::memory::Memory;

/// Crystal's first turn against Whitney's Clefairy, with these fields changed.
pub fn whitney(edits: &[(&str, &[u8])]) -> Box<Wram> {
    let version = Version::Crystal;
    let mut wram = Tape::demo().frames().find(|wram| RamMap::of(version).at_menu(wram)).unwrap();
    for (name, bytes) in edits {
        Memory { version, wram: &mut wram }.set(name, bytes);
    }
    wram
}
