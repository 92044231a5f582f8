//! A trainer, as `mindreader trainers` lists one.

use serde::Serialize;

/// A trainer whom a scenario can name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TrainerListing {
    /// What to give as `enemy.trainer`, to get this one and no other.
    pub trainer: String,
    /// The party, in order.
    pub party: Vec<TrainerMember>,
    /// The items that the trainer can use.
    pub items: Vec<String>,
    /// The parts of the AI that the trainer has, or what else is special about the fight.
    pub ai: Vec<String>,
}

/// One of a trainer's Pokémon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub struct TrainerMember {
    pub species: String,
    pub level: u8,
    pub item: Option<String>,
    pub moves: Vec<String>,
}
