//! The order of a turn's parts. pokecrystal `BattleTurn`.

use super::Turn;
use crate::gen2::ai::{self, Action};
use crate::gen2::battle::{Conditions, Who};
use crate::gen2::data::{Effect, Held, Move};
use crate::gen2::fight::progress::{Marks, Pause, Stage};
use crate::gen2::fight::{Choice, Dice, Ending, Unplayable};

/// Where [`Turn::advance`] has stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    /// The player has a question to answer.
    AtQuestion,
    /// Different rolls are likely to have led here, so that they can be merged.
    Midway,
}

impl<D: Dice> Turn<'_, D> {
    /// Takes the player's choice.
    pub fn answer(&mut self, choice: Choice) -> Result<(), Unplayable> {
        if !self.fight.allows(self.tables, choice) {
            return Err(Unplayable::NotAllowed);
        }
        match (self.progress().pause.take(), choice) {
            (None, _) => self.open(choice)?,
            (Some(Pause::BatonPass), Choice::Switch(slot)) => self.pass_baton_to(slot),
            (Some(Pause::Replacement { .. }), Choice::Switch(slot)) => self.replace_player(slot),
            (Some(Pause::Replacement { .. }), _) => self.run_after_fainting(),
            (Some(Pause::Lesson { member, id }), _) => {
                if let Choice::Forget(slot) = choice {
                    self.learn(member, slot, id);
                }
                self.carry_on_after_fainting();
            }
            (Some(_), _) => {
                if let Choice::Switch(slot) = choice {
                    self.send_out_player(slot);
                }
                self.settle_enemy_in();
            }
        }
        Ok(())
    }

    /// Plays on, to the next halt.
    pub fn advance(&mut self) -> Result<Halt, Unplayable> {
        let mut fresh = true;
        loop {
            match (self.fight.progress.pause, self.fight.progress.stage) {
                (Some(Pause::Volley(_)), _) | (None, Stage::FirstMove | Stage::SecondMove)
                    if !fresh =>
                {
                    return Ok(Halt::Midway);
                }
                (Some(Pause::Volley(volley)), _) => self.continue_volley(volley)?,
                (Some(_), _) | (None, Stage::Menu) => {
                    self.fight.tidy();
                    return Ok(Halt::AtQuestion);
                }
                (None, stage) => self.play_stage(stage),
            }
            fresh = false;
        }
    }

    fn play_stage(&mut self, stage: Stage) {
        let first = if self.fight.progress.enemy_first { Who::Enemy } else { Who::Player };
        match stage {
            Stage::Menu => {}
            Stage::PlayerSwitch(slot) => {
                self.go_to(Stage::Order);
                self.finish_player_switch(slot);
            }
            Stage::Order => self.settle_order(),
            Stage::EnemySwitch(slot) => {
                self.go_to(Stage::FirstMove);
                self.finish_enemy_switch(slot);
            }
            Stage::FirstMove => {
                self.go_to(Stage::AfterFirstMove);
                self.act(first);
            }
            Stage::AfterFirstMove => self.after_move(first, Stage::SecondMove),
            Stage::SecondMove => {
                self.go_to(Stage::AfterSecondMove);
                self.act(!first);
            }
            Stage::AfterSecondMove => self.after_move(!first, Stage::Upkeep(0)),
            Stage::Upkeep(done) => self.upkeep(done),
        }
    }

    pub(super) fn go_to(&mut self, stage: Stage) {
        self.progress().stage = stage;
    }

    /// The start of pokecrystal's `Battle_PlayerFirst` and `Battle_EnemyFirst`.
    fn settle_order(&mut self) {
        let enemy_first = self.who_goes_first() == Who::Enemy;
        let progress = self.progress();
        (progress.enemy_first, progress.enemy_led) = (enemy_first, enemy_first);
        self.go_to(Stage::FirstMove);
        if !self.is_wild() {
            match self.second_thoughts() {
                Some(Action::Item(item)) => self.use_trainer_item(item),
                Some(Action::Switch(slot)) => self.begin_enemy_switch(slot),
                _ => {}
            }
        }
    }

    fn second_thoughts(&mut self) -> Option<Action> {
        let loaded = self.fight.enemy.current?;
        self.dice.draw(&ai::change_of_plan(self.tables, &self.fight.battle, loaded))
    }

    /// pokecrystal `DetermineMoveOrder`.
    fn who_goes_first(&mut self) -> Who {
        if self.marked(Who::Player, Marks::SPENT) {
            return Who::Player;
        }
        let [mine, theirs] = Who::BOTH.map(|who| self.priority(who));
        if mine != theirs {
            return if mine > theirs { Who::Player } else { Who::Enemy };
        }
        for who in [Who::Enemy, Who::Player] {
            if self.held_item_acts(who, Held::QuickClaw) {
                return who;
            }
        }
        let [mine, theirs] = Who::BOTH.map(|who| self[who].stats.speed);
        let player_first = if mine == theirs { self.dice.byte_below(128) } else { mine > theirs };
        if player_first { Who::Player } else { Who::Enemy }
    }

    /// pokecrystal `GetMovePriority`.
    fn priority(&mut self, who: Who) -> u8 {
        let Some(id) = self.hidden(who).current else { return 1 };
        match self.tables.move_data(id).effect {
            _ if id == Move::VitalThrow => 0,
            Effect::ForceSwitch | Effect::Counter | Effect::MirrorCoat => 0,
            Effect::PriorityHit => 2,
            Effect::Protect | Effect::Endure => 3,
            _ => 1,
        }
    }

    /// pokecrystal `PlayerTurn_EndOpponentProtectEndureDestinyBond` and the enemy's like.
    fn act(&mut self, user: Who) {
        if user == Who::Enemy && self.is_wild() && self.second_thoughts().is_some() {
            return self.end(Ending::EnemyFled);
        }
        if !self.skips_its_half(user) {
            self.lift(user, Conditions::DESTINY_BOND);
            self.take_turn(user);
        }
    }

    /// After a switch or an item, the enemy's half of the turn is only its residual damage.
    fn skips_its_half(&self, who: Who) -> bool {
        who == Who::Enemy && self.marked(who, Marks::DIVERTED)
    }

    fn after_move(&mut self, user: Who, next: Stage) {
        self.go_to(Stage::Upkeep(0));
        if !self.skips_its_half(user) {
            self.finish_disobeying();
            self.marks(!user).remove(Marks::PROTECTED | Marks::ENDURING);
            self.lift(!user, Conditions::DESTINY_BOND);
            if self[!user].hp.is_zero() {
                return self.handle_fainting();
            }
        }
        self.residual_damage(user);
        if self[user].hp.is_zero() {
            return self.handle_fainting();
        }
        if !self.could_counter(!user) {
            self.progress().damage = 0;
        }
        self.go_to(next);
    }
}
