//! Reading with a limit, and writing without risk.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// The largest Game Boy Advance cartridge.
pub const ROM_LIMIT: u64 = 32 << 20;
/// More than any battery save or save state.
pub const SAVE_LIMIT: u64 = 1 << 20;

/// Reads a whole file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit) as usize + 1);
    if file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        let message = format!("it is larger than the limit of {} KiB", limit / 1024);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}

/// The file that a path leads to, through any links. It need not exist.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|_| std::path::absolute(path))
}

/// Replaces a file in one step: whatever stops the program, it holds the old bytes or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = resolve(path)?;
    // A temporary file would be private to its owner, and this one is to stay.
    let create = |draft: &Path| File::create_new(draft);
    let mut draft = tempfile::Builder::new().make_in(path.with_file_name(""), create)?;
    let file = draft.as_file_mut();
    if let Ok(old) = fs::metadata(&path) {
        file.set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// Takes a new file away again if it could not be written, as on a full disk.
pub fn remove_on_error<T>(path: &Path, written: io::Result<T>) -> io::Result<T> {
    written.inspect_err(|_| drop(fs::remove_file(path)))
}
