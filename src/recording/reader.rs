//! Reads entries back, one at a time.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use super::{ENTRY_LIMIT, Entry, MAGIC, VERSION};

/// Why a recording can't be read, or read further.
#[derive(Debug, thiserror::Error)]
pub enum RecordingError {
    /// The file can't be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It doesn't start as a recording does.
    #[error("this is not a mindreader recording")]
    NotARecording,
    /// It is from a later mindreader.
    #[error("this recording has format version {0}, which needs a later mindreader")]
    Version(u16),
    /// An entry is not what was written.
    #[error("the recording is damaged at entry {0}")]
    Damaged(u64),
}

/// The entries of a recording. One that was cut short, as by a crash, ends at its last whole entry.
#[derive(Debug)]
pub struct Reader<In = BufReader<File>> {
    input: In,
    version: u16,
    body: Vec<u8>,
    count: u64,
    cut_short: bool,
}

impl Reader {
    /// Opens a file.
    pub fn open(path: &Path) -> Result<Self, RecordingError> {
        Self::new(BufReader::with_capacity(1 << 16, File::open(path)?))
    }
}

impl<In: Read> Reader<In> {
    /// Reads from `input`.
    pub fn new(mut input: In) -> Result<Self, RecordingError> {
        let mut header = Vec::new();
        input.by_ref().take(8).read_to_end(&mut header)?;
        let version = header.strip_prefix(&MAGIC).and_then(<[u8]>::first_chunk);
        match version.copied().map(u16::from_le_bytes) {
            Some(version @ 1..=VERSION) => {
                Ok(Self { input, version, body: Vec::new(), count: 0, cut_short: false })
            }
            Some(later @ 1..) => Err(RecordingError::Version(later)),
            Some(0) | None => Err(RecordingError::NotARecording),
        }
    }

    /// Whether its turns have the badges and happiness that damage rests on.
    pub fn holds_damage(&self) -> bool {
        self.version > 1
    }

    /// Whether the file has been found to end within an entry.
    pub fn was_cut_short(&self) -> bool {
        self.cut_short
    }

    /// The next entry, or `None` at the end.
    pub fn next_entry(&mut self) -> Result<Option<Entry>, RecordingError> {
        let mut frame = [[0; 4]; 2];
        let (first, rest) = frame.as_flattened_mut().split_at_mut(1);
        if self.input.read(first)? == 0 {
            return Ok(None);
        }
        self.count += 1;
        let damaged = RecordingError::Damaged(self.count);
        self.cut_short = !fill(&mut self.input, rest)?;
        let [length, crc] = frame.map(u32::from_le_bytes);
        if self.cut_short {
            return Ok(None);
        } else if length as usize > ENTRY_LIMIT {
            return Err(damaged);
        }
        self.body.resize(length as usize, 0);
        self.cut_short = !fill(&mut self.input, &mut self.body)?;
        if self.cut_short {
            return Ok(None);
        } else if crc32fast::hash(&self.body) != crc {
            return Err(damaged);
        }
        let config = bincode::config::standard().with_limit::<ENTRY_LIMIT>();
        bincode::serde::decode_from_slice(&self.body, config)
            .map(|(entry, _)| Some(entry))
            .or(Err(damaged))
    }
}

/// Says whether there were enough bytes.
fn fill(input: &mut impl Read, bytes: &mut [u8]) -> io::Result<bool> {
    match input.read_exact(bytes) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(false),
        other => other.map(|()| true),
    }
}
