//! Reads a turn's stage from the game's call stack. No variable records it.

use std::ops::Range;

use super::map::offset;
use crate::gen2::symbols::{SymbolError, Symbols};
use crate::source::Wram;

/// Which of its calls pokecrystal's `BattleTurn` is waiting on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// The battle menu, or anything opened from it.
    Menus,
    /// The moves, or the end of the turn.
    Moves,
}

#[derive(Debug)]
pub(super) struct StackMap {
    bytes: Range<usize>,
    /// `StartBattle`, whose return address lies just above `BattleTurn`'s own.
    caller: Range<u16>,
    menus: Range<u16>,
    moves: Range<u16>,
}

impl StackMap {
    pub fn new(symbols: &Symbols) -> Result<Self, SymbolError> {
        const CALL_LENGTH: u16 = 3;
        let code = |name| symbols.get(name).map(|symbol| symbol.address);
        // The move list is the call at `.skip_iteration`.
        let after_menus = code("BattleTurn.skip_iteration")?.saturating_add(CALL_LENGTH + 1);
        Ok(Self {
            bytes: offset(symbols, "wStackBottom")?.index()..offset(symbols, "wStackTop")?.index(),
            caller: code("StartBattle")?..code("InitEnemyTrainer")?,
            menus: code("BattleTurn.loop1")?..after_menus,
            moves: after_menus..code("BattleTurn.quit")?,
        })
    }

    /// `None` between turns, and in RAM whose stack has been left out.
    pub fn stage(&self, wram: &Wram) -> Option<Stage> {
        // From the top down, because what lies below the live stack is stale.
        let mut words = (wram.0.get(self.bytes.clone())?.as_rchunks().1.iter().rev())
            .map(|&word| u16::from_le_bytes(word))
            .peekable();
        loop {
            words.find(|word| self.caller.contains(word))?;
            match words.peek()? {
                call if self.menus.contains(call) => return Some(Stage::Menus),
                call if self.moves.contains(call) => return Some(Stage::Moves),
                _ => {}
            }
        }
    }
}
