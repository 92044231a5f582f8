//! Appends entries to a new file.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use super::{Entry, MAGIC, VERSION};
use crate::files;

/// Hands each entry to the system whole and at once, so that killing the program loses none.
#[derive(Debug)]
pub struct Writer<Out = File>(Out);

impl Writer {
    /// Begins a recording. It is an error if the file exists.
    pub fn create(path: &Path) -> io::Result<Self> {
        files::remove_on_error(path, Self::new(File::create_new(path)?))
    }
}

impl<Out: Write> Writer<Out> {
    /// Begins a recording in `out`.
    pub fn new(mut out: Out) -> io::Result<Self> {
        out.write_all(&[&MAGIC[..], &VERSION.to_le_bytes()].concat())?;
        Ok(Self(out))
    }

    /// After an error the file may end in part of an entry, so nothing more should be written.
    pub fn append(&mut self, entry: &Entry) -> io::Result<()> {
        let body = bincode::serde::encode_to_vec(entry, bincode::config::standard())
            .map_err(io::Error::other)?;
        let frame = [body.len() as u32, crc32fast::hash(&body)].map(u32::to_le_bytes);
        self.0.write_all(&[frame.as_flattened(), &body].concat())
    }
}
