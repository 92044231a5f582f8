//! What an attack does. The AI's estimate, the figures that are shown and the battle engine all
//! come from here.

mod formula;
mod hit;
mod knockout;
mod power;
mod retort;
mod rolls;
mod summary;

pub use hit::Hit;
pub use power::{beat_up_team, hidden_power, psywave_limit};
pub(super) use retort::{answers, crash};
pub use rolls::Rolls;
pub use summary::summarise;
