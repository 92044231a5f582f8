//! Everything that a report says, in memory that doesn't grow with the turns.

use serde::Serialize;

use super::fights::Fights;
use super::{Calibration, FightTally, JudgedTurn, Scene, Surprise, Verdict};
use crate::ending::Ending;
use crate::game::Basis;
use crate::prediction::{Action, Reason};

const UNLIKELIEST_KEPT: usize = 10;

/// One turn, named.
#[derive(Clone, Debug, Serialize)]
pub struct Row {
    /// The recording or movie that it is in.
    pub file: String,
    /// Its place among that file's turns, from 1.
    pub number: u64,
    /// The emulator's frame number, where it showed one.
    pub frame: Option<u64>,
    /// Such as "Leader Whitney".
    pub opponent: String,
    /// Its place in that fight, from 1.
    pub turn: u64,
    /// The enemy's species.
    pub enemy: String,
    /// Whether that is a wild Pokémon.
    pub wild: bool,
    /// The enemy's choice, if it was seen.
    pub action: Option<Action>,
    /// The odds of that on a console, given what the player did.
    pub probability: Option<f64>,
    /// The same, by the textbook.
    pub textbook: Option<f64>,
    /// Whether it replays a roll that a save state holds.
    pub repeat: bool,
}

/// An outcome that the game can't produce.
#[derive(Clone, Debug, Serialize)]
pub struct Impossibility {
    /// The turn.
    #[serde(flatten)]
    pub row: Row,
    /// The rules that bear on what was chosen.
    pub reasons: Vec<Reason>,
    /// What could have been chosen.
    pub possible: Vec<Action>,
}

/// Whether a run's AI decisions hold up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// All that could be judged were possible.
    Verified,
    /// At least one was not.
    Impossible,
    /// There is no saying, for this reason.
    Inconclusive(String),
}

/// How far a run got.
#[derive(Clone, Debug, Serialize)]
pub struct Reach<'a> {
    /// The last opponent.
    pub opponent: &'a str,
    /// The frame of the last decision, where there is one.
    pub frame: Option<u64>,
    /// How that fight ended, if it did.
    pub ending: Option<Ending>,
}

/// The totals of every turn so far.
#[derive(Debug, Default)]
pub struct Summary {
    /// Turns against trainers.
    pub trainer_turns: u64,
    /// Turns against wild Pokémon.
    pub wild_turns: u64,
    /// Turns whose outcome was never seen.
    pub abandoned: u64,
    /// Turns that replay a saved roll. They are judged, but are no evidence about the odds.
    pub repeats: u64,
    /// Turns that could not be judged.
    pub not_judged: u64,
    /// State loads, rewinds and resets.
    pub jumps: u64,
    /// Stretches of unseen play.
    pub gaps: u64,
    /// Whether any turn was on a ROM that could not be checked.
    pub assumed: bool,
    /// Whether any turn was in Gen 3, where only those with a replacement are judged and counted.
    pub only_replacements: bool,
    /// How well the odds have held.
    pub calibration: Calibration,
    /// The surprise in trainers' choices.
    pub trainer_surprise: Surprise,
    /// The surprise in all choices.
    pub surprise: Surprise,
    /// The least likely outcomes that were possible, from the least.
    pub unlikeliest: Vec<Row>,
    /// Every outcome that was not.
    pub impossible: Vec<Impossibility>,
    fights: Fights,
    file: String,
    turns_in_file: u64,
    turns_in_fight: u64,
    last: Option<LastTurn>,
}

#[derive(Clone, Copy, Debug)]
struct LastTurn {
    /// The index of its fight.
    fight: usize,
    frame: Option<u64>,
    /// How that fight has ended.
    ending: Option<Ending>,
}

impl Summary {
    /// How far the run got, if it had any turn.
    pub fn last_turn(&self) -> Option<Reach<'_>> {
        self.last.map(|LastTurn { fight, frame, ending }| Reach {
            opponent: &self.fights()[fight].opponent,
            frame,
            ending,
        })
    }

    /// The verdict on the run, given any `trouble` in reading it. One impossible decision settles it.
    pub fn conclusion(&self, trouble: Option<String>) -> Conclusion {
        let seen = self.trainer_turns + self.wild_turns - self.abandoned;
        let doubt = match trouble {
            _ if !self.impossible.is_empty() => return Conclusion::Impossible,
            Some(trouble) => trouble,
            None if self.gaps > 0 => {
                "the recording has gaps, in which decisions went unseen".into()
            }
            None if seen == 0 => {
                "the run has no battle in which the AI's choice could be judged".into()
            }
            None => return Conclusion::Verified,
        };
        Conclusion::Inconclusive(doubt)
    }

    /// Each opponent, as first met.
    pub fn fights(&self) -> &[FightTally] {
        &self.fights.tallies
    }

    /// Says which file the next turns are from.
    pub fn begin_file(&mut self, name: String) {
        self.fights.end(Ending::Other);
        (self.file, self.turns_in_file) = (name, 0);
    }

    /// Counts a verdict.
    pub fn add(&mut self, verdict: &Verdict) {
        match *verdict {
            Verdict::Turn(turn) => self.add_turn(turn),
            Verdict::Uneventful(turn) => self.add_to_fight(turn),
            Verdict::NotJudged { .. } => self.not_judged += 1,
            Verdict::FightBegan => self.fights.end(Ending::Other),
            Verdict::FightEnded(ending) => {
                self.fights.end(ending);
                if let Some(last) = &mut self.last {
                    last.ending.get_or_insert(ending);
                }
            }
            Verdict::Jumped => self.jumps += 1,
            Verdict::Gap => {
                self.gaps += 1;
                self.fights.gap();
            }
        }
    }

    /// Names the turn that was last added.
    pub fn row(&self, turn: &JudgedTurn) -> Row {
        let odds = turn.action.map(|action| turn.odds.of(action));
        Row {
            file: self.file.clone(),
            number: self.turns_in_file,
            frame: turn.frame,
            opponent: turn.scene.opponent(),
            turn: self.turns_in_fight,
            enemy: turn.scene.enemy().1.into(),
            wild: turn.scene.is_wild(),
            action: turn.action.map(|action| turn.scene.name(action)),
            probability: odds.map(|odds| odds.probability),
            textbook: odds.map(|odds| odds.textbook),
            repeat: turn.repeat,
        }
    }

    fn add_to_fight(&mut self, turn: &JudgedTurn) {
        self.assumed |= turn.scene.edition().game().1 == Basis::Assumed;
        self.only_replacements |= matches!(turn.scene, Scene::Gen3 { .. });
        let (fight, number) = self.fights.add(turn);
        (self.turns_in_fight, self.last) =
            (number, Some(LastTurn { fight, frame: turn.frame, ending: None }));
    }

    fn add_turn(&mut self, turn: &JudgedTurn) {
        let wild = turn.scene.is_wild();
        *if wild { &mut self.wild_turns } else { &mut self.trainer_turns } += 1;
        self.turns_in_file += 1;
        self.add_to_fight(turn);

        let Some(action) = turn.action else {
            self.abandoned += 1;
            return;
        };
        let odds = turn.odds.console.of(action);
        if odds == 0.0 {
            self.impossible.push(self.impossibility(turn));
        } else if turn.repeat {
            self.repeats += 1;
        } else {
            self.calibration.add(&turn.odds.console, action);
            self.surprise.add(&turn.odds.console, action);
            if !wild {
                self.trainer_surprise.add(&turn.odds.console, action);
            }
            let place = self.unlikeliest.partition_point(|row| row.probability <= Some(odds));
            if place < UNLIKELIEST_KEPT && odds < 0.5 {
                self.unlikeliest.insert(place, self.row(turn));
                self.unlikeliest.truncate(UNLIKELIEST_KEPT);
            }
        }
    }

    fn impossibility(&self, turn: &JudgedTurn) -> Impossibility {
        let row = self.row(turn);
        let choices = turn.scene.predict().and_then(|all| all.actions);
        let chosen = choices
            .into_iter()
            .flatten()
            .find(|choice| Some(&choice.action) == row.action.as_ref());
        let name = |(action, _)| turn.scene.name(action);
        let possible = turn.odds.iter().map(name).collect();
        Impossibility {
            row,
            reasons: chosen.map(|choice| choice.reasons).unwrap_or_default(),
            possible,
        }
    }
}
