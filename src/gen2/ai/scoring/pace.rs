//! How long the game's scoring takes, in machine cycles, not counting interrupts.
//!
//! Only the gaps between rolls within a frame matter, and to within a few hundred cycles.

use crate::gen2::data::{Effect, Effectiveness, Move};

/// `AIChooseMove.CheckLayer`, for each layer, whether or not the class has it.
pub const LAYER: u32 = 380;
/// From one roll of a rule to its next.
pub const ROLL: u32 = 70;
/// `AIDamageCalc`.
pub const DAMAGE: u32 = 15_500;
/// `CheckPlayerMoveTypeMatchups`.
pub const OUTLOOK: u32 = 14_000;
/// Searching `StallMoves` for one move.
pub const STALL_SEARCH: u32 = 540;
/// Searching `ResidualMoves` for one move.
pub const RESIDUAL_SEARCH: u32 = 240;
/// Searching all of `AI_Smart_EffectHandlers`.
pub const HANDLER_SEARCH: u32 = 1240;

/// `AIGetEnemyMove`, which multiplies by adding.
pub fn look_up(id: Move) -> u32 {
    225 + 6 * id as u32
}

/// Searching `AI_Smart_EffectHandlers` for an effect that it has. It is in nearly their order.
pub fn find_handler(effect: Effect) -> u32 {
    130 + 7 * effect as u32
}

/// `BattleCheckTypeMatchup`, which takes as long again for a row of the chart that applies.
pub fn matchup(result: Effectiveness) -> u32 {
    if result == Effectiveness::Neutral { 2750 } else { 5650 }
}
