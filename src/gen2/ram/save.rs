//! Battery saves, which hold a copy of the part of WRAM that outlasts a battle.

use crate::gen2::symbols::Symbols;
use crate::source::Wram;

/// The cartridge's RAM. Emulators put their clocks after it, each in its own way.
pub const SAVE_SIZES: std::ops::Range<usize> = 0x8000..0x8100;
/// pokecrystal `SAVE_CHECK_VALUE_1` and `SAVE_CHECK_VALUE_2`.
const MARKS: [(&str, u8); 2] = [("sCheckValue1", 99), ("sCheckValue2", 127)];

/// A save that the game would refuse too.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("this is a battery save whose checksum is wrong")]
pub struct DamagedSave;

/// WRAM as the game with these symbols would load it, if this is its save.
/// pokecrystal `TryLoadSaveFile`.
pub fn load_save(bytes: &[u8], symbols: &Symbols) -> Option<Result<Box<Wram>, DamagedSave>> {
    let at = |name| symbols.get(name).ok().map(|symbol| symbol.save_offset());
    let is_marked = |&(name, mark)| at(name).and_then(|at| bytes.get(at)) == Some(&mark);
    if !MARKS.iter().all(is_marked) {
        return None;
    }
    let data = bytes.get(at("sGameData")?..at("sGameDataEnd")?)?;
    let sum = data.iter().fold(0_u16, |sum, &byte| sum.wrapping_add(byte.into()));
    if *bytes.get(at("sChecksum")?..)?.first_chunk()? != sum.to_le_bytes() {
        return Some(Err(DamagedSave));
    }
    let home = symbols.get("wGameData").ok()?;
    let mut wram = Wram::blank();
    let start = Wram::offset(home.bank, home.address)?.index();
    wram.0.get_mut(start..start + data.len())?.copy_from_slice(data);
    Some(Ok(wram))
}
