//! What shows a battle's progress.

use super::RamMap;
use crate::ending::Ending;
use crate::gen3::battle::Position;
use crate::slots::PartySlot;
use crate::source::AdvanceRam;

// The battle and each position's controller trade numbered messages, through buffers of this size.
const BUFFER_SIZE: u32 = 0x200;
const CHOOSE_ACTION: u8 = 18;
const CHOOSE_MOVE: u8 = 20;
const CHOSEN_MON: u8 = 34;

/// How far a battle has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signals {
    /// How many turns are over.
    pub turn: u8,
    /// The address of the routine that runs this part of the turn. It differs between releases.
    pub phase: u32,
    /// Whether the player is being asked for an action or a move.
    pub at_menu: bool,
    /// The slot that each position has picked to come in, until it does.
    pub picked: [Option<PartySlot>; 4],
    /// How the battle ends, once that is settled.
    pub ending: Option<Ending>,
}

impl RamMap {
    pub(super) fn is_in_battle(&self, ram: &AdvanceRam) -> bool {
        ram.byte(self.in_battle) & 2 != 0
    }

    /// `None` outside a battle.
    pub fn signals(&self, ram: &AdvanceRam) -> Option<Signals> {
        let message =
            |buffers, position: Position| ram.bytes(buffers + BUFFER_SIZE * position as u32);
        let is_asked = |position| {
            ram.byte(self.busy) >> position as u8 & 1 != 0
                && matches!(message(self.orders, position), [CHOOSE_ACTION | CHOOSE_MOVE, _])
        };
        self.is_in_battle(ram).then(|| Signals {
            turn: ram.byte(self.turn),
            phase: ram.word(self.phase),
            at_menu: Position::PLAYERS.into_iter().any(is_asked),
            picked: Position::ALL.map(|position| match message(self.answers, position) {
                [CHOSEN_MON, slot] => PartySlot::from_index(slot),
                _ => None,
            }),
            ending: match ram.byte(self.outcome) {
                0 => None,
                1 => Some(Ending::Won),
                2 | 3 => Some(Ending::Lost),
                _ => Some(Ending::Other),
            },
        })
    }
}
