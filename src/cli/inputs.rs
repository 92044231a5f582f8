//! Turns the flags that several commands share into what they name.

use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::args::{Hack, Links};
use super::folders;
use crate::files;
use crate::gen2::edition::Edition;
use crate::gen2::symbols::Symbols;
use crate::hints::Hints;
use crate::source::Cartridge;
use crate::source::external::{Link, MGBA_PORT, RETROARCH_PORT};

/// Several times the symbols of any hack.
const SYMBOLS_LIMIT: u64 = 32 << 20;

pub fn cartridge(path: &Path) -> Result<Cartridge> {
    let rom = files::read(path, files::ROM_LIMIT)
        .with_context(|| format!("can't read the ROM {path:?}"))?;
    Ok(Cartridge::of(rom))
}

/// A ROM's file, and the rules that it gets.
pub fn identified_rom(hints: &Hints, path: &Path) -> Result<(Edition, Arc<[u8]>)> {
    let cartridge = cartridge(path)?;
    let edition = hints.identify(&cartridge).with_context(|| format!("{path:?}"))?;
    edition.zip(cartridge.rom).context("no game")
}

impl Hack {
    pub fn hints(&self, rom: Option<&Path>) -> Result<Hints> {
        let read_symbols = |path: &Path| -> Result<String> {
            let text = String::from_utf8(files::read(path, SYMBOLS_LIMIT)?)?;
            Symbols::parse(&text)?;
            Ok(text)
        };
        Ok(Hints {
            game: self.game,
            rom: rom.map(cartridge).transpose()?,
            symbols: (self.symbols.as_deref())
                .map(|path| read_symbols(path).with_context(|| format!("can't read {path:?}")))
                .transpose()?,
            assume_retail_ai: self.assume_retail_ai,
        })
    }
}

impl Links {
    /// Those that were named, or else all.
    pub fn resolve(&self) -> Result<Vec<Link>> {
        let Self { mgba, bizhawk, retroarch, gse } = self;
        let all = *self == Self::default();
        fn wanted<T: Clone>(flag: &Option<Option<T>>, all: bool) -> Option<Option<T>> {
            flag.clone().or(all.then_some(None))
        }
        let folder = |named: Option<_>| named.or_else(folders::data);
        let links = [
            wanted(mgba, all).map(|port| Link::Mgba(port.unwrap_or(MGBA_PORT))),
            wanted(bizhawk, all).and_then(folder).map(Link::BizHawk),
            wanted(retroarch, all)
                .map(|host| address(host.as_deref()))
                .transpose()?
                .map(Link::RetroArch),
            wanted(gse, all).map(Link::Gse),
        ];
        let links: Vec<_> = links.into_iter().flatten().collect();
        anyhow::ensure!(!links.is_empty(), "there is no data folder: give --bizhawk a folder");
        Ok(links)
    }
}

/// `HOST:PORT`, or either alone. RetroArch listens on IPv4, so that is preferred.
fn address(named: Option<&str>) -> Result<SocketAddr> {
    let Some(named) = named else { return Ok((Ipv4Addr::LOCALHOST, RETROARCH_PORT).into()) };
    if let Ok(port) = named.parse::<u16>() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let found = if named.contains(':') {
        named.to_socket_addrs()
    } else {
        (named, RETROARCH_PORT).to_socket_addrs()
    };
    (found.ok().and_then(|addresses| addresses.min_by_key(SocketAddr::is_ipv6)))
        .with_context(|| format!("{named:?} is not an address that can be found: give HOST:PORT"))
}
