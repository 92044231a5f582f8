//! A game's tables. They are always made from CSV: built in, or read from a ROM or a recording.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use super::rows::TrainerMonData;
use super::{
    ClassData, ClassId, Held, Item, ItemData, Move, MoveData, Species, SpeciesData, TypeChart,
};
use crate::csv_rows::{counted_rows, from_csv, is_printable};
use crate::game::Gen2Game;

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

impl From<Gen2Game> for Version {
    fn from(game: Gen2Game) -> Self {
        match game {
            Gen2Game::Gold | Gen2Game::Silver => Self::GoldSilver,
            Gen2Game::Crystal => Self::Crystal,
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
    csv: [Cow<'static, str>; 6],
}

/// The files that [`Tables`] are made from, in order.
pub const TABLE_FILES: [&str; 6] =
    ["moves.csv", "species.csv", "items.csv", "type_chart.csv", "classes.csv", "trainers.csv"];

macro_rules! built_in {
    ($version:expr, $folder:literal) => {
        built_in!($version, $folder: "moves" "species" "items" "type_chart" "classes" "trainers")
    };
    ($version:expr, $folder:literal: $($table:literal)*) => {
        LazyLock::new(|| {
            let csv = [$(include_str!(concat!("../../../data/", $folder, "/", $table, ".csv")).into()),*];
            Tables::from_csv($version, csv).expect("the built-in tables are well formed")
        })
    };
}

static GOLD_SILVER: LazyLock<Tables> = built_in!(Version::GoldSilver, "gold_silver");
static CRYSTAL: LazyLock<Tables> = built_in!(Version::Crystal, "crystal");

impl Tables {
    /// Tables from the text of [`TABLE_FILES`], unless one is malformed or lacks rows.
    pub fn from_csv(version: Version, csv: [Cow<'static, str>; 6]) -> Option<Self> {
        let [moves, species, items, chart, classes, _] = &csv;
        if !is_printable(&csv) {
            return None;
        }
        Some(Self {
            version,
            chart: TypeChart::new(&from_csv(chart)?),
            moves: counted_rows(moves, Move::COUNT)?,
            species: counted_rows(species, Species::COUNT)?,
            items: counted_rows(items, Item::COUNT)?,
            classes: counted_rows(classes, version.class_count().into())?,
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

    /// Every move, with its name.
    pub fn named_moves(&self) -> impl Iterator<Item = (&str, Move)> + Clone {
        (1..=u8::MAX).filter_map(Move::from_repr).map(|id| (&*self.move_data(id).name, id))
    }

    /// Every species, with its name.
    pub fn named_species(&self) -> impl Iterator<Item = (&str, Species)> + Clone {
        (1..=u8::MAX).filter_map(Species::new).map(|one| (&*self.species(one).name, one))
    }

    /// Every item, with its name.
    pub fn named_items(&self) -> impl Iterator<Item = (&str, Item)> + Clone {
        (1..=u8::MAX).filter_map(Item::new).map(|item| (&*self.item(item).name, item))
    }

    /// Every trainer's every Pokémon, by class and number.
    pub(in crate::gen2) fn trainer_rows(&self) -> &[TrainerMonData] {
        self.trainers.get_or_init(|| from_csv(&self.csv[5]).unwrap_or_default())
    }

    /// What an item does when held, and how strongly.
    pub fn held(&self, item: Option<Item>) -> Option<(Held, u8)> {
        let item = self.item(item?);
        Some((item.held?, item.strength))
    }

    /// The name of the class's trainer with this number, if it has one.
    pub fn trainer_name(&self, class: ClassId, number: u8) -> Option<&str> {
        let rows = self.trainer_rows();
        let key = (class.number(), number);
        let found = rows.binary_search_by_key(&key, |row| (row.class, row.number)).ok()?;
        Some(&rows[found].trainer)
    }
}
