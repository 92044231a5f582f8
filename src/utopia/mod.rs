//! Pokémon Utopia, by its published rules. `docs/utopia.md` lists them, and how each is read.
//!
//! A `matchup` holds what two Pokémon do to each other. The `rules` score each of the `options`
//! through a `judge`, and the `contest` turns the scores into odds. `moves` and `bench` do that
//! under every reading of the open `questions`. A `turn` has both, and `describe` names the answers.

mod bench;
mod contest;
mod describe;
mod judge;
mod matchup;
mod moves;
mod options;
mod questions;
mod rules;
mod turn;

use crate::gen9::scenario::{self as battle, Hack};
use crate::prediction::Prediction;
use crate::scenario::{self, Scenario};

/// It publishes neither its trainers nor its changes to moves and species.
struct Utopia;

impl Hack for Utopia {}

/// Predicts a typed battle.
pub fn predict(scenario: &Scenario) -> scenario::Result<Prediction> {
    battle::read(scenario, &mut Utopia).map(|battle| describe::predict(&battle))
}
