//! BizHawk's states: a zip, one of whose entries is the core's own state.

use super::fields::Fields;
use super::format::refuse_container;
use super::{Cause, Format, Snapshot, State, bess, dump, layer, mgba};
use crate::source::unpack::{Archive, ZIP, ZSTD, index_of, open_zip};

const SUPPORTED_CORES: &str = "Gambatte, SameBoy and mGBA";
/// How many of Gambatte's pointers come between its memory and its pointer to WRAM.
const POINTERS_BEFORE_WRAM: usize = 34;

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP)
}

pub fn parse(bytes: &[u8]) -> Result<State, Cause> {
    let mut archive = open_zip(bytes).ok_or(Cause::Damaged("zip"))?;
    // Another core's state can fail in any way, and its name is the more useful news.
    parse_core(&mut archive).map_err(|cause| match (core_class(&mut archive).as_deref(), cause) {
        (Some("Gameboy" | "Sameboy" | "MGBAHawk"), Cause::Core { .. }) => Cause::Damaged("core"),
        (Some("Gameboy" | "Sameboy" | "MGBAHawk") | None, cause) => cause,
        (Some(name), _) => Cause::Core { name: Some(name.to_owned()), supported: SUPPORTED_CORES },
    })
}

fn parse_core(archive: &mut Archive) -> Result<State, Cause> {
    let Some(mut core) = entry(archive, "Core")? else {
        let is_text = index_of(archive, "CoreText").is_some();
        return Err(if is_text { Cause::Text } else { Cause::Missing("Core.bin") });
    };
    if core.starts_with(ZSTD) {
        core = layer::zstd(&core)?;
    }
    refuse_container(&core)?;

    // Each core writes its state's length, the state, and then some counters.
    let state = Fields(&core).counted().unwrap_or_default();
    match gambatte_wram(state) {
        Some(wram) => Snapshot::of(Format::BizHawk, wram).map(State::GameBoy),
        None if bess::recognises(state) => Ok(Format::Bess.parse(state)?.inside(Format::BizHawk)),
        None if mgba::is_of_an_advance(state) => Ok(mgba::parse(state)?.inside(Format::BizHawk)),
        None => Err(Cause::Core { name: None, supported: SUPPORTED_CORES }),
    }
}

fn entry(archive: &mut Archive, stem: &str) -> Result<Option<Vec<u8>>, Cause> {
    let Some(index) = index_of(archive, stem) else { return Ok(None) };
    let entry = archive.by_index(index).map_err(|_| Cause::Damaged("zip"))?;
    let packed_size = entry.compressed_size();
    layer::zip(entry, packed_size).map(Some)
}

/// Finds WRAM in Gambatte's unlabelled state, or nothing if this is not one.
///
/// It starts with the tail of one allocation (VRAM, cartridge RAM, WRAM), then has offsets into
/// that allocation. There is no mark, so it is known by those agreeing.
fn gambatte_wram(state: &[u8]) -> Option<&[u8]> {
    let mut fields = Fields(state);
    let (_unused, memory_start) = (fields.u32().ok()?, fields.u32().ok()?);
    let memory = fields.counted().ok()?;
    fields.take(POINTERS_BEFORE_WRAM * size_of::<u64>()).ok()?;
    let wram_start = u64::from_le_bytes(fields.array().ok()?).checked_sub(memory_start.into())?;
    memory.get(usize::try_from(wram_start).ok()?..).filter(|wram| dump::is_wram_size(wram.len()))
}

/// The core's class, from a type such as `BizHawk.Emulation.Cores.Nintendo.GBHawk.GBHawk+Settings`.
/// Gambatte's is `Gameboy`.
fn core_class(archive: &mut Archive) -> Option<String> {
    let settings = String::from_utf8(entry(archive, "SyncSettings").ok()??).ok()?;
    let (_, path) = settings.split_once("BizHawk.Emulation.Cores.")?;
    // Only letters and digits may reach the terminal.
    let path = path.split(|c: char| !c.is_ascii_alphanumeric() && c != '.').next()?;
    let class = path.rsplit('.').next()?;
    (1..=40).contains(&class.len()).then(|| class.to_owned())
}
