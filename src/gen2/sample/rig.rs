//! A ROM, and the places in it that a trial needs.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::gen2::symbols::{Symbol, SymbolError, Symbols};
use crate::source::Wram;

/// How far before `BattleTurn.loop1` the call to the AI may be. Crystal's is 37 bytes before.
const CALL_WITHIN: usize = 0x100;
/// The driver, and as much stack as the AI and an interrupt need together.
const SMALLEST_STACK: usize = 0xc0;

/// Why a ROM can't be measured.
#[derive(Clone, Debug, thiserror::Error)]
pub enum RigError {
    /// The source shows no ROM, and the user named none.
    #[error("measuring runs the game's own code: name the ROM's file with --rom")]
    NoRom,
    /// The symbols are not this ROM's.
    #[error("this ROM's battles don't call AIChooseMove where the symbols say")]
    NoCall,
    /// There is no room for the driver.
    #[error("this ROM's stack is too small to measure in")]
    SmallStack,
    /// The symbol file won't do.
    #[error(transparent)]
    Symbols(#[from] SymbolError),
}

/// All that a worker needs to run trials on one ROM. Places in RAM are indices in a [`Wram`].
#[derive(Clone, Serialize, Deserialize)]
pub struct Rig {
    pub(super) rom: Vec<u8>,
    /// A far call of `AIChooseMove`.
    pub(super) choose_move: [u8; 6],
    /// A far call of `ParseEnemyAction`, in which a wild Pokémon picks.
    pub(super) parse_action: [u8; 6],
    pub(super) stack: Range<usize>,
    pub(super) battle_mode: usize,
    pub(super) chosen_slot: usize,
    pub(super) enemy_moves: usize,
    /// The addresses, in HRAM, of the random generator's state.
    pub(super) seeds: [u16; 2],
    /// The address of `hBattleTurn`.
    pub(super) turn: u16,
}

impl Rig {
    /// The rig of a ROM with these symbols.
    pub fn new(rom: &[u8], symbols: &Symbols) -> Result<Self, RigError> {
        let index = |name: &str| {
            let Symbol { bank, address } = symbols.get(name)?;
            let offset = Wram::offset(bank, address);
            offset.map(|it| it.index()).ok_or_else(|| SymbolError::OutOfReach(name.into()))
        };
        let choose_move = far_call(symbols.get("AIChooseMove")?);
        let menu = symbols.get("BattleTurn.loop1")?.rom_offset();
        let before_menu = rom.get(menu.saturating_sub(CALL_WITHIN)..menu).unwrap_or_default();
        if !before_menu.array_windows().any(|code| *code == choose_move) {
            return Err(RigError::NoCall);
        }
        let stack = index("wStackBottom")?..index("wStackTop")?;
        if stack.len() < SMALLEST_STACK {
            return Err(RigError::SmallStack);
        }
        Ok(Self {
            rom: rom.to_vec(),
            choose_move,
            parse_action: far_call(symbols.get("ParseEnemyAction")?),
            stack,
            battle_mode: index("wBattleMode")?,
            chosen_slot: index("wCurEnemyMoveNum")?,
            enemy_moves: index("wEnemyMonMoves")?,
            turn: symbols.get("hBattleTurn")?.address,
            seeds: [symbols.get("hRandomAdd")?.address, symbols.get("hRandomSub")?.address],
        })
    }
}

/// pokecrystal's `farcall`: `ld a, bank`, `ld hl, address` and `rst FarCall`.
fn far_call(Symbol { bank, address }: Symbol) -> [u8; 6] {
    let [low, high] = address.to_le_bytes();
    [0x3e, bank, 0x21, low, high, 0xcf]
}

impl std::fmt::Debug for Rig {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Rig").finish_non_exhaustive()
    }
}
