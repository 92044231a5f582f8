//! The truth about each turn, found in a different way from the product's: from the call stack.

use std::ops::Range;

use mindreader::gen2::ai::Action;
use mindreader::gen2::battle::Conditions;
use mindreader::gen2::data::{Item, Move};
use mindreader::gen2::ram::RamMap;
use mindreader::slots::{MoveSlot, PartySlot};

use super::console::Console;
use crate::support::memory::{Memory, symbol};

/// `BattleTurn` clears this flag as each turn begins, so setting it shows where turns divide.
/// Its only effect is that a frozen player doesn't thaw.
const TRIPWIRE: &str = "wPlayerJustGotFrozen";

/// A turn that opened a menu.
#[derive(Clone, Copy, Debug, Default)]
pub struct TrueTurn {
    /// `None` if the battle ended before the enemy chose.
    pub action: Option<Action>,
    locked: bool,
    frames_in_second_thoughts: u32,
    slot_at_menu: u8,
}

pub struct Referee {
    /// Where `BattleTurn` carries on after calling `BattleMenu`.
    after_menu: u16,
    /// The same for `Battle_EnemyFirst` and `Battle_PlayerFirst`.
    after_moves: [u16; 2],
    /// Where those two carry on after calling `AI_SwitchOrTryItem`.
    after_second_thoughts: [u16; 2],
    fleeing: Range<u16>,
    depth: Option<usize>,
    turns: Vec<TrueTurn>,
    turn_is_open: bool,
    in_menu: bool,
}

impl Referee {
    pub fn new(console: &Console) -> Self {
        const CALL: u8 = 0xcd;
        const FAR_CALL: u8 = 0xcf;
        let at = |name| symbol(console.version(), name);
        let after = |routine, code: &[u8]| {
            let body = &console.rom[at(routine).rom_offset()..];
            let found = body.windows(code.len()).position(|window| window == code).unwrap();
            at(routine).address + (found + code.len()) as u16
        };
        let after_calling = |callee| {
            let [low, high] = at(callee).address.to_le_bytes();
            after("BattleTurn", &[CALL, low, high])
        };
        let halves = ["Battle_EnemyFirst", "Battle_PlayerFirst"];
        let second_thoughts = at("AI_SwitchOrTryItem");
        let [low, high] = second_thoughts.address.to_le_bytes();
        let far_call = [0x21, low, high, 0x3e, second_thoughts.bank, FAR_CALL];
        Self {
            after_menu: after_calling("BattleMenu"),
            after_moves: halves.map(after_calling),
            after_second_thoughts: halves.map(|half| after(half, &far_call)),
            fleeing: at("WildFled_EnemyFled_LinkBattleCanceled").address..at("BattleTurn").address,
            depth: None,
            turns: Vec::new(),
            turn_is_open: false,
            in_menu: false,
        }
    }

    /// Whether the game is in the battle menu, and nothing has been chosen this turn.
    pub fn is_waiting_for_player(&self) -> bool {
        self.in_menu
    }

    /// Whether this turn's moves have begun.
    pub fn has_committed(&self) -> bool {
        self.turn_is_open && self.turns.last().is_some_and(|turn| turn.action.is_some())
    }

    pub fn finish(self) -> Vec<TrueTurn> {
        self.turns
    }

    pub fn observe(&mut self, memory: &mut Memory) {
        self.turn_is_open &= memory.get(TRIPWIRE) != 0;
        self.in_menu = false;
        let Some((call, inner_call)) = self.calls(memory) else { return };
        if call == self.after_menu {
            if !self.turn_is_open {
                self.open(memory);
            }
            self.in_menu = RamMap::of(memory.version).at_menu(memory.wram);
        } else if self.turn_is_open && self.after_moves.contains(&call) {
            self.follow_moves(memory, inner_call);
        }
    }

    /// The return addresses of the routine that `BattleTurn` is in, and of the one that that is in.
    fn calls(&mut self, memory: &Memory) -> Option<(u16, u16)> {
        let word = |at: usize| u16::from_le_bytes([memory.wram.0[at], memory.wram.0[at + 1]]);
        // `BattleTurn` stays at one depth. Other words on the stack can look like its own.
        if self.depth.is_none() && RamMap::of(memory.version).at_menu(memory.wram) {
            let mut stack = memory.index("wStackBottom")..memory.index("wStackTop");
            self.depth = stack.rfind(|&at| word(at) == self.after_menu);
        }
        self.depth.map(|at| (word(at), word(at - 2)))
    }

    fn open(&mut self, memory: &mut Memory) {
        memory.set(TRIPWIRE, &[1]);
        let battle = RamMap::of(memory.version).battle(memory.wram).unwrap();
        self.turns.push(TrueTurn {
            locked: battle.enemy.is(Conditions::LOCKED_IN),
            slot_at_menu: memory.get("wCurOTMon"),
            ..TrueTurn::default()
        });
        self.turn_is_open = true;
    }

    fn follow_moves(&mut self, memory: &Memory, inner_call: u16) {
        /// Deciding on neither can take a dozen frames. Acting on one takes far more.
        const THINKING_TIME: u32 = 24;
        let turn = self.turns.last_mut().unwrap();
        turn.action
            .get_or_insert_with(|| if turn.locked { Action::Locked } else { loaded_move(memory) });

        if self.fleeing.contains(&inner_call) {
            turn.action = Some(Action::Flee);
        } else if self.after_second_thoughts.contains(&inner_call) {
            turn.frames_in_second_thoughts += 1;
            let slot = memory.get("wCurOTMon");
            if turn.frames_in_second_thoughts == THINKING_TIME {
                // Read while the message shows: the HP bar's animation then reuses this byte.
                turn.action = Item::new(memory.get("wCurEnemyItem")).map(Action::Item);
            }
            if slot != turn.slot_at_menu {
                turn.action = PartySlot::from_index(slot).map(Action::Switch);
            }
        }
    }
}

fn loaded_move(memory: &Memory) -> Action {
    const ALREADY_STRUCK: u8 = 0xff;
    let moves = &memory.wram.0[memory.index("wEnemyMonMoves")..][..4];
    let id = match memory.get("wCurEnemyMove") {
        ALREADY_STRUCK => Move::Pursuit as u8,
        id => id,
    };
    let drawn = memory.get("wCurEnemyMoveNum");
    let slot = [drawn, 0, 1, 2, 3].into_iter().find(|&slot| moves[usize::from(slot)] == id);
    match slot.and_then(MoveSlot::from_index) {
        Some(slot) => Action::Move(slot),
        None if id == Move::Struggle as u8 => Action::Struggle,
        None => panic!("the enemy has loaded move {id}, which it doesn't know"),
    }
}
