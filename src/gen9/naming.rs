//! Names what a hack's AI does. Indices count from 0, and what is shown counts from 1.

use super::battle::Fighter;
use crate::prediction::{Action, ActionKind, Place, Reason, Target, Words};

/// Something that one of the enemy's Pokémon can do. Slots are indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Move { slot: usize, target: Option<Target> },
    Switch(usize),
    Struggle,
    Locked,
}

impl Deed {
    pub fn action(self, user: Fighter) -> Action {
        let (kind, name): (_, &str) = match self {
            Self::Move { slot, .. } => {
                (ActionKind::Move { slot: number(slot) }, &user.moves[slot].name)
            }
            Self::Switch(slot) => {
                (ActionKind::Switch { slot: number(slot) }, &user.side().party[slot].species.name)
            }
            Self::Struggle => (ActionKind::Struggle, "Struggle"),
            Self::Locked => {
                let last = user.history.last_move.as_ref();
                (ActionKind::Locked, last.map_or("Its move", |last| &last.name))
            }
        };
        Action { kind, name: name.into() }
    }

    pub fn place(self, user: Fighter) -> Option<Place> {
        let target = if let Self::Move { target, .. } = self { target } else { None };
        position(user).map(|position| Place { position, target })
    }
}

/// The slot or the position at an index.
pub fn number(index: usize) -> u8 {
    index as u8 + 1
}

/// Where a Pokémon stands, in doubles.
pub fn position(fighter: Fighter) -> Option<u8> {
    fighter.battle().doubles.then_some(number(fighter.position()))
}

/// A foe, as what a move is aimed at.
pub fn target(foe: Fighter) -> Target {
    Target::Player(number(foe.position()))
}

/// A reason that holds for certain.
pub fn reason(change: Option<i16>, why: impl Into<Words>) -> Reason {
    Reason { layer: None, change, odds: 1.0, why: why.into() }
}
