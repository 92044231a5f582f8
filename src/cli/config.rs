//! The config file: what a runner would otherwise type each day. `docs/config.md` describes it.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use crossterm::event::KeyCode;
use strum::IntoEnumIterator;

use super::args::{Command, Links};
use crate::files;
use crate::output::panel::{Control, Keymap, NAMED_KEYS};
use crate::scenario::{self, Field, Scenario, Table};

/// Names another file in place of the usual one.
const VARIABLE: &str = "MINDREADER_CONFIG";

/// See the [module](self). A flag always wins over it.
#[derive(Debug, Default)]
pub struct Config {
    roms: Option<PathBuf>,
    core: Option<PathBuf>,
    links: Links,
    pub keys: Keymap,
}

impl Config {
    /// Where it is, or would be.
    pub fn path() -> Option<PathBuf> {
        let usual = || Some(dirs::config_dir()?.join("mindreader").join("config.toml"));
        std::env::var_os(VARIABLE).map(PathBuf::from).or_else(usual)
    }

    /// Reads it. Having none is no error, unless one was named.
    pub fn load() -> Result<Self> {
        let Some(path) = Self::path() else { return Ok(Self::default()) };
        let read = || -> Result<Self> {
            let bytes = match files::read(&path, scenario::LIMIT as u64) {
                Err(error) if is_absence(&error) && std::env::var_os(VARIABLE).is_none() => {
                    return Ok(Self::default());
                }
                bytes => bytes?,
            };
            Ok(Scenario::parse(&bytes)?.top().table(|top| Self::read(top, &path))?)
        };
        read().with_context(|| format!("the config file {path:?}"))
    }

    fn read(top: &mut Table, own: &Path) -> scenario::Result<Self> {
        let path = |field: Field| Ok(field.text()?.map(|typed| resolve(typed, own)));
        let (source, address) = (top.get("source"), top.get("address"));
        let mut links = Links::default();
        match source.named("source", ["mGBA", "BizHawk", "RetroArch", "GSE"].map(|it| (it, it)))? {
            Some("mGBA") => links.mgba = Some(address.number(1..=u16::MAX)?),
            Some("BizHawk") => links.bizhawk = Some(path(address)?),
            Some("RetroArch") => links.retroarch = Some(address.text()?.map(str::to_owned)),
            Some(_) => links.gse = Some(address.number(0..=u32::MAX)?),
            None if address.is_given() => return Err(source.missing()),
            None => {}
        }
        let (roms, core) = (path(top.get("roms"))?, path(top.get("core"))?);
        Ok(Self { roms, core, links, keys: top.get("keys").table(keymap)? })
    }

    /// Fills in what the command line left out.
    pub fn complete(self, command: &mut Command) {
        let (rom, core, links) = match command {
            Command::Watch(args) => {
                (args.rom.as_mut(), Some(&mut args.core), Some(&mut args.links))
            }
            Command::Play(args) => (Some(&mut args.rom), Some(&mut args.core), None),
            Command::Predict(args) => (args.rom.as_mut(), Some(&mut args.sampling.core), None),
            Command::Verify(args) => (args.rom.as_mut(), None, None),
            Command::Trainers(args) => (args.rom.as_mut(), None, None),
            Command::Tables(args) => (Some(&mut args.rom), None, None),
            Command::Doctor(args) => {
                args.roms.extend(self.roms.clone().filter(|_| args.roms.is_empty()));
                (None, Some(&mut args.core), Some(&mut args.links))
            }
            _ => return,
        };
        if let Some((rom, folder)) = rom.filter(|rom| !rom.is_file()).zip(self.roms) {
            let endings = ["", "gbc", "gb", "gba"].into_iter();
            let mut candidates =
                endings.map(|ending| folder.join(&*rom).with_added_extension(ending));
            *rom = candidates.find(|path| path.is_file()).unwrap_or_else(|| rom.clone());
        }
        if let Some(core @ None) = core {
            *core = self.core;
        }
        if let Some(links) = links.filter(|links| **links == Links::default()) {
            *links = self.links;
        }
    }
}

fn keymap(table: &mut Table) -> scenario::Result<Keymap> {
    let (mut keys, mut bound) = (Keymap::default(), Vec::new());
    for control in Control::iter() {
        let field = table.get(control.into());
        let Some(typed) = field.text()? else { continue };
        let key = match typed.parse::<char>() {
            Ok('1'..='9') => return Err(field.error("the digits choose a state's slot")),
            Ok(letter) if !letter.is_control() => KeyCode::Char(letter),
            _ => field.required(|field| {
                field.named("key", NAMED_KEYS.map(|(name, _, key)| (name, key)))
            })?,
        };
        keys.bind(control, key);
        bound.push((control, field));
    }
    for (control, field) in bound {
        if let Some(rival) = keys.rival(control).map(<&str>::from) {
            return Err(field.error(format_args!("{rival} has this key: give that another")));
        }
    }
    Ok(keys)
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// A path starts from the home folder after `~/`, and otherwise from the config file's own.
fn resolve(typed: &str, config: &Path) -> PathBuf {
    match Path::new(typed).strip_prefix("~").ok().zip(dirs::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => config.with_file_name("").join(typed),
    }
}
