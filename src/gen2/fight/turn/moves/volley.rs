//! Attacks that hit several times. pokecrystal `BattleCommand_EndLoop`.

use super::{Turn, Used};
use crate::gen2::battle::{Conditions, Status, Who};
use crate::gen2::damage::beat_up_team;
use crate::gen2::data::Effect;
use crate::gen2::fight::Dice;
use crate::gen2::fight::progress::{Pause, Volley};

impl<D: Dice> Turn<'_, D> {
    pub(super) fn begin_volley(&mut self, used: Used) {
        let user = used.user;
        self[user].counts.rollout = 0;
        if !self.connects(&used) || used.effect != Effect::BeatUp && self.is_immune(&used) {
            return self.miss(&used);
        }
        let left = match used.effect {
            Effect::MultiHit => {
                self.dice.roll(8, |face| [2, 2, 2, 3, 3, 3, 4, 5][usize::from(face)])
            }
            Effect::TripleKick => self.dice.between(1, 3),
            Effect::BeatUp => self[user].party.iter().count() as u8,
            _ => 2,
        };
        let shielded = self[!user].is(Conditions::SUBSTITUTE);
        self.pause(Pause::Volley(Volley { user, done: 0, left, shielded }));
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
            self.kings_rock(user);
            if used.effect == Effect::PoisonMultiHit && !shielded {
                self.add_status(&used, Status::Poisoned);
            }
        }
    }

    /// Whether this member of the party is fit to strike. pokecrystal `BattleCommand_BeatUp`.
    fn joins_in(&self, user: Who, index: u8) -> bool {
        user == Who::Enemy && self.is_wild()
            || beat_up_team(&self[user]).any(|slot| slot.index() == usize::from(index))
    }
}
