//! Why a movie can't be read, or can't be replayed.

use super::FRAME_LIMIT;
use crate::source::LibraryError;

/// Why a file gives no movie.
#[derive(Debug, thiserror::Error)]
pub enum MovieError {
    /// It is in no known format.
    #[error("this is not a BizHawk .bk2 or .tasproj, or a GSE .gm2")]
    Unrecognised,
    /// It lacks this part.
    #[error("the movie has no {0}")]
    Missing(&'static str),
    /// This part can't be read.
    #[error("the movie's {0} is damaged or cut short")]
    Damaged(&'static str),
    /// This line of the input log, counted from 1, doesn't fit the log's key.
    #[error("line {0} of the movie's input log is damaged")]
    BadLine(usize),
    /// A part is too large, packed or unpacked.
    #[error("the movie's {part} is larger than the limit of {} MiB", limit >> 20)]
    TooLarge {
        /// The part.
        part: &'static str,
        /// The limit, in bytes.
        limit: u64,
    },
    /// It is over [`FRAME_LIMIT`].
    #[error("the movie is longer than the limit of {FRAME_LIMIT} frames")]
    TooLong,
    /// It does this, which only its own emulator can follow.
    #[error(
        "the movie {0}, which can't be replayed here: record it with \
         `mindreader watch --record FILE` while the emulator plays it, and verify that"
    )]
    Unsupported(String),
}

impl MovieError {
    /// `name` comes from the file, so only a little plain text of it may reach the terminal.
    pub(super) fn uses(kind: &str, name: &str) -> Self {
        let plain = |c: &char| c.is_ascii_graphic() || *c == ' ';
        let name: String = name.chars().filter(plain).take(60).collect();
        Self::Unsupported(format!("uses the {kind} {name}"))
    }
}

/// Why what the user supplied can't replay a movie.
#[derive(Debug, thiserror::Error)]
pub enum MachineError {
    /// The ROM is another one.
    #[error("the ROM is not the movie's: its SHA-1 is {given}, and the movie needs {wanted}")]
    OtherRom {
        /// The hash of the user's.
        given: String,
        /// The hash of the movie's.
        wanted: String,
    },
    /// The boot ROM is another one.
    #[error("the boot ROM is not the movie's: its SHA-1 is {given}, and the movie needs {wanted}")]
    OtherBootRom {
        /// The hash of the user's.
        given: String,
        /// The hash of the movie's, and its name if it has one.
        wanted: String,
    },
    /// The file is not a library for this computer.
    #[error("the core can't be loaded as a shared library")]
    Library(#[source] libloading::Error),
    /// The library lacks this function.
    #[error(
        "the core has no function {0}: it must be the Gambatte library of a recent BizHawk, \
         not a libretro core"
    )]
    MissingFunction(&'static str),
    /// The core won't take this.
    #[error("Gambatte can't load the {0}")]
    Refused(&'static str),
}

impl From<LibraryError> for MachineError {
    fn from(error: LibraryError) -> Self {
        match error {
            LibraryError::Unloadable(cause) => Self::Library(cause),
            LibraryError::MissingFunction(name) => Self::MissingFunction(name),
        }
    }
}
