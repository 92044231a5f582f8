//! How much damage the AI believes that a move will do.

use super::scene::Scene;
use crate::gen2::damage::Hit;
use crate::gen2::data::{Effect, Move};
use crate::gen2::dice::Dice;

/// Damage that is equally likely to be anything from `low` to `high`. They differ only for Psywave.
///
/// Each comparison rolls for just as much of the value as it needs, and narrows the range.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    low: u16,
    high: u16,
}

impl Estimate {
    fn exactly(damage: u16) -> Self {
        Self { low: damage, high: damage }
    }

    /// pokecrystal `AIDamageCalc`: one hit on the top roll, with any variable power taken as 1.
    /// Fixed damage ignores immunity.
    pub fn of(scene: &Scene, id: Move) -> Self {
        let data = scene.data(id);
        match data.effect {
            Effect::StaticDamage => Self::exactly(data.power.into()),
            Effect::LevelDamage => Self::exactly(scene.enemy.level.into()),
            Effect::SuperFang => Self::exactly((scene.player.hp.current / 2).max(1)),
            Effect::Psywave => Self { low: 1, high: psywave_limit(scene.enemy.level).into() },
            _ => {
                let Scene { tables, battle, player: target, enemy: attacker } = *scene;
                let (weather, critical) = (battle.weather, battle.critical_flag);
                Self::exactly(Hit { tables, attacker, target, id, weather, critical }.top_roll())
            }
        }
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

/// The most that Psywave can do. pokecrystal `BattleCommand_ConstantDamage`.
pub fn psywave_limit(level: u8) -> u8 {
    level.wrapping_add(level / 2).saturating_sub(1)
}
