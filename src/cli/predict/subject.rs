//! From a file to the battle that it holds, whatever kind of file it is.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::editions::Editions;
use crate::game::{Basis, Family};
use crate::gen2::edition::Edition;
use crate::gen2::setup::Setup;
use crate::gen2::{self, ram, roster};
use crate::gen3::data::Version;
use crate::hints::Hints;
use crate::prediction::Prediction;
use crate::scenario::Scenario;
use crate::source::states::{self, Snapshot, State};
use crate::source::{AdvanceRam, Cartridge, Console, Wram};
use crate::{files, gen3, gen4, lucid, utopia};

const TRAINER_IS_GEN_2S: &str = "--trainer is for Gold, Silver and Crystal";
const NO_SAVED_GAME: &str = "If it is a battery save, no Gold, Silver or Crystal is saved in it";

/// What a file gives to ask about.
pub enum Subject {
    /// A battle of Gold, Silver or Crystal, with the RAM that it is in, if it is in any.
    Gen2(Edition, Box<Setup>, Option<Snapshot>),
    /// Any other game's, of which there is just the one thing to say.
    Other(Box<Prediction>),
}

impl Subject {
    /// Whether an emulator can load it.
    pub fn is_state(&self) -> bool {
        matches!(self, Self::Gen2(_, _, Some(snapshot)) if snapshot.is_state())
    }
}

pub struct Reader<'a> {
    hints: &'a Hints,
    trainer: Option<&'a str>,
    editions: Editions<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(hints: &'a Hints, trainer: Option<&'a str>) -> Self {
        Self { hints, trainer, editions: Editions::new(hints) }
    }

    pub fn read(&mut self, file: &Path) -> Result<Subject> {
        let bytes = files::read(file, states::FILE_LIMIT)?;
        if Scenario::recognises(&bytes) {
            return self.scenario(&Scenario::parse(&bytes)?);
        }
        if let Some((edition, wram)) = self.battery_save(&bytes)? {
            let trainer =
                self.trainer.context("a battery save has no battle: name one with --trainer")?;
            return team(edition, &wram, trainer);
        }
        // A whole dump has the size of a save too, but only a save is likely with --trainer.
        let may_be_a_save = ram::SAVE_SIZES.contains(&bytes.len())
            && (self.trainer.is_some() || bytes.len() > ram::SAVE_SIZES.start);
        match self.state(&bytes) {
            Err(cause) if may_be_a_save => bail!("{cause:#}. {NO_SAVED_GAME}"),
            read => read,
        }
    }

    fn state(&mut self, bytes: &[u8]) -> Result<Subject> {
        let snapshot = match states::parse(bytes)? {
            State::GameBoy(snapshot) => snapshot,
            State::Advance(snapshot) => return self.advance_state(&snapshot),
        };
        let known = self.editions.gen2(&snapshot.cartridge)?;
        if let Some(trainer) = self.trainer {
            let edition = known.or_else(|| Edition::guess_by_party(&snapshot.wram));
            let edition = edition.context("nothing in it tells which game this is: give --game")?;
            return team(edition, &snapshot.wram, trainer);
        }
        let (edition, _) = Edition::read(known, &snapshot.wram)?;
        let setup = Setup::of_ram(edition, &snapshot.wram)?;
        Ok(Subject::Gen2(edition, setup.into(), Some(snapshot)))
    }

    fn advance_state(&mut self, snapshot: &Snapshot<AdvanceRam>) -> Result<Subject> {
        ensure!(self.trainer.is_none(), TRAINER_IS_GEN_2S);
        let edition = self.editions.gen3(&snapshot.cartridge)?;
        Ok(Subject::Other(gen3::predict_ram(edition, &snapshot.wram)?.into()))
    }

    fn battery_save(&mut self, bytes: &[u8]) -> Result<Option<(Edition, Box<Wram>)>> {
        if !ram::SAVE_SIZES.contains(&bytes.len()) {
            return Ok(None);
        }
        let mut damage = None;
        for game in Edition::DISTINCT {
            match ram::load_save(bytes, &self.hints.symbols(game)?) {
                Some(Ok(wram)) => {
                    return Ok(Some((self.editions.gen2_of(game, Basis::Assumed)?, wram)));
                }
                Some(Err(cause)) => damage = Some(cause),
                None => {}
            }
        }
        damage.map_or(Ok(None), |cause| Err(cause.into()))
    }

    fn scenario(&mut self, scenario: &Scenario) -> Result<Subject> {
        let game = scenario.game(self.hints.game)?;
        let prediction = match game.family() {
            Family::Gen2(game) => {
                let edition = self.editions.gen2_of(game, Basis::Retail)?;
                let trainer = self.trainer.map(|typed| find(edition, typed)).transpose()?;
                let setup = gen2::scenario::read(edition.tables, scenario, trainer.as_ref())?;
                return Ok(Subject::Gen2(edition, setup.into(), None));
            }
            _ if self.trainer.is_some() => bail!(TRAINER_IS_GEN_2S),
            Family::Gen3 if let Some(rom) = &self.hints.rom => {
                ensure!(
                    rom.console == Console::Advance,
                    "this is for {game}, and --rom is a Game Boy's"
                );
                let edition = self.editions.gen3(&Cartridge::for_advance())?;
                ensure!(
                    Version::of(game) == Some(edition.tables.version),
                    "this is for {game}, not {}",
                    edition.game
                );
                gen3::predict_on(edition, scenario)?
            }
            Family::Gen3 => gen3::predict(game, scenario)?,
            Family::Gen4 => gen4::predict(game, scenario)?,
            Family::Lucid => lucid::predict(scenario)?,
            Family::Utopia => utopia::predict(scenario)?,
        };
        Ok(Subject::Other(prediction.into()))
    }
}

fn find(edition: Edition, trainer: &str) -> Result<roster::Entry<'static>> {
    roster::find(edition.tables, trainer).map_err(|cause| anyhow!("--trainer: {cause}"))
}

fn team(edition: Edition, wram: &Wram, trainer: &str) -> Result<Subject> {
    let setup = Setup::of_team(edition, wram, &find(edition, trainer)?);
    Ok(Subject::Gen2(edition, setup.context("it has no party to fight with")?.into(), None))
}
