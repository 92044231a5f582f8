//! What the AI can do, and how it accounts for it.

use crate::gen2::data::Item;
use crate::slots::{MoveSlot, PartySlot};

/// What the enemy does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Picks one of its moves.
    Move(MoveSlot),
    /// Switches to a party member.
    Switch(PartySlot),
    /// Uses one of the trainer's items.
    Item(Item),
    /// Runs away.
    Flee,
    /// Has no usable move.
    Struggle,
    /// Carries on with Rollout, Thrash, Fly or their like, or recharges.
    Locked,
}

/// Why the game's own AI would have no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unpredictable {
    /// `AIChooseMove` would loop for ever.
    #[error("the enemy has no moves, which hangs the game's AI")]
    NoMoves,
    /// `AIChooseMove` would search past the move list and overwrite other memory.
    #[error("the enemy's disabled move is not one of its moves, which corrupts the game's memory")]
    UnknownDisabledMove,
    /// `ParseEnemyAction` would redraw for ever.
    #[error("the enemy's disabled move and slot disagree, which hangs the game's AI")]
    NoDrawableMove,
    /// Encore would repeat a move that has no slot.
    #[error("the enemy is under Encore, but its last move is not one of its moves")]
    UnknownEncoredMove,
    /// `BattleCommand_ConstantDamage` would redraw for ever.
    #[error("Psywave has no possible damage at the enemy's level, which hangs the game's AI")]
    PsywaveHangs,
    /// The model is not of this ROM.
    #[error("this ROM has its own AI, whose odds can only be measured from its RAM")]
    OwnAi,
}

/// One thing that bears on an action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason {
    /// The action.
    pub action: Action,
    /// The scoring layer, if it is one of those.
    pub layer: Option<&'static str>,
    /// What it adds to the move's score. The lowest score wins.
    pub change: Option<i8>,
    /// How often it applies.
    pub odds: f64,
    /// The cause, in words addressed to the player.
    pub why: &'static str,
}

impl Reason {
    /// A reason that has nothing to do with scores.
    pub(super) fn plain(action: Action, odds: f64, why: &'static str) -> Self {
        Self { action, layer: None, change: None, odds, why }
    }

    /// That a move is picked, and something else is done `instead`.
    pub(super) fn cancellation(action: Action, odds: f64, instead: Action) -> Self {
        let [switch, item, flight] = CANCELLATIONS;
        let why = match instead {
            Action::Switch(_) => switch,
            Action::Item(_) => item,
            _ => flight,
        };
        Self::plain(action, odds, why)
    }

    /// Whether two are one rule, with one effect on one action.
    pub fn is_same_but_for_odds(&self, other: &Self) -> bool {
        Self { odds: other.odds, ..*self } == *other
    }

    /// Whether it only follows from another action's reason.
    pub fn is_cancellation(&self) -> bool {
        CANCELLATIONS.contains(&self.why)
    }
}

const CANCELLATIONS: [&str; 3] = [
    "it picks this, but switches instead",
    "it picks this, but uses an item instead",
    "it picks this, but flees instead",
];

/// The least and the most that a move can end up scoring.
pub type ScoreRange = [u8; 2];

/// How a turn's odds came about.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    /// Every rule that can apply, in the game's order.
    pub reasons: Vec<Reason>,
    /// Each slot's final score, if the moves were scored.
    pub scores: Option<[ScoreRange; 4]>,
}

impl Explanation {
    /// Adds a reason, or adds to its odds if it is already known.
    pub(super) fn note(&mut self, reason: Reason) {
        match self.reasons.iter_mut().find(|known| known.is_same_but_for_odds(&reason)) {
            Some(known) => known.odds += reason.odds,
            None => self.reasons.push(reason),
        }
    }
}
