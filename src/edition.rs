//! Hands a ROM to the generation whose console it is for.

use crate::game::{Basis, Game};
use crate::hints::{Hints, WrongFile};
use crate::source::{Cartridge, Console};
use crate::{gen2, gen3};

/// The rules and tables of a game that can be read from RAM.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Edition {
    Gen2(gen2::edition::Edition),
    Gen3(gen3::edition::Edition),
}

/// Why a ROM gets no prediction.
#[derive(Clone, Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Refusal {
    #[error(transparent)]
    Gen2(#[from] gen2::identify::Refusal),
    #[error(transparent)]
    Gen3(#[from] gen3::edition::Refusal),
    #[error(transparent)]
    WrongFile(#[from] WrongFile),
}

impl Edition {
    /// The edition for a cartridge. `None` leaves it to a guess from a Game Boy's RAM.
    pub fn identify(hints: &Hints, seen: &Cartridge) -> Result<Option<Self>, Refusal> {
        if seen.console == Console::GameBoy {
            return Ok(hints.identify(seen)?.map(Self::Gen2));
        }
        let cartridge = hints.best_view(seen)?;
        if cartridge.console != seen.console {
            return Err(WrongFile.into());
        }
        if hints.symbols.is_some() {
            return Err(gen3::edition::Refusal::Symbols.into());
        }
        let edition =
            gen3::edition::Edition::identify(cartridge, hints.game, hints.assume_retail_ai);
        Ok(Some(Self::Gen3(edition?)))
    }

    /// The game that it is, or is made from, and how sure that is.
    pub fn game(self) -> (Game, Basis) {
        match self {
            Self::Gen2(edition) => (edition.game.into(), edition.basis),
            Self::Gen3(edition) => (edition.game, edition.basis),
        }
    }
}
