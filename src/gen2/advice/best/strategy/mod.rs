//! Learns a good plan for a fight by playing it.
//!
//! A plan is one option from each of a list of [`questions`]. Every playout draws its own options,
//! so it tells something about all the questions at once, and the options that do better than
//! average are drawn more often from then on.

mod questions;

use std::sync::atomic::{AtomicBool, Ordering};

use fastrand::Rng;

use self::questions::{Question, assemble};
use crate::gen2::advice::Plan;
use crate::gen2::advice::playout::{Playout, Verdict, dice};
use crate::gen2::data::Tables;
use crate::gen2::fight::Fight;

/// Playouts between two changes of the weights.
const GENERATION: usize = 200;
/// How far a weight's logarithm moves, for an option that did a standard deviation better.
const PACE: f64 = 1.0;
/// An option's lead is discounted as if it had also had this many average playouts.
const DOUBT: f64 = 12.0;
/// The least weight of an option beside the favourite's, so that none is forgotten.
const LEAST_WEIGHT: f64 = 0.002;

pub struct Learner<'a> {
    tables: &'a Tables,
    fight: &'a Fight,
    questions: Vec<Question>,
    rng: Rng,
    /// The best so far.
    pub plan: Plan,
}

impl<'a> Learner<'a> {
    pub fn new(tables: &'a Tables, fight: &'a Fight) -> Self {
        let questions = questions::all(tables, fight);
        let picks: Vec<_> = questions.iter().map(Question::favourite).collect();
        Self {
            tables,
            fight,
            plan: assemble(&questions, &picks),
            questions,
            rng: Rng::with_seed(0),
        }
    }

    /// Plays about so many turns.
    pub fn learn(&mut self, turns: u64, cancel: &AtomicBool) -> Option<()> {
        let mut spent = 0;
        while spent < turns * 3 / 4 {
            let mut results = Vec::new();
            for _ in 0..GENERATION {
                let picks: Vec<_> =
                    self.questions.iter().map(|one| one.draw(&mut self.rng)).collect();
                let seed = self.rng.u64(..);
                results.push((
                    self.score(&assemble(&self.questions, &picks), seed, &mut spent, cancel)?,
                    picks,
                ));
            }
            self.reweigh(&results);
        }

        // The new favourites must beat the old plan, on the same dice.
        let picks: Vec<_> = self.questions.iter().map(Question::favourite).collect();
        let (plan, mut lead) = (assemble(&self.questions, &picks), 0.0);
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
        let results = |plan: &Plan, number| {
            let mut playout = Playout::new(self.fight);
            playout.finish(self.tables, plan, None, &mut dice(number));
            (!cancel.load(Ordering::Relaxed)).then_some((playout.fight.battle, playout.turns))
        };
        for index in (0..self.plan.steps.len() - 1).rev().filter(|_| playouts > 0) {
            let mut shorter = self.plan.clone();
            shorter.steps.remove(index);
            let mut is_same = (0..playouts)
                .map(|number| Some(results(&shorter, number)? == results(&self.plan, number)?));
            if is_same.find(|&is_same| is_same != Some(true)).unwrap_or(Some(true))? {
                self.plan = shorter;
            }
        }
        Some(())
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
        for (index, question) in self.questions.iter_mut().enumerate() {
            let mut leads = vec![(0.0, DOUBT); question.weights.len()];
            for (score, picks) in results {
                let (lead, playouts) = &mut leads[picks[index]];
                (*lead, *playouts) = (*lead + (score - mean) / deviation, *playouts + 1.0);
            }
            for (weight, (lead, playouts)) in question.weights.iter_mut().zip(leads) {
                *weight *= (PACE * lead / playouts).exp();
            }
            let top = question.weights[question.favourite()];
            question
                .weights
                .iter_mut()
                .for_each(|weight| *weight = (*weight / top).max(LEAST_WEIGHT));
        }
    }
}
