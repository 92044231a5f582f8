//! Who comes in after a KO: a pure function of the tables and a battle.
//!
//! [`weigh`] is the game's routine, and takes the battle as it stands when that runs. [`after_ko`]
//! gets there from a battle in which the Pokémon is still standing.

mod estimate;
mod experience;
mod knockout;
mod switch_in;

pub use knockout::{Blow, after_blow, after_fainting, after_ko, blows};
pub use switch_in::{Ground, Hit, Weighed, Weighing, weigh};

use super::battle::{Battle, Position};
use super::data::{Move, Tables};
use crate::odds::Odds;
use crate::slots::PartySlot;

/// The moment at which the AI is asked for a replacement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vacancy {
    /// The battle, with the fainted Pokémon still in its place.
    pub battle: Battle,
    /// That place.
    pub position: Position,
    /// `gCurrentMove`: the last move that anyone used, unless the game has forgotten it.
    pub last_move: Option<Move>,
}

impl Vacancy {
    /// The player's positions that the bench may be weighed against. Each is as likely.
    ///
    /// Game bug: an AI partner picks from the same two, so it weighs its bench against its own
    /// side.
    pub fn targets(&self) -> impl Iterator<Item = Position> + Clone {
        Position::PLAYERS.into_iter().filter(|&position| self.battle.present(position).is_some())
    }

    /// The odds of each slot. There are none if the bench is empty.
    pub fn odds(&self, tables: &Tables) -> Odds<PartySlot> {
        let picks = self.targets().filter_map(|target| weigh(tables, self, target)?.pick);
        Odds::evenly(picks.map(|(slot, _)| slot))
    }

    /// How things may stand when its turn comes. If both enemies are down the left goes first, and
    /// its newcomer clears the last move.
    pub fn in_its_turn(mut self, tables: &Tables) -> Vec<(Self, f64)> {
        let left = Position::EnemyLeft;
        if self.position != Position::EnemyRight || !self.battle.is_down(left) {
            return vec![(self, 1.0)];
        }
        let picks = Self { position: left, ..self }.odds(tables);
        if picks.iter().len() == 0 {
            self.battle[left].iter_mut().for_each(|fainted| fainted.absent = true);
            return vec![(self, 1.0)];
        }
        let after = |(slot, odds)| {
            self.battle[left].iter_mut().for_each(|newcomer| newcomer.slot = slot);
            (Self { last_move: None, ..self }, odds)
        };
        picks.iter().map(after).collect()
    }
}
