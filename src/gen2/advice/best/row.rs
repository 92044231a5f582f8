//! What is known of one choice: what was proven, and how its playouts went.

use std::sync::atomic::{AtomicBool, Ordering};

use super::proof::Bounds;
use crate::gen2::advice::Plan;
use crate::gen2::advice::playout::{Playout, Verdict, dice};
use crate::gen2::data::Tables;
use crate::gen2::fight::{Choice, Fight};
use crate::odds::interval;
use crate::prediction::{Measured, Risk, Win};

/// Chances this close count as equal, so that the quicker choice is preferred.
const NEAR: f64 = 0.001;

pub struct Row {
    choice: Choice,
    pub proven: Bounds,
    played: Played,
}

#[derive(Clone, Copy, Default)]
struct Played {
    playouts: u64,
    won: u64,
    /// Summed over the wins.
    turns: u64,
}

impl Row {
    pub fn new(choice: Choice) -> Self {
        Self { choice, proven: Bounds::UNKNOWN, played: Played::default() }
    }

    pub fn is_settled(&self) -> bool {
        self.proven.high - self.proven.low < Win::SETTLED
    }

    fn win(&self) -> Win {
        let (Bounds { low, high, turns }, played) = (self.proven, self.played);
        let proven = Win { low, high, sampled: None, turns: (low > 0.0).then(|| turns / low) };
        let share = played.won as f64 / played.playouts as f64;
        if self.is_settled() || played.playouts == 0 || share < low {
            return proven;
        }
        let interval = interval(played.won, played.playouts);
        Win {
            low: interval[0].clamp(low, high),
            sampled: Some(Measured { share, interval, trials: played.playouts }),
            turns: (played.won > 0).then(|| played.turns as f64 / played.won as f64),
            ..proven
        }
    }
}

/// Plays each unsettled choice and then the plan, for about so many `turns` in all. The later half
/// goes to the choices that may be the best.
pub fn measure(
    tables: &Tables,
    fight: &Fight,
    plan: &Plan,
    rows: &mut [Row],
    turns: u64,
    cancel: &AtomicBool,
) {
    const FEWEST: u64 = 8;
    const MOST: u64 = 40_000;
    rows.iter_mut().for_each(|row| row.played = Played::default());
    let mut spent = 0;
    for number in 0..MOST {
        let floor = rows.iter().map(|row| row.win().low).fold(0.0, f64::max);
        let is_out =
            |row: &Row| row.win().sampled.is_none_or(|sampled| sampled.interval[1] < floor);
        let before = spent;
        for row in rows.iter_mut() {
            if row.is_settled()
                || number >= FEWEST && (before > turns || before > turns / 2 && is_out(row))
            {
                continue;
            } else if cancel.load(Ordering::Relaxed) {
                return;
            }
            let mut playout = Playout::new(fight);
            let won =
                playout.finish(tables, plan, Some(row.choice), &mut dice(number)) == Verdict::Won;
            row.played.playouts += 1;
            row.played.won += u64::from(won);
            row.played.turns += if won { playout.turns.into() } else { 0 };
            spent += u64::from(playout.turns.max(1));
        }
        if spent == before {
            return;
        }
    }
}

/// Gives each risk its chance to win, and marks the quickest of those that can't be told from the
/// best.
pub fn fill(rows: &[Row], risks: &mut [Risk]) {
    let wins: Vec<_> = rows.iter().map(Row::win).collect();
    let top = wins.iter().max_by(|one, other| one.reached().total_cmp(&other.reached()));
    // Even in a long shot, a tenth of the chance is too much to give up.
    let floor = top.map_or(0.0, |top| top.low.min(top.reached() - NEAR).max(0.9 * top.reached()));
    let near_equals = (0..).zip(&wins).filter(|(_, win)| win.reached() >= floor);
    let best = (near_equals.filter_map(|(index, win)| Some((index, win.turns?))))
        .min_by(|one, other| one.1.total_cmp(&other.1));
    for (index, (risk, win)) in risks.iter_mut().zip(wins).enumerate() {
        (risk.win, risk.best) = (Some(win), best.is_some_and(|(best, _)| best == index));
    }
}
