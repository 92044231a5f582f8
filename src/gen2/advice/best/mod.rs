//! Best play: the chance to win after each choice, bounded from two directions.
//!
//! A [`proof`] follows every line as far as it can, which settles the end of a fight. Most fights
//! are far too big for that, so a [`strategy`] is learned as well. Best play wins at least as often
//! as any strategy does.

mod proof;
mod row;
mod strategy;

use std::sync::atomic::{AtomicBool, Ordering};

pub use proof::MEMORY_CAP;

use self::proof::Proof;
use self::row::Row;
use self::strategy::Learner;
use super::risks::rows;
use crate::gen2::data::Tables;
use crate::gen2::fight::Fight;
use crate::prediction::Risk;

/// The work of a round. It is counted and not timed, so that the figures repeat.
struct Round {
    /// Outcomes, for the proof.
    proving: usize,
    /// Turns.
    learning: u64,
    /// Turns, for all the rows together.
    measuring: u64,
}

const ROUNDS: [Round; 4] = [
    Round { proving: 5_000, learning: 0, measuring: 10_000 },
    Round { proving: 50_000, learning: 100_000, measuring: 50_000 },
    Round { proving: 200_000, learning: 400_000, measuring: 200_000 },
    Round { proving: 800_000, learning: 800_000, measuring: 1_000_000 },
];

/// Reports the [`risks`](super::risks()), and then the same rows with ever better chances to win.
///
/// It ends by itself within seconds, and within milliseconds of `cancel` being set. Unless it was
/// cancelled or had no need of one, it gives the steps of the plan that its playouts followed.
pub fn search(
    tables: &Tables,
    fight: &Fight,
    cancel: &AtomicBool,
    mut report: impl FnMut(&[Risk]),
) -> Option<Vec<String>> {
    let (choices, mut risks): (Vec<_>, Vec<_>) = rows(tables, fight, cancel)?.into_iter().unzip();
    report(&risks);
    let mut rows: Vec<_> = choices.iter().map(|&choice| Row::new(choice)).collect();
    let (mut proof, mut learner) =
        (Proof::new(tables, fight, &choices), Learner::new(tables, fight));
    for round in ROUNDS.iter().filter(|_| !choices.is_empty()) {
        for (row, proven) in rows.iter_mut().zip(proof.deepen(round.proving, cancel)) {
            row.proven = proven;
        }
        let is_settled = rows.iter().all(Row::is_settled);
        if !is_settled {
            learner.learn(round.learning, cancel);
            row::measure(tables, fight, &learner.plan, &mut rows, round.measuring, cancel);
        }
        if cancel.load(Ordering::Relaxed) {
            return None;
        }
        row::fill(&rows, &mut risks);
        report(&risks);
        if is_settled {
            return None;
        }
    }
    (!rows.is_empty()).then(|| learner.plan.write(tables, fight))
}
