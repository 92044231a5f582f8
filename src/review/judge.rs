//! Works each recorded turn out again from its RAM, so that today's model is the judge.

use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashSet;

use crate::gen2::ai::{self, Action};
use crate::gen2::battle::Battle;
use crate::gen2::data::Tables;
use crate::gen2::edition::Edition;
use crate::gen2::turns::Ending;
use crate::odds::Forecast;
use crate::recording::{Due, Entry};
use crate::source::Wram;

/// How many turns back a replay of the same moment is noticed.
const MEMORY: usize = 1 << 14;

/// What an entry amounts to.
#[derive(Debug)]
pub enum Verdict<'a> {
    /// A battle has been joined.
    FightBegan,
    /// A turn is over, one way or another.
    Turn(&'a JudgedTurn),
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
    /// The rules that it was judged by.
    pub edition: Edition,
    /// The emulator's frame number, where it showed one.
    pub frame: Option<u64>,
    /// The battle as the turn opened.
    pub battle: Battle,
    /// The odds, given what the player did.
    pub odds: Forecast<Action>,
    /// The enemy's choice, unless the turn was abandoned.
    pub action: Option<Action>,
    /// Whether it replays a roll that a save state holds, and so is no new evidence.
    pub repeat: bool,
}

/// Takes the entries of one recording, in order.
#[derive(Debug)]
pub struct Judge {
    edition: Option<Edition>,
    ram: Box<Wram>,
    open: Option<JudgedTurn>,
    /// The game's clock at recent turns. It repeats only if a state is replayed to the frame.
    moments: FxHashSet<i64>,
}

impl Default for Judge {
    fn default() -> Self {
        let ram = Box::new(Wram([0; Wram::SIZE]));
        Self { edition: None, ram, open: None, moments: FxHashSet::default() }
    }
}

impl Judge {
    /// Takes the next entry, and tells `hear` what follows from it.
    pub fn take(
        &mut self,
        entry: Entry,
        hear: &mut impl FnMut(Verdict) -> Result<()>,
    ) -> Result<()> {
        if let (Entry::Outcome { action, due }, Some(turn)) = (&entry, &mut self.open) {
            turn.action = Some(action.action().context("an outcome has no such slot or item")?);
            if let Err(why) = condition(turn, &self.ram, due) {
                let frame = self.open.take().and_then(|turn| turn.frame);
                return hear(Verdict::NotJudged { frame, why: why.to_string() });
            }
        }
        self.finish(hear)?;
        match entry {
            Entry::Following { game, basis, tables } => {
                let mut edition = Edition::retail(game, basis);
                if let Some(csv) = tables {
                    let own = Tables::from_csv(game.into(), csv.map(Into::into));
                    edition.tables =
                        Box::leak(Box::new(own.context("its ROM's tables are malformed")?));
                }
                self.edition = Some(edition);
                self.ram.0.fill(0);
                Ok(())
            }
            Entry::Turn { frame, clock, ram, reloaded, .. } => {
                ram.apply(&mut self.ram);
                let repeat = self.has_seen(clock) || reloaded;
                match self.open_turn(frame, repeat) {
                    Ok(()) => Ok(()),
                    Err(why) => hear(Verdict::NotJudged { frame, why: why.to_string() }),
                }
            }
            Entry::Outcome { .. } => Ok(()),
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
        let heard = self.open.as_ref().map_or(Ok(()), |turn| hear(Verdict::Turn(turn)));
        self.open = None;
        heard
    }

    fn has_seen(&mut self, clock: Option<i64>) -> bool {
        if self.moments.len() == MEMORY {
            self.moments.clear();
        }
        clock.is_some_and(|clock| !self.moments.insert(clock))
    }

    fn open_turn(&mut self, frame: Option<u64>, repeat: bool) -> Result<()> {
        let edition = self.edition.context("no game is named before it")?;
        ensure!(
            !edition.basis.is_measured(),
            "this ROM has its own AI, which the model can't judge"
        );
        let battle = edition.map.battle(&self.ram)?;
        let odds = ai::forecast(edition.tables, &battle, Some(&battle))?;
        self.open = Some(JudgedTurn { edition, frame, battle, odds, action: None, repeat });
        Ok(())
    }
}

/// Replaces a turn's odds with those given what the player did.
fn condition(turn: &mut JudgedTurn, at_menu: &Wram, due: &Due) -> Result<()> {
    let when_due = match due {
        Due::After(changes) if changes.is_empty() => return Ok(()),
        Due::After(changes) => {
            let mut ram = at_menu.clone();
            changes.apply(&mut ram);
            Some(turn.edition.map.battle(&ram)?)
        }
        Due::Never => None,
    };
    turn.odds = ai::forecast(turn.edition.tables, &turn.battle, when_due.as_ref())?;
    Ok(())
}
