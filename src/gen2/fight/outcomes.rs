//! The two ways to go on from a choice: by one roll of the dice, or by all of them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::dice::{Dice, EveryWay};
use super::progress::Stage;
use super::turn::{Halt, Turn};
use super::{Choice, Events, Fight};
use crate::gen2::ai::Unpredictable;
use crate::gen2::data::Tables;

/// One thing that can follow a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// The fight at its next question.
    pub fight: Fight,
    /// What happened on the way.
    pub events: Events,
}

/// Why a choice leads nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    /// See [`Fight::allows`].
    #[error("the game doesn't allow that choice here")]
    NotAllowed,
    /// The game itself would hang.
    #[error(transparent)]
    Unpredictable(#[from] Unpredictable),
    /// Game bug: a Beat Up that finds its loop [open](super::Hidden::looping) takes the 12 KiB
    /// after the party for 250 more members. A fight doesn't hold those bytes.
    #[error("a Beat Up would read past the party, and what that does is not known")]
    BeatUpOverruns,
}

impl Fight {
    /// Makes a choice, and plays on to the next question. [`Unplayable::BeatUpOverruns`] leaves
    /// the fight in mid-turn, and any other error leaves it as it was.
    pub fn play(
        &mut self,
        tables: &Tables,
        choice: Choice,
        dice: &mut impl Dice,
    ) -> Result<Events, Unplayable> {
        let mut events = Events::default();
        let mut turn = Turn::new(tables, self, &mut events, dice);
        turn.answer(choice)?;
        while turn.advance()? == Halt::Midway {}
        Ok(events)
    }

    /// All that can follow a choice, each once, with its odds.
    pub fn outcomes(
        &self,
        tables: &Tables,
        choice: Choice,
    ) -> Result<Vec<(Outcome, f64)>, Unplayable> {
        let mut merged = FxHashMap::default();
        self.each_outcome(tables, choice, |outcome, odds| {
            *merged.entry(*outcome).or_default() += odds;
        })?;
        Ok(merged.into_iter().collect())
    }

    /// Shows `visit` all that can follow a choice. It is quicker than [`Self::outcomes`], but may
    /// show an outcome more than once, each time with a share of its odds.
    pub fn each_outcome(
        &self,
        tables: &Tables,
        choice: Choice,
        mut visit: impl FnMut(&Outcome, f64),
    ) -> Result<(), Unplayable> {
        let visit = |outcome: &Outcome, odds| {
            visit(outcome, odds);
            ControlFlow::<()>::Continue(())
        };
        self.try_each_outcome(tables, choice, visit).map(drop)
    }

    /// The same, until `visit` breaks off.
    pub fn try_each_outcome<B>(
        &self,
        tables: &Tables,
        choice: Choice,
        mut visit: impl FnMut(&Outcome, f64) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Unplayable> {
        let mut waiting = Waiting::new();
        let mut result = Ok(());
        let answered = waiting.entry(self.progress.rank()).or_default();
        EveryWay::explore(|dice| {
            let mut next = Outcome { fight: *self, events: Events::default() };
            result = Turn::new(tables, &mut next.fight, &mut next.events, dice).answer(choice);
            *answered.entry(next).or_default() += dice.odds();
        });
        result?;
        match finish(tables, waiting, &mut visit) {
            ControlFlow::Continue(()) => Ok(ControlFlow::Continue(())),
            ControlFlow::Break(reason) => reason.map(ControlFlow::Break),
        }
    }
}

/// Half-played turns, by how far they have got. Equal ones merge, and go on as one.
type Waiting = BTreeMap<(Stage, Reverse<u8>), FxHashMap<Outcome, f64>>;

/// Plays each of them to its end, in every way, until `visit` breaks off or one has no known end.
fn finish<B>(
    tables: &Tables,
    mut waiting: Waiting,
    visit: &mut impl FnMut(&Outcome, f64) -> ControlFlow<B>,
) -> ControlFlow<Result<B, Unplayable>> {
    // Metronome against Metronome would keep gigabytes waiting for an equal.
    const MOST_WAITING: usize = 2048;
    while let Some((_, starts)) = waiting.pop_first() {
        for (start, odds) in &starts {
            EveryWay::try_explore(|dice| {
                let mut next = *start;
                match Turn::new(tables, &mut next.fight, &mut next.events, dice).advance() {
                    Ok(Halt::AtQuestion) => visit(&next, odds * dice.odds()).map_break(Ok),
                    Ok(Halt::Midway) => {
                        let peers = waiting.entry(next.fight.progress.rank()).or_default();
                        *peers.entry(next).or_default() += odds * dice.odds();
                        ControlFlow::Continue(())
                    }
                    Err(error) => ControlFlow::Break(Err(error)),
                }
            })?;
            if waiting.values().map(FxHashMap::len).sum::<usize>() > MOST_WAITING {
                finish(tables, std::mem::take(&mut waiting), visit)?;
            }
        }
    }
    ControlFlow::Continue(())
}
