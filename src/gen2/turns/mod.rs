//! Follows a running game from one battle menu to the next.
//!
//! Turns that open no menu, because the player is locked into a move, leave no time for advice, and
//! the [`Tracker`] passes over them. [`replay`] stops a movie on the game's own routines and sees them all.

mod ending;
mod exact;
mod outcome;
mod tracker;

pub use exact::{Moment, replay};
pub use outcome::Outcome;
pub use tracker::Tracker;

use super::ai::Action;
use super::battle::Battle;
use super::ram::ReadError;
use crate::ending::Ending;

/// Something that a frame has shown.
#[derive(Clone, Debug, PartialEq)]
pub enum TurnEvent {
    /// A battle is under way.
    BattleBegan,
    /// A new turn's menu has opened.
    Opened {
        /// The battle to predict from.
        battle: Box<Battle>,
        /// The spoiler: the move already settled on. A wild Pokémon picks only later.
        rolled: Option<Action>,
        /// Whether a save state has just been loaded straight into this turn.
        reloaded: bool,
    },
    /// A new turn's menu has opened, but RAM gives no battle.
    Unreadable(ReadError),
    /// The player has committed, so the odds are no longer current.
    Committed,
    /// The enemy's choice is known. It never is if the player escapes or makes a catch.
    Settled(Outcome),
    /// So many frames went unseen that an outcome, or whole turns, may have been missed.
    Gap,
    /// The battle is over.
    BattleEnded(Ending),
    /// A state has been loaded, or the console reset.
    Jumped,
    /// The game has leapt ahead, between battles or by a state load, far enough to pass over a turn.
    Skipped,
}
