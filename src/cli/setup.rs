//! Commands that hand out files: `mindreader script` and `mindreader tables`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::args::{Script, Tables};
use super::say;
use crate::files;
use crate::game::{Game, RomHash};
use crate::gen2::data;
use crate::source::desktop;

pub fn script(args: &Script) -> Result<()> {
    let script = desktop::script(args.link.port);
    let Some(file) = &args.file else { return Ok(io::stdout().write_all(script.as_bytes())?) };
    // A slip such as `mindreader script game.gbc` must not cost the game.
    let is_ours =
        fs::read_to_string(file).is_ok_and(|old| old.lines().next() == script.lines().next());
    anyhow::ensure!(is_ours || !file.exists(), "{file:?} already exists, and is not this script");
    fs::write(file, script).with_context(|| format!("can't write {file:?}"))?;
    say(format_args!(
        "wrote {file:?}. Load it in mGBA: Tools > Scripting, then File > Load script."
    ));
    Ok(())
}

pub fn tables(args: &Tables) -> Result<()> {
    let (game, rom) = read_rom(&args.rom, args.game)?;
    let tables = data::extract(game, &rom)?;
    fs::create_dir_all(&args.folder).with_context(|| format!("can't create {:?}", args.folder))?;
    for (name, csv) in tables {
        let path = args.folder.join(name);
        fs::write(&path, csv).with_context(|| format!("can't write {path:?}"))?;
    }
    say(format_args!("wrote {game}'s tables to {:?}", args.folder));
    Ok(())
}

/// Reads a ROM, and says which game it is. `fallback` is the user's word for an unknown one.
pub fn read_rom(path: &Path, fallback: Option<Game>) -> Result<(Game, Vec<u8>)> {
    let rom =
        files::read(path, files::ROM_LIMIT).with_context(|| format!("can't read {path:?}"))?;
    let hash = RomHash::of(&rom);
    let game = hash.game().or(fallback).with_context(|| {
        format!(
            "{path:?} ({hash}) is not an English Gold, Silver or Crystal. \
             To treat it as one anyway, name the game with --game"
        )
    })?;
    Ok((game, rom))
}
