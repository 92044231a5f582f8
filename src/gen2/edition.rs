//! One ROM's tables and RAM map.

use super::battle::Battle;
use super::data::Tables;
use super::ram::{RamMap, ReadError};
use crate::game::{Basis, Gen2Game};
use crate::source::Wram;

/// All that is needed to read and predict one ROM's battles.
#[derive(Clone, Copy, Debug)]
pub struct Edition {
    /// The game that it is, or is made from.
    pub game: Gen2Game,
    /// How sure that is.
    pub basis: Basis,
    /// Its tables.
    pub tables: &'static Tables,
    /// Its RAM map.
    pub map: &'static RamMap,
}

impl Edition {
    /// Gold stands for Silver too: they can't be told apart by RAM, and predict alike.
    pub const DISTINCT: [Gen2Game; 2] = [Gen2Game::Crystal, Gen2Game::Gold];

    /// A retail game.
    pub fn retail(game: Gen2Game, basis: Basis) -> Self {
        Self { game, basis, tables: Tables::of(game.into()), map: RamMap::of(game.into()) }
    }

    /// The retail game that is waiting for the player in this RAM, if either is.
    pub fn guess(wram: &Wram) -> Option<Self> {
        let waiting = |game: &Gen2Game| RamMap::of((*game).into()).awaits_player(wram);
        Self::DISTINCT.into_iter().find(waiting).map(|game| Self::retail(game, Basis::Assumed))
    }

    /// The retail game whose layout gives this RAM a party, if just one does.
    pub fn guess_by_party(wram: &Wram) -> Option<Self> {
        let has_party = |game: &Gen2Game| RamMap::of((*game).into()).team(wram).is_ok();
        let mut fitting = Self::DISTINCT.into_iter().filter(has_party);
        let only = fitting.next().filter(|_| fitting.next().is_none());
        only.map(|game| Self::retail(game, Basis::Assumed)).or_else(|| Self::guess(wram))
    }

    /// Reads the open turn from RAM, by the `known` edition or else by a [guess](Self::guess).
    pub fn read(known: Option<Self>, wram: &Wram) -> Result<(Self, Battle), ReadError> {
        let Some(edition) = known.or_else(|| Self::guess(wram)) else {
            let mid_turn = |game: Gen2Game| RamMap::of(game.into()).battle(wram).is_ok();
            let any = Self::DISTINCT.into_iter().any(mid_turn);
            return Err(if any { ReadError::MidTurn } else { ReadError::NoBattle });
        };
        edition.map.open_turn(wram).map(|battle| (edition, battle)).map_err(|error| {
            match Self::guess(wram).filter(|other| other.tables.version != edition.tables.version) {
                Some(other) => ReadError::OtherGame { given: edition.game, found: other.game },
                None => error,
            }
        })
    }
}
