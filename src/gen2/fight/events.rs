//! What happened, beyond what the fight that follows shows.

use crate::gen2::battle::Status;
use crate::gen2::data::Move;

/// What happened between two questions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Events {
    /// What made a Pokémon of the player's faint, if one did.
    pub player_fainted: Option<Cause>,
    /// The same for the enemy.
    pub enemy_fainted: Option<Cause>,
    /// The status that the player's Pokémon was given and no berry cured at once. Rest isn't one.
    pub player_status: Option<Status>,
    /// The same for confusion.
    pub player_confused: bool,
}

/// What took a Pokémon's last HP.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Cause {
    /// The other side's move. For Metronome and its like, the move that it called.
    Hit {
        id: Move,
        critical: bool,
    },
    /// Its own move: recoil, a crash, Selfdestruct or a Ghost's Curse.
    OwnMove(Move),
    /// A blow to itself, in confusion or disobedience.
    Confusion,
    DestinyBond,
    Poison,
    Burn,
    LeechSeed,
    Nightmare,
    Curse,
    Sandstorm,
    /// Wrap or its like.
    Bound,
    PerishSong,
    Spikes,
}

/// How a fight ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// The enemy has no Pokémon left, and the player has.
    Won,
    /// The player has no Pokémon left.
    Lost,
    /// The player's doing ended a wild battle: Run, a Poké Doll, Teleport or Roar.
    PlayerFled,
    /// The wild Pokémon's doing ended it.
    EnemyFled,
}
