//! Who wins when the highest score does, and ties are drawn evenly.

use smallvec::{SmallVec, smallvec};

use crate::odds::Odds;

/// The chance that `own` is picked over independent rivals, each with a head start.
pub fn chance_to_win<'a>(
    own: &Odds<i16>,
    rivals: impl Iterator<Item = (&'a Odds<i16>, i16)> + Clone,
) -> f64 {
    let chance_at = |score: i16| {
        // The odds that no rival so far is higher, by how many are level.
        let mut level_with: SmallVec<[f64; 16]> = smallvec![1.0];
        for (rival, head_start) in rivals.clone() {
            let [lower, level] = standing(rival, score - head_start);
            if lower + level == 0.0 {
                return 0.0;
            }
            level_with.extend((level > 0.0).then_some(0.0));
            let mut with_one_fewer = 0.0;
            for odds in &mut level_with {
                (*odds, with_one_fewer) = (*odds * lower + with_one_fewer * level, *odds);
            }
        }
        level_with.iter().zip(1..).map(|(odds, tied)| odds / f64::from(tied)).sum()
    };
    let chances = own.iter().map(|(score, odds)| (chance_at(score), odds));
    // A certainty is exactly 1, however its odds round.
    let (won, all) = chances.fold((0.0, 0.0), |(won, all), (chance, odds): (f64, f64)| {
        (won + chance * odds, all + odds)
    });
    won / all
}

/// The odds that `rival` is below `score`, and that it is level with it.
fn standing(rival: &Odds<i16>, score: i16) -> [f64; 2] {
    if rival.iter().all(|(value, _)| value < score) {
        return [1.0, 0.0];
    }
    [rival.iter().filter(|&(value, _)| value < score).map(|(_, odds)| odds).sum(), rival.of(score)]
}

/// The least and the most that a score can be.
pub fn range(score: &Odds<i16>) -> [i16; 2] {
    let widen = |[low, high]: [i16; 2], (value, _)| [low.min(value), high.max(value)];
    score.iter().fold([i16::MAX, i16::MIN], widen)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_is_shared_by_however_many_reach_it() {
        let coin = || Odds::evenly([0, 1].into_iter());
        let scores = [Odds::certain(1), coin(), coin(), Odds::certain(-1)];
        let found = [0, 1, 2, 3].map(|own| {
            let rivals = (0..4).filter(|&other| other != own).map(|other| (&scores[other], 0));
            chance_to_win(&scores[own], rivals)
        });
        let expected = [7.0 / 12.0, 5.0 / 24.0, 5.0 / 24.0, 0.0];
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-15), "{found:?}");
    }
}
