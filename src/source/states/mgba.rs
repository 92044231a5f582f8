//! mGBA's states: one struct, bare or compressed into a screenshot.

use super::fields::Fields;
use super::format::refuse_container;
use super::{Cartridge, Cause, Format, Snapshot, State, dump, layer};
use crate::game::RomHash;

pub const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";

// Every version so far has these fields in the same places.
const ROM_HASH_AT: usize = 4;
const TITLE_AT: usize = 0x10;
const WRAM_AT: usize = 0x4400;
const ADVANCE_ROM_HASH_AT: usize = 8;
pub const IWRAM_AT: usize = 0x19000;
const EWRAM_AT: usize = 0x21000;

/// The struct's size, since version 2.
pub const GAME_BOY_SIZE: usize = 0x11800;
pub const ADVANCE_SIZE: usize = 0x61000;

enum Console {
    GameBoy { version: u8 },
    Advance,
}

fn console(state: &[u8]) -> Option<Console> {
    match *state {
        [version, 0, 0x40, 0, ..] => Some(Console::GameBoy { version }),
        [_, 0, 0, 1, ..] if state.len() >= ADVANCE_SIZE => Some(Console::Advance),
        _ => None,
    }
}

pub fn is_of_an_advance(state: &[u8]) -> bool {
    matches!(console(state), Some(Console::Advance))
}

pub fn recognises(bytes: &[u8]) -> bool {
    // This mark is too weak to overrule a dump's size.
    bytes.starts_with(PNG) || (console(bytes).is_some() && !dump::is_wram_size(bytes.len()))
}

pub fn parse(bytes: &[u8]) -> Result<State, Cause> {
    let Some(chunks) = bytes.strip_prefix(PNG) else { return parse_bare(bytes) };
    let state = layer::zlib(state_chunk(Fields(chunks))?)?;
    refuse_container(&state)?;
    parse_bare(&state)
}

fn state_chunk(mut chunks: Fields<'_>) -> Result<&[u8], Cause> {
    let mut state = None;
    loop {
        let length = u32::from_be_bytes(chunks.array()?) as usize;
        let (tag, body, _crc) = (chunks.array()?, chunks.take(length)?, chunks.u32()?);
        match &tag {
            b"gbAs" => state = Some(body),
            b"IEND" => return state.ok_or(Cause::Missing("gbAs chunk, so it is only a picture")),
            _ => {}
        }
    }
}

fn parse_bare(bytes: &[u8]) -> Result<State, Cause> {
    let size = match console(bytes).ok_or(Cause::Missing("mGBA header"))? {
        Console::Advance => return parse_advance(bytes),
        Console::GameBoy { version: 0 | 1 } => 0xc400,
        Console::GameBoy { version: 2 | 3 } => GAME_BOY_SIZE,
        Console::GameBoy { version } => return Err(Cause::Version(version.into())),
    };
    // The battery save and other extras may follow.
    let state = Fields(bytes).take(size)?;
    let mut snapshot =
        Snapshot::of(Format::Mgba, Fields::at(state, WRAM_AT)?.take(dump::ALL_BANKS)?)?;
    snapshot.cartridge.hash = Some(RomHash(Fields::at(state, ROM_HASH_AT)?.u32()?));
    snapshot.cartridge.title = Some(Fields::at(state, TITLE_AT)?.array()?);
    Ok(State::GameBoy(snapshot))
}

fn parse_advance(state: &[u8]) -> Result<State, Cause> {
    let cartridge = Cartridge {
        hash: Some(RomHash(Fields::at(state, ADVANCE_ROM_HASH_AT)?.u32()?)),
        title: Some(Fields::at(state, TITLE_AT)?.array()?),
        ..Cartridge::for_advance()
    };
    State::of_advance(
        Format::Mgba,
        [Fields::at(state, EWRAM_AT)?.0, Fields::at(state, IWRAM_AT)?.0],
        cartridge,
    )
}
