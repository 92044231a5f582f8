//! Commands that hand out files: `mindreader script` and `mindreader tables`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::args::{Script, Tables};
use super::{inputs, say};
use crate::files;
use crate::gen2::data::{TABLE_FILES, read_tables};
use crate::gen2::edition::Edition;
use crate::gen2::fingerprint::Fingerprint;
use crate::source::external::{self, Link, MGBA_PORT};

pub fn script(args: &Script) -> Result<()> {
    let script = external::script(args.port);
    let Some(file) = &args.file else { return Ok(io::stdout().write_all(script.as_bytes())?) };
    // A slip such as `mindreader script game.gbc` must not cost the game.
    let is_ours =
        fs::read_to_string(file).is_ok_and(|old| old.lines().next() == script.lines().next());
    anyhow::ensure!(is_ours || !file.exists(), "{file:?} already exists, and is not this script");
    fs::write(file, script).with_context(|| format!("can't write {file:?}"))?;
    say(format_args!("wrote {file:?}."));
    Ok(())
}

pub fn tables(args: &Tables) -> Result<()> {
    let hints = args.hack.hints(None)?;
    let (Edition { game, tables, .. }, rom) = inputs::identified_rom(&hints, &args.rom)?;
    let symbols = hints.symbols(game)?;
    let tables = read_tables(tables.version, &rom, &symbols)?;
    let (name, fingerprint) = Fingerprint::of(game, &rom, &symbols)?.to_csv();

    fs::create_dir_all(&args.folder).with_context(|| format!("can't create {:?}", args.folder))?;
    for (name, csv) in TABLE_FILES.into_iter().zip(tables.csv()).chain([(name, &*fingerprint)]) {
        let path = args.folder.join(name);
        fs::write(&path, csv).with_context(|| format!("can't write {path:?}"))?;
    }
    say(format_args!("wrote {game}'s tables to {:?}", args.folder));
    Ok(())
}

/// The folder that the script is left in, where BizHawk's copy of it also writes.
pub fn script_folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("mindreader"))
}

/// Leaves the script where the links will look for it, so that there is a file to point the user to.
pub fn leave_script(links: &[Link]) -> Option<PathBuf> {
    let (mut folder, mut port, mut needed) = (script_folder(), MGBA_PORT, false);
    for link in links {
        match link {
            Link::Mgba(own) => port = *own,
            Link::BizHawk(own) => folder = Some(own.clone()),
            Link::RetroArch(_) | Link::Gse(_) => continue,
        }
        needed = true;
    }
    let folder = folder.filter(|_| needed)?;
    let name =
        if port == MGBA_PORT { "mindreader.lua".into() } else { format!("mindreader-{port}.lua") };
    let (path, script) = (folder.join(name), external::script(port));
    if !fs::read_to_string(&path).is_ok_and(|old| old == script) {
        fs::create_dir_all(&folder).and_then(|()| files::replace(&path, script.as_bytes())).ok()?;
    }
    Some(path)
}
