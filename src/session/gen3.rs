//! Follows a Gen 3 game. Its only outcomes are replacements.

use super::account::Account;
use crate::gen3::ai::Vacancy;
use crate::gen3::battle::{Battle, Position};
use crate::gen3::edition::Edition;
use crate::gen3::turns::{Tracker, TurnEvent};
use crate::gen3::{self, describe};
use crate::odds::Likelihood;
use crate::prediction::Outcome;
use crate::recording::{AdvanceScribe, Entry};
use crate::slots::PartySlot;
use crate::source::AdvanceRam;
use crate::view::{Status, Update};

#[derive(Debug)]
pub struct Following {
    pub edition: Edition,
    tracker: Tracker,
    scribe: AdvanceScribe,
    /// The battle of the latest turn, until that has had its outcome.
    open: Option<Box<Battle>>,
}

/// RAM, and the emulator's number for its frame.
type Sight<'a> = (&'a AdvanceRam, Option<u64>);

impl Following {
    /// Also gives the entry that must come first in a recording.
    pub fn new(edition: Edition) -> (Self, Entry) {
        let (scribe, entry) = AdvanceScribe::new(edition);
        (Self { edition, tracker: Tracker::new(edition.map()), scribe, open: None }, entry)
    }

    /// With no sight, a state has been loaded.
    pub fn track(&mut self, account: &mut Account, sight: Option<Sight>) {
        let events = match sight {
            Some((ram, _)) => self.tracker.observe(ram),
            None => self.tracker.jump(),
        };
        if events.last() == Some(&TurnEvent::BattleBegan) {
            account.updates.push(Update::FightBegan);
        }
        for event in events {
            match (event, sight) {
                (TurnEvent::BattleBegan, _) => account.begin_fight(),
                (TurnEvent::Opened, Some(sight)) => self.open(account, sight),
                (TurnEvent::Replaced { position, slot, ram }, Some((_, frame))) => {
                    self.settle(account, (&ram, frame), position, slot);
                }
                (TurnEvent::Opened | TurnEvent::Replaced { .. }, None) => {}
                (TurnEvent::Committed, _) => account.view.status = Status::Playing,
                (TurnEvent::Gap, _) => account.note_gap(),
                (TurnEvent::BattleEnded(ending), _) => {
                    self.open = None;
                    account.end_fight(ending);
                }
                (TurnEvent::Jumped, _) => account.journal.push(Entry::Jumped),
            }
        }
    }

    fn open(&mut self, account: &mut Account, (ram, frame): Sight) {
        self.open = None;
        match gen3::read(self.edition, ram) {
            Ok((battle, last_move)) => {
                let prediction = describe::predict(self.edition, &battle, last_move);
                account.open_turn(prediction, frame, None, false);
                account.journal.push(self.scribe.turn(frame, ram));
                self.open = Some(battle.into());
            }
            Err(cause) => account.view.status = Status::NoOdds(cause.to_string()),
        }
    }

    fn settle(
        &mut self,
        account: &mut Account,
        sight @ (ram, _): Sight,
        position: Position,
        slot: PartySlot,
    ) {
        let Ok((battle, last_move)) = gen3::read(self.edition, ram) else {
            return account.note_gap();
        };
        // A Pokémon can come in and faint between two menus. Its KO is then a turn of its own.
        let occupant = |battle: &Battle| battle[position].map(|battler| battler.slot);
        if self.open.as_deref().and_then(occupant) != occupant(&battle) {
            let status = account.view.status.clone();
            self.open(account, sight);
            account.view.status = status;
        }
        self.open = None;
        let tables = self.edition.tables;
        let odds = Vacancy { battle, position, last_move }.odds(tables).of(slot);
        let action = describe::name_pick(tables, &battle, position, slot);
        account.settle(Outcome { action, likelihood: Likelihood::textbook(odds) });
        account.journal.push(self.scribe.replacement(position, slot, ram));
    }
}
