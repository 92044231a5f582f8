//! Reads a battle, and its progress, from RAM.

mod battle;
mod map;
mod party;
mod signals;

pub use map::RamMap;
pub use signals::Signals;

/// Why RAM gives no battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// The game is elsewhere.
    #[error("the game is not in a battle")]
    NoBattle,
    /// There is nothing to predict.
    #[error("a wild Pokémon has no replacement, and Gen 3 move choice is not predicted")]
    Wild,
    /// There is no AI.
    #[error("this is a link battle")]
    Link,
    /// The game unpacks a party member in place, and was caught doing so. Or it is a Bad Egg.
    #[error("a party member's checksum is wrong: try a moment later")]
    Checksum,
    /// A value is one that the game doesn't have.
    #[error("the battle has not begun, or has a {0} that the game doesn't")]
    Invalid(&'static str),
}
