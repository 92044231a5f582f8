//! Moves that guard or heal the user, or change the weather.

use super::{Turn, Used};
use crate::gen2::battle::{Conditions, Field, Stat, Status, Weather, Who};
use crate::gen2::data::Move;
use crate::gen2::fight::progress::Marks;
use crate::gen2::fight::{Cause, Dice, Hidden, TimeOfDay};

impl<D: Dice> Turn<'_, D> {
    /// pokecrystal `ProtectChance`.
    pub(super) fn brace(&mut self, user: Who, mark: Marks) {
        let streak = self[user].counts.protect;
        let works = !self.goes_second(user)
            && !self[user].is(Conditions::SUBSTITUTE)
            && self.dice.chance(255_u16.unbounded_shr(streak.into()), 255);
        self[user].counts.protect = if works { streak + 1 } else { 0 };
        if works {
            self.marks(user).insert(mark);
        }
    }

    /// pokecrystal `BattleCommand_Substitute`.
    pub(super) fn substitute(&mut self, used: &Used) {
        let (user, hp) = (used.user, self[used.user].hp);
        if !self[user].is(Conditions::SUBSTITUTE) && hp.current > hp.max / 4 {
            self.hidden(user).substitute =
                self.hurt(user, hp.max / 4, Cause::OwnMove(used.id)) as u8;
            self.give(user, Conditions::SUBSTITUTE);
            self[user].counts.wrapped = 0;
        }
    }

    /// pokecrystal `BattleCommand_Screen` and `BattleCommand_Safeguard`.
    pub(super) fn raise_screen(&mut self, user: Who, screen: Field) {
        if !self[user].field.contains(screen) {
            self[user].field.insert(screen);
            *self.hidden(user).turns_of(screen) = Hidden::FIELD_TURNS;
        }
    }

    /// pokecrystal `BattleCommand_StartRain` and its kin. Only a sandstorm can't be renewed.
    pub(super) fn start_weather(&mut self, weather: Weather) {
        let before = self.fight.battle.weather.replace(weather);
        if before != Some(weather) || weather != Weather::Sandstorm {
            self.fight.weather_turns = Hidden::FIELD_TURNS;
        }
    }

    /// pokecrystal `BattleCommand_Heal`.
    pub(super) fn recover(&mut self, used: &Used) {
        let user = used.user;
        if used.id != Move::Rest {
            self.heal(user, self.share_of_hp(user, 2));
        } else if !self[user].hp.is_full() {
            self.lift(user, Conditions::TOXIC);
            self[user].active.status = Status::Asleep(3);
            self.recalculate(user);
            self.heal(user, u16::MAX);
        }
    }

    /// pokecrystal `BattleCommand_TimeBasedHealContinue`.
    pub(super) fn bask(&mut self, user: Who, best: TimeOfDay) {
        let by_time = if self.fight.setting.time == best { 1 } else { 2 };
        let by_weather = match self.fight.battle.weather {
            Some(Weather::Sun) => 1,
            None => 2,
            Some(_) => 4,
        };
        self.heal(user, self.share_of_hp(user, by_time * by_weather));
    }

    /// pokecrystal `BattleCommand_HealBell`.
    /// Game bug: poison that comes later is still the worsening kind.
    pub(super) fn heal_bell(&mut self, user: Who) {
        self.lift(user, Conditions::NIGHTMARE);
        let side = &mut self[user];
        for member in side.party.members.iter_mut().flatten().chain([&mut side.active]) {
            member.status = Status::Healthy;
        }
        self.recalculate(user);
    }

    /// No move has this effect. pokecrystal `BattleCommand_DefrostOpponent`.
    pub(super) fn defrost_opponent(&mut self, user: Who) {
        if self[!user].status == Status::Frozen {
            self[!user].active.status = Status::Healthy;
        }
        self.shift(user, Stat::Attack, 1);
    }
}
