//! GSE's input logs: a header, a battery save or a state, then a record for each run of the core.

use super::firmware::BootRom;
use super::part::Part;
use super::{FRAME_LIMIT, Model, Movie, MovieError, Pacing, SAMPLES_PER_FRAME, Setup, Start, Step};
use crate::files::SAVE_LIMIT;

const MAGIC: &[u8] = b"GSEMOVIE";
/// The header's size in version 1. Version 2 adds nothing that a Game Boy needs.
const FIELDS_SIZE: usize = 560;
const HEADER_SIZE: usize = 1024;
const VERSION: usize = 0x08;
const PLATFORM: usize = 0x0c;
const RESET_STALL: usize = 0x10;
const FLAGS: usize = 0x14;
const CLOCK: usize = 0x20;
const START_SIZE: usize = 0x28;

const STARTS_FROM_STATE: u32 = 1 << 0;
const PACKED: u32 = 1 << 1;
const HARD_RESET: u32 = 1 << 31;
/// Twice the longest that GSE uses.
const RESET_STALL_LIMIT: u32 = 1 << 23;

const BODY: Part = Part { name: "input log", limit: 48 << 20 };
const START: Part = Part { name: "save or state", limit: SAVE_LIMIT };

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub fn parse(bytes: &[u8]) -> Result<Movie, MovieError> {
    let header = bytes.first_chunk().ok_or(MovieError::Damaged("header"))?;
    let header_size = match word(header, VERSION) {
        1 => FIELDS_SIZE,
        2 => HEADER_SIZE,
        other => return Err(MovieError::uses(".gm2 version", &other.to_string())),
    };
    let body = bytes.get(header_size..).ok_or(MovieError::Damaged("header"))?;
    let setup = setup(header)?;
    let (flags, start_size) = (word(header, FLAGS), word(header, START_SIZE));
    START.check_size(start_size.into())?;
    BODY.check_size(body.len() as u64)?;

    let body = if flags & PACKED == 0 { body } else { &BODY.zstd(body)? };
    let (start, records) =
        body.split_at_checked(start_size as usize).ok_or(MovieError::Damaged(START.name))?;
    let start = match start {
        state if flags & STARTS_FROM_STATE != 0 => Start::State(state.to_vec()),
        [] => Start::PowerOn,
        save => Start::BatterySave(save.to_vec()),
    };
    let (records, []) = records.as_chunks() else { return Err(MovieError::Damaged(BODY.name)) };
    if records.len() > FRAME_LIMIT {
        return Err(MovieError::TooLong);
    }
    let steps = records.iter().map(step).collect::<Option<_>>();
    Ok(Movie { rom: None, setup, start, steps: steps.ok_or(MovieError::Damaged(BODY.name))? })
}

fn setup(header: &[u8; FIELDS_SIZE]) -> Result<Setup, MovieError> {
    let own = |model: Model| (model, BootRom::Exactly(model.boot_rom()));
    let (model, boot_rom) = match word(header, PLATFORM) {
        0 => own(Model::GameBoy),
        1 => own(Model::Color),
        2 => (Model::Advance, BootRom::ColorAsAdvance),
        3 => return Err(MovieError::uses("console", "Super Game Boy")),
        4 => return Err(MovieError::Unsupported("is of a Game Boy Advance game".into())),
        _ => return Err(MovieError::Damaged("header")),
    };
    let reset_stall = word(header, RESET_STALL);
    if reset_stall > RESET_STALL_LIMIT {
        return Err(MovieError::Damaged("header"));
    }
    Ok(Setup {
        model,
        boot_rom,
        pacing: Pacing::Video,
        omits_stall: false,
        reset_stall,
        clock: u64::from(word(header, CLOCK + 4)) << 32 | u64::from(word(header, CLOCK)),
        clock_offset: 0,
        bus_pull_up: None,
    })
}

fn step(record: &[u8; 8]) -> Option<Step> {
    let (samples, buttons) = (word(record, 0), word(record, 4));
    if buttons & HARD_RESET != 0 {
        return Some(Step::Reset);
    }
    let samples = samples.try_into().ok().filter(|&samples| samples <= SAMPLES_PER_FRAME)?;
    Some(Step::Frame { buttons: buttons as u8, samples })
}

fn word<const N: usize>(bytes: &[u8; N], at: usize) -> u32 {
    u32::from_le_bytes(std::array::from_fn(|index| bytes[at + index]))
}
