//! BizHawk's `SyncSettings.json` for Gambatte, whose keys have changed from release to release.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::firmware::BootRom;
use super::header::Header;
use super::{ADVANCE_STALL, Model, MovieError, Pacing, Setup};

const DAMAGED: MovieError = MovieError::Damaged("SyncSettings.json");
/// The first release in which an Advance stalls at power-on.
const FIRST_TO_STALL: [u32; 3] = [2, 6, 2];
const CYCLES_PER_SECOND: u64 = 1 << 22;
/// A movie always runs its clock by cycles, and only MBC1 cartridges can be multicarts.
const HARMLESS: [&str; 6] =
    ["$type", "RealTimeRTC", "MulticartCompat", "DisplayBG", "DisplayOBJ", "DisplayWindow"];

/// The settings that are yet to be read.
struct Settings(Map<String, Value>);

pub fn parse(json: &str, header: &Header) -> Result<Setup, MovieError> {
    let mut file = Settings(serde_json::from_str(json).map_err(|_| DAMAGED)?);
    let mut settings = Settings(file.take("o").map_err(|_| DAMAGED)?.ok_or(DAMAGED)?);

    let old_advance = settings.take("GBACGB")? == Some(true);
    let model = match settings.take("ConsoleMode")?.unwrap_or(0_u8) {
        0 if !header.flag("IsCGBMode") => Model::GameBoy,
        1 => Model::GameBoy,
        0 | 2 if !old_advance => Model::Color,
        0 | 2 | 3 => Model::Advance,
        4 => return Err(MovieError::uses("console", "Super Game Boy")),
        other => return Err(MovieError::uses("setting", &format!("ConsoleMode = {other}"))),
    };
    let is_advance = model == Model::Advance;

    // Later releases run the boot ROM for a movie even when this is off, and then name it.
    let boot_enabled = settings.take("EnableBIOS")?;
    let named = header.boot_rom()?.or((boot_enabled == Some(true)).then(|| model.boot_rom()));
    let named = named.ok_or(MovieError::Unsupported("was made without a boot ROM".into()))?;
    let boot_rom = if is_advance && settings.take("PatchBIOS")? == Some(true) {
        BootRom::ColorAsAdvance
    } else if is_advance && named == Model::Color.boot_rom() {
        // Releases with `GBACGB` name the Color's, yet their movies sync only on the Advance's.
        BootRom::Exactly(model.boot_rom())
    } else {
        BootRom::Exactly(named)
    };

    let equal_frames = settings.take("EqualLengthFrames")? == Some(true);
    let pacing = match settings.take("FrameLength")?.unwrap_or(u8::from(equal_frames)) {
        0 => Pacing::Video,
        1 => Pacing::Equal,
        2 => Pacing::Stated,
        other => return Err(MovieError::uses("setting", &format!("FrameLength = {other}"))),
    };

    let clock_offset: i32 = settings.take("RTCDivisorOffset")?.unwrap_or(0);
    let second = CYCLES_PER_SECOND.checked_add_signed(clock_offset.into());
    let second = second.filter(|&cycles| cycles > 0).ok_or(DAMAGED)?;
    let seconds: Option<u32> = settings.take("InitialTime")?.or(settings.take("RTCInitialTime")?);
    let bus_pull_up = settings.take("CartBusPullUpTime")?;
    settings.refuse_the_rest()?;

    let omits_stall = is_advance && header.predates(FIRST_TO_STALL);
    let reset_stalls = is_advance && !omits_stall && boot_enabled != Some(false);
    Ok(Setup {
        model,
        boot_rom,
        pacing,
        omits_stall,
        reset_stall: if reset_stalls { ADVANCE_STALL } else { 0 },
        clock: u64::from(seconds.unwrap_or(0)) * second / 2,
        clock_offset,
        bus_pull_up,
    })
}

impl Settings {
    fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, MovieError> {
        let read = |value| T::deserialize(&value).map_err(|_| unsupported(key, &value));
        self.0.remove(key).map(read).transpose()
    }

    /// Any other setting that is on may change the game's course.
    fn refuse_the_rest(self) -> Result<(), MovieError> {
        let is_off = |value: &Value| *value == false || *value == 0;
        let mut rest = self.0.iter().filter(|(key, _)| !HARMLESS.contains(&key.as_str()));
        rest.find(|(_, value)| !is_off(value)).map_or(Ok(()), |(key, on)| Err(unsupported(key, on)))
    }
}

fn unsupported(key: &str, value: &Value) -> MovieError {
    MovieError::uses("setting", &format!("{key} = {value}"))
}
