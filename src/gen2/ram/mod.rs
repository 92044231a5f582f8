//! From bytes to meaning: the only code that knows how the games lay out their RAM.

mod battle;
mod error;
mod map;
mod signals;
mod stack;

pub use error::ReadError;
pub use map::RamMap;
pub use signals::{Activity, SideActivity, Signals};

use crate::game::Game;
use crate::gen2::battle::Battle;
use crate::source::Wram;

/// Reads the battle from RAM taken while the battle menu waits.
///
/// With no `game` given, RAM tells which it is. Gold and Silver can't be told apart, and predict alike.
pub fn read_at_menu(wram: &Wram, game: Option<Game>) -> Result<(Game, Battle), ReadError> {
    let map = |game: Game| RamMap::of(game.into());
    let showing_menu = [Game::Crystal, Game::Gold].into_iter().find(|&g| map(g).at_menu(wram));
    let game = match (game, showing_menu) {
        (Some(given), _) if map(given).at_menu(wram) => given,
        (None, Some(found)) => found,
        (Some(given), Some(found)) => return Err(ReadError::OtherGame { given, found }),
        (Some(given), None) => return Err(why_no_menu(wram, &[given])),
        (None, None) => return Err(why_no_menu(wram, &[Game::Crystal, Game::Gold])),
    };
    Ok((game, map(game).battle(wram)?))
}

fn why_no_menu(wram: &Wram, games: &[Game]) -> ReadError {
    if games.iter().any(|&game| RamMap::of(game.into()).battle(wram).is_ok()) {
        ReadError::MenuClosed
    } else {
        ReadError::NoBattle
    }
}
