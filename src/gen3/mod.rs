//! Ruby, Sapphire, Emerald, FireRed and LeafGreen: who comes in after a KO.
//!
//! [`ram`] or a [`scenario`] gives a [`battle`], [`ai`] turns it and the game's [`data`] into a
//! pick, and [`describe`] puts that into words. [`turns`] follows a running game.
//!
//! An [`edition`] is one ROM's tables and RAM map. A [`release`] says where the retail ROM has
//! them, and a [`fingerprint`] whether a modified one has the same AI.
//!
//! Rules name the routine that they model in pret's pokeemerald.

pub mod ai;
pub mod battle;
mod bytes;
pub mod data;
pub mod describe;
pub mod edition;
pub mod fingerprint;
mod predict;
pub mod ram;
pub mod release;
pub mod scenario;
pub mod turns;

pub use predict::{predict, predict_on, predict_ram, read, trainers};
