//! Whose rules each file gets.

use anyhow::{Result, ensure};

use crate::edition::{Edition, Refusal};
use crate::game::{Basis, Gen2Game};
use crate::hints::Hints;
use crate::source::Cartridge;
use crate::{gen2, gen3};

pub struct Editions<'a> {
    hints: &'a Hints,
    /// Checking a modified ROM takes far longer than a prediction, and most files share one.
    last: Option<(Cartridge, Result<Option<Edition>, Refusal>)>,
}

impl<'a> Editions<'a> {
    pub fn new(hints: &'a Hints) -> Self {
        Self { hints, last: None }
    }

    /// For a Game Boy's state or dump. `None` leaves it to a guess from the RAM.
    pub fn gen2(&mut self, seen: &Cartridge) -> Result<Option<gen2::edition::Edition>, Refusal> {
        match self.identify(seen)? {
            Some(Edition::Gen2(edition)) => Ok(Some(edition)),
            _ => Ok(None),
        }
    }

    /// For a file that shows nothing of its ROM, but is known to be of this game.
    pub fn gen2_of(&mut self, game: Gen2Game, basis: Basis) -> Result<gen2::edition::Edition> {
        let Some(named) = self.gen2(&Cartridge::default())? else {
            return Ok(gen2::edition::Edition::retail(game, basis));
        };
        ensure!(named.tables.version == game.into(), "this is for {game}, not {}", named.game);
        Ok(if self.hints.rom.is_some() { named } else { gen2::edition::Edition { basis, ..named } })
    }

    pub fn gen3(&mut self, seen: &Cartridge) -> Result<gen3::edition::Edition, Refusal> {
        match self.identify(seen)? {
            Some(Edition::Gen3(edition)) => Ok(edition),
            _ => Err(gen3::edition::Refusal::OtherGame.into()),
        }
    }

    fn identify(&mut self, seen: &Cartridge) -> Result<Option<Edition>, Refusal> {
        self.last.take_if(|(last, _)| last != seen);
        let identify = || (seen.clone(), Edition::identify(self.hints, seen));
        self.last.get_or_insert_with(identify).1.clone()
    }
}
