//! Exact odds for code that is written as if it rolled dice.
//!
//! [`every_outcome`] runs such code once for each way that its rolls can fall. Each roll here is a
//! yes or a no, so a whole run fits in one word. The battle engine's dice have many faces, and are
//! in `gen2::fight`.

/// The values of one random byte on which a roll succeeds.
#[derive(Clone, Copy, Debug)]
pub enum Chance {
    /// The lowest so many of the 256.
    Low(u8),
    /// The highest so many of the 256.
    High(u8),
}

/// The dice of one run.
#[derive(Debug)]
pub struct Dice {
    /// Bit N is set if roll N fails in this run.
    failures: u64,
    rolled: u32,
    odds: f64,
}

impl Dice {
    /// Draws one byte.
    pub fn rolls(&mut self, chance: Chance) -> bool {
        let (Chance::Low(values) | Chance::High(values)) = chance;
        self.hits(values.into(), 256)
    }

    /// Succeeds in `ways` of `total` equally likely cases. A foregone result costs no run.
    pub fn hits(&mut self, ways: u16, total: u16) -> bool {
        if ways == 0 || ways >= total {
            return ways != 0;
        }
        let hit = self.failures & (1 << self.rolled) == 0;
        self.rolled += 1;
        self.odds *= f64::from(if hit { ways } else { total - ways }) / f64::from(total);
        hit
    }

    /// The odds of the rolls made so far.
    pub fn odds(&self) -> f64 {
        self.odds
    }

    /// The next run: the last roll that succeeded fails instead, and later rolls start afresh.
    fn next(&self) -> Option<Self> {
        let last_hit = (!self.failures & ((1 << self.rolled) - 1)).checked_ilog2()?;
        let earlier = self.failures & ((1 << last_hit) - 1);
        Some(Self { failures: earlier | 1 << last_hit, rolled: 0, odds: 1.0 })
    }
}

/// Calls `run` once for each way that its rolls can fall. It may roll at most 63 times a run.
pub fn every_outcome(mut run: impl FnMut(&mut Dice)) {
    let mut next = Some(Dice { failures: 0, rolled: 0, odds: 1.0 });
    while let Some(mut dice) = next {
        run(&mut dice);
        next = dice.next();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn visits_each_branch_of_an_uneven_tree_once() {
        let mut seen = Vec::new();
        every_outcome(|dice| {
            let leaf = if !dice.rolls(Chance::Low(64)) {
                "first fails"
            } else if dice.hits(1, 2) {
                "both succeed"
            } else {
                "second fails"
            };
            seen.push((leaf, dice.odds()));
        });
        assert_eq!(seen, [("both succeed", 0.125), ("second fails", 0.125), ("first fails", 0.75)]);
    }

    #[test]
    fn foregone_rolls_do_not_branch() {
        let mut seen = Vec::new();
        every_outcome(|dice| seen.push((dice.hits(0, 9), dice.hits(9, 9), dice.odds())));
        assert_eq!(seen, [(false, true, 1.0)]);
    }
}
