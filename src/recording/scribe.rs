//! Turns RAM into entries.

use super::{Changes, Due, Entry};
use crate::gen2::ai::{self, Action};
use crate::gen2::edition::Edition;
use crate::source::Wram;

/// Makes the entries of one ROM. They hold only what has changed, so every one must be kept.
#[derive(Debug)]
pub struct Scribe {
    edition: Edition,
    last_turn: Box<Wram>,
}

impl Scribe {
    /// A scribe, and the entry that must come before its others.
    pub fn new(edition: Edition) -> (Self, Entry) {
        let Edition { game, basis, tables, .. } = edition;
        let tables = (!tables.is_retail()).then(|| Box::new(tables.csv().map(str::to_owned)));
        let scribe = Self { edition, last_turn: Box::new(Wram([0; Wram::SIZE])) };
        (scribe, Entry::Following { game, basis, tables })
    }

    /// A turn. `clock` is for a run whose moments can be replayed. One that can't be read is kept too, as a later reader may do better.
    pub fn turn(
        &mut self,
        frame: Option<u64>,
        clock: Option<i64>,
        wram: &Wram,
        reloaded: bool,
    ) -> Entry {
        let Edition { map, tables, basis, .. } = self.edition;
        let battle = map.battle(wram).ok().filter(|_| !basis.is_measured());
        let odds = battle.and_then(|battle| ai::odds(tables, &battle).ok());
        let shown =
            odds.unwrap_or_default().iter().map(|(action, odds)| (action.into(), odds)).collect();
        let before = std::mem::replace(&mut self.last_turn, map.battle_fields(wram));
        let ram = Changes::between(&before, &self.last_turn);
        Entry::Turn { frame, clock, ram, shown, reloaded }
    }

    /// The last turn's outcome.
    pub fn outcome(&self, action: Action, when_due: Option<&Wram>) -> Entry {
        let changes =
            |wram| Changes::between(&self.last_turn, &self.edition.map.battle_fields(wram));
        Entry::Outcome {
            action: action.into(),
            due: when_due.map(changes).map_or(Due::Never, Due::After),
        }
    }
}
