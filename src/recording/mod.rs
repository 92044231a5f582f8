//! Recordings: what was predicted, and what the enemy then did.
//!
//! A file is `MRDREC`, a `u16` version, and then [`Entry`]s, only ever appended. Each is a `u32`
//! length, a `u32` CRC-32, and that many bytes of bincode in its standard configuration. Numbers
//! outside the bincode are little-endian.

mod entry;
mod journal;
mod reader;
mod scribe;
mod writer;

pub use entry::{Act, Changes, Due, Entry};
pub use journal::Journal;
pub use reader::{Reader, RecordingError};
pub use scribe::{AdvanceScribe, Scribe};
pub use writer::Writer;

/// The ending of a recording's file name.
pub const EXTENSION: &str = "mrec";

const MAGIC: [u8; 6] = *b"MRDREC";
/// Version 2 added Gen 3, and the fields that damage rests on. Version 1 is read in the same way.
const VERSION: u16 = 2;
/// Several times the largest entry, which is one that holds a modified ROM's tables.
const ENTRY_LIMIT: usize = 1 << 20;
