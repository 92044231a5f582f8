//! Attacks that hit several times. pokecrystal `BattleCommand_EndLoop`.

use super::{Turn, Used};
use crate::gen2::battle::{Conditions, Status};
use crate::gen2::damage::beat_up_team;
use crate::gen2::data::Effect;
use crate::gen2::fight::progress::{Pause, Volley};
use crate::gen2::fight::{Dice, Unplayable};
use crate::slots::PartySlot;

impl<D: Dice> Turn<'_, D> {
    pub(super) fn begin_volley(&mut self, used: Used) {
        let user = used.user;
        self[user].counts.rollout = 0;
        if !self.connects(&used) || used.effect != Effect::BeatUp && self.is_immune(&used) {
            return self.miss_volley(&used);
        }
        let left = match used.effect {
            // Game bug: the count is taken to be set already, and runs down from 0.
            _ if self.hidden(user).looping => u8::MAX,
            Effect::BeatUp => self[user].party.iter().count() as u8 - 1,
            Effect::MultiHit => {
                self.dice.roll(8, |face| [1, 1, 1, 2, 2, 2, 3, 4][usize::from(face)])
            }
            Effect::TripleKick => self.dice.between(0, 2),
            _ => 1,
        };
        let shielded = self[!user].is(Conditions::SUBSTITUTE);
        self.pause(Pause::Volley(Volley { user, done: 0, left, shielded }));
    }

    /// Game bug: a Beat Up misses at its first fit member, and if that isn't the first in the party,
    /// its loop is left open.
    fn miss_volley(&mut self, used: &Used) {
        self.miss(used);
        if used.effect == Effect::BeatUp {
            let first = beat_up_team(&self.fight.battle, used.user).next();
            match first {
                Some(first) => self.hidden(used.user).looping |= first != PartySlot::FIRST,
                None => _ = self.roll_critical(used),
            }
        }
    }

    /// Its next hit.
    pub(in super::super) fn continue_volley(&mut self, volley: Volley) -> Result<(), Unplayable> {
        let Volley { user, done, left, .. } = volley;
        self.progress().pause = None;
        let Some(id) = self.hidden(user).current else { return Ok(()) };
        let used = Used::new(self.tables, user, id);
        let is_beat_up = used.effect == Effect::BeatUp;
        if is_beat_up && self.hidden(user).looping {
            return Err(Unplayable::BeatUpOverruns);
        }
        let critical = self.roll_critical(&used);
        self.progress().damage = 0;
        let strikes = !is_beat_up
            || beat_up_team(&self.fight.battle, user).any(|fit| fit.index() == usize::from(done));
        if strikes && let Some(rolls) = self.rolls(&used, Some(done)) {
            let damage = self.roll_damage(user, rolls);
            self.apply_damage(&used, damage, critical);
            self.fight.battle.critical_flag = false;
            if !self.target_survives(user) {
                return Ok(());
            }
        }
        if left > 0 {
            if !self.could_counter(!user) {
                self.progress().damage = 0;
            }
            let done = done + u8::from(is_beat_up || used.effect == Effect::TripleKick);
            self.pause(Pause::Volley(Volley { done, left: left - 1, ..volley }));
        } else {
            self.end_volley(&used, volley);
        }
        Ok(())
    }

    fn end_volley(&mut self, used: &Used, Volley { user, done, shielded, .. }: Volley) {
        // Game bug: the Beat Up of a party of one skips the rest of its script.
        if used.effect == Effect::BeatUp && done == 0 {
            return;
        }
        self.hidden(user).looping = false;
        self.kings_rock(user);
        if used.effect == Effect::PoisonMultiHit && !shielded {
            self.add_status(used, Status::Poisoned);
        }
    }
}
