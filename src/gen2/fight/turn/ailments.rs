//! Giving a Pokémon a status, confusion or a flinch.

use super::Turn;
use super::moves::Used;
use crate::gen2::battle::{Conditions, Field, Status, Weather, Who};
use crate::gen2::data::{Effect, Type};
use crate::gen2::fight::Dice;
use crate::gen2::fight::progress::Marks;

impl<D: Dice> Turn<'_, D> {
    /// `BattleCommand_SleepTarget`, `BattleCommand_Poison` and `BattleCommand_Paralyze`.
    pub(super) fn status_move(&mut self, used: &Used, status: Status) {
        let target = !used.user;
        let immune = match status {
            Status::Asleep(_) => false,
            Status::Poisoned if self[target].types.contains(&Type::Poison) => true,
            _ => self.is_immune(used),
        };
        if !self.connects(used)
            || immune
            || !self.is_open_to_status(target)
            || self.fumbles(used.user)
        {
            return;
        }
        if used.effect == Effect::Toxic {
            self.give(target, Conditions::TOXIC);
            self[target].counts.toxic = 0;
        }
        let status = match status {
            Status::Asleep(_) => {
                Status::Asleep(self.dice.between(2, if self.in_tower() { 4 } else { 7 }))
            }
            other => other,
        };
        self.inflict(target, status);
    }

    /// `BattleCommand_BurnTarget` and its kin, after a hit.
    pub(super) fn add_status(&mut self, used: &Used, status: Status) {
        let target = !used.user;
        let types = self[target].types;
        if status == Status::Burned
            && self[target].status == Status::Frozen
            && !self[target].is(Conditions::SUBSTITUTE)
        {
            self[target].active.status = Status::Healthy;
            return;
        }
        let immune = match status {
            Status::Poisoned => types.contains(&Type::Poison),
            Status::Frozen if self.fight.battle.weather == Some(Weather::Sun) => true,
            Status::Burned | Status::Frozen => {
                used.kind != Type::Normal && types.contains(&used.kind)
            }
            _ => false,
        };
        if !immune && self.is_open_to_status(target) && self.effect_lands(used) {
            self.inflict(target, status);
        }
    }

    fn is_guarded(&self, who: Who) -> bool {
        self[who].is(Conditions::SUBSTITUTE) || self[who].field.contains(Field::SAFEGUARD)
    }

    fn is_open_to_status(&self, who: Who) -> bool {
        !self[who].status.is_ailing() && !self.is_guarded(who)
    }

    fn inflict(&mut self, who: Who, status: Status) {
        let pokemon = &mut self[who].active;
        pokemon.status = status;
        pokemon.stats = pokemon.stats.with_status(status);
        if self.eat_status_berry(who) {
            return;
        }
        if who == Who::Player {
            self.events.player_status = Some(status);
        }
        if status.is_helpless() {
            self.interrupt(who);
        }
        if status == Status::Frozen {
            self.lift(who, Conditions::RECHARGING);
            self.marks(who).insert(Marks::JUST_FROZEN);
        }
    }

    pub(super) fn is_open_to_confusion(&self, who: Who) -> bool {
        !self[who].is(Conditions::CONFUSED) && !self.is_guarded(who)
    }

    /// pokecrystal `BattleCommand_FinishConfusingTarget`.
    pub(super) fn confuse(&mut self, who: Who) {
        self.hidden(who).confusion = self.dice.between(2, 5);
        self.give(who, Conditions::CONFUSED);
        self.eat_confusion_berry(who);
        self.events.player_confused |= who == Who::Player && self[who].is(Conditions::CONFUSED);
    }

    /// The checks of pokecrystal's `BattleCommand_FlinchTarget`.
    pub(super) fn is_open_to_flinching(&self, who: Who) -> bool {
        self.goes_second(who)
            && !self[who].is(Conditions::SUBSTITUTE)
            && !self[who].status.is_helpless()
    }

    pub(super) fn flinch(&mut self, who: Who) {
        self.marks(who).insert(Marks::FLINCHED);
        self.lift(who, Conditions::RECHARGING);
    }
}
