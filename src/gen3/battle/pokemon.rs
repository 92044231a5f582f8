//! A Pokémon on the field, and one in a party.

use super::{Potential, Stages, Stats};
use crate::gen3::data::{Ability, Item, Move, Species, Types};
use crate::scenario::Ailment;
use crate::slots::PartySlot;

/// A Pokémon on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Battler {
    /// Its place in its party.
    pub slot: PartySlot,
    /// Its species, or the one that it has transformed into.
    pub species: Species,
    /// Its level.
    pub level: u8,
    /// HP left.
    pub hp: u16,
    /// Its stats, before stages and badges.
    pub stats: Stats,
    /// Its stat stages.
    pub stages: Stages,
    /// Its types as they are now.
    pub types: Types,
    /// Its ability. The game takes that of a fainted Pokémon away.
    pub ability: Option<Ability>,
    /// What it holds. The same goes for that.
    pub item: Option<Item>,
    /// Its status, if any.
    pub status: Option<Ailment>,
    /// Its moves.
    pub moves: [Option<Move>; 4],
    /// Which of them have no PP left.
    pub spent: [bool; 4],
    /// Whether Foresight or Odor Sleuth has been used on it.
    pub identified: bool,
    /// Whether it has used Mud Sport.
    pub mud_sport: bool,
    /// Whether it has used Water Sport.
    pub water_sport: bool,
    /// Whether it has fainted with no one left to replace it.
    pub absent: bool,
    /// For an enemy, which of the player's party have faced it, and so share its experience.
    pub faced: [bool; 6],
}

/// A Pokémon in a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    /// Its species.
    pub species: Species,
    /// Its level.
    pub level: u8,
    /// HP left.
    pub hp: u16,
    /// What it holds.
    pub item: Option<Item>,
    /// Its moves.
    pub moves: [Option<Move>; 4],
    /// What a level-up would make of it. A scenario doesn't say.
    pub growth: Option<Growth>,
}

/// What decides when a Pokémon levels up, and its stats after that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Growth {
    /// Its experience so far.
    pub experience: u32,
    /// Its IVs, EVs and nature.
    pub potential: Potential,
    /// Whether it came from another trainer, and so gains more experience.
    pub traded: bool,
    /// Whether it has ever had Pokérus, and so gains more EVs.
    pub pokerus: bool,
}
