//! Why a file gives no RAM.

use super::{FILE_LIMIT, Format, PACKED_LIMIT, UNPACKED_LIMIT};

/// Why a file gives no RAM.
#[derive(Debug, thiserror::Error)]
pub enum StateError {
    /// It has no bytes.
    #[error("the file is empty")]
    Empty,
    /// It is over [`FILE_LIMIT`].
    #[error("it is larger than the limit of {} KiB", FILE_LIMIT / 1024)]
    TooLarge,
    /// It is in no known format, and has this many bytes.
    #[error(
        "this is neither a known save state nor a RAM dump: \
         it has {0} bytes, and a dump of WRAM has 8192 or 32768, or 294912 for a Game Boy Advance"
    )]
    Unrecognised(usize),
    /// It bears a format's mark, but is of no use.
    #[error("can't read this as {format}: {cause}")]
    Refused {
        /// The format.
        format: Format,
        /// What is wrong.
        cause: Cause,
    },
}

/// What is wrong with a file whose format is known.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    /// It ends before something that it promises.
    #[error("it is cut short")]
    Truncated,
    /// It lacks this part.
    #[error("it has no {0}")]
    Missing(&'static str),
    /// This layer can't be unpacked.
    #[error("its {0} data is damaged or cut short")]
    Damaged(&'static str),
    /// This layer is over [`PACKED_LIMIT`].
    #[error("its {0} data is larger than the limit of {limit} KiB", limit = PACKED_LIMIT / 1024)]
    PackedTooLarge(&'static str),
    /// This layer unpacks to over [`UNPACKED_LIMIT`].
    #[error("its {0} data unpacks to more than the limit of {limit} KiB", limit = UNPACKED_LIMIT / 1024)]
    UnpacksTooLarge(&'static str),
    /// It holds this container where a core's own state belongs.
    #[error("another container is nested in it ({0})")]
    Nested(&'static str),
    /// Its layout is of this version, which may keep WRAM elsewhere.
    #[error("version {0} of the format is not supported")]
    Version(u32),
    /// Its WRAM has this many bytes, which no Game Boy's has.
    #[error("its WRAM has {0} bytes, and a Game Boy's has 8192 or 32768")]
    WramSize(usize),
    /// It is from a core whose states can't be read.
    #[error("it is from {}, and the supported cores are {supported}", name.as_deref().unwrap_or("another core"))]
    Core {
        /// The core, if the file names it.
        name: Option<String>,
        /// The cores to use instead.
        supported: &'static str,
    },
    /// It is one of BizHawk's text states.
    #[error("it was saved as text: set the savestate type to binary")]
    Text,
}
