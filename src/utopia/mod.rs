//! Pokémon Utopia, by its published rules.

use crate::prediction::Prediction;
use crate::scenario::{self, Scenario};

/// Predicts a typed battle.
pub fn predict(_: &Scenario) -> scenario::Result<Prediction> {
    Err(scenario::Error::new("this game is not predicted yet"))
}
