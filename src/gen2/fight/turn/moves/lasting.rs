//! Moves that take more than one turn.

use super::{Turn, Used};
use crate::gen2::battle::{Conditions, Field, Stat, Weather, Who};
use crate::gen2::damage::Rolls;
use crate::gen2::data::{Effect, Move};
use crate::gen2::fight::turn::runs_out;
use crate::gen2::fight::{Dice, FutureSight};

impl<D: Dice> Turn<'_, D> {
    /// The checks of a first turn. Later ones skip them.
    fn starts(&mut self, used: &Used) -> bool {
        self.obeys(used.user, used.id) && self.spend_pp(used)
    }

    /// pokecrystal `BattleCommand_CheckCharge` and `BattleCommand_Charge`.
    pub(super) fn charge(&mut self, used: Used) {
        let user = used.user;
        if self[user].is(Conditions::CHARGING) {
            self.lift(user, Conditions::CHARGING | Conditions::OUT_OF_REACH);
        } else if !self.starts(&used) {
            return;
        } else if used.effect != Effect::Solarbeam
            || self.fight.battle.weather != Some(Weather::Sun)
        {
            return self.begin_charging(&used);
        }
        self.announce(&used);
        self.attack(used);
    }

    fn begin_charging(&mut self, used: &Used) {
        let user = used.user;
        if self[user].status.is_asleep() {
            return;
        }
        self.give(user, Conditions::CHARGING);
        match used.id {
            Move::Fly => self.give(user, Conditions::AIRBORNE),
            Move::Dig => self.give(user, Conditions::UNDERGROUND),
            _ => {}
        }
        self.remember(used);
        self.progress().damage = 0;
        if used.effect == Effect::SkullBash {
            self.boost(used, Stat::Defense, 1);
        }
    }

    /// pokecrystal `BattleCommand_CheckRampage` and `BattleCommand_Rampage`.
    pub(super) fn rampage(&mut self, used: Used) {
        let user = used.user;
        if self[user].is(Conditions::RAMPAGING) {
            if runs_out(&mut self[user].counts.rollout) {
                self.tire(user);
            }
        } else if !self.starts(&used) {
            return;
        } else if !self[user].status.is_asleep() {
            self.give(user, Conditions::RAMPAGING);
            self[user].counts.rollout = self.dice.between(1, 2);
        }
        self.announce(&used);
        self.attack(used);
    }

    fn tire(&mut self, user: Who) {
        self.lift(user, Conditions::RAMPAGING);
        if !self[user].field.contains(Field::SAFEGUARD) {
            self.events.player_confused |= user == Who::Player;
            self.give(user, Conditions::CONFUSED);
            self.hidden(user).confusion = self.dice.between(2, 3);
        }
    }

    /// pokecrystal `BattleCommand_CheckRollout`.
    pub(super) fn rollout(&mut self, used: Used) {
        if !self[used.user].is(Conditions::ROLLING) {
            self[used.user].counts.rollout = 0;
            if !self.starts(&used) {
                return;
            }
        }
        self.announce(&used);
        self.attack(used);
    }

    /// Counts a hit. pokecrystal `BattleCommand_RolloutPower` and `BattleCommand_FuryCutter`.
    pub(super) fn lengthen_run(&mut self, used: &Used) {
        let side = &mut self[used.user];
        if used.effect == Effect::FuryCutter {
            side.counts.fury_cutter = side.counts.fury_cutter.wrapping_add(1);
        } else if used.effect == Effect::Rollout && !side.status.is_asleep() {
            side.counts.rollout = side.counts.rollout.wrapping_add(1);
            side.conditions.set(Conditions::ROLLING, side.counts.rollout < 5);
        }
    }

    /// pokecrystal `BattleCommand_StoreEnergy` and `BattleCommand_UnleashEnergy`.
    pub(super) fn bide(&mut self, used: Used) {
        let user = used.user;
        if !self[user].is(Conditions::BIDING) {
            if self.starts(&used) {
                self.announce(&used);
                self.give(user, Conditions::BIDING);
                self.hidden(user).bide = 0;
                self[user].counts.rollout = self.dice.between(2, 3);
            }
        } else if runs_out(&mut self[user].counts.rollout) {
            self.lift(user, Conditions::BIDING);
            let damage = self.hidden(user).bide.saturating_mul(2);
            self.progress().damage = 0;
            if self.connects(&used) && !self.is_immune(&used) && damage > 0 {
                self.strike(used, damage, false);
            }
        }
    }

    /// pokecrystal `BattleCommand_FutureSight`.
    pub(super) fn foresee(&mut self, used: &Used) {
        let coming = FutureSight { turns: 3, damage: self.hit(used).rolls().range()[1] };
        self.hidden(used.user).future_sight.get_or_insert(coming);
        self.progress().damage = 0;
    }

    pub(in super::super) fn future_sight_hits(&mut self, used: Used, top: u16) {
        if self.connects(&used) {
            let damage = self.roll_damage(used.user, Rolls::Varied { top, doubled: false });
            self.strike(used, damage, false);
        } else {
            self.miss(&used);
        }
    }
}
