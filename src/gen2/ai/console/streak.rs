//! Rolls that follow each other closely.
//!
//! Each byte is the last less the divider, and each VBlank draws one too. So a seed, a divider and
//! a place in the frame give the whole streak, and its odds are a count over those three.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::{FRAME, FREE_IN_A_FRAME, FREE_IN_A_LINE, LINE, TICK, VBLANK};
use crate::dice::Chance;

/// How many evenly spaced dividers are tried. With a prime, every multiple is evenly spaced too.
const DIVIDERS: u32 = 31;
/// How many evenly spaced places in the frame are tried.
const PLACES: u32 = 16;
/// After a gap this long, the VBlanks in it have left nothing to know.
const LONGEST_GAP: u32 = 2 * FREE_IN_A_FRAME;
/// How many streaks are remembered. A fight has few, and meets them over and over.
const MEMORY: usize = 1 << 12;

/// One roll, and how it fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Draw {
    /// When it was made, not counting interrupts.
    pub at: u32,
    threshold: u8,
    below: bool,
}

impl Draw {
    pub fn new(at: u32, chance: Chance, succeeded: bool) -> Self {
        match chance {
            Chance::Low(values) => Self { at, threshold: values, below: succeeded },
            Chance::High(values) => {
                Self { at, threshold: values.wrapping_neg(), below: !succeeded }
            }
        }
    }

    fn odds(self) -> f64 {
        let below = f64::from(self.threshold) / 256.0;
        if self.below { below } else { 1.0 - below }
    }

    /// The bytes that fall this way, two to a bit. An odd threshold is rounded down, and up.
    fn pairs(self) -> [u128; 2] {
        [self.threshold / 2, self.threshold.div_ceil(2)].map(|pairs| {
            let above = u128::MAX.unbounded_shl(pairs.into());
            if self.below { !above } else { above }
        })
    }
}

/// How many times likelier than by the textbook it is that these rolls all fall as they did.
pub fn streak_skew(draws: &[Draw]) -> f64 {
    thread_local! {
        static KNOWN: RefCell<FxHashMap<Box<[Draw]>, f64>> = RefCell::default();
    }
    let skew = |streak: &[Draw]| {
        KNOWN.with_borrow_mut(|known| {
            if known.len() == MEMORY {
                known.clear();
            }
            let remembered = known.get(streak).copied();
            remembered.unwrap_or_else(|| *known.entry(streak.into()).or_insert(count_skew(streak)))
        })
    };
    let streaks = draws.chunk_by(|one, next| next.at - one.at < LONGEST_GAP);
    streaks.filter(|streak| streak.len() > 2).map(skew).product()
}

fn count_skew(streak: &[Draw]) -> f64 {
    let count: u32 = (0..PLACES).map(|place| count_seeds(streak, place)).sum();
    let textbook: f64 = streak.iter().map(|draw| draw.odds()).product();
    // What the grid misses is rare, but possible.
    f64::from(count.max(1)) / f64::from(PLACES * DIVIDERS * u128::BITS) / textbook
}

/// How many dividers and pairs of seeds give a streak that starts at this place in the frame.
fn count_seeds(streak: &[Draw], place: u32) -> u32 {
    let start = (2 * place + 1) * FREE_IN_A_FRAME / (2 * PLACES);
    let mut seeds = [u128::MAX; DIVIDERS as usize];
    // The seed has lost the frame's first divider so many times, and the ticks of so much time since.
    let (mut steps, mut time, mut frame) = (0, 0, 0);
    for draw in streak {
        let free = start + draw.at - streak[0].at;
        while frame < free / FREE_IN_A_FRAME {
            frame += 1;
            (steps, time) = (steps + 1, time + frame * FRAME);
        }
        steps += 1;
        time += frame * FRAME + VBLANK + free % FREE_IN_A_FRAME * LINE / FREE_IN_A_LINE;

        let pairs = draw.pairs();
        for (nth, seeds) in (0..).zip(&mut seeds) {
            let lost = steps * nth * 256 / DIVIDERS + time / TICK;
            *seeds &= pairs[(nth + place) as usize % 2].rotate_left(lost / 2);
        }
    }
    seeds.iter().map(|seeds| seeds.count_ones()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gen2::ai::chances::HALF;

    fn coins(times: [u32; 4], heads: [bool; 4]) -> f64 {
        streak_skew(&[0, 1, 2, 3].map(|nth| Draw::new(times[nth], HALF, heads[nth]))) / 16.0
    }

    #[test]
    fn four_coins_at_once_are_all_heads_one_time_in_twelve() {
        assert!((coins([0; 4], [true; 4]) - 1.0 / 12.0).abs() < 1e-3);
    }

    #[test]
    fn coins_far_apart_are_independent() {
        assert_eq!(coins([0, 1, 2, 3].map(|nth| nth * LONGEST_GAP), [true; 4]), 1.0 / 16.0);
    }
}
