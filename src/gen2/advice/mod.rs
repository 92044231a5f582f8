//! From odds to advice: sums over the [`fight`](super::fight) engine.
//!
//! [`risks`] covers this turn, exactly. [`judge`] plays a whole fight by a [`Plan`]. [`search`]
//! looks for the best play, and bounds the chance to win after each choice.

mod attacks;
mod best;
mod judge;
mod plan;
mod playout;
mod risks;
mod states;

pub use best::{MEMORY_CAP, search};
pub use judge::{Questions, judge};
pub use plan::{Place, Plan, PlanError};
pub use risks::risks;
