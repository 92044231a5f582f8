//! From bytes to meaning: the only code that knows how the games lay out their RAM.

mod battle;
mod error;
mod fields;
mod fight;
mod map;
mod reader;
mod save;
mod signals;
mod stack;

pub use error::ReadError;
pub use map::RamMap;
pub use save::{DamagedSave, SAVE_SIZES, load_save};
pub use signals::{Activity, SideActivity, Signals};

use crate::gen2::battle::Battle;
use crate::source::Wram;

impl RamMap {
    /// Whether the player has a choice to make.
    pub fn awaits_player(&self, wram: &Wram) -> bool {
        self.at_menu(wram) || self.signals(wram).is_some_and(|signals| signals.awaiting_player)
    }

    /// The battle, if the player has yet to commit. At any other time there is nothing to predict.
    pub fn open_turn(&self, wram: &Wram) -> Result<Battle, ReadError> {
        match (self.awaits_player(wram), self.battle(wram)) {
            (true, battle) => battle,
            (false, Ok(_)) => Err(ReadError::MidTurn),
            (false, Err(_)) => Err(ReadError::NoBattle),
        }
    }
}
