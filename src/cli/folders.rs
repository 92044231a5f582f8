//! mindreader's own folders, and writing into a folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::files;

/// Where the script is left, and so where BizHawk's copy of it writes.
pub fn data() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("mindreader"))
}

/// Where recordings go by default.
pub fn recordings() -> Option<PathBuf> {
    Some(data()?.join("recordings"))
}

/// Makes a folder if need be, and writes each named file in it, whole or not at all.
pub fn fill(
    folder: &Path,
    contents: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("can't create {folder:?}"))?;
    for (name, bytes) in contents {
        let path = folder.join(name);
        files::replace(&path, bytes.as_ref()).with_context(|| format!("can't write {path:?}"))?;
    }
    Ok(())
}
