//! Follows a Gen 3 game. Its only outcomes are replacements.

use super::Session;
use crate::gen3::ai::Vacancy;
use crate::gen3::battle::{Battle, Position};
use crate::gen3::edition::Edition;
use crate::gen3::turns::{Tracker, TurnEvent};
use crate::gen3::{self, describe};
use crate::prediction::{Likelihood, Outcome};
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
    pub fn track(&mut self, session: &mut Session, sight: Option<Sight>) {
        let events = match sight {
            Some((ram, _)) => self.tracker.observe(ram),
            None => self.tracker.jump(),
        };
        if events.last() == Some(&TurnEvent::BattleBegan) {
            session.updates.push(Update::FightBegan);
        }
        for event in events {
            match (event, sight) {
                (TurnEvent::BattleBegan, _) => session.begin_fight(),
                (TurnEvent::Opened, Some(sight)) => self.open(session, sight),
                (TurnEvent::Replaced { position, slot, ram }, Some((_, frame))) => {
                    self.settle(session, (&ram, frame), position, slot);
                }
                (TurnEvent::Opened | TurnEvent::Replaced { .. }, None) => {}
                (TurnEvent::Committed, _) => session.view.status = Status::Playing,
                (TurnEvent::Gap, _) => session.note_gap(),
                (TurnEvent::BattleEnded(ending), _) => {
                    self.open = None;
                    session.end_fight(ending);
                }
                (TurnEvent::Jumped, _) => session.journal.push(Entry::Jumped),
            }
        }
    }

    fn open(&mut self, session: &mut Session, (ram, frame): Sight) {
        self.open = None;
        match gen3::read(self.edition, ram) {
            Ok((battle, last_move)) => {
                session.open_turn(
                    describe::predict(self.edition, &battle, last_move),
                    frame,
                    None,
                    false,
                );
                session.journal.push(self.scribe.turn(frame, ram));
                self.open = Some(battle.into());
            }
            Err(cause) => session.view.status = Status::NoOdds(cause.to_string()),
        }
    }

    fn settle(
        &mut self,
        session: &mut Session,
        sight @ (ram, _): Sight,
        position: Position,
        slot: PartySlot,
    ) {
        let Ok((battle, last_move)) = gen3::read(self.edition, ram) else {
            return session.note_gap();
        };
        // A Pokémon can come in and faint between two menus. Its KO is then a turn of its own.
        let occupant = |battle: &Battle| battle[position].map(|battler| battler.slot);
        if self.open.as_deref().and_then(occupant) != occupant(&battle) {
            let status = session.view.status.clone();
            self.open(session, sight);
            session.view.status = status;
        }
        self.open = None;
        let tables = self.edition.tables;
        let odds = Vacancy { battle, position, last_move }.odds(tables).of(slot);
        let action = describe::name_pick(tables, &battle, position, slot);
        session.settle(Outcome { action, likelihood: Likelihood::textbook(odds) });
        session.journal.push(self.scribe.replacement(position, slot, ram));
    }
}
