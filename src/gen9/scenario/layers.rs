//! The keys of one Pokémon, which several tables may give.

use crate::scenario::{Field, Table};

#[rustfmt::skip]
const KEYS: [&str; 33] = [
    "set", "species", "level", "nature", "ivs", "evs", "stats", "ability", "item", "moves",
    "gender", "friendship", "tera_type", "mega",
    "hp", "status", "stages", "types", "terastallized", "conditions", "pp", "disabled", "damage",
    "first_turn", "last_move", "last_move_failed", "repeats", "damage_taken", "times_hit",
    "stockpile", "perish_count", "boosted_stat", "ability_active",
];

/// A Pokémon's keys, given or not.
#[derive(Clone)]
pub struct Keys<'a>([Field<'a>; KEYS.len()]);

impl<'a> Keys<'a> {
    pub fn gather(table: &mut Table<'a>) -> Self {
        Self(KEYS.map(|key| table.get(key)))
    }

    pub fn get(&self, key: &str) -> Field<'a> {
        self.0[index(key)]
    }

    /// Whether they bring a Pokémon of their own.
    pub fn name_a_pokemon(&self) -> bool {
        self.get("species").is_given() || self.get("set").is_given()
    }

    /// Takes a key from elsewhere, if it lacks it.
    pub fn fall_back(&mut self, key: &str, other: Field<'a>) {
        if !self.get(key).is_given() && other.is_given() {
            self.0[index(key)] = other;
        }
    }

    /// These keys, and those of `lower` where they give none.
    pub fn over(mut self, lower: &Self) -> Self {
        KEYS.iter().for_each(|key| self.fall_back(key, lower.get(key)));
        self
    }
}

fn index(key: &str) -> usize {
    KEYS.iter().position(|&known| known == key).expect("only a Pokémon's keys are asked for")
}
