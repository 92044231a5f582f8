//! Decides how each ROM that is loaded gets its odds.

use anyhow::{Result, anyhow};

use crate::edition::{Edition, Refusal};
use crate::gen2::sample::{Background, Machinery};
use crate::hints::Hints;
use crate::source::Cartridge;

#[derive(Debug)]
pub struct Identifier {
    hints: Hints,
    pub machinery: Machinery,
    /// A modified ROM's tables are never freed, so each ROM is identified only once.
    editions: Vec<(Cartridge, Edition)>,
}

impl Identifier {
    pub fn new(hints: Hints) -> Self {
        Self { hints, machinery: Machinery::default(), editions: Vec::new() }
    }

    /// Its rules, and what measures it if it has its own AI. `None` leaves it to a guess from RAM.
    pub fn identify(&mut self, seen: &Cartridge) -> Result<Option<(Edition, Option<Background>)>> {
        let Some(edition) = self.edition_of(seen)? else { return Ok(None) };
        let game = match edition {
            Edition::Gen2(own) if own.basis.is_measured() => own.game,
            _ => return Ok(Some((edition, None))),
        };
        let trials = Background::start(&self.machinery, &self.hints.rig(seen, game)?)
            .map_err(|cause| anyhow!("this ROM's own AI can't be measured: {cause}"))?;
        Ok(Some((edition, Some(trials))))
    }

    fn edition_of(&mut self, seen: &Cartridge) -> Result<Option<Edition>, Refusal> {
        // The hash stands for the ROM.
        let key = Cartridge { rom: None, ..seen.clone() };
        if let Some(&(_, edition)) = self.editions.iter().find(|(known, _)| *known == key) {
            return Ok(Some(edition));
        }
        let edition = Edition::identify(&self.hints, seen)?;
        self.editions.extend(edition.map(|edition| (key, edition)));
        Ok(edition)
    }
}
