//! What `report`, `verify` and `replay` share: finding recordings, and judging them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{folders, say};
use crate::recording::{self, Reader};
use crate::review::{Judge, Verdict};

/// The files named, with each folder replaced by the recordings in it, oldest first.
pub fn recordings(named: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let default = Vec::from_iter(folders::recordings());
    let mut files = Vec::new();
    for path in if named.is_empty() { &default } else { named } {
        if !path.is_dir() && !named.is_empty() {
            files.push(path.clone());
            continue;
        }
        let entries =
            std::fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut found: Vec<_> = entries
            .filter(|file| file.extension() == Some(recording::EXTENSION.as_ref()))
            .collect();
        ensure!(!found.is_empty(), "there are no recordings in {path:?}");
        found.sort();
        files.extend(found);
    }
    ensure!(!files.is_empty(), "there is no data folder: name a recording");
    Ok(files)
}

/// Judges one recording, and says whether it was cut short.
/// What comes before any damage is heard before that is reported.
pub fn judge(path: &Path, hear: &mut impl FnMut(Verdict) -> Result<()>) -> Result<bool> {
    let mut judge = Judge::default();
    let mut read = || {
        let mut reader = Reader::open(path)?;
        while let Some(entry) = reader.next_entry()? {
            judge.take(entry, hear)?;
        }
        anyhow::Ok(reader.was_cut_short())
    };
    let result = read().with_context(|| format!("{path:?}"));
    judge.finish(hear)?;
    if matches!(result, Ok(true)) {
        say(format_args!("{path:?} ends part way through an entry. All before that was read."));
    }
    result
}

/// A file's name, without its folder, so that a shared report gives no paths away.
pub fn short_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
