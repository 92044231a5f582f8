//! What each move does. pokecrystal `DoMove`, and the scripts in `MoveEffects`.

mod attack;
mod copying;
mod formula;
mod lasting;
mod meddling;
mod side_effects;
mod support;
mod volley;

use super::Turn;
use crate::gen2::battle::{Conditions, Field, Stat, Status, Weather, Who};
use crate::gen2::data::{Effect, Move, MoveData, Tables, Type};
use crate::gen2::fight::progress::Marks;
use crate::gen2::fight::{Dice, Hidden, TimeOfDay};

/// A move in use. Like the game's copy of its row, it can be changed along the way.
#[derive(Clone, Copy)]
pub struct Used {
    pub user: Who,
    pub id: Move,
    pub effect: Effect,
    pub kind: Type,
    pub accuracy: u8,
    /// The chance of its added effect.
    pub chance: u8,
}

impl Used {
    pub fn new(tables: &Tables, user: Who, id: Move) -> Self {
        let &MoveData { effect, kind, accuracy, effect_chance, .. } = tables.move_data(id);
        Self { user, id, effect, kind, accuracy, chance: effect_chance }
    }
}

impl<D: Dice> Turn<'_, D> {
    pub(super) fn use_move(&mut self, user: Who, id: Move) {
        use Effect as E;
        self.hidden(user).load(id);
        let used = Used::new(self.tables, user, id);
        match used.effect {
            E::Bide => self.bide(used),
            E::Rampage => self.rampage(used),
            E::Rollout => self.rollout(used),
            E::RazorWind | E::SkyAttack | E::SkullBash | E::Solarbeam | E::Fly => self.charge(used),
            _ if self.obeys(user, id) => {
                self.announce(&used);
                if self.spend_pp(&used) {
                    self.perform(used);
                }
            }
            _ => {}
        }
    }

    /// The rest of a script that starts in the usual way.
    fn perform(&mut self, used: Used) {
        use Effect as E;
        let Used { user, effect, .. } = used;
        match effect {
            _ if let Some((stat, by)) = Stat::shifted_by(effect) => {
                if by > 0 {
                    self.boost(&used, stat, by);
                } else if self.connects(&used) {
                    self.weaken(&used, stat, -by);
                }
            }
            E::DefenseCurl => {
                self.boost(&used, Stat::Defense, 1);
                self.give(user, Conditions::CURLED);
            }
            E::ResetStats => self.haze(),
            E::PsychUp => self.psych_up(user),
            E::BellyDrum => self.belly_drum(&used),
            E::Curse => self.curse(&used),

            E::Sleep => self.status_move(&used, Status::Asleep(0)),
            E::Poison | E::Toxic => self.status_move(&used, Status::Poisoned),
            E::Paralyze => self.status_move(&used, Status::Paralyzed),
            E::Confuse
            | E::Swagger
            | E::Attract
            | E::LeechSeed
            | E::Foresight
            | E::LockOn
            | E::Disable
            | E::Encore
            | E::Spite
            | E::PainSplit
            | E::FakeOut => self.meddle(&used),
            E::MeanLook => self.mean_look(user),
            E::Nightmare => self.nightmare(user),
            E::PerishSong => self.perish_song(),
            E::Spikes => self[!user].field.insert(Field::SPIKES),

            E::Mist => self.give(user, Conditions::MIST),
            E::FocusEnergy => self.give(user, Conditions::FOCUSED),
            E::DestinyBond => self.give(user, Conditions::DESTINY_BOND),
            E::Protect => self.brace(user, Marks::PROTECTED),
            E::Endure => self.brace(user, Marks::ENDURING),
            E::Substitute => self.substitute(&used),
            E::LightScreen => self.raise_screen(user, Field::LIGHT_SCREEN),
            E::Reflect => self.raise_screen(user, Field::REFLECT),
            E::Safeguard => self.raise_screen(user, Field::SAFEGUARD),
            E::RainDance => self.start_weather(Weather::Rain),
            E::SunnyDay => self.start_weather(Weather::Sun),
            E::Sandstorm => self.start_weather(Weather::Sandstorm),
            E::Heal => self.recover(&used),
            E::MorningSun => self.bask(user, TimeOfDay::Morning),
            E::Synthesis => self.bask(user, TimeOfDay::Day),
            E::Moonlight => self.bask(user, TimeOfDay::Night),
            E::HealBell => self.heal_bell(user),
            E::DefrostOpponent => self.defrost_opponent(user),
            E::Splash => {}

            E::Metronome => self.metronome(user),
            E::MirrorMove => self.mirror_move(user),
            E::SleepTalk => self.sleep_talk(&used),
            E::Mimic => self.mimic(&used),
            E::Sketch => self.sketch(user),
            E::Transform => self.transform(user),
            E::Conversion => self.conversion(user),
            E::Conversion2 => self.conversion_2(&used),

            E::BatonPass => self.baton_pass(user),
            E::ForceSwitch => self.force_out(&used),
            E::Teleport => self.teleport(user),

            E::FutureSight => self.foresee(&used),
            E::MultiHit | E::DoubleHit | E::PoisonMultiHit | E::TripleKick | E::BeatUp => {
                self.begin_volley(used);
            }
            _ => self.attack(used),
        }
    }

    /// pokecrystal `UsedMoveText`, which also keeps the record.
    fn announce(&mut self, used: &Used) {
        if used.user == Who::Player {
            let shown = &mut self.fight.battle.shown_moves.0;
            match shown.iter().position(|&id| id.is_none_or(|id| id == used.id)) {
                Some(place) => shown[place] = Some(used.id),
                None => *shown = [shown[1], shown[2], shown[3], Some(used.id)],
            }
        }
        self.remember(used);
    }

    fn remember(&mut self, used: &Used) {
        if !self.hidden(used.user).called {
            let side = &mut self[used.user];
            (side.last_move, side.counter_move) = (Some(used.id), Some(used.id));
        }
    }

    /// pokecrystal `ClearLastMove`.
    pub(super) fn forget_last_move(&mut self, who: Who) {
        (self[who].last_move, self[who].counter_move) = (None, None);
    }

    /// Says whether there was PP to spend. pokecrystal `BattleCommand_DoTurn`.
    fn spend_pp(&mut self, used: &Used) -> bool {
        let Hidden { called, looping, slot, .. } = *self.hidden(used.user);
        let side = &mut self[used.user];
        if called {
            return true;
        }
        side.counts.turns = side.counts.turns.wrapping_add(1);
        if used.id == Move::Struggle
            || looping
            || side.is(Conditions::RAMPAGING | Conditions::BIDING)
        {
            return true;
        }
        if side.pp_left(slot) == 0 {
            return false;
        }
        side.active.pp[slot.index()].0 -= 1;
        let transformed = side.is(Conditions::TRANSFORMED);
        let entry = side.entry();
        let mimicked = entry.moves.get(slot) == Some(Move::Mimic) && used.id != Move::Mimic;
        if !transformed && !mimicked && entry.pp_left(slot) > 0 {
            entry.pp[slot.index()].0 -= 1;
        }
        true
    }
}
