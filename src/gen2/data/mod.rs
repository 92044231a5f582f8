//! What a game knows before any battle: moves, species, items, types and trainers.

mod effect;
mod extract;
mod growth;
mod held;
mod ids;
mod move_id;
mod rows;
mod tables;
mod text;
mod types;

pub use effect::Effect;
pub use extract::{ExtractError, read_tables};
pub use growth::{Growth, Learnset};
pub use held::Held;
pub use ids::{ClassId, Item, Species};
pub use move_id::Move;
pub(super) use rows::TrainerMonData;
pub use rows::{ClassData, ItemData, ItemHabits, Layers, MoveData, SpeciesData, SwitchHabit};
pub use tables::{TABLE_FILES, Tables, Version};
pub use types::{Effectiveness, Type, TypeChart, Types};
