//! What happens after each move, and between turns.

use super::moves::Used;
use super::{Turn, runs_out};
use crate::gen2::battle::{Conditions, Field, Status, Weather, Who};
use crate::gen2::data::{Move, Type};
use crate::gen2::fight::progress::{Marks, Progress, Stage};
use crate::gen2::fight::{Cause, Dice};

#[derive(Clone, Copy)]
enum Step {
    /// Deal with this side's Pokémon, if it has fainted.
    Check(Who),
    FutureSight,
    Weather,
    Wrap,
    PerishSong,
}

/// The part of pokecrystal's `HandleBetweenTurnEffects` in which a Pokémon can faint.
/// Game bug: one that Spikes fell after the last check fights on at 0 HP.
#[rustfmt::skip]
const STEPS: [Step; 14] = {
    let [player, enemy] = [Step::Check(Who::Player), Step::Check(Who::Enemy)];
    [
        player, enemy, Step::FutureSight, player, enemy, Step::Weather, player, enemy, Step::Wrap,
        player, enemy, Step::PerishSong, player, enemy,
    ]
};

impl<D: Dice> Turn<'_, D> {
    /// pokecrystal `ResidualDamage`.
    pub(super) fn residual_damage(&mut self, who: Who) {
        let cause = match self[who].status {
            Status::Poisoned => Some(Cause::Poison),
            Status::Burned => Some(Cause::Burn),
            _ => None,
        };
        if let Some(cause) = cause.filter(|_| !self[who].hp.is_zero()) {
            let mut damage = self.share_of_hp(who, 8);
            if self[who].is(Conditions::TOXIC) {
                let turns = self[who].counts.toxic;
                self[who].counts.toxic = turns.wrapping_add(1);
                damage = self.share_of_hp(who, 16) * (u16::from(turns) + 1);
            }
            self.hurt(who, damage, cause);
        }
        if self[who].is(Conditions::SEEDED) {
            let drained = self.hurt_by_share(who, 8, Cause::LeechSeed);
            self.heal(!who, drained);
        }
        if self[who].is(Conditions::NIGHTMARE) {
            self.hurt_by_share(who, 4, Cause::Nightmare);
        }
        if self[who].is(Conditions::CURSED) {
            self.hurt_by_share(who, 4, Cause::Curse);
        }
    }

    /// Goes on from the step after `done`, to the next turn or the next Pokémon that faints.
    pub(super) fn upkeep(&mut self, done: u8) {
        for (number, step) in (1..).zip(STEPS).skip(done.into()) {
            match step {
                Step::Check(who) if self[who].hp.is_zero() => {
                    self.go_to(Stage::Upkeep(number));
                    return self.handle_fainting();
                }
                Step::Check(_) => {}
                Step::FutureSight => self.for_both(Self::future_sight_nears),
                Step::Weather => self.weather_passes(),
                Step::Wrap => self.for_both(Self::squeeze),
                Step::PerishSong => self.for_both(Self::perish_count_falls),
            }
        }
        self.for_both(Self::thaw);
        self.for_both(Self::screens_fade);
        self.for_both(Self::use_held_item);
        self.for_both(Self::encore_wanes);
        self.for_both(Self::go_berserk);
        *self.progress() = Progress::default();
    }

    fn for_both(&mut self, rule: impl Fn(&mut Self, Who)) {
        rule(self, Who::Player);
        rule(self, Who::Enemy);
    }

    /// pokecrystal `HandleFutureSight`.
    fn future_sight_nears(&mut self, user: Who) {
        let hidden = self.hidden(user);
        let Some(coming) = &mut hidden.future_sight else { return };
        if runs_out(&mut coming.turns) {
            let damage = coming.damage;
            (hidden.future_sight, hidden.loaded) = (None, Some(Move::FutureSight));
            self.future_sight_hits(Used::new(self.tables, user, Move::FutureSight), damage);
        }
    }

    /// pokecrystal `HandleWeather`.
    fn weather_passes(&mut self) {
        let weather = &mut self.fight.battle.weather;
        if weather.is_some() && runs_out(&mut self.fight.weather_turns) {
            *weather = None;
        }
        if *weather == Some(Weather::Sandstorm) {
            self.for_both(|turn, who| {
                let hardy = |kind: &Type| matches!(kind, Type::Rock | Type::Ground | Type::Steel);
                if !turn[who].is(Conditions::UNDERGROUND) && !turn[who].types.iter().any(hardy) {
                    turn.hurt_by_share(who, 8, Cause::Sandstorm);
                }
            });
        }
    }

    /// pokecrystal `HandleWrap`.
    fn squeeze(&mut self, who: Who) {
        let side = &mut self[who];
        if side.counts.wrapped > 0
            && !side.is(Conditions::SUBSTITUTE)
            && !runs_out(&mut side.counts.wrapped)
        {
            self.hurt_by_share(who, 16, Cause::Bound);
        }
    }

    /// pokecrystal `HandlePerishSong`.
    fn perish_count_falls(&mut self, who: Who) {
        if self[who].is(Conditions::PERISHING) && runs_out(&mut self[who].counts.perish) {
            self.lift(who, Conditions::PERISHING);
            self.hurt(who, u16::MAX, Cause::PerishSong);
        }
    }

    /// pokecrystal `HandleDefrost`.
    fn thaw(&mut self, who: Who) {
        if self[who].status == Status::Frozen
            && !self.marked(who, Marks::JUST_FROZEN)
            && self.dice.byte_below(25)
        {
            self[who].active.status = Status::Healthy;
        }
    }

    /// pokecrystal `HandleSafeguard` and `HandleScreens`.
    fn screens_fade(&mut self, who: Who) {
        for screen in (self[who].field - Field::SPIKES).iter() {
            if runs_out(self.hidden(who).turns_of(screen)) {
                self[who].field.remove(screen);
            }
        }
    }

    /// pokecrystal `HandleEncore`.
    fn encore_wanes(&mut self, who: Who) {
        let slot = self.hidden(who).slot;
        if self[who].is(Conditions::ENCORED)
            && (runs_out(&mut self.hidden(who).encore) || self[who].pp_left(slot) == 0)
        {
            self.lift(who, Conditions::ENCORED);
        }
    }
}
