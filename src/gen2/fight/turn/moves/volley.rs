//! Attacks that hit several times. pokecrystal `BattleCommand_EndLoop`.

use super::{Turn, Used};
use crate::gen2::battle::{Conditions, Status, Who};
use crate::gen2::damage::beat_up_team;
use crate::gen2::data::Effect;
use crate::gen2::fight::Dice;
use crate::gen2::fight::progress::{Pause, Volley};
use crate::slots::PartySlot;

impl<D: Dice> Turn<'_, D> {
    pub(super) fn begin_volley(&mut self, used: Used) {
        let user = used.user;
        self[user].counts.rollout = 0;
        if !self.connects(&used) || used.effect != Effect::BeatUp && self.is_immune(&used) {
            return self.miss_volley(&used);
        }
        let left = match used.effect {
            Effect::BeatUp => self[user].party.iter().count() as u8,
            _ if self.hidden(user).looping => u8::MAX,
            Effect::MultiHit => {
                self.dice.roll(8, |face| [2, 2, 2, 3, 3, 3, 4, 5][usize::from(face)])
            }
            Effect::TripleKick => self.dice.between(1, 3),
            _ => 2,
        };
        let shielded = self[!user].is(Conditions::SUBSTITUTE);
        self.pause(Pause::Volley(Volley { user, done: 0, left, shielded }));
    }

    /// Game bug: a Beat Up misses at its first fit member, and if that isn't the first in the party,
    /// its loop is left open.
    fn miss_volley(&mut self, used: &Used) {
        self.miss(used);
        if used.effect == Effect::BeatUp {
            match PartySlot::all().find(|&slot| self.joins_in(used.user, slot.number() - 1)) {
                Some(first) => self.hidden(used.user).looping |= first != PartySlot::FIRST,
                None => _ = self.roll_critical(used),
            }
        }
    }

    pub(in super::super) fn continue_volley(&mut self, volley: Volley) {
        let Volley { user, done, left, shielded } = volley;
        self.progress().pause = None;
        let Some(id) = self.hidden(user).current else { return };
        let used = Used::new(self.tables, user, id);
        let critical = self.roll_critical(&used);
        self.progress().damage = 0;
        if (used.effect != Effect::BeatUp || self.joins_in(user, done))
            && let Some(rolls) = self.rolls(&used, Some(done))
        {
            let damage = self.roll_damage(user, rolls);
            self.apply_damage(&used, damage, critical);
            self.fight.battle.critical_flag = false;
            if !self.target_survives(user) {
                return;
            }
        }
        if left > 1 {
            if !self.could_counter(!user) {
                self.progress().damage = 0;
            }
            let counts = matches!(used.effect, Effect::BeatUp | Effect::TripleKick);
            self.pause(Pause::Volley(Volley {
                done: done + u8::from(counts),
                left: left - 1,
                ..volley
            }));
        } else if used.effect != Effect::BeatUp || done > 0 {
            self.hidden(user).looping = false;
            self.kings_rock(user);
            if used.effect == Effect::PoisonMultiHit && !shielded {
                self.add_status(&used, Status::Poisoned);
            }
        }
    }

    /// Whether this member of the party is fit to strike. pokecrystal `BattleCommand_BeatUp`.
    fn joins_in(&self, user: Who, index: u8) -> bool {
        let side = &self[user];
        let Some((slot, member)) = side.party.iter().nth(index.into()) else { return false };
        // Game bug: the player's looks for the active slot's number in a member's HP.
        let mistaken = usize::from(member.hp.current as u8) == side.party.active.index();
        match user {
            Who::Enemy if self.is_wild() => true,
            Who::Player if mistaken && !member.hp.is_zero() => !side.status.is_ailing(),
            _ => beat_up_team(side).any(|fit| fit == slot),
        }
    }
}
