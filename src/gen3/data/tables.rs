//! A game's tables. They are always made from CSV: built in, or read from a ROM or a recording.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use super::rows::AbilityData;
use super::{Ability, Item, ItemData, Move, MoveData, Species, SpeciesData, TrainerMon, TypeChart};
use crate::csv_rows::{counted_rows, from_csv, is_printable};
use crate::game::Game;

/// Which of the three editions of the battle code a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// Ruby and Sapphire.
    RubySapphire,
    /// FireRed and LeafGreen.
    FireRedLeafGreen,
    /// Emerald.
    Emerald,
}

impl Version {
    /// `None` for a game of another generation.
    pub fn of(game: Game) -> Option<Self> {
        match game {
            Game::Ruby | Game::Sapphire => Some(Self::RubySapphire),
            Game::FireRed | Game::LeafGreen => Some(Self::FireRedLeafGreen),
            Game::Emerald => Some(Self::Emerald),
            _ => None,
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
    abilities: Vec<AbilityData>,
    /// The largest table, and no rule needs it, so it is parsed on first use.
    trainers: OnceLock<Vec<TrainerMon>>,
    csv: [Cow<'static, str>; 6],
}

/// The files that [`Tables`] are made from, in order.
pub const TABLE_FILES: [&str; 6] =
    ["moves.csv", "species.csv", "items.csv", "type_chart.csv", "abilities.csv", "trainers.csv"];

macro_rules! built_in {
    ($version:ident, $folder:literal) => {
        built_in!($version, $folder: "moves" "species" "items" "type_chart" "abilities" "trainers")
    };
    ($version:ident, $folder:literal: $($table:literal)*) => {{
        static TABLES: LazyLock<Tables> = LazyLock::new(|| {
            let csv = [$(include_str!(concat!("../../../data/gen3/", $folder, "/", $table, ".csv")).into()),*];
            Tables::from_csv(Version::$version, csv).expect("the built-in tables are well formed")
        });
        &TABLES
    }};
}

impl Tables {
    /// The tables of the retail game.
    pub fn of(version: Version) -> &'static Self {
        match version {
            Version::RubySapphire => built_in!(RubySapphire, "ruby_sapphire"),
            Version::FireRedLeafGreen => built_in!(FireRedLeafGreen, "firered_leafgreen"),
            Version::Emerald => built_in!(Emerald, "emerald"),
        }
    }

    /// Tables from the text of [`TABLE_FILES`], unless one is malformed or lacks rows.
    pub fn from_csv(version: Version, csv: [Cow<'static, str>; 6]) -> Option<Self> {
        let [moves, species, items, chart, abilities, _] = &csv;
        is_printable(&csv).then_some(())?;
        Some(Self {
            version,
            chart: TypeChart::new(from_csv(chart)?),
            moves: counted_rows(moves, Move::COUNT.into())?,
            species: counted_rows(species, Species::COUNT.into())?,
            items: from_csv(items)?,
            abilities: counted_rows(abilities, Ability::COUNT.into())?,
            trainers: OnceLock::new(),
            csv,
        })
    }

    /// The text that they were made from.
    pub fn csv(&self) -> [&str; 6] {
        self.csv.each_ref().map(|text| &**text)
    }

    /// Whether they are those of [`Self::of`].
    pub fn is_retail(&self) -> bool {
        std::ptr::eq(self, Self::of(self.version))
    }

    /// A move's row.
    pub fn move_data(&self, id: Move) -> &MoveData {
        &self.moves[id.index()]
    }

    /// A species' row.
    pub fn species(&self, species: Species) -> &SpeciesData {
        &self.species[species.index()]
    }

    /// An item's row, if this game has it.
    pub fn item(&self, item: Item) -> Option<&ItemData> {
        self.items.get(item.index())
    }

    /// An ability's name.
    pub fn ability_name(&self, ability: Ability) -> &str {
        &self.abilities[ability.index()].name
    }

    /// Each trainer's party, in the game's order.
    pub fn trainers(&self) -> impl Iterator<Item = &[TrainerMon]> + Clone {
        self.trainer_rows().chunk_by(|one, other| one.number == other.number)
    }

    /// The name of the trainer with this number, if there is one.
    pub fn trainer_title(&self, number: u16) -> Option<String> {
        let rows = self.trainer_rows();
        rows.binary_search_by_key(&number, |row| row.number).ok().map(|found| rows[found].title())
    }

    fn trainer_rows(&self) -> &[TrainerMon] {
        self.trainers.get_or_init(|| from_csv(&self.csv[5]).unwrap_or_default())
    }
}
