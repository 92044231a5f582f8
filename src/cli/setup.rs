//! Commands that hand out files: `mindreader script` and `mindreader tables`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::args::{Script, Tables};
use super::{inputs, say};
use crate::edition::Edition;
use crate::gen2::identify::Hints;
use crate::source::external::{self, Link, MGBA_PORT};
use crate::{files, gen2, gen3};

pub fn script(args: &Script) -> Result<()> {
    let script = external::script(args.port);
    let Some(file) = &args.file else { return Ok(io::stdout().write_all(script.as_bytes())?) };
    // A slip such as `mindreader script game.gbc` must not cost the game.
    let heading = script.lines().next().unwrap_or_default().as_bytes();
    let is_ours = files::read(file, files::SAVE_LIMIT).is_ok_and(|old| old.starts_with(heading));
    anyhow::ensure!(is_ours || !file.exists(), "{file:?} already exists, and is not this script");
    files::replace(file, script.as_bytes()).with_context(|| format!("can't write {file:?}"))?;
    say(format_args!("wrote {file:?}."));
    Ok(())
}

pub fn tables(args: &Tables) -> Result<()> {
    let (hints, cartridge) = (args.hack.hints(None)?, inputs::cartridge(&args.rom)?);
    let edition =
        Edition::identify(&hints, &cartridge).with_context(|| format!("{:?}", args.rom))?;
    let (edition, rom) = edition.zip(cartridge.rom).context("no game")?;
    let files = match edition {
        Edition::Gen2(edition) => gen2_files(edition, &rom, &hints)?,
        Edition::Gen3(edition) => gen3_files(edition, &rom)?,
    };
    fs::create_dir_all(&args.folder).with_context(|| format!("can't create {:?}", args.folder))?;
    for (name, csv) in files {
        let path = args.folder.join(name);
        fs::write(&path, csv).with_context(|| format!("can't write {path:?}"))?;
    }
    say(format_args!("wrote {}'s tables to {:?}", edition.game().0, args.folder));
    Ok(())
}

/// Each file's name and text.
type Files = Vec<(&'static str, String)>;

fn gen2_files(edition: gen2::edition::Edition, rom: &[u8], hints: &Hints) -> Result<Files> {
    let symbols = hints.symbols(edition.game)?;
    let tables = gen2::data::read_tables(edition.tables.version, rom, &symbols)?;
    let fingerprint = gen2::fingerprint::Fingerprint::of(edition.game, rom, &symbols)?.to_csv();
    Ok(gen2::data::TABLE_FILES
        .into_iter()
        .zip(tables.csv().map(Into::into))
        .chain([fingerprint])
        .collect())
}

fn gen3_files(edition: gen3::edition::Edition, rom: &[u8]) -> Result<Files> {
    let release = gen3::release::Release::claimed(edition.game, rom).context("no game")?;
    let tables = gen3::data::read_tables(release, rom)?;
    let fingerprint = gen3::fingerprint::Fingerprint::of(release, rom).to_csv();
    Ok(gen3::data::TABLE_FILES
        .into_iter()
        .zip(tables.csv().map(Into::into))
        .chain([fingerprint])
        .collect())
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
    let is_there = || fs::read_to_string(&path).is_ok_and(|old| old == script);
    let write =
        || fs::create_dir_all(&folder).and_then(|()| files::replace(&path, script.as_bytes()));
    // Another copy may be writing it too, and get there first.
    (is_there() || write().is_ok() || is_there()).then_some(path)
}
