//! All of a battle that bears on a trainer's items.

use super::data::{Item, Species};
use crate::scenario::Ailment;

/// The most items that a trainer carries.
pub const SLOTS: usize = 4;

#[derive(Debug)]
pub struct Battle {
    pub opponent: String,
    /// The enemy's Pokémon on the field, by position. A fainted one that has no replacement keeps
    /// its place.
    pub enemies: Vec<Position>,
    pub players: Vec<Pokemon>,
    /// Whether an AI trainer fights beside the player.
    pub has_partner: bool,
    pub weather: Option<&'static str>,
}

/// A place on the enemy's side. Each has a list of items of its own.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub pokemon: Pokemon,
    /// The list as it began. Using an item leaves a gap, and doesn't shorten it.
    pub slots: [Option<Slot>; SLOTS],
    /// Its trainer's unfainted Pokémon, itself included.
    pub pokemon_left: u8,
    pub party_size: u8,
    /// Whether a shorter party was typed in place of a named trainer's.
    pub party_is_cut: bool,
    pub has_bench: bool,
    pub mist: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub item: &'static Item,
    pub is_spent: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Pokemon {
    pub species: &'static Species,
    pub level: u8,
    pub hp: u16,
    pub max_hp: u16,
    /// Whether `max_hp` rests on an IV that nobody gave.
    pub max_hp_is_assumed: bool,
    pub condition: Condition,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Condition {
    pub status: Option<Ailment>,
    pub confused: bool,
    pub embargo: bool,
    /// Whether this is its first decision since it came in.
    pub first_turn: bool,
}
