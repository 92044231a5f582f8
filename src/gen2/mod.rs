//! Gold, Silver and Crystal.
//!
//! [`ram`] reads a [`battle`], [`ai`] turns it and the game's [`data`] into odds, and
//! [`describe`] puts those into words. [`turns`] follows a running game from menu to menu.
//!
//! An [`edition`] is one ROM's tables and RAM map, and [`identify`] decides which applies.
//!
//! Rules name the routine that they model in pret's pokecrystal disassembly.

pub mod advice;
pub mod ai;
pub mod battle;
pub mod damage;
pub mod data;
pub mod describe;
pub mod edition;
pub mod fight;
pub mod fingerprint;
pub mod identify;
pub mod ram;
pub mod roster;
pub mod sample;
pub mod scenario;
pub mod setup;
pub mod sweep;
pub mod symbols;
pub mod thresholds;
pub mod turns;
