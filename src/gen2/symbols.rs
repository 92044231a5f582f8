//! Symbol files: the addresses in `ram_maps/`, by pokecrystal's names.

use std::collections::HashMap;

use super::data::Version;
use crate::game::Gen2Game;

/// Marks a symbol that Silver has in a different place from Gold.
const SILVER: &str = ".Silver";

/// Where something is, in ROM or RAM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol {
    /// The bank that holds it.
    pub bank: u8,
    /// Its address while that bank is mapped.
    pub address: u16,
}

impl Symbol {
    /// Its place in a ROM file.
    pub fn rom_offset(self) -> usize {
        const BANK_SIZE: usize = 0x4000;
        usize::from(self.bank) * BANK_SIZE + usize::from(self.address) % BANK_SIZE
    }

    /// Its place in a battery save.
    pub fn save_offset(self) -> usize {
        const BANK_SIZE: usize = 0x2000;
        usize::from(self.bank) * BANK_SIZE + usize::from(self.address) % BANK_SIZE
    }
}

/// What is wrong with a symbol file.
#[derive(Clone, Debug, thiserror::Error, PartialEq, Eq)]
pub enum SymbolError {
    /// A line is not `BANK:ADDRESS NAME`.
    #[error("line {0} of the symbol file is not BANK:ADDRESS NAME")]
    Malformed(usize),
    /// A name that is needed isn't there.
    #[error("the symbol file has no {0}")]
    Missing(String),
    /// A field is outside the part of RAM that sources read.
    #[error("{0} is not in WRAM bank 0 or 1")]
    OutOfReach(String),
}

/// An RGBDS symbol file.
#[derive(Debug)]
pub struct Symbols<'text>(HashMap<&'text str, Symbol>);

impl Symbols<'static> {
    /// The retail game's symbols.
    pub fn of(game: Gen2Game) -> Self {
        let text = match game.into() {
            Version::GoldSilver => include_str!("../../ram_maps/gold_silver.sym"),
            Version::Crystal => include_str!("../../ram_maps/crystal.sym"),
        };
        let Self(mut symbols) = Self::parse(text).expect("the built-in RAM maps are well formed");
        let silvers: Vec<_> = symbols.extract_if(|name, _| name.ends_with(SILVER)).collect();
        if game == Gen2Game::Silver {
            symbols
                .extend(silvers.into_iter().map(|(name, at)| (name.trim_end_matches(SILVER), at)));
        }
        Self(symbols)
    }
}

impl<'text> Symbols<'text> {
    /// Reads lines of `BANK:ADDRESS NAME`. A semicolon starts a comment.
    pub fn parse(text: &'text str) -> Result<Self, SymbolError> {
        let is_constant = |line: &str| {
            line.split_once(' ').is_some_and(|(value, _)| u32::from_str_radix(value, 16).is_ok())
        };
        (1..)
            .zip(text.trim_start_matches('\u{feff}').lines())
            .map(|(number, line)| (number, line.split(';').next().unwrap_or_default().trim()))
            .filter(|(_, line)| !line.is_empty() && !is_constant(line))
            .map(|(number, line)| parse_line(line).ok_or(SymbolError::Malformed(number)))
            .collect::<Result<_, _>>()
            .map(Self)
    }

    /// Every name, in no order.
    pub fn names(&self) -> impl Iterator<Item = &'text str> {
        self.0.keys().copied()
    }

    /// Looks a name up.
    pub fn get(&self, name: &str) -> Result<Symbol, SymbolError> {
        self.0.get(name).copied().ok_or_else(|| SymbolError::Missing(name.to_owned()))
    }
}

fn parse_line(line: &str) -> Option<(&str, Symbol)> {
    let (place, name) = line.split_once(char::is_whitespace)?;
    let (bank, address) = place.split_once(':')?;
    let bank = u8::from_str_radix(bank, 16).ok()?;
    let address = u16::from_str_radix(address, 16).ok()?;
    Some((name.trim(), Symbol { bank, address }))
}
