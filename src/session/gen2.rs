//! Follows a Gen 2 game, whose odds come from the model or from trials.

use super::account::Account;
use crate::game::Basis;
use crate::gen2::ai::{self, Action};
use crate::gen2::battle::Battle;
use crate::gen2::describe;
use crate::gen2::edition::Edition;
use crate::gen2::sample::Background;
use crate::gen2::setup::Setup;
use crate::gen2::turns::{self, Tracker, TurnEvent};
use crate::odds::Likelihood;
use crate::prediction::{Outcome, Prediction};
use crate::recording::{Entry, Scribe};
use crate::source::Wram;
use crate::view::{Status, Update, View};

#[derive(Debug)]
pub struct Following {
    pub tracker: Tracker,
    scribe: Scribe,
    /// The latest turn, if it had odds.
    pub setup: Option<Box<Setup>>,
    /// What measures the odds, on a ROM with its own AI.
    pub trials: Option<Background>,
}

/// RAM, and the emulator's number for its frame.
type Sight<'a> = (&'a Wram, Option<u64>);

impl Following {
    /// Also gives the entry that must come first in a recording.
    pub fn new(edition: Edition, trials: Option<Background>) -> (Self, Entry) {
        let (scribe, entry) = Scribe::new(edition);
        (Self { tracker: Tracker::new(edition), scribe, setup: None, trials }, entry)
    }

    /// With no sight, a state has been loaded.
    pub fn track(&mut self, account: &mut Account, sight: Option<Sight>) {
        let events = match sight {
            Some((wram, Some(_))) => self.tracker.observe(wram),
            Some((wram, None)) => self.tracker.glimpse(wram),
            None => self.tracker.jump(),
        };
        if events.last() == Some(&TurnEvent::BattleBegan) {
            account.updates.push(Update::FightBegan);
        }
        events.into_iter().for_each(|event| self.note(account, event, sight));
    }

    fn note(&mut self, account: &mut Account, event: TurnEvent, sight: Option<Sight>) {
        let clock = sight.and_then(|(wram, _)| self.tracker.edition().map.clock(wram));
        match event {
            TurnEvent::BattleBegan => account.begin_fight(),
            TurnEvent::Opened { battle, rolled, reloaded } => {
                let Some((wram, frame)) = sight else { return };
                let reloaded = self.open(account, &battle, (wram, frame), rolled, reloaded);
                let setup = Setup::of_ram(self.tracker.edition(), wram).ok();
                self.setup =
                    setup.filter(|_| account.view.status == Status::Choosing).map(Box::new);
                if let (Some(setup), Some(turn)) = (&self.setup, account.view.turns.back_mut()) {
                    // They bear on the risks, which only the panel shows.
                    turn.prediction.caveats.extend_from_slice(&setup.guesses);
                }
                account.journal.push(self.scribe.turn(frame, clock, wram, reloaded));
            }
            TurnEvent::Unreadable(cause) => {
                account.view.status = Status::NoOdds(cause.to_string());
                let Some((wram, frame)) = sight.filter(|_| cause.is_corruption()) else { return };
                account.journal.push(self.scribe.turn(frame, clock, wram, false));
            }
            TurnEvent::Committed => account.view.status = Status::Playing,
            TurnEvent::Settled(settled) => {
                if let Some(outcome) = self.outcome(&settled) {
                    account.settle(outcome);
                }
                let entry = self.scribe.outcome(settled.action, settled.when_due.as_deref());
                account.journal.push(entry);
            }
            TurnEvent::Gap => account.note_gap(),
            TurnEvent::BattleEnded(ending) => account.end_fight(ending),
            TurnEvent::Jumped => account.journal.push(Entry::Jumped),
            TurnEvent::Skipped => account.journal.lose_sight(),
        }
    }

    /// Says whether the turn repeats a roll that was saved in a state.
    fn open(
        &mut self,
        account: &mut Account,
        battle: &Battle,
        (wram, frame): Sight,
        rolled: Option<Action>,
        reloaded: bool,
    ) -> bool {
        match self.predict(battle, wram) {
            Ok(prediction) => {
                let reloaded = reloaded && prediction.rests_on_an_earlier_roll();
                let name =
                    |action| describe::name_action(self.tracker.edition().tables, battle, action);
                account.open_turn(prediction, frame, rolled.map(name), reloaded);
                reloaded
            }
            Err(cause) => {
                account.view.status = Status::NoOdds(cause.to_string());
                false
            }
        }
    }

    fn outcome(&self, settled: &turns::Outcome) -> Option<Outcome> {
        let (tables, battle) = (self.tracker.edition().tables, &self.setup.as_ref()?.battle);
        let action = describe::name_action(tables, battle, settled.action);
        Some(Outcome { action, likelihood: self.likelihood(settled)? })
    }

    fn predict(&mut self, battle: &Battle, wram: &Wram) -> anyhow::Result<Prediction> {
        let edition = self.tracker.edition();
        let Some(trials) = &mut self.trials else { return Ok(describe::predict(edition, battle)?) };
        trials.clear();
        if ai::forced_action(edition.tables, battle)?.is_none() {
            trials.begin(wram)?;
        }
        Ok(describe::with_picks(edition, battle, trials.picks())?)
    }

    /// Shows the trials that have come in, if any have.
    pub fn refine(&mut self, view: &mut View) -> Option<Update> {
        match self.refined().transpose()? {
            Ok(prediction) => {
                view.turns.back_mut()?.prediction = prediction.clone();
                Some(Update::Refined(prediction.into()))
            }
            Err(cause) => {
                view.status = Status::NoOdds(cause.to_string());
                Some(Update::Status(view.status.clone()))
            }
        }
    }

    fn refined(&mut self) -> anyhow::Result<Option<Prediction>> {
        let (Some(trials), Some(Setup { battle, .. })) = (&mut self.trials, self.setup.as_deref())
        else {
            return Ok(None);
        };
        let edition = self.tracker.edition();
        let again = trials.refine()?.then(|| describe::with_picks(edition, battle, trials.picks()));
        Ok(again.transpose()?)
    }

    /// How likely an outcome was, if that is known.
    fn likelihood(&self, settled: &turns::Outcome) -> Option<Likelihood> {
        let Some(trials) = &self.trials else { return Some(settled.odds) };
        let (edition, picks) = (self.tracker.edition(), trials.picks());
        let picks = match settled.action {
            Action::Move(slot) => picks.counting(slot),
            Action::Locked | Action::Struggle => picks,
            _ if edition.basis == Basis::MovesMeasured => return None,
            _ => picks,
        };
        let due = settled.when_due.as_deref().and_then(|wram| edition.map.battle(wram).ok());
        let odds = picks.odds(edition, &self.setup.as_ref()?.battle, due.as_ref()).ok()?;
        Some(Likelihood::textbook(odds.of(settled.action)))
    }
}
