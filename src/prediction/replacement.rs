//! Who comes in after a KO.

use serde::Serialize;

use super::{Figure, Words};

/// A Pokémon that may come in next.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Replacement {
    /// Its place in the party, from 1.
    pub slot: u8,
    /// Its species.
    pub name: String,
    /// Which of the enemy's two Pokémon it replaces, in doubles. The player's AI partner is 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<u8>,
    /// Its odds.
    #[serde(flatten)]
    pub figure: Figure,
    /// The cause.
    pub why: Words,
}

/// A benched Pokémon, as the enemy weighed it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Candidate {
    /// Its place in the party, from 1.
    pub slot: u8,
    /// Its species.
    pub name: String,
    /// Which of the enemy's two Pokémon it would replace, in doubles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<u8>,
    /// The player's Pokémon that it was weighed against, in doubles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<String>,
    /// The least and the most that it can score.
    pub score: [i16; 2],
    /// Why it is, or isn't, sent in.
    pub why: Words,
}

/// One way of landing the KO, and who comes in after it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Knockout {
    /// The slot of the player's move, from 1, if that is what lands it.
    pub slot: Option<u8>,
    /// The move, or the other cause.
    pub name: String,
    /// Who comes in.
    pub replacement: Vec<Replacement>,
}
