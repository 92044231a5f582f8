//! A battle at the moment when both sides choose.

mod entry;
mod field;
mod fighter;
mod options;
mod pokemon;
mod set;
mod speed;
mod wards;

pub use field::{Field, Side, Terrain, Weather};
pub use fighter::Fighter;
pub use pokemon::{Conditions, GivenDamage, History, Pokemon};
pub use set::Set;

use super::data::{Ability, Move};

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Team {
    Player,
    Enemy,
}

impl Team {
    /// The other side.
    pub fn other(self) -> Self {
        if self == Self::Player { Self::Enemy } else { Self::Player }
    }
}

/// Everything that either AI can see.
#[derive(Clone, Debug)]
pub struct Battle {
    /// Who the player is fighting.
    pub opponent: String,
    /// Whether it is a double battle, even if a side has one Pokémon left.
    pub doubles: bool,
    /// Which turn it is, from 1, if that is known.
    pub turn: Option<u16>,
    /// What affects both sides.
    pub field: Field,
    /// The player's side.
    pub player: Side,
    /// The AI's side.
    pub enemy: Side,
    /// See [`Hack::ACCOUNTED_FOR`](super::scenario::Hack::ACCOUNTED_FOR).
    pub accounted_for: &'static [Ability],
    /// Likewise for moves.
    pub moves_accounted_for: &'static [Move],
    /// What was left out and had to be assumed.
    pub assumptions: Vec<String>,
}

impl Battle {
    /// One side.
    pub fn side(&self, team: Team) -> &Side {
        if team == Team::Player { &self.player } else { &self.enemy }
    }

    /// One side, to change.
    pub fn side_mut(&mut self, team: Team) -> &mut Side {
        if team == Team::Player { &mut self.player } else { &mut self.enemy }
    }

    /// A side's Pokémon on the field by position, even those that have just fainted.
    pub fn positions(&self, team: Team) -> impl Iterator<Item = Fighter<'_>> + Clone {
        (0..self.side(team).active.len()).map(move |position| Fighter::new(self, team, position))
    }

    /// A side's Pokémon that could come in, each imagined in its first position.
    pub fn benched(&self, team: Team) -> impl Iterator<Item = Fighter<'_>> {
        self.side(team).bench().map(move |slot| Fighter::new(self, team, 0).replaced_by(slot))
    }

    /// A side's Pokémon on the field that have not fainted.
    pub fn fighters(&self, team: Team) -> impl Iterator<Item = Fighter<'_>> + Clone {
        self.positions(team).filter(|fighter| fighter.hp > 0)
    }
}
