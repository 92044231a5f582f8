//! Tells whether a modified ROM still has the retail AI, wherever its code and RAM have moved to.
//!
//! Each part of the AI is hashed with its addresses replaced by what they mean: a known field by
//! its name, and anything else by the order in which it first appears.

mod code;
mod landmarks;
mod parts;

use serde::{Deserialize, Serialize};

use self::code::{Calls, Listing, Operand};
use self::landmarks::Landmarks;
use self::parts::{AFTER_THE_PICK, PARTS, Shape, TABLES};
use super::data::Version;
use super::symbols::{Symbol, SymbolError, Symbols};
use crate::csv_rows::{from_csv, to_csv};
use crate::game::Gen2Game;

/// How far into a table's first row an address may be.
const ROW: u16 = 16;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Part {
    name: String,
    hash: u32,
}

/// A hash of each part of a ROM's AI.
#[derive(Debug)]
pub struct Fingerprint(Vec<Part>);

impl Fingerprint {
    /// That of the retail game.
    pub fn retail(version: Version) -> Self {
        let csv = match version {
            Version::GoldSilver => include_str!("../../../data/gold_silver/ai_fingerprint.csv"),
            Version::Crystal => include_str!("../../../data/crystal/ai_fingerprint.csv"),
        };
        Self(from_csv(csv).expect("the built-in fingerprints are well formed"))
    }

    /// That of a ROM made from `game`, with these symbols.
    pub fn of(game: Gen2Game, rom: &[u8], symbols: &Symbols) -> Result<Self, SymbolError> {
        let landmarks = Landmarks::new(game, symbols)?;
        let layer_bank = symbols.get("AI_Basic")?.bank;
        let part = |(name, shape): (&str, Shape)| {
            let (data, listing) = read(rom, symbols.get(name)?, shape, layer_bank);
            let table =
                TABLES.iter().find(|(_, user)| *user == name).map(|(table, _)| symbols.get(table));
            let finds_table = table.transpose()?.map(|table| points_into(&listing, table));
            let text = format!(
                "{data:?} {:?} {finds_table:?} {}",
                listing.entries,
                landmarks.spell(&listing)
            );
            Ok(Part { name: name.to_owned(), hash: crc32fast::hash(text.as_bytes()) })
        };
        PARTS.into_iter().map(part).collect::<Result<_, _>>().map(Self)
    }

    /// The parts that are not the same in both.
    pub fn differences(&self, other: &Self) -> Differences {
        let differing = self.0.iter().filter(|part| !other.0.contains(part));
        Differences(differing.map(|part| part.name.clone()).collect())
    }

    /// Its file in `data/`.
    pub fn to_csv(&self) -> (&'static str, String) {
        ("ai_fingerprint.csv", to_csv(&self.0))
    }
}

/// The names of the parts in which two ROMs differ.
#[derive(Debug)]
pub struct Differences(Vec<String>);

impl Differences {
    /// The first, if there is any.
    pub fn first(&self) -> Option<&str> {
        self.0.first().map(String::as_str)
    }

    /// Whether they bear on nothing but which move is picked.
    pub fn spare_all_but_the_pick(&self) -> bool {
        self.0.iter().all(|name| !AFTER_THE_PICK.contains(&name.as_str()))
    }

    /// Whether they are few enough to be edits in place. Moving RAM or a bank's code changes more.
    pub fn are_few(&self) -> bool {
        self.0.len() <= PARTS.len() / 6
    }
}

/// A part's bytes of data, and its code.
fn read(rom: &[u8], at: Symbol, shape: Shape, layer_bank: u8) -> (Vec<u8>, Listing) {
    let bytes = rom.get(at.rom_offset()..).unwrap_or_default();
    let pointer = |bank, low, high| Symbol { bank, address: u16::from_le_bytes([low, high]) };
    let (data, entries): (Vec<u8>, Vec<Symbol>) = match shape {
        Shape::Routine | Shape::RoutineAlone => (vec![], vec![at]),
        Shape::List => {
            (bytes.iter().copied().take_while(|&b| b != 0xff).take(256).collect(), vec![])
        }
        Shape::Dispatch => (bytes.as_chunks().0.iter().take(256))
            .take_while(|[key, _, _]| *key != 0xff)
            .map(|&[key, low, high]| (key, pointer(at.bank, low, high)))
            .unzip(),
        Shape::Layers => {
            let pointers = bytes.as_chunks().0.iter().take(16);
            (vec![], pointers.map(|&[low, high]| pointer(layer_bank, low, high)).collect())
        }
    };
    let calls = if matches!(shape, Shape::RoutineAlone) { Calls::Skip } else { Calls::Follow };
    (data, code::trace(rom, &entries, calls))
}

fn points_into(listing: &Listing, table: Symbol) -> bool {
    listing.instructions.iter().any(|(_, operand)| {
        matches!(operand, Operand::Address(at) if at.address.wrapping_sub(table.address) < ROW)
    })
}
