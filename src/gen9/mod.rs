//! What Pokémon Lucid and Pokémon Utopia share: Gen 9's data, battles and damage.
//!
//! [`scenario`] → [`battle`] → [`damage`] → a hack's AI, with [`scoring`] and [`readings`] →
//! [`describe`]

pub mod battle;
pub mod damage;
pub mod data;
pub mod describe;
pub(crate) mod gaps;
mod modifier;
pub mod readings;
pub mod scenario;
pub mod scoring;
