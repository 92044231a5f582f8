//! What an attack does besides its damage.

use super::{Turn, Used};
use crate::gen2::battle::{Conditions, Field, Stat, Status, Who};
use crate::gen2::data::{Effect, Held};
use crate::gen2::fight::{Cause, Dice};

impl<D: Dice> Turn<'_, D> {
    /// The commands that come before `checkfaint`.
    pub(super) fn before_fainting(&mut self, used: &Used, effect: Effect, dealt: u16) {
        let user = used.user;
        match effect {
            Effect::LeechHit | Effect::DreamEater => self.heal(user, (dealt / 2).max(1)),
            Effect::RecoilHit => {
                self.hurt(user, (dealt / 4).max(1), Cause::OwnMove(used.id));
            }
            Effect::HyperBeam => self.give(user, Conditions::RECHARGING),
            Effect::Rage => self.give(user, Conditions::RAGING),
            Effect::FlameWheel | Effect::SacredFire if self[user].status == Status::Frozen => {
                self[user].active.status = Status::Healthy;
            }
            Effect::RapidSpin => {
                self.lift(user, Conditions::SEEDED);
                self[user].field.remove(Field::SPIKES);
                self[user].counts.wrapped = 0;
            }
            Effect::Thief
                if self[user].item.is_none()
                    && self[!user].item.is_some_and(|item| !item.is_mail())
                    && self.effect_lands(used) =>
            {
                self[user].active.item = self[!user].active.item.take();
            }
            _ => {}
        }
    }

    /// pokecrystal `BattleCommand_EffectChance`. Game bug: a sure thing fails once in 256.
    pub(in super::super) fn effect_lands(&mut self, used: &Used) -> bool {
        self.dice.byte_below(used.chance)
    }

    /// The commands that come after `checkfaint`.
    pub(super) fn added_effect(&mut self, used: &Used, effect: Effect) {
        use Effect as E;
        let (user, target) = (used.user, !used.user);
        match effect {
            E::PoisonHit => self.add_status(used, Status::Poisoned),
            E::BurnHit | E::FlameWheel | E::SacredFire => self.add_status(used, Status::Burned),
            E::FreezeHit => self.add_status(used, Status::Frozen),
            E::ParalyzeHit | E::Thunder => self.add_status(used, Status::Paralyzed),
            E::TriAttack => {
                let three = [Status::Paralyzed, Status::Frozen, Status::Burned];
                let status = self.dice.roll(3, |face| three[usize::from(face)]);
                self.add_status(used, status);
            }
            E::ConfuseHit => {
                if self.is_open_to_confusion(target) && self.effect_lands(used) {
                    self.confuse(target);
                }
            }
            E::FlinchHit | E::Twister | E::Stomp | E::SkyAttack | E::Snore => {
                if self.is_open_to_flinching(target) && self.effect_lands(used) {
                    self.flinch(target);
                }
                if matches!(effect, E::SkyAttack | E::Snore) {
                    self.kings_rock(user);
                }
            }
            E::TrapTarget => {
                if self[target].counts.wrapped == 0 && !self[target].is(Conditions::SUBSTITUTE) {
                    self[target].counts.wrapped = self.dice.between(3, 6);
                }
            }
            E::AttackUpHit | E::DefenseUpHit | E::AllUpHit => {
                let raised = match effect {
                    E::AttackUpHit => &[Stat::Attack],
                    E::DefenseUpHit => &[Stat::Defense],
                    _ => &Stat::ALL[..=Stat::SpDefense as usize],
                };
                if self.effect_lands(used) {
                    raised.iter().for_each(|&stat| self.boost(used, stat, 1));
                }
            }
            _ if let Some(stat) = Stat::in_run(effect, E::AttackDownHit) => {
                if self.effect_lands(used) {
                    self.weaken(used, stat, 1);
                }
            }
            E::DreamEater | E::Ohko | E::HyperBeam | E::Earthquake | E::Gust | E::FutureSight => {}
            _ => self.kings_rock(user),
        }
    }

    /// pokecrystal `BattleCommand_HeldFlinch`. It ends a recharge even if it comes too late to flinch.
    pub(super) fn kings_rock(&mut self, user: Who) {
        if !self[!user].is(Conditions::SUBSTITUTE) && self.held_item_acts(user, Held::Flinch) {
            self.flinch(!user);
        }
    }
}
