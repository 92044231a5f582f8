//! A fight played out: the game's battle engine, from one decision of the player's to the next.
//!
//! A [`Fight`] asks a [`Question`], and the player answers with a [`Choice`]. [`Fight::play`] then
//! rolls what follows, and [`Fight::outcomes`] lists all that can follow, with exact odds. Both run
//! the same rules, in `turn`, with different [`Dice`].

mod choice;
mod dice;
mod events;
mod hidden;
mod outcomes;
mod pack;
mod progress;
mod state;
mod training;
mod turn;

pub(super) use choice::HM_MOVES;
pub use choice::{Choice, Question, Target};
pub use dice::Dice;
pub use events::{Cause, Ending, Events};
pub use hidden::{FutureSight, Hidden};
pub use outcomes::{Outcome, Unplayable};
pub use pack::Pack;
pub(super) use pack::Remedy;
pub use state::{Escape, Fight, Setting, TimeOfDay};
pub use training::{Members, Training};
