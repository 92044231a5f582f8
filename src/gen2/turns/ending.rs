//! Telling how a battle ended.

use crate::ending::Ending;
use crate::gen2::ram::Signals;

impl Ending {
    /// From the last frame of a battle that ran to its end.
    pub fn of(last: &Signals) -> Self {
        match (last.losing, last.activity.enemy.hp) {
            (true, _) if last.activity.player.hp == 0 => Self::Lost,
            (false, 0) if last.decided => Self::Won,
            _ => Self::Other,
        }
    }

    /// From the last frame before a state load or a reset. Runners seldom sit through a loss.
    pub fn given_up(last: &Signals) -> Self {
        if last.activity.player.hp == 0 && last.activity.under_way {
            Self::Lost
        } else if last.decided {
            Self::of(last)
        } else {
            Self::Other
        }
    }
}
