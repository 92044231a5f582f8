//! Traded Pokémon that outlevel the player's badges. pokecrystal `BattleCommand_CheckObedience`.

use super::Turn;
use crate::gen2::battle::Who::{self, Player};
use crate::gen2::battle::{Badges, Conditions, Status};
use crate::gen2::data::Move;
use crate::gen2::fight::Dice;
use crate::slots::MoveSlot;

/// The highest level that obeys, by the best badge.
const LIMITS: [(Badges, u8); 4] =
    [(Badges::RISING, 101), (Badges::STORM, 70), (Badges::FOG, 50), (Badges::HIVE, 30)];

impl<D: Dice> Turn<'_, D> {
    /// Says whether it goes on with the move. If not, it has done something else.
    pub(super) fn obeys(&mut self, user: Who, id: Move) -> bool {
        let traded =
            user == Player && self.fight.training[self[Player].party.active.index()].traded;
        let excused = self.fight.player.called || self.fight.progress.ignored_slot.is_some();
        if !traded || excused || self.in_tower() {
            return true;
        }
        let (level, badges) = (self[Player].level, self.fight.battle.badges);
        let limit = LIMITS.iter().find(|(badge, _)| badges.contains(*badge)).map_or(10, |by| by.1);
        let mut keeps_faith = || self.dice.chance(limit.into(), limit.saturating_add(level).into());
        if level <= limit || keeps_faith() {
            return true;
        }
        if matches!(id, Move::Snore | Move::SleepTalk)
            && self.fight.battle.player.status.is_asleep()
        {
            return false;
        }
        let uses_another = keeps_faith();
        self.progress().ignored_slot = Some(self.fight.player.slot);
        if uses_another {
            self.use_another_move();
        } else {
            self.loaf((level - limit).into());
        }
        false
    }

    fn loaf(&mut self, excess: u16) {
        if self.dice.chance(excess, 256) {
            let nap = Status::Asleep(self.dice.between(1, 7));
            self[Player].active.status = nap;
            self.events.player_status = Some(nap);
        } else if self.dice.chance(excess, 256 - excess) {
            self.hit_self(Player);
        }
    }

    fn use_another_move(&mut self) {
        let (player, chosen) = (self.fight.battle.player.active, self.fight.player.slot);
        if self[Player].disabled_move.is_some() {
            return;
        }
        // Game bug: it draws among the rows of the last menu, and Encore skips the move list.
        let rows = if self[Player].is(Conditions::ENCORED) { 2 } else { 4 };
        let usable = |slot: MoveSlot| slot != chosen && player.pp_left(slot) > 0;
        let others = player.moves.slots().take(rows).filter(|&(slot, _)| usable(slot));
        if let Some((slot, id)) = self.dice.pick(others) {
            self.fight.player.slot = slot;
            self.use_move(Player, id);
        }
    }

    /// `.EndDisobedience`, once whatever it did is over.
    pub(super) fn finish_disobeying(&mut self) {
        if let Some(slot) = self.progress().ignored_slot.take() {
            self.fight.player.slot = slot;
            self.forget_last_move(Player);
            self.lift(Player, Conditions::ENCORED);
        }
    }
}
