//! The few values, read on every frame, that show how far a turn has got.

use super::RamMap;
use super::battle::{TRAINER_BATTLE, WILD_BATTLE};
use super::map::{SideMap, offset};
use super::reader::conditions;
use super::stack::Stage;
use crate::gen2::battle::{Bag, Conditions};
use crate::gen2::data::Item;
use crate::gen2::symbols::{SymbolError, Symbols};
use crate::slots::{MoveSlot, PartySlot};
use crate::source::{Offset, Wram};

/// What one frame shows of a turn's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signals {
    /// Whether the player has yet to commit: at the battle menu, or in the move list, the Pack or
    /// the party screen.
    pub awaiting_player: bool,
    /// Whether the game is in the battle menu or anything opened from it, such as a throw of a Ball.
    pub within_menus: bool,
    /// Everything that stays the same until the player commits.
    pub activity: Activity,
    /// The slot of the enemy's chosen move. A trainer's is set before the menu opens.
    pub chosen_slot: Option<MoveSlot>,
    /// Whom the enemy has decided to switch to. Roar, Baton Pass and KOs don't set this.
    pub switch_target: Option<PartySlot>,
    /// Whether the player's turn has gone on an item, a switch or a failed escape.
    pub player_used_no_move: bool,
    /// Whether the Pokémon that the player is switching to has come out.
    pub player_switch_done: bool,
    /// Whether the last Pokémon to faint was the player's.
    pub losing: bool,
    /// Whether the battle has been decided, though its last messages may still be showing.
    pub decided: bool,
    /// Whether the battle's RAM is blank, as at its start and while `Init` clears it in a soft reset.
    pub blank: bool,
    /// Whether the wild Pokémon has fled.
    pub enemy_fled: bool,
}

/// The values that only a turn in progress changes. The game has no turn counter, but no turn
/// passes without one of these changing, if only for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Activity {
    /// The player's side.
    pub player: SideActivity,
    /// The enemy's side.
    pub enemy: SideActivity,
    /// The trainer's items.
    pub bag: Bag,
    /// Cleared as a side's move begins, and set if it can't move.
    pub turn_lost: bool,
    /// Whether the enemy acts first.
    pub enemy_goes_first: bool,
    /// Whether the player is switching.
    pub player_switching: bool,
    /// Whether both sides have committed, and the turn is playing out.
    pub under_way: bool,
    /// Whether either side has got away.
    pub drawn: bool,
}

impl Activity {
    /// The item that has left the trainer's bag since `before`, if one has.
    pub fn item_used_since(&self, before: &Self) -> Option<Item> {
        before.bag.iter().zip(self.bag).find_map(|(had, has)| had.filter(|_| has.is_none()))
    }
}

/// One side's part of [`Activity`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideActivity {
    /// Moves used. It doesn't rise on the later turns of a locked-in move.
    pub turns: u8,
    /// HP left.
    pub hp: u16,

    /// Passing conditions.
    pub conditions: Conditions,
    /// The counter of a locked-in move.
    pub rollout: u8,
    /// Turns of confusion left.
    pub confusion: u8,
    slot: u8,
    status: u8,
    stages: [u8; 7],
}

/// The fields that follow a turn. No prediction reads them.
#[derive(Debug)]
pub(super) struct TurnMap {
    open_windows: Offset,
    menu_pointer: Offset,
    battle_menus: [u16; 2],
    menu_cursor: Offset,
    player_action: Offset,
    turn_ended: Offset,
    enemy_goes_first: Offset,
    player_switching: Offset,
    enemy_switching: Offset,
    switch_target: Offset,
    forced_out: Offset,
    result: Offset,
    ended: Offset,
    chosen_slot: Offset,
}

impl TurnMap {
    pub fn new(symbols: &Symbols) -> Result<Self, SymbolError> {
        let at = |name| offset(symbols, name);
        Ok(Self {
            open_windows: at("wWindowStackSize")?,
            menu_pointer: at("wMenuDataPointer")?,
            battle_menus: [
                symbols.get("BattleMenuHeader.MenuData")?.address,
                symbols.get("ContestBattleMenuHeader.MenuData")?.address,
            ],
            menu_cursor: at("wBattleMenuCursorPosition")?,
            player_action: at("wBattlePlayerAction")?,
            turn_ended: at("wTurnEnded")?,
            enemy_goes_first: at("wEnemyGoesFirst")?,
            player_switching: at("wPlayerIsSwitching")?,
            enemy_switching: at("wEnemyIsSwitching")?,
            switch_target: at("wEnemySwitchMonIndex")?,
            forced_out: at("wForcedSwitch")?,
            result: at("wBattleResult")?,
            ended: at("wBattleEnded")?,
            chosen_slot: at("wCurEnemyMoveNum")?,
        })
    }
}

impl RamMap {
    fn in_battle(&self, wram: &Wram) -> bool {
        matches!(wram.byte(self.battle_mode), WILD_BATTLE | TRAINER_BATTLE)
    }

    /// Whether the battle menu is waiting. The pointer alone goes stale when the menu closes.
    pub fn at_menu(&self, wram: &Wram) -> bool {
        let menu = u16::from_le_bytes(wram.bytes(self.turn.menu_pointer));
        self.in_battle(wram)
            && wram.flag(self.turn.open_windows)
            && self.turn.battle_menus.contains(&menu)
    }

    /// The game's own count of frames played. It shows gaps and state loads on any source.
    /// There is none before a game has begun, when RAM is blank or noise.
    pub fn clock(&self, wram: &Wram) -> Option<i64> {
        let [hours_high, hours, minutes, seconds, frames] =
            wram.bytes(self.play_time).map(i64::from);
        let hours = hours_high * 256 + hours;
        let is_a_time = hours < 1000 && minutes.max(seconds).max(frames) < 60;
        let clock = ((hours * 60 + minutes) * 60 + seconds) * 60 + frames;
        (is_a_time && clock != 0).then_some(clock)
    }

    /// This frame's signals, or none outside a battle.
    pub fn signals(&self, wram: &Wram) -> Option<Signals> {
        const RUN: u8 = 4;
        const LOSE: u8 = 1;
        const DRAW: u8 = 2;
        if !self.in_battle(wram) {
            return None;
        }
        let (turn, stage) = (&self.turn, self.stack.stage(wram));
        let activity = Activity {
            player: side_activity(wram, &self.player),
            enemy: side_activity(wram, &self.enemy),
            bag: wram.bytes(self.trainer_items).map(Item::new),
            turn_lost: wram.flag(turn.turn_ended),
            enemy_goes_first: wram.flag(turn.enemy_goes_first),
            player_switching: wram.flag(turn.player_switching),
            drawn: wram.byte(turn.result) & 0b11 == DRAW,
            under_way: stage == Some(Stage::Moves),
        };
        let player_used_no_move = wram.flag(turn.player_action);
        let player_ran = wram.byte(turn.menu_cursor) == RUN && !player_used_no_move;
        let within_menus = stage == Some(Stage::Menus);
        let spoken_for = player_used_no_move
            || activity.player_switching
            || activity.player.conditions.intersects(Conditions::SKIPS_THE_MENU)
            || activity.drawn;
        Some(Signals {
            awaiting_player: self.at_menu(wram) || (within_menus && !spoken_for),
            within_menus,
            activity,
            chosen_slot: MoveSlot::from_index(wram.byte(turn.chosen_slot)),
            switch_target: PartySlot::from_index(wram.byte(turn.switch_target).wrapping_sub(1))
                .filter(|_| wram.flag(turn.enemy_switching)),
            player_used_no_move,
            losing: wram.byte(turn.result) & 0b11 == LOSE,
            decided: wram.flag(turn.ended),
            // These come before all that a turn is judged by, so they are cleared first.
            blank: !wram.flag(self.player.active.moves) && !wram.flag(self.player.active.level),
            // `SendOutPlayerMon` resets the cursor, which was on PKMN.
            player_switch_done: activity.player_switching && !wram.flag(turn.menu_cursor),
            // Running, Roar, Teleport and a Poké Doll also end in a draw.
            enemy_fled: wram.byte(self.battle_mode) == WILD_BATTLE
                && activity.drawn
                && !wram.flag(turn.forced_out)
                && !player_ran,
        })
    }
}

fn side_activity(wram: &Wram, side: &SideMap) -> SideActivity {
    let [hp] = wram.words(side.active.hp);
    SideActivity {
        turns: wram.byte(side.turns),
        hp,
        slot: wram.byte(side.active_slot),
        conditions: conditions(wram, side),
        rollout: wram.byte(side.rollout),
        status: wram.byte(side.active.status),
        confusion: wram.byte(side.confusion),
        stages: wram.bytes(side.stages),
    }
}
