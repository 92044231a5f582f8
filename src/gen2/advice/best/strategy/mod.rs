//! Learns a good plan for a fight by playing it.
//!
//! A plan is one alternative from each of a list of [`decisions`]. Every playout draws its own, so
//! it tells something about all the decisions at once, and the alternatives that do better than
//! average are drawn more often from then on.

mod decisions;

use std::sync::atomic::{AtomicBool, Ordering};

use fastrand::Rng;

use self::decisions::{Decision, assemble};
use crate::gen2::advice::Plan;
use crate::gen2::advice::playout::{Playout, Verdict, dice};
use crate::gen2::data::Tables;
use crate::gen2::fight::Fight;

/// Playouts between two changes of the weights.
const GENERATION: usize = 200;
/// How far a weight's logarithm moves, for an alternative that did a standard deviation better.
const PACE: f64 = 1.0;
/// An alternative's lead is discounted as if it had also had this many average playouts.
const DOUBT: f64 = 12.0;
/// The least weight of an alternative beside the favourite's, so that none is forgotten.
const LEAST_WEIGHT: f64 = 0.002;

pub struct Learner<'a> {
    tables: &'a Tables,
    fight: &'a Fight,
    decisions: Vec<Decision>,
    rng: Rng,
    /// The best so far.
    pub plan: Plan,
}

impl<'a> Learner<'a> {
    pub fn new(tables: &'a Tables, fight: &'a Fight) -> Self {
        let decisions = decisions::all(tables, fight);
        let picks: Vec<_> = decisions.iter().map(Decision::favourite).collect();
        Self {
            tables,
            fight,
            plan: assemble(&decisions, &picks),
            decisions,
            rng: Rng::with_seed(0),
        }
    }

    /// Plays about so many turns. Like the rest, it gives `None` once it is cancelled.
    pub fn learn(&mut self, turns: u64, cancel: &AtomicBool) -> Option<()> {
        let mut spent = 0;
        while spent < turns * 3 / 4 {
            let mut results = Vec::new();
            for _ in 0..GENERATION {
                let picks: Vec<_> =
                    self.decisions.iter().map(|one| one.draw(&mut self.rng)).collect();
                let seed = self.rng.u64(..);
                let plan = assemble(&self.decisions, &picks);
                results.push((self.score(&plan, seed, &mut spent, cancel)?, picks));
            }
            self.reweigh(&results);
        }

        // The new favourites must beat the old plan, on the same dice.
        let picks: Vec<_> = self.decisions.iter().map(Decision::favourite).collect();
        let (plan, mut lead) = (assemble(&self.decisions, &picks), 0.0);
        let limit = spent + turns / 4;
        while spent < limit && plan != self.plan {
            let seed = self.rng.u64(..);
            lead += self.score(&plan, seed, &mut spent, cancel)?
                - self.score(&self.plan, seed, &mut spent, cancel)?;
        }
        if lead > 0.0 {
            self.plan = plan;
        }
        self.prune(turns / 1000, cancel)
    }

    /// Drops each step without which so many playouts all end just the same.
    fn prune(&mut self, playouts: u64, cancel: &AtomicBool) -> Option<()> {
        let end = |plan: &Plan, number| {
            let mut playout = Playout::new(self.fight);
            playout.finish(self.tables, plan, None, &mut dice(number));
            (playout.fight.battle, playout.turns)
        };
        let goes_on = || !cancel.load(Ordering::Relaxed);
        for index in (0..self.plan.steps.len() - 1).rev().filter(|_| playouts > 0) {
            let mut shorter = self.plan.clone();
            shorter.steps.remove(index);
            let is_same = |number| goes_on() && end(&shorter, number) == end(&self.plan, number);
            if (0..playouts).all(is_same) {
                self.plan = shorter;
            }
        }
        goes_on().then_some(())
    }

    /// About 1 for a win. Far smaller parts favour quick wins, near misses and short plans.
    fn score(&self, plan: &Plan, seed: u64, spent: &mut u64, cancel: &AtomicBool) -> Option<f64> {
        if cancel.load(Ordering::Relaxed) {
            return None;
        }
        let mut playout = Playout::new(self.fight);
        let verdict = playout.finish(self.tables, plan, None, &mut Rng::with_seed(seed));
        *spent += u64::from(playout.turns.max(1));
        let enemies = playout.fight.battle.enemy.party.iter();
        let left: f64 =
            enemies.map(|(_, one)| f64::from(one.hp.current) / f64::from(one.hp.max.max(1))).sum();
        let result = if verdict == Verdict::Won {
            1.0 - 0.001 * f64::from(playout.turns)
        } else {
            -0.02 * left
        };
        Some(result - 0.0002 * plan.steps.len() as f64)
    }

    fn reweigh(&mut self, results: &[(f64, Vec<usize>)]) {
        let count = results.len() as f64;
        let mean = results.iter().map(|(score, _)| score).sum::<f64>() / count;
        let variance = results.iter().map(|(score, _)| (score - mean).powi(2)).sum::<f64>() / count;
        let deviation = variance.sqrt().max(1e-6);
        for (index, decision) in self.decisions.iter_mut().enumerate() {
            let mut leads = vec![(0.0, DOUBT); decision.weights.len()];
            for (score, picks) in results {
                let (lead, playouts) = &mut leads[picks[index]];
                (*lead, *playouts) = (*lead + (score - mean) / deviation, *playouts + 1.0);
            }
            for (weight, (lead, playouts)) in decision.weights.iter_mut().zip(leads) {
                *weight *= (PACE * lead / playouts).exp();
            }
            let top = decision.weights[decision.favourite()];
            decision
                .weights
                .iter_mut()
                .for_each(|weight| *weight = (*weight / top).max(LEAST_WEIGHT));
        }
    }
}
