//! How far a turn has got, and what the game remembers only until it is over.

use std::cmp::Reverse;

use bitflags::bitflags;

use super::Ending;
use crate::gen2::battle::Who;
use crate::gen2::data::Move;
use crate::slots::{MoveSlot, PartySlot};

/// Between turns, all of this has its default value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Progress {
    /// What comes next, once any `pause` is over.
    pub stage: Stage,
    pub pause: Option<Pause>,
    /// Whether the enemy's half of the turn comes first.
    pub enemy_first: bool,
    /// `wEnemyGoesFirst`, which a switch or an item also sets.
    pub enemy_led: bool,
    /// `wCurDamage`, kept only for a Pokémon that could counter it.
    pub damage: u16,
    pub marks: [Marks; 2],
    /// The slot that the player chose, while a disobedient Pokémon uses another.
    pub ignored_slot: Option<MoveSlot>,
    /// For each of the player's Pokémon, a bit for each move of its learnset yet to be offered.
    pub lessons: [u32; 6],
}

impl Progress {
    /// Orders the points of a turn so that play never goes back to an earlier one.
    pub fn rank(&self) -> (Stage, Reverse<u8>) {
        let hits_left = if let Some(Pause::Volley(volley)) = self.pause { volley.left } else { 0 };
        (self.stage, Reverse(hits_left))
    }

    /// Drops what matters only until both sides have moved.
    pub fn forget_the_moves(&mut self) {
        let marks = self.marks.map(|marks| marks & Marks::JUST_FROZEN);
        *self = Self { stage: self.stage, marks, ..Self::default() };
    }
}

/// The parts of pokecrystal's `BattleTurn`, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    #[default]
    Menu,
    PlayerSwitch(PartySlot),
    Order,
    EnemySwitch(PartySlot),
    FirstMove,
    AfterFirstMove,
    SecondMove,
    AfterSecondMove,
    /// So many of the steps between turns are done.
    Upkeep(u8),
}

/// What must be seen to before the next stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pause {
    Volley(Volley),
    BatonPass,
    Lesson { member: PartySlot, id: Move },
    Replacement { may_run: bool },
    Shift,
    Over(Ending),
}

/// A move that hits several times, part of the way through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Volley {
    pub user: Who,
    /// Hits so far, for the moves that count them.
    pub done: u8,
    /// Hits after the next.
    pub left: u8,
    /// Whether a Substitute was up at the start, which stops any added effect.
    pub shielded: bool,
}

bitflags! {
    /// What is true of a side for the rest of the turn.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Marks: u8 {
        const PROTECTED = 1 << 0;
        const ENDURING = 1 << 1;
        const FLINCHED = 1 << 2;
        const JUST_FROZEN = 1 << 3;
        const SWITCHING = 1 << 4;
        /// It has used its turn on the player's item, switch or try at escape, or on an early Pursuit.
        const SPENT = 1 << 5;
        /// The trainer has switched or used an item.
        const DIVERTED = 1 << 6;
    }
}
