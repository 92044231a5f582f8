//! The battery save: the `.sav` file that desktop mGBA also uses.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::Core;
use crate::files;

/// Keeps a save file in step with the cartridge's RAM.
pub(super) struct Battery {
    path: PathBuf,
    /// What the file holds, or what the cartridge started with if there is no file.
    on_disk: Vec<u8>,
    /// What the cartridge held at the last look.
    last_seen: Vec<u8>,
    _lock: File,
}

impl Battery {
    /// Loads the save at `path`, if there is one, into a core that has not yet run.
    pub fn attach(path: PathBuf, core: &mut Core) -> Result<Self> {
        let lock = lock(&path)?;
        let clock_size = core.clock_size();
        let cartridge = core.battery();
        let saved = match files::read(&path, files::SAVE_LIMIT) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            other => other.with_context(|| format!("can't read the save {path:?}"))?,
        };
        // Emulators differ in the clock that they append, so any length of that is accepted.
        let ram_size = cartridge.len() - clock_size;
        ensure!(
            saved.is_empty() || (ram_size..ram_size + 256).contains(&saved.len()),
            "{path:?} has {} bytes, but this game's save has {ram_size}. It was left as it is: \
             move it away, or name another with --save",
            saved.len(),
        );
        let whole_clock = saved.len() + 4 >= cartridge.len() && saved.len() <= cartridge.len();
        let usable = if whole_clock { saved.len() } else { saved.len().min(ram_size) };
        cartridge[..usable].copy_from_slice(&saved[..usable]);
        Ok(Self { path, on_disk: cartridge.to_vec(), last_seen: cartridge.to_vec(), _lock: lock })
    }

    /// Whether the save is as it was at the last look, so that the game is seldom half way through one.
    pub fn has_settled(&mut self, core: &mut Core) -> bool {
        let has_settled = core.battery() == self.last_seen;
        if !has_settled {
            // mGBA finds the size of an Advance's save only once the game uses it.
            core.battery()[..].clone_into(&mut self.last_seen);
        }
        has_settled
    }

    /// Writes the save if it differs from the file.
    pub fn write(&mut self, core: &mut Core) -> Result<()> {
        let cartridge = core.battery();
        if *cartridge != self.on_disk {
            files::replace(&self.path, cartridge)
                .with_context(|| format!("can't write the save {:?}", self.path))?;
            cartridge[..].clone_into(&mut self.on_disk);
        }
        Ok(())
    }
}

/// Two games writing one save would undo each other. The save itself is replaced on each write,
/// so the lock is on a file beside it.
fn lock(save: &Path) -> Result<File> {
    let path = files::resolve(save)?.with_added_extension("lock");
    let file = (fs::OpenOptions::new().create(true).append(true).open(&path))
        .with_context(|| format!("can't write beside {save:?}; name another place with --save"))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => bail!("another `mindreader play` is using {save:?}"),
        // Some network drives have no locks.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}
