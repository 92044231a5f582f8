//! The trainers, each under a title that is no other's.

use std::collections::HashMap;

use super::battle::{Dvs, Moves, Party, Pokemon, StatExp, Trainer};
use super::data::{ClassId, Species, SwitchHabit, Tables, TrainerMonData};
use crate::prediction::{TrainerListing, TrainerMember};
use crate::scenario::names;

/// Those whose first fight is not the first of their parties in the ROM, and which one it is.
const MET_FIRST: [(&str, usize); 6] = [
    ("Hiker Anthony", 2),
    ("Hiker Parry", 3),
    ("Bird Keeper Jose", 2),
    ("Cooltrainer Gaven", 3),
    ("Picnicker Tiffany", 3),
    ("Blackbelt Kenji", 3),
];

/// One fight with one trainer.
#[derive(Clone, Debug)]
pub struct Entry<'a> {
    /// The class and the name, and then a number if they are shared: "Youngster Joey 2".
    pub title: String,
    /// The class.
    pub class: ClassId,
    /// Which of the class's trainers it is, from 1.
    pub number: u8,
    tables: &'a Tables,
    rows: &'a [TrainerMonData],
}

/// Every trainer, in the game's order.
pub fn all(tables: &Tables) -> Vec<Entry<'_>> {
    let parties = (tables.trainer_rows())
        .chunk_by(|one, other| (one.class, one.number) == (other.class, other.number));
    let mut entries: Vec<_> = parties
        .filter_map(|rows| {
            let (class, number) = (ClassId::new(rows[0].class, tables.version)?, rows[0].number);
            Some(Entry { title: name(tables, class, number), class, number, tables, rows })
        })
        .collect();

    let mut namesakes = HashMap::<_, Vec<_>>::new();
    for entry in &mut entries {
        namesakes.entry(entry.title.clone()).or_default().push(entry);
    }
    for (title, mut shared) in namesakes.into_iter().filter(|(_, entries)| entries.len() > 1) {
        let first = MET_FIRST.iter().find(|(name, _)| *name == title).map_or(1, |&(_, nth)| nth);
        shared.get_mut(..first).into_iter().for_each(|earlier| earlier.rotate_right(1));
        (1..).zip(shared).for_each(|(nth, entry)| entry.title += &format!(" {nth}"));
    }
    entries
}

/// The one whose title has all the typed words.
pub fn find<'a>(tables: &'a Tables, typed: &str) -> Result<Entry<'a>, String> {
    let all = all(tables);
    names::find_by_words("trainer", typed, all.iter().map(|entry| (&*entry.title, entry))).cloned()
}

/// What the game calls a trainer, such as "Leader Whitney".
pub fn name(tables: &Tables, class: ClassId, number: u8) -> String {
    let class_name = &tables.class(class).name;
    // The rival's name is the player's to choose.
    match tables.trainer_name(class, number).filter(|&name| name != "?") {
        Some(name) => format!("{class_name} {name}"),
        None => class_name.clone(),
    }
}

impl Entry<'_> {
    /// The trainer, as the fight begins.
    pub fn trainer(&self) -> Trainer {
        Trainer::new(self.tables, self.class, self.number)
    }

    /// The party, as the fight begins. pokecrystal `ReadTrainerParty`.
    pub fn party(&self) -> Party {
        let tables = self.tables;
        let dvs = Dvs::of_class(tables.class(self.class));
        Party::new(self.rows.iter().filter_map(|row| {
            let species = Species::new(row.species)?;
            let usual = Pokemon::new(tables, species, row.level, dvs, StatExp::default());
            let own = Moves([row.move1, row.move2, row.move3, row.move4]);
            let moves = if row.move1.is_some() { own } else { usual.moves };
            Some(Pokemon { item: row.item, moves, pp: moves.full_pp(tables), ..usual })
        }))
    }

    /// Its party, items and AI, by name.
    pub fn listing(&self) -> TrainerListing {
        let (tables, class) = (self.tables, self.tables.class(self.class));
        let member = |(_, member): (_, &Pokemon)| TrainerMember {
            species: tables.species(member.species).name.clone(),
            level: member.level,
            item: member.item.map(|item| tables.item(item).name.clone()),
            moves: member.moves.iter().map(|id| tables.move_data(id).name.clone()).collect(),
        };
        let layers = class
            .layers
            .iter_names()
            .map(|(name, _)| name[..1].to_owned() + &name[1..].to_lowercase());
        let switches = match class.switches {
            SwitchHabit::Never => "never switches",
            SwitchHabit::Rarely => "switches rarely",
            SwitchHabit::Sometimes => "switches sometimes",
            SwitchHabit::Often => "switches often",
        };
        TrainerListing {
            trainer: self.title.clone(),
            party: self.party().iter().map(member).collect(),
            items: self.trainer().items().map(|item| tables.item(item).name.clone()).collect(),
            ai: layers.chain([switches.to_owned()]).collect(),
        }
    }
}
