//! What held items do, numbered as in the game.

use serde::{Deserialize, Serialize};
use strum::FromRepr;

/// What an item does in battle when held, other than strengthen a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, Serialize, Deserialize)]
#[repr(u8)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Held {
    Berry = 1,
    Leftovers = 3,
    RestorePp = 6,
    HealPoison = 10,
    HealFreeze,
    HealBurn,
    HealSleep,
    HealParalysis,
    HealStatus,
    HealConfusion,
    Escape = 72,
    CriticalUp,
    QuickClaw,
    Flinch,
    Brightpowder = 77,
    FocusBand = 79,
}
