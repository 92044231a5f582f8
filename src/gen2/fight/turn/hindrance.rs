//! What can stop a Pokémon from moving. pokecrystal `CheckTurn` and `CheckEnemyTurn`.

use super::{Turn, runs_out};
use crate::gen2::battle::{Conditions, Status, Who};
use crate::gen2::damage::Hit;
use crate::gen2::data::Move;
use crate::gen2::fight::progress::Marks;
use crate::gen2::fight::{Cause, Dice};

impl<D: Dice> Turn<'_, D> {
    /// pokecrystal `DoTurn`.
    pub(super) fn take_turn(&mut self, user: Who) {
        let Some(id) = self.hidden(user).current else { return };
        if self.marked(user, Marks::SPENT) {
            return;
        }
        if self.is_hindered(user, id) {
            self.interrupt(user);
            self.progress().damage = 0;
        } else {
            self.use_move(user, id);
        }
    }

    fn is_hindered(&mut self, user: Who, id: Move) -> bool {
        if self[user].is(Conditions::RECHARGING) {
            self.lift(user, Conditions::RECHARGING);
            return true;
        }
        let thaws = matches!(id, Move::FlameWheel | Move::SacredFire);
        if self.sleeps_on(user) && !matches!(id, Move::Snore | Move::SleepTalk)
            || self[user].status == Status::Frozen && !thaws
            || self.marked(user, Marks::FLINCHED)
        {
            return true;
        }
        if self[user].disabled_slot.is_some() && runs_out(&mut self.hidden(user).disable) {
            self.end_disable(user);
        }
        self.hurts_itself(user)
            || self[user].is(Conditions::IN_LOVE) && self.dice.byte_below(128)
            || self[user].disabled_move == Some(id)
            || self[user].status == Status::Paralyzed && self.dice.byte_below(63)
    }

    fn sleeps_on(&mut self, user: Who) -> bool {
        let Status::Asleep(count) = self[user].status else { return false };
        if count > 1 {
            self[user].active.status = Status::Asleep(count - 1);
        } else {
            self[user].active.status = Status::Healthy;
            self.interrupt(user);
            self.lift(user, Conditions::NIGHTMARE);
        }
        count > 1
    }

    fn hurts_itself(&mut self, user: Who) -> bool {
        if !self[user].is(Conditions::CONFUSED) {
            return false;
        }
        if runs_out(&mut self.hidden(user).confusion) {
            self.lift(user, Conditions::CONFUSED);
            return false;
        }
        let hurts = self.dice.byte_below(128);
        if hurts {
            self.lift(user, Conditions::OUT_OF_REACH);
            self.hidden(user).looping = false;
            self.hit_self(user);
        }
        hurts
    }

    /// pokecrystal `HitConfusion`. Game bug: only the player's clears the critical-hit flag first.
    pub(super) fn hit_self(&mut self, user: Who) {
        self.fight.battle.critical_flag &= user == Who::Enemy;
        let Some(loaded) = self.hidden(user).loaded else { return };
        let damage = Hit::as_listed(self.tables, &self.fight.battle, user, loaded).in_confusion();
        self.hurt(user, damage, Cause::Confusion);
    }

    /// pokecrystal `CantMove`.
    pub(super) fn interrupt(&mut self, who: Who) {
        self.lift(who, Conditions::LOCKED_IN - Conditions::RECHARGING);
        self[who].counts.fury_cutter = 0;
        if matches!(self.hidden(who).loaded, Some(Move::Fly | Move::Dig)) {
            self.lift(who, Conditions::OUT_OF_REACH);
        }
    }

    /// pokecrystal `ResetActorDisable`.
    pub(super) fn end_disable(&mut self, who: Who) {
        (self[who].disabled_slot, self[who].disabled_move) = (None, None);
    }
}
