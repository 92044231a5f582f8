//! The rolls that scoring makes, and when. A console's fall as the textbook says, unless three
//! come within a frame or one is Psywave's. Only then is every way that they can fall gone through.

use smallvec::SmallVec;

use super::tally::{Changes, Ties};
use crate::gen2::ai::console::{Draw, FREE_IN_A_FRAME, streak_skew};

pub type Draws = SmallVec<[Draw; 4]>;

/// One way that a rule's rolls can fall.
pub struct Fall {
    pub changes: Changes,
    pub draws: Draws,
    /// Its odds by the textbook.
    pub odds: f64,
    /// How many times likelier Psywave's loop makes it.
    pub skew: f64,
}

pub struct Rolls {
    /// What the rules that roll nothing come to.
    settled: Changes,
    /// The falls of the other rules, each with a number for its rule.
    falls: SmallVec<[(usize, Fall); 8]>,
    /// When the last two rolls can have been made.
    latest: [Option<u32>; 2],
    skewed: bool,
}

impl Rolls {
    pub fn new() -> Self {
        Self { settled: Changes::NONE, falls: SmallVec::new(), latest: [None; 2], skewed: false }
    }

    /// A number for the next rule.
    pub fn next_rule(&self) -> usize {
        self.falls.len()
    }

    pub fn add(&mut self, rule: usize, fall: Fall) {
        if fall.odds == 1.0 {
            return self.settled = self.settled.plus(fall.changes);
        }
        self.skewed |= fall.skew != 1.0;
        for draw in &fall.draws {
            if Some(draw.at) > self.latest[1] {
                self.skewed |= self.latest[0].is_some_and(|at| draw.at - at < FREE_IN_A_FRAME);
                self.latest = [self.latest[1], Some(draw.at)];
            }
        }
        self.falls.push((rule, fall));
    }

    /// The odds of each tie among the first `count` slots on a console, unless they are the textbook's.
    pub fn skewed_ties(&self, count: usize) -> Option<Ties> {
        self.skewed.then(|| {
            let mut ties = Ties::default();
            follow(&self.falls, self.settled, 1.0, &mut Vec::new(), &mut |changes, odds| {
                ties[changes.lowest(count)] += odds;
            });
            let total: f64 = ties.iter().sum();
            ties.map(|odds| odds / total)
        })
    }
}

/// Goes down each fall of the first rule in `falls`, and so on to the last.
fn follow(
    falls: &[(usize, Fall)],
    changes: Changes,
    odds: f64,
    draws: &mut Vec<Draw>,
    end: &mut impl FnMut(Changes, f64),
) {
    let Some(rule) = falls.chunk_by(|(one, _), (other, _)| one == other).next() else {
        return end(changes, odds * streak_skew(draws));
    };
    let earlier = draws.len();
    for (_, fall) in rule {
        draws.extend_from_slice(&fall.draws);
        let odds = odds * fall.odds * fall.skew;
        follow(&falls[rule.len()..], changes.plus(fall.changes), odds, draws, end);
        draws.truncate(earlier);
    }
}
