//! Stat stages, and the stats that follow from them.

use super::Turn;
use super::moves::Used;
use crate::gen2::battle::{Conditions, Stages, Stat, Stats, Who};
use crate::gen2::data::{Effect, Move, Type};
use crate::gen2::fight::{Cause, Dice};

impl<D: Dice> Turn<'_, D> {
    /// pokecrystal `CalcPlayerStats` and `CalcEnemyStats`.
    pub(super) fn recalculate(&mut self, who: Who) {
        let badges = self.fight.battle.badges_of(who);
        let side = &mut self[who];
        side.active.stats = side.unboosted.in_battle(side.stages, badges, side.status);
    }

    /// Moves a stage, and says whether it could. pokecrystal `RaiseStat` and `BattleCommand_StatDown`.
    ///
    /// Game bug: a stat at 1 or 999 refuses the change, but takes back only one of two stages.
    pub(super) fn shift(&mut self, who: Who, stat: Stat, by: i8) -> bool {
        let side = &mut self[who];
        let (value, stage) = (side.stats.get(stat), side.stages.get_mut(stat));
        if *stage == Stages::LIMIT * by.signum() {
            return false;
        }
        *stage = (*stage + by).clamp(-Stages::LIMIT, Stages::LIMIT);
        if value == Some(if by > 0 { Stats::MAX } else { 1 }) {
            *stage -= by.signum();
            return false;
        }
        if value.is_some() {
            self.recalculate(who);
        }
        true
    }

    /// pokecrystal `BattleCommand_StatUp`.
    pub(super) fn boost(&mut self, used: &Used, stat: Stat, by: i8) {
        let raised = self.shift(used.user, stat, by);
        self[used.user].minimized |= raised && used.id == Move::Minimize;
    }

    /// pokecrystal `BattleCommand_StatDown`.
    pub(super) fn weaken(&mut self, used: &Used, stat: Stat, by: i8) {
        let target = &self[!used.user];
        // Breaking a Substitute wipes the effect, so that Mist no longer knows it.
        let misted = target.is(Conditions::MIST) && used.effect != Effect::NormalHit;
        let unreachable = target.is(Conditions::SUBSTITUTE | Conditions::OUT_OF_REACH);
        let sure = used.effect == Effect::AccuracyDownHit;
        if !misted && !unreachable && (sure || !self.fumbles(used.user)) {
            self.shift(!used.user, stat, -by);
        }
    }

    /// pokecrystal `BattleCommand_ResetStats`.
    pub(super) fn haze(&mut self) {
        for who in Who::BOTH {
            self[who].stages = Stages::default();
            self.recalculate(who);
        }
    }

    /// pokecrystal `BattleCommand_PsychUp`.
    pub(super) fn psych_up(&mut self, user: Who) {
        if self[!user].stages != Stages::default() {
            self[user].stages = self[!user].stages;
            self.recalculate(user);
        }
    }

    /// pokecrystal `BattleCommand_BellyDrum`.
    /// Game bug: Attack rises by two stages even when there is too little HP.
    pub(super) fn belly_drum(&mut self, used: &Used) {
        let (user, cost) = (used.user, self.share_of_hp(used.user, 2));
        if self.shift(user, Stat::Attack, 2) && self[user].hp.current > cost {
            self.hurt(user, cost, Cause::OwnMove(used.id));
            for _ in 0..5 {
                self.shift(user, Stat::Attack, 2);
            }
        }
    }

    /// pokecrystal `BattleCommand_Curse`.
    pub(super) fn curse(&mut self, used: &Used) {
        let (user, stages) = (used.user, self[used.user].stages);
        if self[user].types.contains(&Type::Ghost) {
            let barriers = Conditions::OUT_OF_REACH | Conditions::SUBSTITUTE | Conditions::CURSED;
            if !self[!user].is(barriers) {
                self.give(!user, Conditions::CURSED);
                self.hurt_by_share(user, 2, Cause::OwnMove(used.id));
            }
        } else if stages.attack.min(stages.defense) < Stages::LIMIT {
            if self.shift(user, Stat::Speed, -1) {
                // Game bug: `LowerStat` works out the other side's stats too.
                self.recalculate(!user);
            }
            self.shift(user, Stat::Attack, 1);
            self.shift(user, Stat::Defense, 1);
        }
    }
}
