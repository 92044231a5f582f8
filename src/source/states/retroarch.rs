//! RetroArch's states: a core's own state in a list of blocks, in rzip. Either layer may be absent.

use super::fields::Fields;
use super::format::refuse_container;
use super::{Cause, Format, State, UNPACKED_LIMIT, layer};

const RZIP: &[u8] = b"#RZIPv";
const BLOCKS: &[u8] = b"RASTATE";
const BLOCK_ALIGNMENT: usize = 8;
/// Each chunk costs a new decoder. RetroArch's are 128 KiB, so a real state has a handful.
const CHUNK_LIMIT: usize = 256;

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(RZIP) || bytes.starts_with(BLOCKS)
}

pub fn parse(bytes: &[u8]) -> Result<State, Cause> {
    let unpacked = bytes.strip_prefix(RZIP).map(Fields).map(unpack_rzip).transpose()?;
    let bytes = unpacked.as_deref().unwrap_or(bytes);
    let state = bytes.strip_prefix(BLOCKS).map(Fields).map_or(Ok(bytes), core_state)?;
    refuse_container(state)?;
    match Format::of(state) {
        Some(core @ (Format::Mgba | Format::Gambatte | Format::Bess)) => {
            Ok(core.parse(state)?.inside(Format::RetroArch))
        }
        _ => Err(Cause::Core { name: None, supported: "mGBA, Gambatte and SameBoy" }),
    }
}

fn unpack_rzip(mut fields: Fields) -> Result<Vec<u8>, Cause> {
    let unpack_chunk = match fields.array()? {
        [1, b'#'] => layer::zlib,
        [2, b'#'] => layer::zstd,
        [version, _] => return Err(Cause::Version(version.into())),
    };
    layer::check_packed_size(fields.0.len() as u64, "rzip")?;
    let (_chunk_size, total) = (fields.u32()?, u64::from_le_bytes(fields.array()?));
    if total > UNPACKED_LIMIT {
        return Err(Cause::UnpacksTooLarge("rzip"));
    }
    let mut bytes = Vec::new();
    for _ in 0..CHUNK_LIMIT {
        if bytes.len() as u64 >= total {
            break;
        }
        bytes.extend(unpack_chunk(fields.counted()?)?);
    }
    if bytes.len() as u64 == total { Ok(bytes) } else { Err(Cause::Damaged("rzip")) }
}

fn core_state(mut blocks: Fields<'_>) -> Result<&[u8], Cause> {
    match blocks.array()? {
        [1] => {}
        [version] => return Err(Cause::Version(version.into())),
    }
    let mut state = None;
    loop {
        let (tag, body) = blocks.block()?;
        match &tag {
            b"MEM " => state = Some(body),
            b"END " => return state.ok_or(Cause::Missing("MEM block")),
            _ => {}
        }
        blocks.take(body.len().next_multiple_of(BLOCK_ALIGNMENT) - body.len())?;
    }
}
