//! Psywave's damage, which is drawn again until it is in range, and so is not quite even.

use std::sync::OnceLock;

use super::TICK;
use super::generator::Generator;

/// A turn of pokecrystal `BattleCommand_ConstantDamage.psywave_loop`.
const TURN: u8 = 115;
const TRIALS: f64 = 256.0 * 256.0;

/// How many times likelier than by the textbook it is that damage from 1 to `limit` is in a range.
pub fn psywave_skew(limit: u8, [low, high]: [u16; 2]) -> f64 {
    // Psywave is rare, so this is worked out only when it is needed.
    static COUNTS: [OnceLock<Box<[u32; 256]>>; 256] = [const { OnceLock::new() }; 256];
    let counts = COUNTS[usize::from(limit)].get_or_init(|| count_damage(limit));
    let in_range = &counts[low.into()..=high.into()];
    f64::from(in_range.iter().sum::<u32>()) / TRIALS * f64::from(limit) / in_range.len() as f64
}

/// Runs the loop from every seed and every value of the divider.
fn count_damage(limit: u8) -> Box<[u32; 256]> {
    let (mut rng, mut counts) = (fastrand::Rng::with_seed(0), Box::new([0; 256]));
    for divider in 0..256 {
        for seed in 0..=u8::MAX {
            let mut generator = Generator::unknown(&mut rng);
            (generator.sub, generator.clock) = (seed, divider * TICK + generator.clock % TICK);
            let damage = generator.redraw(|byte| (!(1..=limit).contains(&byte)).then_some(TURN));
            counts[usize::from(damage)] += 1;
        }
    }
    // Some first draw is always in range, but sampling could miss it, and that would rule it out.
    counts[1..=limit.into()].iter_mut().for_each(|count| *count = (*count).max(1));
    counts
}
