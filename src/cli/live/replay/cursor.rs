//! A place in a recording. Only the fights around it are in memory.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, anyhow};

use super::steps::{self, Step};
use crate::cli::review::End;
use crate::review::Scene;
use crate::view::{Status, View};

/// How many fights are kept on either side. To go further, the file is read again.
const REACH: usize = 100;

#[derive(Clone, Copy)]
pub enum Motion {
    NextTurn,
    PreviousTurn,
    NextFight,
    PreviousFight,
    Start,
    End,
}

pub struct Cursor<'a> {
    path: &'a Path,
    /// By their numbers. It always has `fight`.
    nearby: BTreeMap<usize, Vec<Step>>,
    last_fight: usize,
    fight: usize,
    turn: usize,
}

impl<'a> Cursor<'a> {
    /// The first turn, and how the file ends. An error after that turn is of the end alone.
    pub fn open(path: &'a Path) -> Result<(Self, Result<End>)> {
        Self::at(path, 0)
    }

    fn at(path: &'a Path, fight: usize) -> Result<(Self, Result<End>)> {
        let mut cursor = Self { path, nearby: BTreeMap::new(), last_fight: 0, fight, turn: 0 };
        let end = steps::read(path, |step| {
            cursor.last_fight = step.fight;
            if step.fight.abs_diff(fight) <= REACH {
                cursor.nearby.entry(step.fight).or_default().push(step);
            }
            Ok(())
        });
        if cursor.nearby.contains_key(&fight) {
            return Ok((cursor, end));
        }
        Err(end.err().unwrap_or_else(|| anyhow!("{path:?} has changed since it was opened")))
    }

    /// Says whether there was anywhere to go. Stepping runs on into the next fight.
    pub fn go(&mut self, motion: Motion) -> Result<bool> {
        const LAST_TURN: usize = usize::MAX;
        let Self { fight, turn, last_fight, .. } = *self;
        let (fight, turn) = match motion {
            Motion::NextTurn if turn + 1 < self.steps().len() => (fight, turn + 1),
            Motion::NextTurn | Motion::NextFight if fight < last_fight => (fight + 1, 0),
            Motion::PreviousTurn if turn > 0 => (fight, turn - 1),
            Motion::PreviousTurn if fight > 0 => (fight - 1, LAST_TURN),
            Motion::NextTurn | Motion::NextFight | Motion::PreviousTurn => return Ok(false),
            Motion::PreviousFight => (fight.saturating_sub(1), 0),
            Motion::Start => (0, 0),
            Motion::End => (last_fight, LAST_TURN),
        };
        if !self.nearby.contains_key(&fight) {
            (*self, _) = Self::at(self.path, fight)?;
        }
        self.fight = fight;
        self.turn = turn.min(self.steps().len() - 1);
        Ok(true)
    }

    pub fn scene(&self) -> &Scene {
        &self.steps()[self.turn].turn.scene
    }

    pub fn view(&self) -> View {
        let so_far = &self.steps()[..=self.turn];
        let recent = &so_far[so_far.len().saturating_sub(View::TURNS_KEPT)..];
        View {
            following: Some(self.scene().edition().game()),
            turns: recent.iter().filter_map(Step::named).collect(),
            ..View::new(Status::Replaying { fight: self.fight + 1, of: self.last_fight + 1 })
        }
    }

    fn steps(&self) -> &[Step] {
        &self.nearby[&self.fight]
    }
}
