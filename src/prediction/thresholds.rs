//! The HP values at which the enemy's odds change.

use serde::Serialize;

use super::Choice;

/// Each side's HP from 1 to its most, cut where the odds change, with all else as it is now.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Thresholds {
    /// By the player's HP, from the lowest.
    pub player: Vec<Band>,
    /// By the enemy's.
    pub enemy: Vec<Band>,
}

/// A run of HP values over which the odds are the same.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Band {
    /// The lowest and the highest.
    pub hp: [u16; 2],
    /// Whether the HP is in it now.
    pub current: bool,
    /// What the enemy may do there, the likeliest first.
    pub actions: Vec<Choice>,
    /// The rules that set it apart from the next band towards the current one.
    pub rules: Vec<String>,
}
