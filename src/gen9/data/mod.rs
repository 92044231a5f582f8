//! Species, moves, abilities and items, from `data/gen9`. Each table is parsed on first use.

mod abilities;
mod ability_id;
mod dex;
mod item_id;
mod items;
mod move_id;
mod moves;
mod species;
mod stats;
mod types;

pub use ability_id::Ability;
pub use dex::Dex;
pub use item_id::Item;
pub use move_id::Move;
pub use moves::{Aim, Category, Flags, MoveData};
pub use species::{Gender, Species};
pub use stats::{Nature, Stage, Stages, Stat, Stats};
pub use types::{Effectiveness, Type, Types};

pub use crate::scenario::Ailment as Status;

/// The rows of a built-in table, in which no cell has a comma.
fn rows<const N: usize>(table: &'static str) -> impl Iterator<Item = [&'static str; N]> {
    table.lines().skip(1).map(crate::csv_rows::cells)
}

/// A cell of a built-in table.
fn cell<T: std::str::FromStr>(text: &str) -> T {
    text.parse().unwrap_or_else(|_| panic!("a built-in table has {text:?} out of place"))
}

/// A cell that may be empty.
fn optional<T: std::str::FromStr>(text: &str) -> Option<T> {
    (!text.is_empty()).then(|| cell(text))
}
