//! What a game knows before any battle: moves, species, items, types and trainers.

mod extract;
mod ids;
mod rows;
mod tables;
mod text;
mod types;

pub use extract::{ExtractError, read_tables};
pub use ids::{Ability, Effect, HoldEffect, Item, Move, Species};
pub use rows::{Curve, ItemData, MoveData, SpeciesData, TrainerMon};
pub use tables::{TABLE_FILES, Tables, Version};
pub use types::{Matchup, Type, TypeChart, Types};
