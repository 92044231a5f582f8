//! Reads and writes RAM by symbol name.

use std::sync::LazyLock;

use mindreader::gen2::data::Version;
use mindreader::gen2::symbols::{Symbol, Symbols};
use mindreader::source::Wram;

macro_rules! symbols {
    ($name:literal) => {
        LazyLock::new(|| {
            let text = concat!(
                include_str!(concat!("../../../ram_maps/", $name, ".sym")),
                include_str!(concat!("../../data/", $name, "-autoplay.sym")),
            );
            Symbols::parse(text).unwrap()
        })
    };
}

static CRYSTAL: LazyLock<Symbols> = symbols!("crystal");
static GOLD_SILVER: LazyLock<Symbols> = symbols!("gold_silver");

pub fn symbol(version: Version, name: &str) -> Symbol {
    if version == Version::Crystal { &CRYSTAL } else { &GOLD_SILVER }.get(name).unwrap()
}

pub struct Memory<'a> {
    pub version: Version,
    pub wram: &'a mut Wram,
}

impl Memory<'_> {
    pub fn index(&self, name: &str) -> usize {
        usize::from(symbol(self.version, name).address - Wram::START)
    }

    pub fn get(&self, name: &str) -> u8 {
        self.wram.0[self.index(name)]
    }

    pub fn set(&mut self, name: &str, bytes: &[u8]) {
        self.set_past(name, 0, bytes);
    }

    /// Sets a field of a member of `wParty` or `wOTParty`.
    pub fn set_member(&mut self, party: &str, index: usize, field: &str, bytes: &[u8]) {
        let past_start = |name: &str| self.index(name) - self.index("wPartyMon1Species");
        let distance =
            index * past_start("wPartyMon2Species") + past_start(&format!("wPartyMon1{field}"));
        self.set_past(&format!("{party}Mon1Species"), distance, bytes);
    }

    pub fn set_past(&mut self, name: &str, distance: usize, bytes: &[u8]) {
        let start = self.index(name) + distance;
        self.wram.0[start..][..bytes.len()].copy_from_slice(bytes);
    }
}
