//! What the player's choices risk, and how a plan fares.

use serde::Serialize;

use super::{Action, Measured};

/// One of the player's choices, and what comes of it this turn.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Risk {
    /// The choice.
    #[serde(flatten)]
    pub action: Action,
    /// Whom a Revive or Baton Pass is for, or which move an Ether is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// The chance that a Pokémon of the player's faints.
    pub player_faints: f64,
    /// The chance that one of the enemy's does.
    pub enemy_faints: f64,
    /// The chance that the player's is put to sleep, poisoned, burned, frozen or paralyzed.
    pub player_status: f64,
    /// The chance that it becomes confused.
    pub player_confused: f64,
    /// Whether those four are from rolling the turn many times, as it has too many outcomes to sum.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub sampled: bool,
    /// The chance to win the fight, once that has been searched for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<Win>,
    /// Whether the search recommends it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub best: bool,
}

impl Risk {
    /// A choice that risks nothing yet.
    pub fn new(action: Action, target: Option<String>) -> Self {
        Self {
            action,
            target,
            player_faints: 0.0,
            enemy_faints: 0.0,
            player_status: 0.0,
            player_confused: 0.0,
            sampled: false,
            win: None,
            best: false,
        }
    }
}

/// The chance to win with a choice and the best play after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Win {
    /// The least that it can be. If `sampled`, that is with 95% confidence.
    pub low: f64,
    /// The most that it can be.
    pub high: f64,
    /// How often the best plan found wins after this choice, where that says more than is proven.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sampled: Option<Measured>,
    /// The mean length of those wins, counting this turn.
    pub turns: Option<f64>,
}

impl Win {
    /// Bounds that are closer than this are one figure.
    pub const SETTLED: f64 = 1e-4;

    /// Whether it has been worked out.
    pub fn is_settled(&self) -> bool {
        self.sampled.is_none() && self.high - self.low < Self::SETTLED
    }

    /// How often the best line that was found wins.
    pub fn reached(&self) -> f64 {
        self.sampled.map_or(self.low, |sampled| sampled.share.min(self.high))
    }
}

/// How a plan fares.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlanReport {
    /// How it was understood. Each turn takes the first of these that is due.
    pub steps: Vec<String>,
    /// The chance to win.
    pub win: f64,
    /// Where that lies: for certain if `exact`, and otherwise with 95% confidence.
    pub interval: [f64; 2],
    /// Whether every line was followed, down to a millionth.
    pub exact: bool,
    /// How many fights were played, if not.
    pub playouts: u64,
    /// The length of a win.
    pub turns: Option<Spread>,
    /// The HP of the Pokémon that ends a win.
    pub hp_left: Option<Spread>,
    /// Each other way that the fight ends, the likeliest first.
    pub losses: Vec<Loss>,
    /// The items that it uses.
    pub items: Vec<ItemUse>,
    /// The chance that on some turn no step can be taken, and the strongest attack stands in.
    pub improvised: f64,
    /// The answer to a wanted chance to win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starting_hp: Option<StartingHp>,
}

/// How a number falls.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Spread {
    /// Its mean.
    pub mean: f64,
    /// Its 5th percentile.
    pub low: u16,
    /// Its median.
    pub median: u16,
    /// Its 95th percentile.
    pub high: u16,
    /// Each value, from the lowest, with its odds.
    pub odds: Vec<(u16, f64)>,
}

/// A way not to win.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Loss {
    /// The enemy's Pokémon at the time.
    pub enemy: String,
    /// What took the last HP, or else what happened.
    pub cause: String,
    /// Its share of all fights.
    pub probability: f64,
}

/// How much of an item a plan uses.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ItemUse {
    /// The item.
    pub name: String,
    /// How many a fight takes, on average.
    pub mean: f64,
    /// Whether a supply was taken for granted, as the Pack is not known.
    pub assumed: bool,
}

/// The lowest HP at which a plan wins often enough.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct StartingHp {
    /// The chance to win that was asked for.
    pub wanted: f64,
    /// The lowest that clearly gives it, if any does.
    pub hp: Option<u16>,
    /// The lowest that is too close to call, if that is lower still.
    pub perhaps: Option<u16>,
}
