//! What the enemy can do, and why it would.

use serde::Serialize;

use super::{Figure, Measured, Words};
use crate::odds::Likelihood;

/// Something that the enemy can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Action {
    /// What sort of action it is.
    #[serde(flatten)]
    pub kind: ActionKind,
    /// The move, item or Pokémon.
    pub name: String,
}

/// The sorts of [`Action`]. Slots count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "docs/json.md describes them")]
pub enum ActionKind {
    Move { slot: u8 },
    Switch { slot: u8 },
    Item { id: u8 },
    Flee,
    Struggle,
    Locked,
    Fight,
}

/// An action, with its odds and the reasons for them.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Choice {
    /// The action.
    #[serde(flatten)]
    pub action: Action,
    /// Whose it is, and at whom, in doubles.
    #[serde(flatten)]
    pub place: Option<Place>,
    /// Its odds.
    #[serde(flatten)]
    pub figure: Figure,
    /// How often the ROM itself picked it, if that was measured.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub measured: Option<Measured>,
    /// The least and the most that it can score, if moves were scored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<[i16; 2]>,
    /// The rules that bear on it, in the order that the game applies them.
    pub reasons: Vec<Reason>,
}

impl Choice {
    /// An action and its odds, with nothing more said.
    pub fn new(action: Action, figure: Figure) -> Self {
        Self { action, place: None, figure, measured: None, score: None, reasons: Vec::new() }
    }
}

/// Where an action stands in a double battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    /// Which of the enemy's two Pokémon acts, from 1.
    pub position: u8,
    /// Whom it aims at. A switch, an item or a move that takes no aim has no target.
    pub target: Option<Target>,
}

/// Whom a move is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    /// The user's partner.
    Ally,
    /// The player's Pokémon in this position, from 1.
    #[serde(untagged)]
    Player(u8),
}

/// A rule that bears on an action.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Reason {
    /// The scoring layer, if it is one of those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layer: Option<&'static str>,
    /// What it adds to the move's score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub change: Option<i16>,
    /// How often it applies, by the textbook.
    pub odds: f64,
    /// The cause.
    pub why: Words,
}

/// What the enemy really chose.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Outcome {
    /// Its choice, even if it fainted or couldn't act first.
    pub action: Action,
    /// How likely that was, given what the player did.
    #[serde(flatten)]
    pub likelihood: Likelihood,
}
