//! Tells whether a modified ROM still chooses its replacements as the retail game does.
//!
//! Each routine that has a say is hashed. Addresses in ROM differ between releases, so they are
//! left out, except that those of the tables must lead to the tables that mindreader reads.

use serde::{Deserialize, Serialize};

use super::data::Version;
use super::release::Release;
use crate::csv_rows::{from_csv, to_csv};

const CODE: [&str; 9] = [
    "OpponentHandleChoosePokemon",
    "PlayerPartnerHandleChoosePokemon",
    "GetMostSuitableMonToSwitchInto",
    "ModulateByTypeEffectiveness",
    "TypeCalc",
    "ModulateDmgByType2",
    "AI_CalcDmg",
    "CalculateBaseDamage",
    "Cmd_getexp",
];
/// Tables that the model has as rules.
const DATA: [&str; 3] = ["sHoldEffectToType", "gStatStageRatios", "gExperienceTables"];
const TABLES: [&str; 3] = ["gSpeciesInfo", "gBattleMoves", "gTypeEffectiveness"];

/// A hash of each part.
#[derive(Debug, PartialEq, Eq)]
pub struct Fingerprint(Vec<Part>);

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Part {
    name: String,
    crc32: u32,
}

impl Fingerprint {
    /// That of a ROM which is laid out as this release is.
    pub fn of(release: Release, rom: &[u8]) -> Self {
        let tables = TABLES.map(|name| release.symbol(name).address);
        let part = |name: &str| {
            let bytes = release.find(name)?.in_rom(rom).unwrap_or_default();
            let portable = CODE.contains(&name).then(|| without_addresses(bytes, tables));
            Some(Part {
                name: name.into(),
                crc32: crc32fast::hash(portable.as_deref().unwrap_or(bytes)),
            })
        };
        Self(CODE.into_iter().chain(DATA).filter_map(part).collect())
    }

    /// That of the retail game.
    pub fn retail(version: Version) -> Self {
        let csv = match version {
            Version::RubySapphire => {
                include_str!("../../data/gen3/ruby_sapphire/ai_fingerprint.csv")
            }
            Version::FireRedLeafGreen => {
                include_str!("../../data/gen3/firered_leafgreen/ai_fingerprint.csv")
            }
            Version::Emerald => include_str!("../../data/gen3/emerald/ai_fingerprint.csv"),
        };
        Self(from_csv(csv).expect("the built-in fingerprints are well formed"))
    }

    /// The name of the first part that is not as in `other`.
    pub fn first_difference(&self, other: &Self) -> Option<&str> {
        self.0.iter().find(|part| !other.0.contains(part)).map(|part| &*part.name)
    }

    /// The name and the text of its file.
    pub fn to_csv(&self) -> (&'static str, String) {
        ("ai_fingerprint.csv", to_csv(&self.0))
    }
}

/// Thumb code, with its calls blanked and its pointers into ROM replaced by which table they are.
fn without_addresses(code: &[u8], tables: [u32; 3]) -> Vec<u8> {
    const CALL: u8 = 0xf0;
    let mut code = code.to_vec();
    for word in code.as_chunks_mut::<4>().0 {
        if word[3] == 0x08 {
            let table = tables.iter().position(|&table| table == u32::from_le_bytes(*word));
            *word = [table.map_or(0, |index| index as u8 + 1), 0, 0, 0x08];
        }
    }
    // `bl` is two halfwords, which start with 11110 and 11111.
    let halves = code.as_chunks_mut::<2>().0;
    for at in 1..halves.len() {
        if [halves[at - 1][1], halves[at][1]].map(|high| high & 0xf8) == [CALL, CALL | 8] {
            (halves[at - 1], halves[at]) = ([0, CALL], [0, CALL | 8]);
        }
    }
    code
}
