//! Diamond, Pearl, Platinum, HeartGold and SoulSilver: which item a trainer uses.
//!
//! `scenario` → `battle` → `ai` → `explain` and `describe`

mod ai;
mod battle;
mod data;
mod describe;
mod explain;
mod scenario;

use crate::game::Game;
use crate::prediction::{Prediction, TrainerListing, TrainerMember};
use crate::scenario::{Result, Scenario};

/// Predicts a typed battle.
pub fn predict(game: Game, typed: &Scenario) -> Result<Prediction> {
    scenario::read(game, typed).map(|battle| describe::predict(game, &battle))
}

/// Every boss, and every other trainer who can use an item.
pub fn trainers(game: Game) -> Vec<TrainerListing> {
    let member = |member: data::Member| TrainerMember {
        species: member.species.name.clone(),
        level: member.level,
        item: None,
        moves: Vec::new(),
    };
    let listing = |trainer: &data::Trainer| TrainerListing {
        trainer: trainer.title.clone(),
        party: trainer.party().into_iter().map(member).collect(),
        items: trainer.items().iter().map(|item| item.name.clone()).collect(),
        ai: Vec::new(),
    };
    data::trainers(game).iter().map(listing).collect()
}
