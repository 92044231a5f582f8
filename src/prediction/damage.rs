//! What each side's attacks do.

use serde::Serialize;

use super::{Place, Words};

/// Both sides' attacks.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Damage {
    /// The enemy's, by slot.
    pub enemy: Vec<Attack>,
    /// The player's, by slot.
    pub player: Vec<Attack>,
    /// Who moves first, between moves of equal priority.
    pub faster: Faster,
}

/// One hit of an attack. The figures are not capped at the target's HP.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Attack {
    /// The move's slot, from 1.
    pub slot: u8,
    /// The move.
    pub name: String,
    /// In doubles, whose it is and whom it hits. For the player's, the target is one of the enemy's.
    #[serde(flatten)]
    pub place: Option<Place>,
    /// The least that it does.
    pub min: u16,
    /// The most.
    pub max: u16,
    /// The least on a critical hit. Where there can be none, it is `min`.
    pub crit_min: u16,
    /// The most on a critical hit.
    pub crit_max: u16,
    /// The chance that the target has fainted after one, two, three and four uses that all hit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ko: Option<[f64; 4]>,
    /// What is special about it, such as "hits 2-5 times".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<Words>,
}

/// Who has the higher Speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Faster {
    Player,
    Enemy,
    Tie,
}
