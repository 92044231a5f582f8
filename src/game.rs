//! The games, and the ROMs known to be them.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr};

/// A game that mindreader predicts. Recordings hold it by position, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Display,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    ValueEnum,
)]
#[serde(rename_all = "lowercase")]
#[value(rename_all = "lower")]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Game {
    Gold,
    Silver,
    Crystal,
    Ruby,
    Sapphire,
    Emerald,
    FireRed,
    LeafGreen,
    Diamond,
    Pearl,
    Platinum,
    HeartGold,
    SoulSilver,
    Lucid,
    Utopia,
}

/// A [`Game`] of the second generation, and so one that may be given its rules.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Gen2Game {
    Gold,
    Silver,
    Crystal,
}

impl From<Gen2Game> for Game {
    fn from(game: Gen2Game) -> Self {
        match game {
            Gen2Game::Gold => Self::Gold,
            Gen2Game::Silver => Self::Silver,
            Gen2Game::Crystal => Self::Crystal,
        }
    }
}

/// Games that share a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Family {
    Gen2(Gen2Game),
    Gen3,
    Gen4,
    Lucid,
    Utopia,
}

impl Game {
    /// Whose model predicts it.
    pub fn family(self) -> Family {
        use Game::*;
        match self {
            Gold => Family::Gen2(Gen2Game::Gold),
            Silver => Family::Gen2(Gen2Game::Silver),
            Crystal => Family::Gen2(Gen2Game::Crystal),
            Ruby | Sapphire | Emerald | FireRed | LeafGreen => Family::Gen3,
            Diamond | Pearl | Platinum | HeartGold | SoulSilver => Family::Gen4,
            Lucid => Family::Lucid,
            Utopia => Family::Utopia,
        }
    }
}

/// How sure it is that a game's rules are those of the ROM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// The ROM's hash is that of the retail game.
    Retail,
    /// The ROM is modified, but has the retail AI. Its own tables are used.
    Modified,
    /// The ROM could not be checked, and is taken to have the retail AI.
    Assumed,
    /// They are the rules that the hack's makers publish, and were never checked against the game.
    Published,
    /// The ROM chooses moves in its own way, so that is measured. The rest of its AI is retail.
    Measured,
    /// Its moves are measured. Its switches, items or flight differ too, and are unknown.
    #[serde(rename = "moves_measured")]
    MovesMeasured,
}

impl Basis {
    /// Whether the move odds come from running the ROM, because the model doesn't fit it.
    pub fn is_measured(self) -> bool {
        matches!(self, Self::Measured | Self::MovesMeasured)
    }
}

/// A ROM's CRC-32. Hacks keep the original's title, so only the contents identify a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RomHash(pub u32);

/// Every supported release of Gen 2. `roms_readme.md` lists the same.
const RELEASES: [(RomHash, Gen2Game); 5] = [
    (RomHash(0x6bde_3c3e), Gen2Game::Gold),
    (RomHash(0x8ad4_8636), Gen2Game::Silver),
    (RomHash(0xee6f_5188), Gen2Game::Crystal),
    (RomHash(0x3358_e30a), Gen2Game::Crystal),
    (RomHash(0xbb6d_d80c), Gen2Game::Crystal),
];

impl RomHash {
    /// Hashes a whole ROM file.
    pub fn of(rom: &[u8]) -> Self {
        Self(crc32fast::hash(rom))
    }

    /// The game, if this is one of the supported releases of Gen 2.
    pub fn game(self) -> Option<Gen2Game> {
        RELEASES.iter().find(|(hash, _)| *hash == self).map(|&(_, game)| game)
    }
}

impl std::fmt::Display for RomHash {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "CRC-32 {:08x}", self.0)
    }
}
