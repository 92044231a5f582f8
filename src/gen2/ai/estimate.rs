//! How much damage the AI believes that a move will do.

use super::scene::Scene;
use crate::dice::Dice;
use crate::gen2::battle::Who;
use crate::gen2::damage::Hit;
use crate::gen2::data::Move;

/// Damage that is equally likely to be anything from `low` to `high`. They differ only for Psywave.
///
/// Each comparison rolls for just as much of the value as it needs, and narrows the range.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    low: u16,
    high: u16,
}

impl Estimate {
    /// pokecrystal `AIDamageCalc`: one hit on the top roll, with any variable power taken as 1.
    /// Fixed damage ignores immunity.
    pub fn of(scene: &Scene, id: Move) -> Self {
        let hit = Hit::as_listed(scene.tables, scene.battle, Who::Enemy, id);
        let [low, high] = hit.estimate().range();
        Self { low, high }
    }

    /// The least and the most that it can still be.
    pub fn range(self) -> [u16; 2] {
        [self.low, self.high]
    }

    /// Whether the damage is more than `amount`.
    pub fn exceeds(&mut self, amount: u16, dice: &mut Dice) -> bool {
        let exceeds = dice.hits(self.high.saturating_sub(amount), self.high - self.low + 1);
        if exceeds {
            self.low = self.low.max(amount + 1);
        } else {
            self.high = self.high.min(amount);
        }
        exceeds
    }

    /// Whether the damage is at least as much as `other`.
    pub fn matches(&mut self, other: &mut Self, dice: &mut Dice) -> bool {
        while self.low < other.high && self.high >= other.low {
            let wider = if self.high - self.low > other.high - other.low {
                &mut *self
            } else {
                &mut *other
            };
            wider.exceeds(wider.low.midpoint(wider.high), dice);
        }
        self.low >= other.high
    }
}
