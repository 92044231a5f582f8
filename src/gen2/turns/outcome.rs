//! Works out what the enemy chose, from the frames that follow a menu.

use crate::gen2::ai::{self, Action};
use crate::gen2::battle::{Battle, Conditions, Opponent};
use crate::gen2::data::Tables;
use crate::gen2::edition::Edition;
use crate::gen2::ram::{Activity, SideActivity, Signals};
use crate::odds::Likelihood;
use crate::slots::MoveSlot;
use crate::source::Wram;

/// What the enemy chose, whether or not it got to do it.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// Its choice.
    pub action: Action,
    /// How likely that was, given what the player did. By the model, whatever the ROM.
    pub odds: Likelihood,
    /// RAM as it weighed a switch, an item or flight, if it got to.
    pub when_due: Option<Box<Wram>>,
}

/// A turn whose outcome is not yet known.
#[derive(Debug)]
pub(super) struct OpenTurn {
    at_menu: Battle,
    /// The battle in which the enemy weighs a switch, an item or flight, if it gets to.
    when_due: Option<Box<Wram>>,
    forced: Option<Action>,
    chosen_slot: Option<MoveSlot>,
    previous: Activity,
    player: PlayerProgress,
    moves_began: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum PlayerProgress {
    Waiting,
    Moved,
    Switched,
    LostTheTurn,
}

impl OpenTurn {
    /// `None` if the game's AI has no answer for this battle.
    pub fn new(tables: &Tables, battle: Battle, wram: &Wram, signals: &Signals) -> Option<Self> {
        Some(Self {
            at_menu: battle,
            when_due: Some(Box::new(wram.clone())),
            forced: ai::forced_action(tables, &battle).ok()?,
            chosen_slot: signals.chosen_slot,
            previous: signals.activity,
            player: PlayerProgress::Waiting,
            moves_began: false,
        })
    }

    fn is_wild(&self) -> bool {
        self.at_menu.opponent == Opponent::Wild
    }

    fn pick(&self) -> Option<Action> {
        self.forced.or(self.chosen_slot.map(Action::Move))
    }

    /// The move that is already settled while the menu waits.
    pub fn rolled(&self) -> Option<Action> {
        if self.is_wild() { self.forced } else { self.pick() }
    }

    /// Takes a frame after the player has committed, and gives the enemy's choice once it shows.
    /// `ram` gives a copy of the frame, if it holds a battle that can be read.
    pub fn observe(
        &mut self,
        now: &Signals,
        ram: impl Fn() -> Option<Box<Wram>>,
    ) -> Option<Action> {
        if now.awaiting_player {
            return self.pick();
        }
        let before = std::mem::replace(&mut self.previous, now.activity);
        self.moves_began |= now.activity.under_way;
        // A wild Pokémon picks after the player commits. An Encore that lands overwrites the slot.
        if self.is_wild() && !now.activity.enemy.conditions.contains(Conditions::ENCORED) {
            self.chosen_slot = now.chosen_slot;
        }
        // Pursuit strikes during a switch, and the enemy's second thoughts still follow.
        if now.activity.player_switching && self.player != PlayerProgress::Switched {
            if now.player_switch_done {
                (self.player, self.when_due) = (PlayerProgress::Switched, ram());
            }
            return None;
        }
        if now.within_menus {
            // After a catch, other screens reuse the battle's RAM.
            None
        } else if self.is_wild() {
            self.observe_wild(&before, now, ram)
        } else {
            self.observe_trainer(&before, now)
        }
    }

    /// A trainer switches or uses an item before either side moves, so any move rules those out.
    fn observe_trainer(&self, before: &Activity, now: &Signals) -> Option<Action> {
        let after = &now.activity;
        if let Some(item) = after.item_used_since(before) {
            Some(Action::Item(item))
        } else if let Some(target) = now.switch_target {
            Some(Action::Switch(target))
        } else if after.player.turns != before.player.turns
            || moved(&before.enemy, &after.enemy)
            || (after.turn_lost && !before.turn_lost)
            || (after.under_way && fainted(&before.player, &after.player))
        {
            self.pick()
        } else {
            None
        }
    }

    /// A wild Pokémon tries to flee when its move is due, so the player may get in first.
    fn observe_wild(
        &mut self,
        before: &Activity,
        now: &Signals,
        ram: impl Fn() -> Option<Box<Wram>>,
    ) -> Option<Action> {
        let after = &now.activity;
        if now.enemy_fled {
            self.when_due = ram();
            return Some(Action::Flee);
        }
        let someone_lost_the_turn = after.turn_lost && !before.turn_lost;
        let enemy_is_due = after.enemy_goes_first
            || now.player_used_no_move
            || self.player != PlayerProgress::Waiting;
        // Its confusion counts down just before it can knock itself out.
        if moved(&before.enemy, &after.enemy)
            || after.enemy.confusion < before.enemy.confusion
            || (someone_lost_the_turn && enemy_is_due)
        {
            return self.pick();
        }
        if fainted(&before.enemy, &after.enemy) || fainted(&before.player, &after.player) {
            self.when_due = None;
            return self.pick();
        }

        if someone_lost_the_turn {
            self.player = PlayerProgress::LostTheTurn;
        } else if after.player.turns != before.player.turns {
            self.player = PlayerProgress::Moved;
        }
        // The player's move can trap it, thaw it or put it to sleep, but not wake it.
        if self.player == PlayerProgress::Moved && !self.at_menu.enemy.status.is_asleep() {
            self.when_due = ram().or(self.when_due.take());
        }
        None
    }

    /// If the battle ended once the moves had begun, as by the player's Roar, the enemy had picked.
    pub fn at_battle_end(mut self, edition: Edition) -> Option<Outcome> {
        self.when_due = self.when_due.take().filter(|_| !self.is_wild());
        let began = self.moves_began || self.player == PlayerProgress::Moved;
        let pick = self.pick().filter(|_| began)?;
        self.judge(edition, pick)
    }

    /// `None` if the game's AI has no answer for this battle.
    pub fn judge(self, edition: Edition, action: Action) -> Option<Outcome> {
        let due = self.when_due.as_deref().map(|wram| edition.map.battle(wram)).transpose().ok()?;
        let odds = ai::forecast(edition.tables, &self.at_menu, due.as_ref()).ok()?;
        Some(Outcome { action, odds: odds.of(action), when_due: self.when_due })
    }
}

/// Whether a side has used a move, or gone on with one that it is locked into.
fn moved(before: &SideActivity, after: &SideActivity) -> bool {
    after.turns != before.turns
        || after.rollout != before.rollout
        || (after.conditions ^ before.conditions).intersects(Conditions::LOCKED_IN)
}

fn fainted(before: &SideActivity, after: &SideActivity) -> bool {
    before.hp > 0 && after.hp == 0
}
