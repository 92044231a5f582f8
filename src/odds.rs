//! A small probability distribution.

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
