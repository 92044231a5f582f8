//! What `report`, `verify` and `replay` share: finding recordings, and judging them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};

use super::{folders, say};
use crate::recording::{self, Reader};
use crate::review::{Judge, Verdict};

/// The files named, with each folder replaced by the recordings in it. With none, the default folder's.
pub fn recordings(named: &[PathBuf]) -> Result<Vec<PathBuf>> {
    if named.is_empty() {
        let folder = folders::recordings().context("there is no data folder: name a recording")?;
        return recordings_in(&folder);
    }
    let mut files = Vec::new();
    for path in named {
        files.extend(if path.is_dir() { recordings_in(path)? } else { vec![path.clone()] });
    }
    // One that is named twice, or is in a folder too, is no more evidence for that.
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(file.canonicalize().unwrap_or_else(|_| file.clone())));
    Ok(files)
}

/// By name, which for those that mindreader has named is oldest first.
fn recordings_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed = fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = match listed {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        listed => listed.with_context(|| format!("can't read the folder {folder:?}"))?,
    };
    files.retain(|file| file.extension() == Some(recording::EXTENSION.as_ref()));
    ensure!(!files.is_empty(), "there are no recordings in {folder:?}");
    files.sort();
    Ok(files)
}

/// How a recording ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Whole,
    /// Part way through an entry, as after a crash.
    CutShort,
}

impl End {
    /// Tells the user, if there is anything to tell.
    pub fn mention(self, path: &Path) {
        if self == Self::CutShort {
            say(format_args!("{path:?} ends part way through an entry. All before that was read."));
        }
    }
}

/// An open recording, whose errors name it.
pub struct Recording<'a> {
    path: &'a Path,
    reader: Reader,
}

impl<'a> Recording<'a> {
    pub fn open(path: &'a Path) -> Result<Self> {
        Ok(Self { path, reader: Reader::open(path).with_context(|| format!("{path:?}"))? })
    }

    pub fn holds_damage(&self) -> bool {
        self.reader.holds_damage()
    }

    /// Judges it. What comes before an error in the file is heard before that is returned.
    pub fn judge(mut self, hear: &mut impl FnMut(Verdict) -> Result<()>) -> Result<End> {
        let mut judge = Judge::default();
        let mut read = || {
            while let Some(entry) = self.reader.next_entry()? {
                judge.take(entry, hear)?;
            }
            anyhow::Ok(if self.reader.was_cut_short() { End::CutShort } else { End::Whole })
        };
        let end = read().with_context(|| format!("{:?}", self.path));
        judge.finish(hear)?;
        end
    }
}

/// A file's name, without its folder, so that a shared report gives no paths away.
pub fn short_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
