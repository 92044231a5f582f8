//! Gambatte's labelled states, as Gambatte-Speedrun, GSE and the libretro core write them.

use super::fields::Fields;
use super::{Cause, Format, Snapshot};

/// Records are sorted by label, so the first is always the one byte of register A.
const FIRST_RECORD: &[u8] = b"a\0\0\0\x01";
/// What starts the preview that GSE appends, under its present name and its former one.
const PREVIEW_MARKS: [&[u8]; 2] = [b"\x11GSE STATE PREVIEW", b"\x11GSR STATE PREVIEW"];
const ADVANCE_SCREEN_WIDTH: u32 = 240;

pub fn recognises(bytes: &[u8]) -> bool {
    records(bytes).is_some() || has_advance_preview(bytes)
}

pub fn parse(bytes: &[u8]) -> Result<Snapshot, Cause> {
    let Some(mut records) = records(bytes) else {
        return Err(Cause::Core {
            name: Some("GSE's Game Boy Advance core".into()),
            supported: "Gambatte and mGBA",
        });
    };
    let mut wram = None;
    while !records.0.is_empty() && after_preview_mark(records.0).is_none() {
        let label_length = records.0.iter().position(|&byte| byte == 0).ok_or(Cause::Truncated)?;
        let (label, body) = (records.take(label_length + 1)?, counted(&mut records)?);
        if label == b"wram\0" {
            wram = Some(body);
        }
    }
    Snapshot::of(Format::Gambatte, wram.ok_or(Cause::Missing("wram record"))?)
}

/// What follows the header and the thumbnail.
fn records(bytes: &[u8]) -> Option<Fields<'_>> {
    let mut fields = match bytes {
        // Gambatte-Speedrun and GSE give a version and a console; the libretro core, a version.
        [0xff, _, _, rest @ ..] | [0, _, rest @ ..] => Fields(rest),
        _ => return None,
    };
    let _thumbnail = counted(&mut fields).ok()?;
    fields.0.starts_with(FIRST_RECORD).then_some(fields)
}

/// A big-endian length of three bytes, then that many bytes.
fn counted<'a>(fields: &mut Fields<'a>) -> Result<&'a [u8], Cause> {
    let [high, middle, low] = fields.array()?;
    fields.take(u32::from_be_bytes([0, high, middle, low]) as usize)
}

fn after_preview_mark(bytes: &[u8]) -> Option<&[u8]> {
    PREVIEW_MARKS.iter().find_map(|mark| bytes.strip_prefix(*mark))
}

/// GSE's Game Boy Advance states have no mark of their own, but their preview gives them away.
fn has_advance_preview(bytes: &[u8]) -> bool {
    let width = || {
        let offset = usize::try_from(u64::from_le_bytes(*bytes.last_chunk()?)).ok()?;
        Fields(after_preview_mark(bytes.get(offset..)?)?).u32().ok()
    };
    width() == Some(ADVANCE_SCREEN_WIDTH)
}
