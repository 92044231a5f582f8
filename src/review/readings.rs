//! Reads a recording's RAM by the rules of its game.

use anyhow::{Context, Result, bail, ensure};

use super::shelf::Shelf;
use super::{JudgedTurn, Scene};
use crate::game::{Basis, Family, Game};
use crate::gen2::ai::{self, Action};
use crate::gen3::ai::Vacancy;
use crate::gen3::battle::Position;
use crate::odds::{Forecast, Odds};
use crate::recording::{Changes, Due, Entry};
use crate::slots::PartySlot;
use crate::source::{AdvanceRam, Wram};
use crate::{gen2, gen3};

const MALFORMED: &str = "its ROM's tables are malformed";

/// The rules in force, and RAM as of the last turn.
#[derive(Debug)]
pub enum Reading {
    Gen2(gen2::edition::Edition, Box<Wram>),
    Gen3(gen3::edition::Edition, Box<AdvanceRam>),
}

/// An entry that ends a turn.
pub enum Settlement<'a> {
    Action(Action, &'a Due),
    Replacement(Position, PartySlot, &'a Changes),
}

impl<'a> Settlement<'a> {
    pub fn of(entry: &'a Entry) -> Result<Option<Self>> {
        let settlement = match entry {
            Entry::Outcome { action, due } => {
                action.action().map(|action| Self::Action(action, due))
            }
            Entry::Replaced { position, slot, ram } => (Position::from_repr(*position))
                .zip(PartySlot::from_index(*slot))
                .map(|(position, slot)| Self::Replacement(position, slot, ram)),
            _ => return Ok(None),
        };
        settlement.context("an outcome has no such slot or item").map(Some)
    }
}

impl Reading {
    pub fn new(game: Game, basis: Basis, csv: Option<Box<[String; 6]>>) -> Result<Self> {
        if let Some(mut edition) = gen3::edition::Edition::retail(game, basis) {
            if let Some(csv) = csv {
                static SHELF: Shelf<gen3::data::Tables> = Shelf::new();
                let version = edition.tables.version;
                let is_it = |own: &gen3::data::Tables| own.version == version && own.csv() == *csv;
                let read = || gen3::data::Tables::from_csv(version, csv.clone().map(Into::into));
                edition.tables = SHELF.find_or_keep(is_it, read).context(MALFORMED)?;
            }
            return Ok(Self::Gen3(edition, AdvanceRam::blank()));
        }
        let Family::Gen2(game) = game.family() else {
            bail!("it names {game}, which is never recorded")
        };
        let mut edition = gen2::edition::Edition::retail(game, basis);
        if let Some(csv) = csv {
            static SHELF: Shelf<gen2::data::Tables> = Shelf::new();
            let version = edition.tables.version;
            let is_it = |own: &gen2::data::Tables| own.version == version && own.csv() == *csv;
            let read = || gen2::data::Tables::from_csv(version, csv.clone().map(Into::into));
            edition.tables = SHELF.find_or_keep(is_it, read).context(MALFORMED)?;
        }
        Ok(Self::Gen2(edition, Wram::blank()))
    }

    /// The next turn, and the odds of the enemy's actions in it.
    pub fn open(&mut self, changes: &Changes) -> Result<(Scene, Forecast<Action>)> {
        match self {
            Self::Gen2(edition, ram) => {
                changes.apply(&mut ram.0);
                ensure!(
                    !edition.basis.is_measured(),
                    "this ROM has its own AI, which the model can't judge"
                );
                let battle = edition.map.battle(ram)?;
                Ok((
                    Scene::Gen2(*edition, battle),
                    ai::forecast(edition.tables, &battle, Some(&battle))?,
                ))
            }
            Self::Gen3(edition, ram) => {
                changes.apply(&mut ram.0);
                let (battle, last_move) = gen3::read(*edition, ram)?;
                let is_first = edition.map().signals(ram).is_some_and(|signals| signals.turn == 0);
                let (edition, position) = (*edition, Position::EnemyLeft);
                let scene = Scene::Gen3 { edition, battle, last_move, position, is_first };
                Ok((scene, Forecast::agreed(Odds::new())))
            }
        }
    }

    /// Gives a turn its outcome, and the odds of that given what came before it.
    pub fn settle(&self, turn: &mut JudgedTurn, settlement: Settlement) -> Result<()> {
        match (self, &mut turn.scene, settlement) {
            (
                Self::Gen2(edition, at_menu),
                Scene::Gen2(_, battle),
                Settlement::Action(action, due),
            ) => {
                turn.action = Some(action);
                let when_due = match due {
                    Due::After(changes) if changes.is_empty() => return Ok(()),
                    Due::After(changes) => {
                        let mut ram = at_menu.clone();
                        changes.apply(&mut ram.0);
                        Some(edition.map.battle(&ram)?)
                    }
                    Due::Never => None,
                };
                turn.odds = ai::forecast(edition.tables, battle, when_due.as_ref())?;
            }
            (
                Self::Gen3(edition, at_menu),
                Scene::Gen3 { position: whose, .. },
                Settlement::Replacement(position, slot, changes),
            ) => {
                let mut ram = at_menu.clone();
                changes.apply(&mut ram.0);
                let (battle, last_move) = gen3::read(*edition, &ram)?;
                let odds = Vacancy { battle, position, last_move }.odds(edition.tables);
                (*whose, turn.action) = (position, Some(Action::Switch(slot)));
                turn.odds = Forecast::agreed(odds).map(Action::Switch);
            }
            _ => bail!("its outcome is of another game"),
        }
        Ok(())
    }
}
