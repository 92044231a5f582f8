//! How a battle ended.

use serde::{Deserialize, Serialize};

/// How a battle ended. Recordings hold it by position, so new kinds go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// The enemy's last Pokémon fainted.
    Won,
    /// The player's last Pokémon fainted, or the player gave up on a faint.
    Lost,
    /// An escape, a catch, a state load, or no telling.
    Other,
}
