//! BizHawk's movies: a zip of text files. A TAStudio project is the same, with more entries.

use super::header::Header;
use super::part::Part;
use super::{Movie, MovieError, Start, input_log, sync_settings};
use crate::files::SAVE_LIMIT;
use crate::source::unpack::{self, Archive, ZIP, ZSTD};

const HEADER: Part = Part { name: "Header.txt", limit: 1 << 20 };
const SETTINGS: Part = Part { name: "SyncSettings.json", limit: 1 << 20 };
const INPUT: Part = Part { name: "Input Log.txt", limit: 128 << 20 };
const SAVE: Part = Part { name: "MovieSaveRam.bin", limit: SAVE_LIMIT };

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP)
}

pub fn parse(bytes: &[u8]) -> Result<Movie, MovieError> {
    let archive = &mut unpack::open_zip(bytes).ok_or(MovieError::Damaged("zip"))?;
    let header = text(archive, HEADER)?;
    let header = Header(&header);
    match header.get("Core").ok_or(MovieError::Missing("Core in its Header.txt"))? {
        "Gambatte" => {}
        other => return Err(MovieError::uses("core", other)),
    }
    // BizHawk's states are the core's bare fields, which only the same build can read.
    if header.flag("StartsFromSavestate") {
        return Err(MovieError::Unsupported("starts from a BizHawk save state".into()));
    }
    let start = if header.flag("StartsFromSaveRam") {
        Start::BatterySave(entry(archive, SAVE)?)
    } else {
        Start::PowerOn
    };
    Ok(Movie {
        rom: Some(header.rom()?),
        setup: sync_settings::parse(&text(archive, SETTINGS)?, &header)?,
        start,
        steps: input_log::parse(&text(archive, INPUT)?)?,
    })
}

fn entry(archive: &mut Archive, part: Part) -> Result<Vec<u8>, MovieError> {
    let stem = part.name.split('.').next().unwrap_or_default();
    let index = unpack::index_of(archive, stem).ok_or(MovieError::Missing(part.name))?;
    let entry = archive.by_index(index).map_err(|_| MovieError::Damaged(part.name))?;
    part.check_size(entry.size().max(entry.compressed_size()))?;
    let bytes = part.read(entry)?;
    if bytes.starts_with(ZSTD) { part.zstd(&bytes) } else { Ok(bytes) }
}

/// An author's name may be in any encoding.
fn text(archive: &mut Archive, part: Part) -> Result<String, MovieError> {
    let bytes = entry(archive, part)?;
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    Ok(String::from_utf8_lossy(bytes).into_owned())
}
