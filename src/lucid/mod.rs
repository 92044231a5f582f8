//! Pokémon Lucid, by the rules that it publishes. `docs/lucid.md` describes them.
//!
//! `scenario`, with `fights` and `memory` → `ai`, once for each answer to its `questions` →
//! `describe`

mod ai;
mod describe;
mod fights;
mod memory;
mod questions;
mod scenario;

use crate::prediction::{Prediction, TrainerListing};
use crate::scenario::{Result, Scenario};

/// Predicts a typed battle.
pub fn predict(typed: &Scenario) -> Result<Prediction> {
    scenario::read(typed).map(|(battle, memory)| describe::predict(&battle, &memory))
}

/// Every fight, in the order of the game.
pub fn trainers() -> Vec<TrainerListing> {
    fights::FIGHTS.iter().map(fights::Fight::listing).collect()
}
