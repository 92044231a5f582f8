//! pokecrystal `HandlePlayerMonFaint` and `HandleEnemyMonFaint`, which come to the same.

use super::Turn;
use super::experience::Mood;
use crate::gen2::battle::Status;
use crate::gen2::battle::Who::{Enemy, Player};
use crate::gen2::fight::progress::Pause;
use crate::gen2::fight::{Dice, Ending};
use crate::slots::PartySlot;

impl<D: Dice> Turn<'_, D> {
    pub(super) fn handle_fainting(&mut self) {
        self.progress().forget_the_moves();
        if self[Player].hp.is_zero() {
            self.retire_player();
        }
        self.fight.update_party(Player);
        if self[Player].hp.is_zero() && self[Player].party.is_down_to_one() {
            return self.end(Ending::Lost);
        }
        if self[Enemy].hp.is_zero() {
            self.fight.player.looping = false;
            self.clear_conditions(Enemy);
            self.share_experience();
            if self[Enemy].party.is_down_to_one() {
                return self.end(Ending::Won);
            }
        }
        self.carry_on_after_fainting();
    }

    /// pokecrystal `UpdateFaintedPlayerMon`.
    fn retire_player(&mut self) {
        let slot = self[Player].party.active;
        self.fight.earners.remove(slot);
        self.fight.enemy.looping = false;
        self[Player].active.status = Status::Healthy;
        let outclassed = self[Enemy].level >= self[Player].level.wrapping_add(30);
        self.change_happiness(slot, if outclassed { Mood::CRUSHED } else { Mood::FAINTED });
    }

    pub(super) fn carry_on_after_fainting(&mut self) {
        if let Some(lesson) = self.next_lesson() {
            self.pause(lesson);
        } else if self[Player].hp.is_zero() {
            self.pause(Pause::Replacement { may_run: self.is_wild() });
        } else {
            self.replace_enemy();
            let may_shift = self.fight.setting.shift && !self[Player].party.is_down_to_one();
            if may_shift { self.pause(Pause::Shift) } else { self.settle_enemy_in() }
        }
    }

    pub(super) fn replace_player(&mut self, slot: PartySlot) {
        self.send_out_player(slot);
        if self[Enemy].hp.is_zero() {
            self.replace_enemy();
            self.settle_enemy_in();
        }
    }

    /// The start of pokecrystal's `EnemyPartyMonEntrance`.
    fn replace_enemy(&mut self) {
        if let Some(slot) = self.next_enemy() {
            self.bring_in(Enemy, slot);
        }
    }

    /// pokecrystal `AskUseNextPokemon`. Game bug: it goes by the speed of the first in the party.
    pub(super) fn run_after_fainting(&mut self) {
        let speed = self[Player].party.get(PartySlot::FIRST).map_or(0, |first| first.stats.speed);
        if self.gets_away(speed) {
            self.end(Ending::PlayerFled);
        } else {
            self.pause(Pause::Replacement { may_run: false });
        }
    }
}
