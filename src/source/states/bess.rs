//! BESS, the index that SameBoy, BGB and others append to their own states.

use super::fields::Fields;
use super::{Cause, Format, Snapshot};

const MARK: &[u8] = b"BESS";
/// The first block's offset, then the mark.
const FOOTER_SIZE: usize = 8;
const END_BLOCK: &[u8] = b"END \0\0\0\0";
/// How SameBoy's own part starts. The second is for compilers whose `bool` is four bytes.
const SAMEBOY_MARKS: [&[u8]; 2] = [b"EMAS", b"EM4S"];
const MAJOR_VERSION: u16 = 1;
/// Where the `CORE` block gives WRAM's size and offset.
const WRAM_ENTRY_AT: usize = 0x98;

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.ends_with(MARK) || SAMEBOY_MARKS.iter().any(|mark| bytes.starts_with(mark))
}

pub fn parse(bytes: &[u8]) -> Result<Snapshot, Cause> {
    let footer = footer(bytes).ok_or(Cause::Missing("footer, so it is cut short or too old"))?;
    let mut blocks = Fields::at(bytes, Fields(footer).size()?)?;
    let (mut core, mut info) = (None, None);
    loop {
        let (tag, body) = blocks.block()?;
        match &tag {
            b"CORE" => core = Some(body),
            b"INFO" => info = Some(body),
            b"END " => break,
            _ => {}
        }
    }

    let core = core.ok_or(Cause::Missing("CORE block"))?;
    let version = u16::from_le_bytes(Fields(core).array()?);
    if version != MAJOR_VERSION {
        return Err(Cause::Version(version.into()));
    }
    let mut entry = Fields::at(core, WRAM_ENTRY_AT)?;
    let (size, offset) = (entry.size()?, entry.size()?);
    let mut snapshot = Snapshot::of(Format::Bess, Fields::at(bytes, offset)?.take(size)?)?;
    if let Some(mut info) = info.map(Fields) {
        snapshot.cartridge.title = Some(info.array()?);
        snapshot.cartridge.checksum = Some(u16::from_be_bytes(info.array()?));
    }
    Ok(snapshot)
}

fn footer(bytes: &[u8]) -> Option<&[u8]> {
    if bytes.ends_with(MARK) {
        return bytes.last_chunk::<FOOTER_SIZE>().map(|footer| &footer[..]);
    }
    // SameBoy's libretro core leaves room for a second console after the footer.
    (bytes.windows(END_BLOCK.len() + FOOTER_SIZE))
        .filter_map(|window| window.strip_prefix(END_BLOCK))
        .find(|footer| footer.ends_with(MARK))
}
