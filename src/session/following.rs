//! The ROM that a session follows, and where its odds come from: the model, or trials.

use crate::game::Basis;
use crate::gen2::ai::{self, Action};
use crate::gen2::battle::Battle;
use crate::gen2::describe;
use crate::gen2::sample::Background;
use crate::gen2::turns::{self, Tracker};
use crate::prediction::{Likelihood, Prediction};
use crate::recording::Scribe;
use crate::source::Wram;

#[derive(Debug)]
pub struct Following {
    pub tracker: Tracker,
    pub scribe: Scribe,
    /// The battle of the latest turn, for naming its outcome.
    pub battle: Option<Box<Battle>>,
    /// What measures the odds, on a ROM with its own AI.
    pub trials: Option<Background>,
}

impl Following {
    pub fn predict(&mut self, battle: &Battle, wram: &Wram) -> anyhow::Result<Prediction> {
        let edition = self.tracker.edition();
        let Some(trials) = &mut self.trials else { return Ok(describe::predict(edition, battle)?) };
        trials.clear();
        if ai::forced_action(edition.tables, battle)?.is_none() {
            trials.begin(wram)?;
        }
        Ok(describe::with_picks(edition, battle, trials.picks())?)
    }

    /// The open turn's prediction again, if more trials have come in.
    pub fn refine(&mut self) -> anyhow::Result<Option<Prediction>> {
        let (Some(trials), Some(battle)) = (&mut self.trials, &self.battle) else {
            return Ok(None);
        };
        let edition = self.tracker.edition();
        let again = trials.refine()?.then(|| describe::with_picks(edition, battle, trials.picks()));
        Ok(again.transpose()?)
    }

    /// How likely an outcome was, if that is known.
    pub fn likelihood(&self, settled: &turns::Outcome) -> Option<Likelihood> {
        let Some(trials) = &self.trials else { return Some(settled.odds) };
        let (edition, picks) = (self.tracker.edition(), trials.picks());
        let picks = match settled.action {
            Action::Move(slot) => picks.counting(slot),
            Action::Locked | Action::Struggle => picks,
            _ if edition.basis == Basis::MovesMeasured => return None,
            _ => picks,
        };
        let due = settled.when_due.as_deref().and_then(|wram| edition.map.battle(wram).ok());
        let odds = picks.odds(edition, self.battle.as_ref()?, due.as_ref()).ok()?;
        Some(Likelihood::textbook(odds.of(settled.action)))
    }
}
