//! A prediction with everything named, ready to show. It is the same for every game.

use serde::Serialize;

use crate::game::{Basis, Game};

/// What the enemy will do this turn, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Prediction {
    /// The game whose rules were followed.
    pub game: Game,
    /// How sure it is that they are the rules of the ROM.
    pub basis: Basis,
    /// Who the player is fighting, such as "Leader Whitney".
    pub opponent: String,
    /// What the enemy does if the player picks a move: its moves by slot, then anything else.
    pub actions: Vec<Choice>,
    /// Who comes in if the enemy's Pokémon faints now.
    pub replacement: Vec<Replacement>,
    /// The enemy's Pokémon.
    pub enemy: Combatant,
    /// The player's Pokémon.
    pub player: Combatant,
    /// The weather, if any.
    pub weather: Option<&'static str>,
}

impl Prediction {
    /// Whether the enemy's move was chosen by a roll that was made before the menu opened.
    pub fn rests_on_an_earlier_roll(&self) -> bool {
        let rolled = |choice: &&Choice| choice.score.is_some() && choice.likelihood.is_possible();
        self.actions.iter().filter(rolled).count() > 1
    }
}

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
}

/// How likely something is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Likelihood {
    /// The best figure for a real console, and the one that people are shown.
    pub probability: f64,
    /// The exact odds if every random draw were an independent, uniform byte.
    pub textbook: f64,
}

impl Likelihood {
    /// For when nothing better than the textbook figure is known.
    pub fn textbook(odds: f64) -> Self {
        Self { probability: odds, textbook: odds }
    }

    /// Whether it can happen at all.
    pub fn is_possible(self) -> bool {
        self.textbook > 0.0
    }
}

/// An action, with its odds and the reasons for them.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Choice {
    /// The action.
    #[serde(flatten)]
    pub action: Action,
    /// Its odds.
    #[serde(flatten)]
    pub likelihood: Likelihood,
    /// The least and the most that it can score, if moves were scored. The lowest score wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<[u8; 2]>,
    /// The rules that bear on it, in the order that the game applies them.
    pub reasons: Vec<Reason>,
}

/// A rule that bears on an action.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Reason {
    /// The scoring layer, if it is one of those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layer: Option<&'static str>,
    /// What it adds to the move's score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub change: Option<i8>,
    /// How often it applies, by the textbook.
    pub odds: f64,
    /// The cause, in words addressed to the player.
    pub why: &'static str,
}

/// A Pokémon that may come in next.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Replacement {
    /// Its place in the party, from 1.
    pub slot: u8,
    /// Its species.
    pub name: String,
    /// Its odds.
    #[serde(flatten)]
    pub likelihood: Likelihood,
    /// The cause, in words addressed to the player.
    pub why: &'static str,
}

/// A Pokémon on the field.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Combatant {
    /// Its species.
    pub name: String,
    /// Its level.
    pub level: u8,
    /// HP left.
    pub hp: u16,
    /// The most HP that it can have.
    pub max_hp: u16,
    /// Its status, as the game abbreviates it.
    pub status: Option<&'static str>,
    /// Its stat stages and passing conditions, such as "Atk -1" and "confused".
    pub conditions: Vec<String>,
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
