//! A recording's turns, one at a time, each with its place.

use std::path::Path;

use anyhow::{Context, Result};

use crate::cli::review::{End, Recording};
use crate::prediction::Outcome;
use crate::review::{JudgedTurn, Verdict};
use crate::view::Turn;

pub struct Step {
    /// Its fight, from 0. Those with no turns aren't counted.
    pub fight: usize,
    pub turn: JudgedTurn,
    /// Its place in that fight, from 1.
    number: usize,
    gap_follows: bool,
    holds_damage: bool,
}

impl Step {
    /// The turn as it is shown.
    pub fn named(&self) -> Option<Turn> {
        let JudgedTurn { frame, scene, odds, action, repeat } = &self.turn;
        let mut prediction = scene.predict()?;
        prediction.damage.take_if(|_| !self.holds_damage);
        let outcome = |action| Outcome { action: scene.name(action), likelihood: odds.of(action) };
        Some(Turn {
            number: self.number,
            frame: *frame,
            prediction,
            rolled: None,
            outcome: action.map(outcome),
            reloaded: *repeat,
            gap_follows: self.gap_follows,
        })
    }
}

/// Hands over each step, and then any error in the file. Having no step is one.
pub fn read(path: &Path, mut take: impl FnMut(Step) -> Result<()>) -> Result<End> {
    let recording = Recording::open(path)?;
    let holds_damage = recording.holds_damage();
    // A step is held back until it is known whether a gap follows it.
    let mut held: Option<Step> = None;
    let mut is_new_fight = false;
    let end = recording.judge(&mut |verdict| {
        match (verdict, &mut held) {
            (Verdict::Turn(turn) | Verdict::Uneventful(turn), _) => {
                let (fight, number) = match &held {
                    None => (0, 1),
                    Some(last) if is_new_fight => (last.fight + 1, 1),
                    Some(last) => (last.fight, last.number + 1),
                };
                is_new_fight = false;
                let turn = turn.clone();
                let step = Step { fight, turn, number, gap_follows: false, holds_damage };
                held.replace(step).map_or(Ok(()), &mut take)?;
            }
            (Verdict::Gap, Some(last)) if !is_new_fight => last.gap_follows = true,
            (Verdict::FightBegan, _) => is_new_fight = true,
            _ => {}
        }
        Ok(())
    });
    let last = held.map(take).transpose()?;
    end.and_then(|end| last.map(|()| end).with_context(|| format!("{path:?} has no turns")))
}
