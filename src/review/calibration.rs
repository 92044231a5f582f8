//! Whether things happen as often as they are said to.

use serde::Serialize;

use crate::gen2::ai::Action;
use crate::odds::{Odds, interval};

const BINS: usize = 10;

/// Every action that was neither certain nor impossible, grouped by its odds.
#[derive(Clone, Debug, Default)]
pub struct Calibration([Count; BINS]);

#[derive(Clone, Copy, Debug, Default)]
struct Count {
    offered: u64,
    expected: f64,
    happened: u64,
}

/// The actions whose odds were in one tenth of the range.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Bin {
    /// How many there were.
    pub count: u64,
    /// Their mean odds.
    pub predicted: f64,
    /// The share of them that happened.
    pub observed: f64,
    /// The 95% Wilson interval of that share.
    pub interval: [f64; 2],
}

impl Calibration {
    /// Counts one turn.
    pub fn add(&mut self, odds: &Odds<Action>, chosen: Action) {
        for (action, chance) in odds.iter().filter(|_| odds.only().is_none()) {
            let count = &mut self.0[((chance * BINS as f64) as usize).min(BINS - 1)];
            count.offered += 1;
            count.expected += chance;
            count.happened += u64::from(action == chosen);
        }
    }

    /// The bins that have anything in them, from the least likely up.
    pub fn bins(&self) -> Vec<Bin> {
        let bin = |count: &Count| {
            let n = count.offered as f64;
            let (observed, interval) =
                (count.happened as f64 / n, interval(count.happened, count.offered));
            Bin { count: count.offered, predicted: count.expected / n, observed, interval }
        };
        self.0.iter().filter(|count| count.offered > 0).map(bin).collect()
    }
}

/// How surprising the choices were, in bits, beside what chance alone would give.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surprise {
    /// The sum of -log2 of the odds of each choice that was possible.
    pub bits: f64,
    /// The mean of that sum, had each choice been left to chance.
    pub expected: f64,
    variance: f64,
}

impl Surprise {
    /// Counts one turn.
    pub fn add(&mut self, odds: &Odds<Action>, chosen: Action) {
        let (mut mean, mut mean_square) = (0.0, 0.0);
        for (action, chance) in odds.iter().filter(|_| odds.only().is_none()) {
            let bits = -chance.log2();
            mean += chance * bits;
            mean_square += chance * bits * bits;
            self.bits += if action == chosen { bits } else { 0.0 };
        }
        self.expected += mean;
        self.variance += mean_square - mean * mean;
    }

    /// The standard deviation about [`Self::expected`].
    pub fn spread(&self) -> f64 {
        self.variance.max(0.0).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn one_in_four() -> Odds<Action> {
        [(Action::Flee, 0.25), (Action::Struggle, 0.75)].into_iter().collect()
    }

    #[test]
    fn the_interval_is_wilsons() {
        let mut calibration = Calibration::default();
        for turn in 0..10 {
            calibration.add(&one_in_four(), if turn < 2 { Action::Flee } else { Action::Struggle });
        }
        let rare = calibration.bins()[0];
        assert_eq!((rare.count, rare.predicted, rare.observed), (10, 0.25, 0.2));
        assert_eq!(rare.interval.map(|end| format!("{end:.3}")), ["0.057", "0.510"]);
    }

    #[test]
    fn surprise_is_measured_against_the_entropy() {
        let mut surprise = Surprise::default();
        surprise.add(&one_in_four(), Action::Flee);
        let figures = [surprise.bits, surprise.expected, surprise.spread()];
        assert_eq!(figures.map(|bits| format!("{bits:.3}")), ["2.000", "0.811", "0.686"]);
    }
}
