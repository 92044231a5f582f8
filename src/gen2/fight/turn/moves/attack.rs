//! Attacks that hit once.

use super::{Turn, Used};
use crate::gen2::battle::{Conditions, Status, Weather, Who};
use crate::gen2::damage::{Rolls, answers, crash};
use crate::gen2::data::{Effect, Held};
use crate::gen2::fight::progress::Marks;
use crate::gen2::fight::{Cause, Dice};

impl<D: Dice> Turn<'_, D> {
    /// The game rolls the damage before it checks for a hit. The odds are the same this way round,
    /// and a miss is one outcome.
    pub(super) fn attack(&mut self, mut used: Used) {
        let user = used.user;
        self.adjust(&mut used);
        if used.effect == Effect::Snore && !self[user].status.is_asleep() {
            self.roll_critical(&used);
            self.connects(&used);
            self.progress().damage = 0;
            return;
        }
        let hits = self.gets_through(&used);
        if used.effect == Effect::Selfdestruct {
            self.blow_up(&used);
        }
        if !hits {
            return self.miss(&used);
        }
        let critical = self.roll_critical(&used);
        let Some(rolls) = self.rolls(&used, None) else {
            // Game bug: a Present that heals leaves the critical-hit flag as it fell.
            self.progress().damage = 0;
            return self.heal(!user, self.share_of_hp(!user, 4));
        };
        self.lengthen_run(&used);
        let damage = self.roll_damage(user, rolls);
        self.strike(used, damage, critical);
    }

    /// pokecrystal `BattleCommand_ThunderAccuracy` and `BattleCommand_OHKO`.
    fn adjust(&self, used: &mut Used) {
        let (user, target) = (&self[used.user], &self[!used.user]);
        match used.effect {
            Effect::Thunder if self.fight.battle.weather == Some(Weather::Sun) => {
                used.accuracy = 128
            }
            Effect::Ohko => {
                let lead = user.level.saturating_sub(target.level);
                used.accuracy = used.accuracy.saturating_add(lead.wrapping_mul(2));
            }
            _ => {}
        }
    }

    fn gets_through(&mut self, used: &Used) -> bool {
        let immune = self.is_immune(used);
        match used.effect {
            Effect::Counter | Effect::MirrorCoat => !immune && self.has_a_blow_to_return(used),
            Effect::Ohko if immune || self[used.user].level < self[!used.user].level => {
                self.progress().damage = 0;
                false
            }
            Effect::Ohko => {
                // Game bug: even a miss leaves its damage to be countered.
                self.progress().damage = u16::MAX;
                self.connects(used)
            }
            _ => self.connects(used) && !immune,
        }
    }

    /// pokecrystal `BattleCommand_Counter` and `BattleCommand_MirrorCoat`.
    fn has_a_blow_to_return(&self, used: &Used) -> bool {
        let blow = self[!used.user].counter_move.map(|id| self.tables.move_data(id));
        self.goes_second(used.user)
            && self.fight.progress.damage > 0
            && blow.is_some_and(|blow| answers(used.effect, blow))
    }

    /// Whether the last damage is worth keeping for it. Dropping that lets more states merge.
    pub(in super::super) fn could_counter(&self, who: Who) -> bool {
        let effect = |id| self.tables.move_data(id).effect;
        self[who].moves.iter().any(|id| matches!(effect(id), Effect::Counter | Effect::MirrorCoat))
    }

    /// pokecrystal `BattleCommand_Selfdestruct`.
    fn blow_up(&mut self, used: &Used) {
        self[used.user].active.status = Status::Healthy;
        self.hurt(used.user, u16::MAX, Cause::OwnMove(used.id));
        self.lift(used.user, Conditions::SEEDED);
        self.lift(!used.user, Conditions::DESTINY_BOND);
    }

    /// pokecrystal `BattleCommand_FailureText`, and what a miss does to a run of hits.
    pub(super) fn miss(&mut self, used: &Used) {
        let mut left_over = 0;
        match used.effect {
            Effect::Ohko => left_over = self.fight.progress.damage,
            Effect::FuryCutter => self[used.user].counts.fury_cutter = 0,
            Effect::Rollout if !self[used.user].status.is_asleep() => {
                self.lift(used.user, Conditions::ROLLING);
            }
            Effect::JumpKick if !self.is_immune(used) => {
                self.roll_critical(used);
                let rolls = self.rolls(used, None).unwrap_or(Rolls::Fixed(0));
                let damage = self.dice.damage(rolls, crash);
                left_over = self.hurt(used.user, damage, Cause::OwnMove(used.id));
            }
            _ => {}
        }
        self.progress().damage = left_over;
        self.fight.battle.critical_flag = false;
    }

    /// The rest of an attack's script, from `applydamage`.
    pub(super) fn strike(&mut self, mut used: Used, damage: u16, critical: bool) {
        let effect = used.effect;
        let shielded = self[!used.user].is(Conditions::SUBSTITUTE);
        let dealt = self.apply_damage(&used, damage, critical);
        // Game bug: the scripts without `criticaltext` leave an old critical-hit flag standing.
        let flag_stands = effect != Effect::Ohko && !self.hit(&used).can_be_critical();
        self.fight.battle.critical_flag &= flag_stands;
        if shielded && !self[!used.user].is(Conditions::SUBSTITUTE) {
            used.effect = Effect::NormalHit;
        }
        // Game bug: a drop in Defense rolls its chance again, after the Substitute may have broken.
        if shielded && !matches!(effect, Effect::DefenseDownHit | Effect::TriAttack) {
            used.chance = 0;
        }
        self.before_fainting(&used, effect, dealt);
        if self.target_survives(used.user) {
            self.added_effect(&used, effect);
        }
    }

    /// Gives the HP that the target lost. pokecrystal `BattleCommand_ApplyDamage`.
    pub(super) fn apply_damage(&mut self, used: &Used, mut damage: u16, critical: bool) -> u16 {
        let (target, hp) = (!used.user, self[!used.user].hp.current);
        if damage >= hp
            && (used.effect == Effect::FalseSwipe
                || self.marked(target, Marks::ENDURING)
                || self.held_item_acts(target, Held::FocusBand))
        {
            damage = hp.saturating_sub(1);
        }
        let mut lost = 0;
        if !self[target].is(Conditions::SUBSTITUTE) {
            if self[target].is(Conditions::BIDING) {
                let stored = &mut self.hidden(target).bide;
                *stored = stored.saturating_add(damage);
            }
            lost = self.hurt(target, damage, Cause::Hit { id: used.id, critical });
        } else if damage > 0 {
            let left = &mut self.hidden(target).substitute;
            *left = u16::from(*left).saturating_sub(damage) as u8;
            if *left == 0 {
                self.lift(target, Conditions::SUBSTITUTE);
            }
        }
        self.progress().damage = lost;
        lost
    }

    /// pokecrystal `BattleCommand_CheckFaint` and `BattleCommand_BuildOpponentRage`.
    pub(super) fn target_survives(&mut self, user: Who) -> bool {
        let target = &mut self[!user];
        let survives = !target.hp.is_zero();
        if survives && target.is(Conditions::RAGING) {
            target.counts.rage = target.counts.rage.saturating_add(1);
        } else if !survives && target.is(Conditions::DESTINY_BOND) {
            self.hurt(user, u16::MAX, Cause::DestinyBond);
        }
        survives
    }
}
