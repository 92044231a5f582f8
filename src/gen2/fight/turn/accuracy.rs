//! Whether a move connects. pokecrystal `BattleCommand_CheckHit`.

use super::Turn;
use super::moves::Used;
use crate::gen2::battle::{Conditions, Stages, Weather, Who};
use crate::gen2::data::{Effect, Held, Move};
use crate::gen2::fight::Dice;
use crate::gen2::fight::progress::Marks;

/// pokecrystal `AccuracyLevelMultipliers`, in hundredths, from -6 to +6.
const BY_STAGE: [u32; 13] = [33, 36, 43, 50, 60, 75, 100, 133, 166, 200, 233, 266, 300];

impl<D: Dice> Turn<'_, D> {
    pub(super) fn connects(&mut self, used: &Used) -> bool {
        let Used { user, id, effect, .. } = *used;
        let target = &self[!user];
        let drains = matches!(effect, Effect::LeechHit | Effect::DreamEater);
        if effect == Effect::DreamEater && !target.status.is_asleep()
            || self.marked(!user, Marks::PROTECTED)
            || drains && target.is(Conditions::SUBSTITUTE)
        {
            return false;
        }
        let quakes = matches!(id, Move::Earthquake | Move::Fissure | Move::Magnitude);
        let airborne = target.is(Conditions::AIRBORNE);
        let locked_on = target.is(Conditions::LOCKED_ONTO) && !(airborne && quakes);
        let reaches = if airborne {
            matches!(id, Move::Gust | Move::Whirlwind | Move::Thunder | Move::Twister)
        } else {
            quakes || !target.is(Conditions::UNDERGROUND)
        };
        self.lift(!user, Conditions::LOCKED_ONTO);
        locked_on || reaches && self.aims_true(used)
    }

    fn aims_true(&mut self, used: &Used) -> bool {
        if used.effect == Effect::Thunder && self.fight.battle.weather == Some(Weather::Rain)
            || used.effect == Effect::AlwaysHit
            || self[used.user].is(Conditions::X_ACCURACY)
        {
            return true;
        }
        let glare = self.held(!used.user, Held::Brightpowder).unwrap_or(0);
        let accuracy = self.staged_accuracy(used).saturating_sub(glare);
        accuracy == u8::MAX || self.dice.byte_below(accuracy)
    }

    /// `.StatModifiers`
    fn staged_accuracy(&self, used: &Used) -> u8 {
        let target = &self[!used.user];
        let (accuracy, evasion) = (self[used.user].stages.accuracy, target.stages.evasion);
        if evasion >= accuracy && target.is(Conditions::IDENTIFIED) {
            return used.accuracy;
        }
        let scale = |value: u32, stage: i8| {
            (value * BY_STAGE[(stage + Stages::LIMIT) as usize] / 100).max(1)
        };
        scale(scale(used.accuracy.into(), accuracy), -evasion).min(255) as u8
    }

    /// Outside the Battle Tower, a quarter of the enemy's tries at a status or a stat drop fail.
    /// pokecrystal `.CheckAIRandomFail` and its kin.
    pub(super) fn fumbles(&mut self, user: Who) -> bool {
        user == Who::Enemy
            && !self.in_tower()
            && !self[Who::Player].is(Conditions::LOCKED_ONTO)
            && self.dice.byte_below(64)
    }
}
