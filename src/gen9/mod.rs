//! What Pokémon Lucid and Pokémon Utopia share: Gen 9's data, battles and damage.
//!
//! [`scenario`] → [`battle`] → [`damage`] → a hack's AI, with `scoring` and `readings` →
//! [`describe`], with `naming` and `gaps`

pub mod battle;
pub mod damage;
pub mod data;
pub mod describe;
pub(crate) mod gaps;
mod modifier;
pub(crate) mod naming;
pub(crate) mod readings;
pub mod scenario;
pub(crate) mod scoring;
