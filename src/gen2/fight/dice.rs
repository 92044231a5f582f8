//! The two ways to roll: at random, or every way in turn.

use std::convert::Infallible;
use std::ops::ControlFlow;

use smallvec::SmallVec;

use crate::gen2::damage::Rolls;
use crate::odds::Odds;

/// What decides the game's gambles.
pub trait Dice {
    /// Succeeds in `ways` of `total` equally likely cases.
    fn chance(&mut self, ways: u16, total: u16) -> bool;

    /// Rolls a fair die, and gives what is on its face. Neighbouring faces that are equal count as one.
    fn roll<T: PartialEq>(&mut self, sides: u16, face: impl Fn(u16) -> T) -> T;

    /// Draws one of these values, which must not be none.
    fn draw<T: Copy + PartialEq>(&mut self, odds: &Odds<T>) -> T;

    /// Whether a random byte is below `limit`.
    fn byte_below(&mut self, limit: u8) -> bool {
        self.chance(limit.into(), 256)
    }

    /// A number from `low` to `high`.
    fn between(&mut self, low: u8, high: u8) -> u8 {
        self.roll(u16::from(high - low) + 1, |face| low + face as u8)
    }

    /// Rolls a hit's damage, and gives what comes of it.
    fn damage(&mut self, rolls: Rolls, effect: impl Fn(u16) -> u16) -> u16 {
        self.roll(rolls.count().into(), |face| effect(rolls.get(face as u8)))
    }

    /// One of these, if there are any. The game redraws until it gets one.
    fn pick<T>(&mut self, mut options: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = options.clone().count() as u16;
        options.nth(self.roll(count.max(1), usize::from))
    }
}

impl Dice for fastrand::Rng {
    fn chance(&mut self, ways: u16, total: u16) -> bool {
        self.u16(..total) < ways
    }

    fn roll<T: PartialEq>(&mut self, sides: u16, face: impl Fn(u16) -> T) -> T {
        face(self.u16(..sides))
    }

    fn draw<T: Copy + PartialEq>(&mut self, odds: &Odds<T>) -> T {
        let mut left = self.f64();
        let mut values = odds.iter();
        loop {
            let (value, share) = values.next().expect("something is possible");
            left -= share;
            if left < 0.0 || values.len() == 0 {
                return value;
            }
        }
    }
}

/// Dice that take a different path through the rolls on each run.
pub(super) struct EveryWay {
    path: SmallVec<[Fork; 16]>,
    depth: usize,
    odds: f64,
}

/// The face that a roll shows in this run, and the next one to try.
#[derive(Clone, Copy)]
struct Fork {
    face: u16,
    next: Option<u16>,
}

impl EveryWay {
    /// Calls `run` once for each way that its rolls can fall.
    pub fn explore(mut run: impl FnMut(&mut Self)) {
        let ControlFlow::Continue(()) = Self::try_explore::<Infallible>(|dice| {
            run(dice);
            ControlFlow::Continue(())
        });
    }

    /// The same, until `run` breaks off.
    pub fn try_explore<B>(mut run: impl FnMut(&mut Self) -> ControlFlow<B>) -> ControlFlow<B> {
        let mut dice = Self { path: SmallVec::new(), depth: 0, odds: 1.0 };
        loop {
            run(&mut dice)?;
            let mut forks = std::iter::from_fn(|| dice.path.pop());
            let Some(face) = forks.find_map(|fork| fork.next) else {
                return ControlFlow::Continue(());
            };
            dice.path.push(Fork { face, next: None });
            (dice.depth, dice.odds) = (0, 1.0);
        }
    }

    /// The odds of the rolls made so far.
    pub fn odds(&self) -> f64 {
        self.odds
    }

    fn face(&self) -> u16 {
        self.path.get(self.depth).map_or(0, |fork| fork.face)
    }

    /// Takes the branch from `face` up to `end`, on a die with so many `sides`.
    fn take(&mut self, face: u16, end: u16, sides: u16, odds: f64) {
        let fork = Fork { face, next: (end < sides).then_some(end) };
        match self.path.get_mut(self.depth) {
            Some(known) => *known = fork,
            None => self.path.push(fork),
        }
        self.depth += 1;
        self.odds *= odds;
    }
}

impl Dice for EveryWay {
    fn chance(&mut self, ways: u16, total: u16) -> bool {
        if ways == 0 || ways >= total {
            return ways != 0;
        }
        let face = self.face();
        let end = if face == 0 { ways } else { total };
        self.take(face, end, total, f64::from(end - face) / f64::from(total));
        face == 0
    }

    fn roll<T: PartialEq>(&mut self, sides: u16, face: impl Fn(u16) -> T) -> T {
        let first = self.face();
        let shown = face(first);
        let end = (first + 1..sides).find(|&other| face(other) != shown).unwrap_or(sides);
        self.take(first, end, sides, f64::from(end - first) / f64::from(sides));
        shown
    }

    fn draw<T: Copy + PartialEq>(&mut self, odds: &Odds<T>) -> T {
        let (face, sides) = (self.face(), odds.iter().len() as u16);
        let (value, share) = odds.iter().nth(face.into()).expect("something is possible");
        self.take(face, face + 1, sides, share);
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_faces_are_one_branch_and_later_rolls_start_afresh() {
        let mut seen = Vec::new();
        EveryWay::explore(|dice| {
            let first = dice.roll(4, |face| face.min(1));
            let second = first == 1 && dice.chance(1, 3);
            seen.push((first, second, dice.odds()));
        });
        assert_eq!(seen, [(0, false, 0.25), (1, true, 0.25), (1, false, 0.5)]);
    }
}
