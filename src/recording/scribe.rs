//! Turns RAM into entries.

use super::{Changes, Due, Entry};
use crate::gen2::ai::{self, Action};
use crate::gen2::edition::Edition;
use crate::gen3::{self, battle::Position};
use crate::slots::PartySlot;
use crate::source::{AdvanceRam, Wram};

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
        let scribe = Self { edition, last_turn: Wram::blank() };
        (scribe, Entry::Following { game: game.into(), basis, tables })
    }

    /// A turn. `clock` is for a run whose moments can be replayed.
    /// A battle that can't be read is kept too, as a later reader may do better.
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
        let ram = Changes::between(&before.0, &self.last_turn.0);
        Entry::Turn { frame, clock, ram, shown, reloaded }
    }

    /// The last turn's outcome.
    pub fn outcome(&self, action: Action, when_due: Option<&Wram>) -> Entry {
        let changes =
            |wram| Changes::between(&self.last_turn.0, &self.edition.map.battle_fields(wram).0);
        Entry::Outcome {
            action: action.into(),
            due: when_due.map(changes).map_or(Due::Never, Due::After),
        }
    }
}

/// The same as a [`Scribe`], for a Gen 3 ROM.
#[derive(Debug)]
pub struct AdvanceScribe {
    map: &'static gen3::ram::RamMap,
    last_turn: Box<AdvanceRam>,
}

impl AdvanceScribe {
    /// A scribe, and the entry that must come before its others.
    pub fn new(edition: gen3::edition::Edition) -> (Self, Entry) {
        let gen3::edition::Edition { game, basis, tables } = edition;
        let tables = (!tables.is_retail()).then(|| Box::new(tables.csv().map(str::to_owned)));
        let scribe = Self { map: edition.map(), last_turn: AdvanceRam::blank() };
        (scribe, Entry::Following { game, basis, tables })
    }

    /// A turn.
    pub fn turn(&mut self, frame: Option<u64>, ram: &AdvanceRam) -> Entry {
        let before = std::mem::replace(&mut self.last_turn, self.map.battle_fields(ram));
        let ram = Changes::between(&before.0, &self.last_turn.0);
        Entry::Turn { frame, clock: None, ram, shown: Vec::new(), reloaded: false }
    }

    /// The last turn's outcome, with RAM as the AI saw it.
    pub fn replacement(&self, position: Position, slot: PartySlot, ram: &AdvanceRam) -> Entry {
        let ram = Changes::between(&self.last_turn.0, &self.map.battle_fields(ram).0);
        Entry::Replaced { position: position as u8, slot: slot.number() - 1, ram }
    }
}
