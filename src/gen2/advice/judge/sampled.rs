//! Plays a fight many times, on every core. Each playout has its own seed, so the figures don't
//! depend on how many cores there are.

use std::num::NonZero;
use std::ops::Range;
use std::thread;

use super::tally::Tally;
use crate::gen2::advice::Plan;
use crate::gen2::advice::playout::{Playout, dice};
use crate::gen2::data::Tables;
use crate::gen2::fight::Fight;
use crate::odds::interval;

/// Half the width of the interval that is aimed for.
const MARGIN: f64 = 0.003;
const ROUND: u64 = 4096;
/// Enough to show the rarer causes of a loss, however one-sided the fight.
const FEWEST: u64 = 20_000;
/// Fights that drag on get a wider interval, and not a longer wait.
const MOST_TURNS: u64 = 5_000_000;

/// So many `playouts`, or else enough for the [`MARGIN`].
pub fn tally(tables: &Tables, fight: &Fight, plan: &Plan, playouts: Option<u32>) -> Tally {
    if let Some(playouts) = playouts {
        return play(tables, fight, plan, 0..playouts.into());
    }
    let mut tally = Tally::default();
    loop {
        tally.merge(play(tables, fight, plan, tally.playouts..tally.playouts + ROUND));
        let [low, high] = interval(tally.won as u64, tally.playouts);
        if tally.playouts >= FEWEST && high - low <= 2.0 * MARGIN || tally.turns_played > MOST_TURNS
        {
            return tally;
        }
    }
}

/// The playouts with these numbers.
pub fn play(tables: &Tables, fight: &Fight, plan: &Plan, numbers: Range<u64>) -> Tally {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let share = |core| {
        let mut tally = Tally::default();
        for number in numbers.clone().skip(core).step_by(cores) {
            let mut playout = Playout::new(fight);
            let verdict = playout.finish(tables, plan, None, &mut dice(number));
            tally.add(&fight.pack, (&playout.fight, &playout.place, verdict), playout.turns, 1.0);
            tally.playouts += 1;
            tally.turns_played += u64::from(playout.turns);
        }
        tally
    };
    thread::scope(|scope| {
        let others: Vec<_> = (1..cores).map(|core| scope.spawn(move || share(core))).collect();
        let mut tally = share(0);
        others
            .into_iter()
            .for_each(|other| tally.merge(other.join().expect("a playout doesn't panic")));
        tally
    })
}
