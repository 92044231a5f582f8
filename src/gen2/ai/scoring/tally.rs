//! The joint odds of the four scores, and from them the odds of each move winning.
//!
//! Nearly every roll bears on one move alone, so each move keeps its own odds. Only the few
//! rolls that bear on several moves are kept jointly.

use crate::gen2::ai::ScoreRange;
use crate::gen2::ai::console::Redraw;
use crate::odds::{Forecast, Likelihood, Odds};
use crate::slots::MoveSlot;

const STARTING_SCORE: u8 = 20;

/// The odds of each set of slots, as a bit mask, being exactly those with the lowest score.
pub type Ties = [f64; 16];

/// The game counts every score down until one reaches 0, so 0 itself is the highest.
fn rank(score: u8) -> u8 {
    score.wrapping_sub(1)
}

/// A change to each of the four scores. Like the game's bytes, they wrap.
#[derive(Clone, Copy, PartialEq)]
pub struct Changes([u8; 4]);

impl Changes {
    pub const NONE: Self = Self([0; 4]);

    pub fn one(slot: MoveSlot, change: i8) -> Self {
        Self((u32::from(change.cast_unsigned()) << (8 * slot.index())).to_le_bytes())
    }

    pub fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index].wrapping_add(other.0[index])))
    }

    /// Which of the first `count` slots, as a bit mask, these leave with the lowest score.
    pub fn lowest(self, count: usize) -> usize {
        let ranks = self.0.map(|change| rank(STARTING_SCORE.wrapping_add(change)));
        let best = ranks[..count].iter().min();
        (0..count).filter(|&index| Some(&ranks[index]) == best).map(|index| 1 << index).sum()
    }

    fn at(self, slot: MoveSlot) -> u8 {
        self.0[slot.index()]
    }

    fn only_touches(self, slot: MoveSlot) -> bool {
        self == Self::one(slot, self.at(slot).cast_signed())
    }
}

pub struct Tally {
    certain: Changes,
    shared: Odds<Changes>,
    own: [Odds<u8>; 4],
}

impl Tally {
    pub fn new() -> Self {
        Self {
            certain: Changes([STARTING_SCORE; 4]),
            shared: Odds::certain(Changes::NONE),
            own: std::array::from_fn(|_| Odds::certain(0)),
        }
    }

    /// Adds the outcomes of a rule that was asked about `slot`.
    pub fn add(&mut self, slot: MoveSlot, outcomes: &Odds<Changes>) {
        if let Some(changes) = outcomes.only() {
            self.certain = self.certain.plus(changes);
        } else if outcomes.iter().all(|(changes, _)| changes.only_touches(slot)) {
            let own = &mut self.own[slot.index()];
            *own = own.and(outcomes, |score, changes| score.wrapping_add(changes.at(slot)));
        } else {
            self.shared = self.shared.and(outcomes, Changes::plus);
        }
    }

    /// A slot's possible scores, given how the shared rolls fell.
    fn scores(&self, shared: Changes, index: usize) -> impl Iterator<Item = (u8, f64)> {
        let base = self.certain.plus(shared).0[index];
        self.own[index].iter().map(move |(own, odds)| (base.wrapping_add(own), odds))
    }

    pub fn ranges(&self) -> [ScoreRange; 4] {
        std::array::from_fn(|index| {
            (self.shared.iter().flat_map(|(shared, _)| self.scores(shared, index)))
                .fold([u8::MAX, 0], |[low, high], (score, _)| [low.min(score), high.max(score)])
        })
    }

    /// The ties among the first `count` slots, by the textbook.
    pub fn ties(&self, count: usize) -> Ties {
        let mut ties = [0.0; 16];
        for (shared, shared_odds) in self.shared.iter() {
            // Each case is counted once, under the first slot that has the lowest score.
            for first in 0..count {
                for (lowest, odds) in self.scores(shared, first) {
                    let rival = |index| standing(self.scores(shared, index), lowest);
                    let beats_earlier: f64 = (0..first).map(|index| rival(index).loses).product();
                    let odds = shared_odds * odds * beats_earlier;
                    add_later_slots(&mut ties, 1 << first, odds, first + 1..count, &rival);
                }
            }
        }
        ties
    }
}

/// The odds that each slot is picked, from those of the ties on a console and by the textbook.
pub fn winners(console: &Ties, textbook: &Ties) -> Forecast<MoveSlot> {
    let mut wins = [Likelihood::textbook(0.0); 4];
    for tied in (1..16).filter(|&tied| textbook[tied] > 0.0) {
        for (slot, share) in Redraw::tie(tied).shares::<4>() {
            wins[slot.index()].probability += console[tied] * share.probability;
            wins[slot.index()].textbook += textbook[tied] * share.textbook;
        }
    }
    MoveSlot::all().zip(wins).filter(|(_, odds)| odds.is_possible()).collect()
}

/// The odds that a slot ties with, or loses to, a given score.
struct Standing {
    ties: f64,
    loses: f64,
}

fn standing(scores: impl Iterator<Item = (u8, f64)>, lowest: u8) -> Standing {
    let mut standing = Standing { ties: 0.0, loses: 0.0 };
    for (score, odds) in scores {
        if score == lowest {
            standing.ties += odds;
        } else if rank(score) > rank(lowest) {
            standing.loses += odds;
        }
    }
    standing
}

fn add_later_slots(
    ties: &mut Ties,
    tied: usize,
    odds: f64,
    mut later: std::ops::Range<usize>,
    rival: &impl Fn(usize) -> Standing,
) {
    if odds == 0.0 {
        return;
    }
    let Some(next) = later.next() else { return ties[tied] += odds };
    let standing = rival(next);
    add_later_slots(ties, tied | 1 << next, odds * standing.ties, later.clone(), rival);
    add_later_slots(ties, tied, odds * standing.loses, later, rival);
}
