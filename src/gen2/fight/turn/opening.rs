//! The start of a turn: both sides choose.

use super::Turn;
use crate::gen2::ai::{self, Action, Unpredictable};
use crate::gen2::battle::Conditions;
use crate::gen2::battle::Who::{self, Enemy, Player};
use crate::gen2::damage::Hit;
use crate::gen2::data::{Effect, Held, Layers, Move};
use crate::gen2::fight::progress::{Marks, Stage};
use crate::gen2::fight::{Choice, Dice, Ending, Escape};
use crate::slots::MoveSlot;

impl<D: Dice> Turn<'_, D> {
    /// pokecrystal `AIChooseMove`, `BattleMenu`, `ParsePlayerAction` and `ParseEnemyAction`.
    pub(super) fn open(&mut self, choice: Choice) -> Result<(), Unpredictable> {
        let plan = self.dice.draw(&ai::odds_given(self.tables, &self.fight.battle, None)?);
        if !matches!(choice, Choice::Move(_) | Choice::Continue) {
            self.marks(Player).insert(Marks::SPENT);
        }
        // The player's Counter gets no such chance in Crystal: see `use_trainer_item`.
        if self.marked(Player, Marks::SPENT) && self.could_counter(Enemy)
            || !self.is_crystal() && self.could_counter(Player)
        {
            self.progress().damage = self.last_estimate();
        }
        self.load_enemy_move(plan);
        self.go_to(Stage::Order);
        match choice {
            Choice::Switch(slot) => {
                self.begin_player_switch(slot);
                return Ok(());
            }
            Choice::Item(item, target) => self.use_pack_item(item, target),
            Choice::Run if self.gets_away(self[Player].stats.speed) => self.end(Ending::PlayerFled),
            _ => {}
        }
        self.load_player_move(choice);
        Ok(())
    }

    /// Game bug: after an item, Counter and Mirror Coat answer the last damage that the AI worked
    /// out. Its layers run through the moves in order, so this looks from the end of the last.
    fn last_estimate(&mut self) -> u16 {
        let Some(class) = self.fight.battle.opponent.class(self.tables) else { return 0 };
        let layers = [Layers::RISKY, Layers::AGGRESSIVE, Layers::SMART].into_iter();
        let moves = self[Enemy].moves.0.into_iter().flatten().rev();
        let last = (layers.filter(|&layer| class.layers.contains(layer)))
            .find_map(|layer| moves.clone().find(|&id| self.is_estimated(layer, id)));
        last.map_or(0, |id| {
            let rolls = Hit::as_listed(self.tables, &self.fight.battle, Enemy, id).estimate();
            self.dice.damage(rolls, |damage| damage)
        })
    }

    /// Whether `AI_Smart_PriorityHit`, `AI_Aggressive` or `AI_Risky` calls `AIDamageCalc` on a move.
    fn is_estimated(&mut self, layer: Layers, id: Move) -> bool {
        let (player, enemy, data) = (&self[Player], &self[Enemy], self.tables.move_data(id));
        match (layer, data.effect) {
            (Layers::SMART, effect) => {
                effect == Effect::PriorityHit
                    && enemy.stats.speed <= player.stats.speed
                    && !player.is(Conditions::OUT_OF_REACH)
            }
            _ if data.power == 0 => false,
            (Layers::RISKY, Effect::Selfdestruct | Effect::Ohko) => {
                !enemy.hp.is_full() && self.dice.byte_below(56)
            }
            _ => true,
        }
    }

    fn load_player_move(&mut self, choice: Choice) {
        let player = &self[Player];
        let fights = !self.marked(Player, Marks::SPENT);
        let locked = player.is(Conditions::SKIPS_THE_MENU);
        let id = match choice {
            _ if locked => None,
            _ if player.is(Conditions::ENCORED) => player.last_move,
            Choice::Move(slot) => player.moves.get(slot),
            Choice::Continue if !player.is(Conditions::BIDING) => Some(Move::Struggle),
            _ => None,
        };
        if let Choice::Move(slot) = choice {
            self.fight.player.slot = slot;
        }
        if fights && !locked {
            self.fight.escape_attempts = 0;
        }
        if id.is_some() {
            self.fight.player.called = false;
        } else if !fights {
            self.lift(Player, Conditions::BIDING);
        }
        self.load(Player, id);
    }

    fn load_enemy_move(&mut self, plan: Action) {
        let enemy = &self[Enemy];
        let (encored, locked) = (enemy.is(Conditions::ENCORED), enemy.is(Conditions::LOCKED_IN));
        let id = match plan {
            _ if encored => enemy.last_move,
            Action::Move(slot) => enemy.moves.get(slot),
            Action::Struggle => Some(Move::Struggle),
            _ => None,
        };
        match plan {
            Action::Move(slot) if !encored => self.fight.enemy.slot = slot,
            Action::Move(slot) if !self.is_wild() => {
                self.fight.enemy.slot = self.slot_despite_encore().unwrap_or(slot);
            }
            _ => {}
        }
        self.fight.enemy.called &= locked;
        self.load(Enemy, id);
    }

    /// Game bug: under Encore a trainer still picks a move, and that one loses the PP.
    fn slot_despite_encore(&mut self) -> Option<MoveSlot> {
        let mut free = self.fight.battle;
        free.enemy.conditions.remove(Conditions::ENCORED);
        match self.dice.draw(&ai::odds_given(self.tables, &free, None).ok()?) {
            Action::Move(slot) => Some(slot),
            _ => None,
        }
    }

    /// Loads a new move, if there is one, and ends any streak that it doesn't continue.
    fn load(&mut self, who: Who, id: Option<Move>) {
        if let Some(id) = id {
            self.hidden(who).load(id);
        }
        self.end_streaks(who, id.map(|id| self.tables.move_data(id).effect));
    }

    pub(super) fn end_streaks(&mut self, who: Who, except: Option<Effect>) {
        let side = &mut self[who];
        if except != Some(Effect::FuryCutter) {
            side.counts.fury_cutter = 0;
        }
        if except != Some(Effect::Rage) {
            side.counts.rage = 0;
            side.conditions.remove(Conditions::RAGING);
        }
        if !matches!(except, Some(Effect::Protect | Effect::Endure)) {
            side.counts.protect = 0;
        }
    }

    /// pokecrystal `TryToRunAwayFromBattle`.
    pub(super) fn gets_away(&mut self, speed: u16) -> bool {
        if self.fight.setting.escape == Escape::Certain || self.held(Player, Held::Escape).is_some()
        {
            return true;
        }
        let earlier = self.fight.escape_attempts;
        self.fight.escape_attempts = earlier.wrapping_add(1);
        let theirs = self[Enemy].stats.speed;
        let ratio = speed.wrapping_mul(32).checked_div((theirs / 4) & 0xff);
        speed >= theirs
            || ratio.is_none_or(|ratio| {
                self.dice.chance(ratio.saturating_add(30 * u16::from(earlier) + 1), 256)
            })
    }
}
