//! A game's tables, loaded from the CSV files built into the program.

use std::sync::{LazyLock, OnceLock};

use super::RomTables;
use super::rows::{TrainerMonData, from_csv};
use super::{ClassData, ClassId, Item, ItemData, Move, MoveData, Species, SpeciesData, TypeChart};
use crate::game::Game;

/// Which of the two editions of the battle code a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Version {
    /// Gold and Silver, which share their RAM, tables and AI.
    GoldSilver,
    /// Crystal, which revised a few rules.
    Crystal,
}

impl Version {
    pub(super) fn class_count(self) -> u8 {
        match self {
            Self::GoldSilver => 66,
            Self::Crystal => 67,
        }
    }
}

impl From<Game> for Version {
    fn from(game: Game) -> Self {
        match game {
            Game::Gold | Game::Silver => Self::GoldSilver,
            Game::Crystal => Self::Crystal,
        }
    }
}

/// Everything that the model needs from the ROM.
#[derive(Debug)]
pub struct Tables {
    /// The edition of the rules.
    pub version: Version,
    /// How types affect each other.
    pub chart: TypeChart,
    moves: Vec<MoveData>,
    species: Vec<SpeciesData>,
    items: Vec<ItemData>,
    classes: Vec<ClassData>,
    /// The largest table, and no rule needs it, so it is parsed on first use.
    trainers: OnceLock<Vec<TrainerMonData>>,
    trainers_csv: &'static str,
}

macro_rules! built_in {
    ($version:expr, $folder:literal) => {
        LazyLock::new(|| Tables {
            version: $version,
            chart: TypeChart::new(&from_csv(built_in!(@file $folder, "type_chart"))),
            moves: from_csv(built_in!(@file $folder, "moves")),
            species: from_csv(built_in!(@file $folder, "species")),
            items: from_csv(built_in!(@file $folder, "items")),
            classes: from_csv(built_in!(@file $folder, "classes")),
            trainers: OnceLock::new(),
            trainers_csv: built_in!(@file $folder, "trainers"),
        })
    };
    (@file $folder:literal, $table:literal) => {
        include_str!(concat!("../../../data/", $folder, "/", $table, ".csv"))
    };
}

static GOLD_SILVER: LazyLock<Tables> = built_in!(Version::GoldSilver, "gold_silver");
static CRYSTAL: LazyLock<Tables> = built_in!(Version::Crystal, "crystal");

impl From<RomTables> for Tables {
    fn from(rom: RomTables) -> Self {
        let RomTables { version, moves, species, items, matchups, classes, trainers } = rom;
        let (chart, trainers) = (TypeChart::new(&matchups), trainers.into());
        Self { version, chart, moves, species, items, classes, trainers, trainers_csv: "" }
    }
}

impl Tables {
    /// The tables of the retail game.
    pub fn of(version: Version) -> &'static Self {
        match version {
            Version::GoldSilver => &GOLD_SILVER,
            Version::Crystal => &CRYSTAL,
        }
    }

    /// A move's row.
    pub fn move_data(&self, id: Move) -> &MoveData {
        &self.moves[id as usize - 1]
    }

    /// A species' row.
    pub fn species(&self, species: Species) -> &SpeciesData {
        &self.species[usize::from(species.number()) - 1]
    }

    /// An item's row.
    pub fn item(&self, item: Item) -> &ItemData {
        &self.items[usize::from(item.number()) - 1]
    }

    /// A trainer class's row.
    pub fn class(&self, class: ClassId) -> &ClassData {
        &self.classes[usize::from(class.number()) - 1]
    }

    /// The name of the class's trainer with this number, if it has one.
    pub fn trainer_name(&self, class: ClassId, number: u8) -> Option<&str> {
        let rows = self.trainers.get_or_init(|| from_csv(self.trainers_csv));
        let key = (class.number(), number);
        let found = rows.binary_search_by_key(&key, |row| (row.class, row.number)).ok()?;
        Some(&rows[found].trainer)
    }
}
