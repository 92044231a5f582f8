//! A Gen 4 trainer's items.

use serde::Serialize;

use super::Words;

/// One slot of a trainer's list of items.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ItemSlot {
    /// Its place in the list, from 1.
    pub slot: u8,
    /// The item that it began with.
    pub name: String,
    /// Whose list it is in, in doubles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<u8>,
    /// What becomes of it this turn.
    pub fate: ItemFate,
    /// The cause.
    pub why: Words,
}

/// What becomes of an item this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ItemFate {
    /// It was already gone.
    Spent,
    /// Too many Pokémon are left for it to be considered.
    Closed,
    /// It could be used, and isn't.
    Open,
    /// It is used.
    Used,
    /// It is thrown away with the one that is used.
    Discarded,
}

/// The HP values at which an item is used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HealRange {
    /// Whose HP it is, in doubles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<u8>,
    /// How many Pokémon the trainer has left.
    pub pokemon_left: u8,
    /// The lowest and the highest HP.
    pub hp: [u16; 2],
    /// The item.
    pub name: String,
}
