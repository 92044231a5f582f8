//! One row of each table in `data/`. The field names are the CSV headers. A column that may be
//! left out is one that the tables in a recording of version 1 lack.

use bitflags::bitflags;
use serde::{Deserialize, Serialize};

use super::{Effect, Growth, Held, Item, Learnset, Move, Type, Types};

/// A row of pokecrystal's `Moves`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MoveData {
    /// Its name, in title case.
    pub name: String,
    /// What it does.
    pub effect: Effect,
    /// 0 for a status move, and 1 for most attacks whose damage is worked out another way.
    pub power: u8,
    /// Its type.
    #[serde(rename = "type")]
    pub kind: Type,
    /// Out of 255.
    pub accuracy: u8,
    /// Its PP, before any PP Up.
    pub pp: u8,
    /// The chance of its added effect, out of 255.
    pub effect_chance: u8,
}

/// A row of pokecrystal's `BaseData`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub struct SpeciesData {
    pub name: String,
    pub type1: Type,
    pub type2: Type,
    pub hp: u8,
    pub attack: u8,
    pub defense: u8,
    pub speed: u8,
    pub sp_attack: u8,
    pub sp_defense: u8,
    /// 0 is always male, 254 always female, and 255 genderless.
    pub gender_ratio: u8,
    /// The experience that it gives, before its level is counted.
    #[serde(default)]
    pub base_exp: u8,
    #[serde(default)]
    pub growth: Growth,
    #[serde(default)]
    pub learnset: Learnset,
}

impl SpeciesData {
    /// Both its types.
    pub fn types(&self) -> Types {
        [self.type1, self.type2]
    }
}

/// A row of pokecrystal's `ItemAttributes`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ItemData {
    /// Its name, in title case.
    pub name: String,
    /// The type of move that it strengthens when held.
    pub boosts: Option<Type>,
    /// How strong its effect is: for a type boost, in percent.
    pub strength: u8,
    /// What else it does when held.
    #[serde(default)]
    pub held: Option<Held>,
}

/// A row of pokecrystal's `TypeMatchups`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct MatchupData {
    pub attacker: Type,
    pub defender: Type,
    pub tenths: u8,
    pub lifted_by_foresight: bool,
}

/// A row of pokecrystal's `TrainerClassAttributes`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ClassData {
    /// Its name, in title case.
    pub name: String,
    /// The first item that its trainers carry.
    pub item1: Option<Item>,
    /// The second.
    pub item2: Option<Item>,
    /// Prize money for each level.
    pub reward: u8,
    /// How it scores moves.
    pub layers: Layers,
    /// How readily it switches.
    pub switches: SwitchHabit,
    /// When it uses items.
    pub item_habits: ItemHabits,
    /// The DVs of all its Pokémon, a nibble each, from pokecrystal's `TrainerClassDVs`.
    #[serde(default)]
    pub dvs: u16,
}

bitflags! {
    /// The layers of the AI that a trainer class uses.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(transparent)]
    pub struct Layers: u16 {
        /// Avoid moves that would do nothing new.
        const BASIC = 1 << 0;
        /// Change stats on the first turn, and not later.
        const SETUP = 1 << 1;
        /// Follow the type chart.
        const TYPES = 1 << 2;
        /// Prefer attacks.
        const OFFENSIVE = 1 << 3;
        /// Apply the rule for each move's effect.
        const SMART = 1 << 4;
        /// Don't stall at low HP.
        const OPPORTUNIST = 1 << 5;
        /// Prefer the strongest attack.
        const AGGRESSIVE = 1 << 6;
        /// Use lasting effects on the first turn only.
        const CAUTIOUS = 1 << 7;
        /// Avoid what the player is immune to.
        const STATUS = 1 << 8;
        /// Go for the KO.
        const RISKY = 1 << 9;
    }

    /// What decides whether a trainer class uses an item. Every retail class has `CONTEXT` alone.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(transparent)]
    pub struct ItemHabits: u8 {
        /// pokecrystal `ALWAYS_USE`.
        const EAGER = 1 << 4;
        /// pokecrystal `UNKNOWN_USE`.
        const THRIFTY = 1 << 5;
        /// pokecrystal `CONTEXT_USE`.
        const CONTEXT = 1 << 6;
    }
}

/// How readily a trainer class switches when it has a reason to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum SwitchHabit {
    Never,
    Rarely,
    Sometimes,
    Often,
}

/// One Pokémon of one trainer, from pokecrystal's `Trainers`. Without moves, it knows those of its level.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::gen2) struct TrainerMonData {
    pub class: u8,
    pub number: u8,
    pub trainer: String,
    pub level: u8,
    pub species: u8,
    pub item: Option<Item>,
    pub move1: Option<Move>,
    pub move2: Option<Move>,
    pub move3: Option<Move>,
    pub move4: Option<Move>,
}
