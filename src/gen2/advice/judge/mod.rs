//! How a plan fares: exactly where the fight is small, and otherwise by playing it many times.

mod exact;
mod report;
mod sampled;
mod starting_hp;
mod tally;

use super::Plan;
use super::risks::is_under_way;
use crate::gen2::data::Tables;
use crate::gen2::fight::Fight;
use crate::prediction::PlanReport;

/// What is asked of a plan, beyond its usual figures.
#[derive(Clone, Copy, Debug, Default)]
pub struct Questions {
    /// Play it this many times, even if it could be worked out exactly.
    pub playouts: Option<u32>,
    /// Find the lowest starting HP that gives this chance to win.
    pub wanted: Option<f64>,
}

/// Judges a plan, unless there is no fight to play. The same input gives the same figures.
pub fn judge(tables: &Tables, fight: &Fight, plan: &Plan, asked: Questions) -> Option<PlanReport> {
    let fight = &is_under_way(fight).then(|| plan.prepare(fight))?;
    let exact =
        asked.playouts.is_none().then(|| exact::tally(tables, fight, plan, &mut { exact::EFFORT }));
    let tally =
        exact.flatten().unwrap_or_else(|| sampled::tally(tables, fight, plan, asked.playouts));
    let starting_hp = asked.wanted.map(|wanted| starting_hp::lowest(tables, fight, plan, wanted));
    Some(PlanReport { starting_hp, ..report::report(tables, fight, plan, &tally) })
}
