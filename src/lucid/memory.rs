//! What Lucid's AI goes by that the shared [`Battle`] has no field for.

use crate::gen9::battle::Battle;

/// A name for `player.field`: Wide Guard has been used in this battle.
pub const USED_WIDE_GUARD: &str = "Used Wide Guard";
/// A name for `player.field`: a gym's lasting Magma Storm.
pub const MAGMA_STORM: &str = "Magma Storm";

#[derive(Clone, Copy, Debug, Default)]
pub struct Memory {
    /// `AI_FLAG_POWERFUL_STATUS`. Who has it is not published, but for Whitney.
    pub favours_field_moves: Option<bool>,
    /// Whether the enemy's stages came from something other than its own moves.
    pub never_set_up: bool,
    /// The index in the enemy's party at which a second trainer's Pokémon begin.
    pub second_trainer: Option<usize>,
}

pub fn player_has(battle: &Battle, effect: &str) -> bool {
    battle.player.own_effects.contains(&effect)
}
