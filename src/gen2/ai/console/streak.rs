//! Rolls that follow each other closely.
//!
//! Each byte is the last less the divider, and each VBlank draws one too. So a seed, a divider and
//! a place in the frame give the whole streak, and its odds are a count over those three.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{FRAME, FREE_IN_A_FRAME, FREE_IN_A_LINE, LINE, TICK, VBLANK};
use crate::dice::Chance;

/// Each place in the frame is tried with a quarter of the dividers, and the next with another.
const DIVIDERS: usize = 64;
/// How many evenly spaced places in the frame are tried.
const PLACES: u32 = 16;
/// After a gap this long, the VBlanks in it have left nothing to know.
const LONGEST_GAP: u32 = 2 * FREE_IN_A_FRAME;
/// How many streaks are remembered. A fight has few, and meets them over and over.
const MEMORY: usize = 1 << 12;

type Known = FxHashMap<Box<[Draw]>, f64>;

/// One roll, and how it fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Draw {
    /// When it was made, not counting interrupts.
    pub at: u32,
    /// The first of the bytes that give its rarer result, and how many there are: 128 at most.
    first: u8,
    width: u8,
    fell: Fell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Fell {
    Rarer,
    Commoner,
    /// It only moves the generator on.
    EitherWay,
}

impl Draw {
    pub fn new(at: u32, chance: Chance, succeeded: bool) -> Self {
        let (threshold, is_below) = match chance {
            Chance::Low(values) => (values, succeeded),
            Chance::High(values) => (values.wrapping_neg(), !succeeded),
        };
        let (first, width, is_rarer) = match threshold {
            ..=128 => (0, threshold, is_below),
            _ => (threshold, threshold.wrapping_neg(), !is_below),
        };
        Self { at, first, width, fell: if is_rarer { Fell::Rarer } else { Fell::Commoner } }
    }

    fn textbook(&self) -> f64 {
        let rarer = f64::from(self.width) / 256.0;
        match self.fell {
            Fell::Rarer => rarer,
            Fell::Commoner => 1.0 - rarer,
            Fell::EitherWay => 1.0,
        }
    }
}

/// How many times likelier than by the textbook it is that these rolls all fall as they did.
pub fn streak_skew(draws: &[Draw]) -> f64 {
    /// What the grid misses is rare, but possible.
    const LEAST: f64 = 1e-3;
    thread_local! {
        static KNOWN: RefCell<Known> = RefCell::default();
    }
    let skew = |streak: &[Draw]| {
        let mut own = SmallVec::<[Draw; 8]>::from_slice(streak);
        (KNOWN.with_borrow_mut(|known| odds(&mut own, known)) / textbook(streak)).max(LEAST)
    };
    let streaks = draws.chunk_by(|one, next| next.at - one.at < LONGEST_GAP);
    streaks.filter(|streak| streak.len() > 2).map(skew).product()
}

fn textbook(streak: &[Draw]) -> f64 {
    streak.iter().map(Draw::textbook).product()
}

/// Only rarer results are counted. A commoner one is what is left, so a streak's falls share counts.
fn odds(streak: &mut [Draw], known: &mut Known) -> f64 {
    if streak.iter().filter(|draw| draw.fell != Fell::EitherWay).count() <= 2 {
        return textbook(streak);
    } else if let Some(&remembered) = known.get(streak) {
        return remembered;
    }
    let found = if let Some(index) = streak.iter().position(|draw| draw.fell == Fell::Commoner) {
        let [either, rarer] = [Fell::EitherWay, Fell::Rarer].map(|fell| {
            streak[index].fell = fell;
            odds(streak, known)
        });
        streak[index].fell = Fell::Commoner;
        either - rarer
    } else {
        let count: u32 = (0..PLACES).map(|place| count_seeds(streak, place)).sum();
        f64::from(count) / f64::from(PLACES * DIVIDERS as u32 * 256)
    };
    if known.len() == MEMORY {
        known.clear();
    }
    known.insert(streak.into(), found);
    found
}

/// How many seeds and dividers give the rarer results of a streak that starts at this place.
///
/// The seeds that give one result are a run of at most half the bytes, so what several such runs
/// have in common is one run too. Its ends are measured from the start of the first.
fn count_seeds(streak: &[Draw], place: u32) -> u32 {
    let mut runs = runs_of_seeds(streak, place);
    let Some(origin) = runs.next() else { return 0 };
    let (mut lows, mut highs) = ([0; DIVIDERS], [origin.width; DIVIDERS]);
    for run in runs {
        let steps = run.steps.wrapping_sub(origin.steps);
        let start = run.start.wrapping_sub(origin.start);
        for nth in 0..DIVIDERS {
            let divider = 4 * nth as i16 + place as i16 % 4;
            let low = i16::from(steps.wrapping_mul(divider).wrapping_add(start) as i8);
            (lows[nth], highs[nth]) = (lows[nth].max(low), highs[nth].min(low + run.width));
        }
    }
    let count: i16 = (0..DIVIDERS).map(|nth| (highs[nth] - lows[nth]).max(0)).sum();
    count.unsigned_abs().into()
}

/// The seeds that give a draw its rarer result start at `steps` times the divider, plus `start`.
struct Run {
    steps: i16,
    start: i16,
    width: i16,
}

fn runs_of_seeds(streak: &[Draw], place: u32) -> impl Iterator<Item = Run> {
    let begun = (2 * place + 1) * FREE_IN_A_FRAME / (2 * PLACES);
    // The seed has lost the frame's first divider so many times, and the ticks of so much time since.
    let (mut steps, mut time, mut frame) = (0, 0, 0);
    streak.iter().filter_map(move |draw| {
        let free = begun + draw.at - streak[0].at;
        while frame < free / FREE_IN_A_FRAME {
            frame += 1;
            (steps, time) = (steps + 1, time + frame * FRAME);
        }
        steps += 1;
        time += frame * FRAME + VBLANK + free % FREE_IN_A_FRAME * LINE / FREE_IN_A_LINE;
        let start = (time / TICK + u32::from(draw.first)) as i16;
        (draw.fell == Fell::Rarer).then_some(Run { steps, start, width: draw.width.into() })
    })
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
