//! Input movies from BizHawk and GSE, and their replay on the user's own Gambatte library.

mod bk2;
mod error;
mod firmware;
mod gambatte;
mod gm2;
mod header;
mod input_log;
mod part;
mod playback;
mod sync_settings;

use std::path::Path;

pub use error::{MachineError, MovieError};
pub use playback::{Breakpoint, Playback, Stop};

use self::firmware::{BootRom, Sha1};
use crate::files;

/// The largest file. A TAStudio project also holds many save states.
pub const FILE_LIMIT: u64 = 256 << 20;
/// The most frames and resets: about 24 hours.
pub const FRAME_LIMIT: usize = 24 * 60 * 60 * 60;

/// Gambatte counts time in sound samples, at 2 MiHz.
const SAMPLES_PER_FRAME: u16 = 35_112;
/// How long a Game Boy Advance takes to become a Game Boy Color.
const ADVANCE_STALL: u32 = 485_808;

/// A run's inputs, and the console that they were played on.
#[derive(Debug)]
pub struct Movie {
    /// GSE doesn't record it.
    rom: Option<Sha1>,
    setup: Setup,
    start: Start,
    steps: Vec<Step>,
}

/// What the user supplies to replay a movie.
#[derive(Clone, Copy)]
pub struct Machine<'a> {
    /// Gambatte's shared library.
    pub core: &'a Path,
    /// The game.
    pub rom: &'a [u8],
    /// The console's boot ROM.
    pub boot_rom: &'a [u8],
}

/// All that decides sync, besides the game and its inputs.
#[derive(Debug)]
struct Setup {
    model: Model,
    boot_rom: BootRom,
    pacing: Pacing,
    /// Whether the movie's first frame comes after the [`ADVANCE_STALL`] that the core now emulates.
    omits_stall: bool,
    /// How many samples a reset takes.
    reset_stall: u32,
    /// The cartridge's clock at power-on, in samples.
    clock: u64,
    /// How many more cycles than 2²² make one of that clock's seconds.
    clock_offset: i32,
    bus_pull_up: Option<u32>,
}

/// The console that a Game Boy game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Model {
    GameBoy,
    Color,
    Advance,
}

/// When one input gives way to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pacing {
    /// After its samples, or sooner if a picture is finished.
    Video,
    /// After its samples, less what the last one overran by.
    Equal,
    /// After its samples.
    Stated,
}

#[derive(Debug)]
enum Start {
    PowerOn,
    BatterySave(Vec<u8>),
    /// In Gambatte's own format.
    State(Vec<u8>),
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Reset,
    /// From bit 0, the buttons are A, B, Select, Start, Right, Left, Up and Down.
    Frame {
        buttons: u8,
        samples: u16,
    },
}

impl Movie {
    /// Whether a file that starts with these bytes claims to be a movie. Eight are enough.
    pub fn is_movie(first_bytes: &[u8]) -> bool {
        bk2::recognises(first_bytes) || gm2::recognises(first_bytes)
    }

    /// Reads a movie's file, whatever its name.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        if path.metadata()?.len() > FILE_LIMIT {
            return Err(MovieError::TooLarge { part: "file", limit: FILE_LIMIT }.into());
        }
        Ok(Self::parse(&files::read(path, FILE_LIMIT)?)?)
    }

    /// Reads a movie from its file's bytes.
    pub fn parse(bytes: &[u8]) -> Result<Self, MovieError> {
        if bk2::recognises(bytes) {
            bk2::parse(bytes)
        } else if gm2::recognises(bytes) {
            gm2::parse(bytes)
        } else {
            Err(MovieError::Unrecognised)
        }
    }

    /// Its length.
    pub fn frames(&self) -> u64 {
        self.steps.iter().filter(|step| matches!(step, Step::Frame { .. })).count() as u64
    }
}
