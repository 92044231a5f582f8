//! How likely something is, and how well that is known.

use serde::Serialize;

use crate::odds::Likelihood;

/// The odds that a prediction gives.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Figure {
    /// The rules settle it.
    Known(Likelihood),
    /// The published rules can be read in ways that give different odds.
    Open {
        /// The least that any reading gives.
        low: f64,
        /// The most.
        high: f64,
    },
}

impl Figure {
    /// For when nothing better than the textbook figure is known.
    pub fn textbook(odds: f64) -> Self {
        Self::Known(Likelihood::textbook(odds))
    }

    /// The range that the readings give, or one figure if they agree.
    pub fn between(low: f64, high: f64) -> Self {
        const ROUNDING: f64 = 1e-12;
        if high - low < ROUNDING { Self::textbook(high) } else { Self::Open { low, high } }
    }

    /// The least and the most that it may be.
    pub fn bounds(self) -> [f64; 2] {
        match self {
            Self::Known(likelihood) => [likelihood.probability; 2],
            Self::Open { low, high } => [low, high],
        }
    }

    /// Whether it can happen at all, on any reading.
    pub fn is_possible(self) -> bool {
        self.bounds()[1] > 0.0
    }
}

/// How often something happened in trials on the ROM itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Measured {
    /// Its share of the trials.
    pub share: f64,
    /// The 95% interval of that share.
    pub interval: [f64; 2],
    /// How many trials there were.
    pub trials: u64,
}
