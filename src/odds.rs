//! A small probability distribution.

use serde::Serialize;
use smallvec::SmallVec;

/// Distinct values, each with its odds. Impossible values are absent.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds<T>(SmallVec<[(T, f64); 8]>);

impl<T: Copy + PartialEq> Odds<T> {
    /// Nothing yet.
    pub fn new() -> Self {
        Self(SmallVec::new())
    }

    /// One value, for certain.
    pub fn certain(value: T) -> Self {
        let mut odds = Self::new();
        odds.0.push((value, 1.0));
        odds
    }

    /// Equal odds for each value.
    pub fn evenly(values: impl Iterator<Item = T> + Clone) -> Self {
        let share = 1.0 / values.clone().count() as f64;
        values.map(|value| (value, share)).collect()
    }

    /// Makes a value likelier by `odds`.
    pub fn add(&mut self, value: T, odds: f64) {
        match self.0.iter_mut().find(|(known, _)| *known == value) {
            Some((_, total)) => *total += odds,
            None => self.0.push((value, odds)),
        }
    }

    /// The odds of a value: 0 if it is impossible, and exactly 1 if nothing else is possible.
    pub fn of(&self, value: T) -> f64 {
        if self.only() == Some(value) {
            return 1.0;
        }
        self.iter().find(|&(known, _)| known == value).map_or(0.0, |(_, odds)| odds)
    }

    /// The value, if just one is possible.
    pub fn only(&self) -> Option<T> {
        if let [(value, _)] = self.0[..] { Some(value) } else { None }
    }

    /// The possible values and their odds.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (T, f64)> + Clone {
        self.0.iter().copied()
    }

    /// The odds of `combine` applied to this and an independent `other`.
    pub fn and<U: Copy + PartialEq>(&self, other: &Odds<U>, combine: impl Fn(T, U) -> T) -> Self {
        let mut combined = Self::new();
        for (mine, my_odds) in self.iter() {
            for (theirs, their_odds) in other.iter() {
                combined.add(combine(mine, theirs), my_odds * their_odds);
            }
        }
        combined
    }
}

impl<T: Copy + PartialEq> Default for Odds<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Copy + PartialEq> FromIterator<(T, f64)> for Odds<T> {
    fn from_iter<I: IntoIterator<Item = (T, f64)>>(pairs: I) -> Self {
        let mut all = Self::new();
        for (value, odds) in pairs {
            all.add(value, odds);
        }
        all
    }
}

/// How likely something is, by rules that are known.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Likelihood {
    /// The best figure for a real console, and the one that people are shown.
    pub probability: f64,
    /// The exact odds if every random draw were an independent, uniform byte.
    pub textbook: f64,
}

impl Likelihood {
    /// For when nothing better than the textbook figure is known.
    pub fn textbook(odds: f64) -> Self {
        Self { probability: odds, textbook: odds }
    }

    /// Whether it can happen at all.
    pub fn is_possible(self) -> bool {
        self.textbook > 0.0
    }
}

/// The odds of the same values by two accounts of the game's random numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast<T> {
    /// As a console rolls them.
    pub console: Odds<T>,
    /// If every draw were an independent, uniform byte.
    pub textbook: Odds<T>,
}

impl<T: Copy + PartialEq> Forecast<T> {
    /// For when the two accounts agree.
    pub fn agreed(odds: Odds<T>) -> Self {
        Self { console: odds.clone(), textbook: odds }
    }

    /// Makes a value likelier.
    pub fn add(&mut self, value: T, by: Likelihood) {
        self.console.add(value, by.probability);
        self.textbook.add(value, by.textbook);
    }

    /// Both figures for a value.
    pub fn of(&self, value: T) -> Likelihood {
        Likelihood { probability: self.console.of(value), textbook: self.textbook.of(value) }
    }

    /// The possible values, and both figures for each.
    pub fn iter(&self) -> impl Iterator<Item = (T, Likelihood)> {
        self.textbook.iter().map(|(value, _)| (value, self.of(value)))
    }

    /// The odds of what each value leads to.
    pub fn map<U: Copy + PartialEq>(&self, convert: impl Fn(T) -> U) -> Forecast<U> {
        let each = |odds: &Odds<T>| odds.iter().map(|(one, odds)| (convert(one), odds)).collect();
        Forecast { console: each(&self.console), textbook: each(&self.textbook) }
    }
}

impl<T: Copy + PartialEq> FromIterator<(T, Likelihood)> for Forecast<T> {
    fn from_iter<I: IntoIterator<Item = (T, Likelihood)>>(pairs: I) -> Self {
        let mut all = Self::agreed(Odds::new());
        pairs.into_iter().for_each(|(value, by)| all.add(value, by));
        all
    }
}

/// The 95% Wilson interval of the odds of something that `happened` so often in `trials`.
pub fn interval(happened: u64, trials: u64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let n = trials as f64;
    let (observed, pull) = (happened as f64 / n, Z * Z / n);
    let middle = (observed + pull / 2.0) / (1.0 + pull);
    let reach = Z * ((observed * (1.0 - observed) + pull / 4.0) / n).sqrt() / (1.0 + pull);
    [(middle - reach).clamp(0.0, observed), (middle + reach).clamp(observed, 1.0)]
}
