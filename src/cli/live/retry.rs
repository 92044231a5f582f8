//! Decides which moment a retry goes back to.

use crate::source::embedded::{Command, Seeds};
use crate::view::Update;

#[derive(Default)]
pub struct Retries {
    under_way: bool,
    /// The opponent in the fight that a retry would go back to, once known.
    opponent: Option<String>,
}

impl Retries {
    pub fn begin(&mut self, seeds: Seeds) -> Command {
        self.under_way = true;
        Command::Retry(seeds)
    }

    /// Keeps up with a session, and gives the emulator any order that follows.
    pub fn follow(&mut self, update: &Update) -> Option<Command> {
        match update {
            // Marking a retry's own start would creep it forward, towards the enemy's first roll.
            Update::FightBegan if !self.under_way => {
                self.opponent = None;
                Some(Command::MarkFight)
            }
            // A state can be loaded straight into another fight, whose start was never seen.
            Update::Decision(turn) => {
                let opponent = &turn.prediction.opponent;
                let before = self.opponent.replace(opponent.clone())?;
                (before != *opponent).then_some(Command::ForgetFight)
            }
            // Every retry ends in a notice.
            Update::Notice(_) => {
                self.under_way = false;
                None
            }
            _ => None,
        }
    }
}
