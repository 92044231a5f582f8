//! Moves that hamper the target, other than by a status or a stat drop.

use super::{Turn, Used};
use crate::gen2::battle::{Conditions, Stat, Who};
use crate::gen2::data::{Effect, Move, Type};
use crate::gen2::fight::Dice;
use crate::slots::MoveSlot;

impl<D: Dice> Turn<'_, D> {
    /// Those that have to hit.
    pub(super) fn meddle(&mut self, used: &Used) {
        let target = !used.user;
        if !self.connects(used) {
            if matches!(used.effect, Effect::Swagger | Effect::FakeOut) {
                self.miss(used);
            }
            return;
        }
        let in_reach = !self[target].is(Conditions::OUT_OF_REACH);
        let exposed = !self[target].is(Conditions::SUBSTITUTE);
        match used.effect {
            Effect::Swagger if !self.shift(target, Stat::Attack, 2) => self.miss(used),
            Effect::Confuse | Effect::Swagger if self.is_open_to_confusion(target) => {
                self.confuse(target);
            }
            Effect::Attract if in_reach && self.genders_differ() => {
                self.give(target, Conditions::IN_LOVE);
            }
            Effect::LeechSeed if exposed && !self[target].types.contains(&Type::Grass) => {
                self.give(target, Conditions::SEEDED);
            }
            Effect::Foresight if in_reach => self.give(target, Conditions::IDENTIFIED),
            Effect::LockOn if exposed => self.give(target, Conditions::LOCKED_ONTO),
            Effect::FakeOut if self.is_open_to_flinching(target) => self.flinch(target),
            Effect::PainSplit if exposed => self.split_pain(),
            Effect::Disable => self.disable(target),
            Effect::Encore => self.encore(target),
            Effect::Spite => self.spite(target),
            _ => {}
        }
    }

    /// pokecrystal `CheckOppositeGender`.
    fn genders_differ(&self) -> bool {
        let [player, enemy] =
            Who::BOTH.map(|who| self[who].own_dvs.gender(self.tables.species(self[who].species)));
        player.zip(enemy).is_some_and(|(player, enemy)| player != enemy)
    }

    /// pokecrystal `BattleCommand_PainSplit`.
    fn split_pain(&mut self) {
        let share = self[Who::Player].hp.current.midpoint(self[Who::Enemy].hp.current);
        for who in Who::BOTH {
            self[who].active.hp.current = share.min(self[who].hp.max);
        }
    }

    fn slot_of(&self, who: Who, id: Option<Move>) -> Option<MoveSlot> {
        self[who].moves.find(id.filter(|&id| id != Move::Struggle)?)
    }

    /// pokecrystal `BattleCommand_Disable`.
    /// Game bug: PP Ups count as PP.
    fn disable(&mut self, target: Who) {
        let id = self[target].counter_move;
        if let Some(slot) = self.slot_of(target, id)
            && self[target].disabled_slot.is_none()
            && self[target].pp[slot.index()].0 != 0
        {
            (self[target].disabled_slot, self[target].disabled_move) = (Some(slot), id);
            self.hidden(target).disable = self.dice.between(2, 8);
        }
    }

    /// pokecrystal `BattleCommand_Encore`.
    fn encore(&mut self, target: Who) {
        if let Some(id) = self[target].last_move
            && !matches!(id, Move::Encore | Move::MirrorMove)
            && let Some(slot) = self.slot_of(target, Some(id))
            && self[target].pp_left(slot) > 0
            && !self[target].is(Conditions::ENCORED)
        {
            self.give(target, Conditions::ENCORED);
            self.hidden(target).encore = self.dice.between(3, 6);
            if self.goes_second(target) {
                self.hidden(target).slot = slot;
                self.hidden(target).load(id);
            }
        }
    }

    /// pokecrystal `BattleCommand_Spite`.
    fn spite(&mut self, target: Who) {
        let Some(slot) = self.slot_of(target, self[target].counter_move) else { return };
        let mut pp = self[target].pp[slot.index()];
        if pp.left() > 0 {
            pp.0 -= self.dice.between(2, 5).min(pp.left());
            self[target].active.pp[slot.index()] = pp;
            if !self[target].is(Conditions::TRANSFORMED) {
                self[target].entry().pp[slot.index()] = pp;
            }
        }
    }

    /// pokecrystal `BattleCommand_ArenaTrap`.
    pub(super) fn mean_look(&mut self, user: Who) {
        if !self[!user].is(Conditions::OUT_OF_REACH) {
            self.give(user, Conditions::TRAPPING);
        }
    }

    /// pokecrystal `BattleCommand_Nightmare`.
    pub(super) fn nightmare(&mut self, user: Who) {
        let target = &self[!user];
        if target.status.is_asleep()
            && !target.is(Conditions::OUT_OF_REACH | Conditions::SUBSTITUTE)
        {
            self.give(!user, Conditions::NIGHTMARE);
        }
    }

    /// pokecrystal `BattleCommand_PerishSong`.
    pub(super) fn perish_song(&mut self) {
        for who in Who::BOTH {
            if !self[who].is(Conditions::PERISHING) {
                self.give(who, Conditions::PERISHING);
                self[who].counts.perish = 4;
            }
        }
    }
}
