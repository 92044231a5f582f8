//! One row of each table in `data/gen3`. The field names are the CSV headers.

use serde::{Deserialize, Serialize};
use strum::FromRepr;

use super::{Ability, Effect, HoldEffect, Item, Move, Species, Type, Types};

/// A row of `gBattleMoves`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MoveData {
    /// Its name, in title case.
    pub name: String,
    /// What it does.
    pub effect: Effect,
    /// 0 for a status move, and 1 for an attack whose damage is worked out another way.
    pub power: u8,
    /// Its type.
    #[serde(rename = "type")]
    pub kind: Type,
    /// The chance of its added effect, in percent.
    pub effect_chance: u8,
    /// Whether it targets both foes, and no partner.
    pub hits_both: bool,
}

/// A row of `gSpeciesInfo`.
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
    pub ability1: Option<Ability>,
    pub ability2: Option<Ability>,
    pub curve: Curve,
    pub experience_yield: u8,
    /// Two bits for each stat, from HP up.
    pub effort_yield: u16,
    /// `LEVEL:MOVE` for each move that it learns by level, in order.
    pub learnset: String,
}

impl SpeciesData {
    /// Its types.
    pub fn types(&self) -> Types {
        [self.type1, self.type2]
    }

    /// Its base stats, in the game's order.
    pub fn base_stats(&self) -> [u8; 6] {
        [self.hp, self.attack, self.defense, self.speed, self.sp_attack, self.sp_defense]
    }

    /// `GiveBoxMonInitialMoveset`: what it knows at a level, if it has been taught nothing.
    pub fn natural_moves(&self, level: u8) -> [Option<Move>; 4] {
        let learnset = self.learnset.split(' ').filter_map(|entry| {
            let (level, id) = entry.split_once(':')?;
            Some((level.parse::<u8>().ok()?, Move::new(id.parse().ok()?)?))
        });
        let mut known = Vec::new();
        for (_, id) in learnset.take_while(|&(learnt_at, _)| learnt_at <= level) {
            if !known.contains(&id) {
                known.push(id);
                known.drain(..known.len().saturating_sub(4));
            }
        }
        std::array::from_fn(|slot| known.get(slot).copied())
    }
}

/// How fast a species levels up.
#[derive(Clone, Copy, Debug, FromRepr, Serialize, Deserialize)]
#[repr(u8)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Curve {
    MediumFast,
    Erratic,
    Fluctuating,
    MediumSlow,
    Fast,
    Slow,
}

impl Curve {
    /// `gExperienceTables`: the experience at which a level from 2 to 100 begins.
    pub fn experience_at(self, level: u8) -> u32 {
        let n = u32::from(level);
        let cube = n * n * n;
        match (self, n) {
            (Self::MediumFast, _) => cube,
            (Self::Erratic, ..=50) => (100 - n) * cube / 50,
            (Self::Erratic, ..=68) => (150 - n) * cube / 100,
            (Self::Erratic, ..=98) => (1911 - 10 * n) / 3 * cube / 500,
            (Self::Erratic, _) => (160 - n) * cube / 100,
            (Self::Fluctuating, ..=15) => ((n + 1) / 3 + 24) * cube / 50,
            (Self::Fluctuating, ..=36) => (n + 14) * cube / 50,
            (Self::Fluctuating, _) => (n / 2 + 32) * cube / 50,
            (Self::MediumSlow, _) => (6 * cube / 5 + 100 * n).saturating_sub(15 * n * n + 140),
            (Self::Fast, _) => 4 * cube / 5,
            (Self::Slow, _) => 5 * cube / 4,
        }
    }
}

/// A row of `gItems`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ItemData {
    /// Its name, in title case.
    pub name: String,
    /// What it does when held.
    pub effect: HoldEffect,
    /// How much, such as a type's boost in percent.
    pub strength: u8,
}

/// A row of `gAbilityNames`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct AbilityData {
    pub name: String,
}

/// One Pokémon of one trainer in `gTrainers`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub struct TrainerMon {
    /// The trainer's number.
    pub number: u16,
    pub class: String,
    pub trainer: String,
    pub double: bool,
    pub species: Species,
    pub level: u8,
    /// Its IV in every stat.
    pub iv: u8,
    pub nature: u8,
    pub item: Option<Item>,
    pub move1: Option<Move>,
    pub move2: Option<Move>,
    pub move3: Option<Move>,
    pub move4: Option<Move>,
}

impl TrainerMon {
    /// Its moves.
    pub fn moves(&self) -> [Option<Move>; 4] {
        [self.move1, self.move2, self.move3, self.move4]
    }

    /// Its trainer, such as "Leader Roxanne".
    pub fn title(&self) -> String {
        format!("{} {}", self.class, self.trainer).trim().to_owned()
    }
}
