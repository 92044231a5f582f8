//! Works each recorded turn out again from its RAM, so that today's model is the judge.

use anyhow::{Context, Result};
use rustc_hash::FxHashSet;

use super::Scene;
use super::readings::{Reading, Settlement};
use crate::ending::Ending;
use crate::gen2::ai::Action;
use crate::odds::Forecast;
use crate::recording::{Changes, Entry};

/// How many turns back a replay of the same moment is noticed.
const MEMORY: usize = 1 << 14;

/// What an entry amounts to.
#[derive(Debug)]
pub enum Verdict<'a> {
    /// A battle has been joined.
    FightBegan,
    /// A turn is over, one way or another.
    Turn(&'a JudgedTurn),
    /// A Gen 3 turn is over with no replacement, and so with nothing to judge.
    Uneventful(&'a JudgedTurn),
    /// A turn can't be judged, as after a glitch.
    NotJudged {
        /// The emulator's frame number, where it showed one.
        frame: Option<u64>,
        /// The cause.
        why: String,
    },
    /// The battle is over.
    FightEnded(Ending),
    /// A state load, a rewind or a reset.
    Jumped,
    /// Play went unseen.
    Gap,
}

/// A turn, with the odds that today's model gives it.
#[derive(Clone, Debug)]
pub struct JudgedTurn {
    /// The emulator's frame number, where it showed one.
    pub frame: Option<u64>,
    /// The battle as the turn opened.
    pub scene: Scene,
    /// The odds, given what the player did.
    pub odds: Forecast<Action>,
    /// The enemy's choice, unless the turn was abandoned.
    pub action: Option<Action>,
    /// Whether it replays a roll that a save state holds, and so is no new evidence.
    pub repeat: bool,
}

/// Takes the entries of one recording, in order.
#[derive(Debug, Default)]
pub struct Judge {
    reading: Option<Reading>,
    open: Option<JudgedTurn>,
    /// The game's clock at recent turns. It repeats only if a state is replayed to the frame.
    moments: FxHashSet<i64>,
}

impl Judge {
    /// Takes the next entry, and tells `hear` what follows from it.
    pub fn take(
        &mut self,
        entry: Entry,
        hear: &mut impl FnMut(Verdict) -> Result<()>,
    ) -> Result<()> {
        if let (Some(reading), Some(turn)) = (&self.reading, &mut self.open)
            && let Some(settlement) = Settlement::of(&entry)?
            && let Err(why) = reading.settle(turn, settlement)
        {
            let frame = self.open.take().and_then(|turn| turn.frame);
            return hear(Verdict::NotJudged { frame, why: why.to_string() });
        }
        self.finish(hear)?;
        match entry {
            Entry::Following { game, basis, tables } => {
                self.reading = Some(Reading::new(game, basis, tables)?);
                Ok(())
            }
            Entry::Turn { frame, clock, ram, reloaded, .. } => {
                let repeat = self.has_seen(clock) || reloaded;
                match self.open_turn(frame, &ram, repeat) {
                    Ok(()) => Ok(()),
                    Err(why) => hear(Verdict::NotJudged { frame, why: why.to_string() }),
                }
            }
            Entry::Outcome { .. } | Entry::Replaced { .. } => Ok(()),
            Entry::FightBegan => hear(Verdict::FightBegan),
            Entry::FightEnded(ending) => hear(Verdict::FightEnded(ending)),
            Entry::Jumped => hear(Verdict::Jumped),
            Entry::Gap => hear(Verdict::Gap),
            Entry::Reseeded => {
                self.moments.clear();
                Ok(())
            }
        }
    }

    /// Hands over a turn that is still open, as there is at the end of some recordings.
    pub fn finish(&mut self, hear: &mut impl FnMut(Verdict) -> Result<()>) -> Result<()> {
        let heard = match &self.open {
            Some(turn @ JudgedTurn { scene: Scene::Gen3 { .. }, action: None, .. }) => {
                hear(Verdict::Uneventful(turn))
            }
            Some(turn) => hear(Verdict::Turn(turn)),
            None => Ok(()),
        };
        self.open = None;
        heard
    }

    fn has_seen(&mut self, clock: Option<i64>) -> bool {
        if self.moments.len() == MEMORY {
            self.moments.clear();
        }
        clock.is_some_and(|clock| !self.moments.insert(clock))
    }

    fn open_turn(&mut self, frame: Option<u64>, ram: &Changes, repeat: bool) -> Result<()> {
        let (scene, odds) =
            self.reading.as_mut().context("no game is named before it")?.open(ram)?;
        self.open = Some(JudgedTurn { frame, scene, odds, action: None, repeat });
        Ok(())
    }
}
