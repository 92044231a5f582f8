//! What the trials counted, and the odds that follow from it.

use serde::{Deserialize, Serialize};

use crate::game::Basis;
use crate::gen2::ai::{self, Action, Unpredictable};
use crate::gen2::battle::Battle;
use crate::gen2::edition::Edition;
use crate::odds::{Odds, interval};
use crate::prediction::Measured;
use crate::slots::MoveSlot;

/// How often each move slot was picked. An enemy with no choice of move has no trials.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picks(pub [u64; 4]);

impl Picks {
    /// How many trials there were.
    pub fn trials(self) -> u64 {
        self.0.iter().sum()
    }

    /// The same as [`ai::odds_given`], but with these picks in place of the model's.
    pub fn odds(
        self,
        edition: Edition,
        at_menu: &Battle,
        when_due: Option<&Battle>,
    ) -> Result<Odds<Action>, Unpredictable> {
        let when_due = when_due.filter(|_| edition.basis != Basis::MovesMeasured);
        if self.trials() == 0 {
            return ai::odds_given(edition.tables, at_menu, when_due);
        }
        let picked = MoveSlot::all().zip(self.0).filter(|&(_, count)| count > 0);
        let shares = picked.map(|(slot, count)| (slot, count as f64 / self.trials() as f64));
        Ok(ai::odds_after(edition.tables, at_menu, shares.collect(), when_due))
    }

    /// How often a move is used: picked, and then not given up for a switch, an item or flight.
    pub fn measured(self, edition: Edition, battle: &Battle, slot: MoveSlot) -> Option<Measured> {
        let (count, trials) = (self.0[slot.index()], self.trials());
        let always = Self::default().counting(slot).odds(edition, battle, Some(battle));
        let kept = always.ok().filter(|_| trials > 0)?.of(Action::Move(slot));
        Some(Measured {
            share: kept * (count as f64 / trials as f64),
            interval: interval(count, trials).map(|end| kept * end),
            trials,
        })
    }

    /// These, with a slot counted once if it never was. Trials can't show that a pick is impossible.
    pub fn counting(mut self, slot: MoveSlot) -> Self {
        self.0[slot.index()] = self.0[slot.index()].max(1);
        self
    }
}

impl std::ops::AddAssign for Picks {
    fn add_assign(&mut self, more: Self) {
        self.0.iter_mut().zip(more.0).for_each(|(count, more)| *count += more);
    }
}
