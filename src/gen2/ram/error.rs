//! Why RAM gives no battle.

use crate::game::Gen2Game;

/// Why RAM gives no battle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// The game is not in a battle, or this is not a supported game's RAM.
    #[error(
        "this RAM holds no battle from an English Gold, Silver or Crystal \
         (the Japanese, Korean and European releases are not supported)"
    )]
    NoBattle,
    /// There is a battle, but the player is not choosing. A European release also reads like this.
    #[error(
        "this was taken mid-turn, or in a release that is not English: \
         take it at the battle menu, or in the move list or the Pack"
    )]
    MidTurn,
    /// The game that was named is not the one in RAM.
    #[error("this RAM is from {found}, not {given}")]
    OtherGame {
        /// The game that was named.
        given: Gen2Game,
        /// The game whose battle menu is open.
        found: Gen2Game,
    },
    /// No fight can begin.
    #[error("every Pokémon in the party has fainted")]
    NoOneIsUp,
    /// The enemy is another person.
    #[error("this is a link battle, which has no AI")]
    LinkBattle,
    /// The catching tutorial is scripted.
    #[error("this is the catching tutorial, where the enemy never acts")]
    Tutorial,
    /// A field holds what the game has no meaning for, as after a glitch.
    #[error("the battle is corrupt: {value} is not a valid {what} for {owner}")]
    Corrupt {
        /// Whose field it is.
        owner: &'static str,
        /// What the field should be.
        what: &'static str,
        /// What it holds.
        value: u16,
    },
}

impl ReadError {
    /// Whether there is an AI at work, which can't be followed.
    pub fn is_corruption(&self) -> bool {
        matches!(self, Self::Corrupt { .. })
    }
}
