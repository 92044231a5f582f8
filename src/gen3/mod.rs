//! Ruby, Sapphire, Emerald, FireRed and LeafGreen: who comes in after a KO.

use crate::prediction::Prediction;
use crate::scenario::{self, Scenario};

/// Predicts a typed battle.
pub fn predict(_: crate::game::Game, _: &Scenario) -> scenario::Result<Prediction> {
    Err(scenario::Error::new("this game is not predicted yet"))
}
