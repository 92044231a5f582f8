//! The account of a session, kept in three forms: for the panel, for printing and for the recording.

use crate::ending::Ending;
use crate::game::{Basis, Game};
use crate::prediction::{Action, Outcome, Prediction};
use crate::recording::{Entry, Journal};
use crate::view::{Status, Turn, Update, View};

#[derive(Debug)]
pub struct Account {
    pub view: View,
    /// Those not yet handed over.
    pub updates: Vec<Update>,
    pub journal: Journal,
}

impl Account {
    pub fn new() -> Self {
        Self {
            view: View::new(Status::Searching),
            updates: Vec::new(),
            journal: Journal::default(),
        }
    }

    /// `entry` is the one that names these rules in a recording.
    pub fn begin_game(&mut self, (game, basis): (Game, Basis), entry: Entry) {
        self.view.turns.retain(|turn| turn.prediction.game == game);
        (self.view.following, self.view.status) = (Some((game, basis)), Status::NoBattle);
        self.updates.push(Update::Following(game, basis));
        self.journal.lose_sight();
        self.journal.push(entry);
    }

    pub fn begin_fight(&mut self) {
        self.view.turns.clear();
        self.view.status = Status::Playing;
        self.journal.push(Entry::FightBegan);
    }

    pub fn end_fight(&mut self, ending: Ending) {
        self.view.status = Status::NoBattle;
        self.journal.push(Entry::FightEnded(ending));
    }

    pub fn note_gap(&mut self) {
        if let Some(turn) = self.view.turns.back_mut() {
            turn.gap_follows = true;
        }
        self.updates.push(Update::Gap);
        self.journal.push(Entry::Gap);
    }

    pub fn open_turn(
        &mut self,
        prediction: Prediction,
        frame: Option<u64>,
        rolled: Option<Action>,
        reloaded: bool,
    ) {
        let turns = &mut self.view.turns;
        // A gap can hide the end of one fight and the start of the next.
        turns.retain(|turn| turn.prediction.opponent == prediction.opponent);
        if turns.len() == View::TURNS_KEPT {
            turns.pop_front();
        }
        let number = turns.back().map_or(1, |last| last.number + 1);
        let turn =
            Turn { number, frame, prediction, rolled, outcome: None, reloaded, gap_follows: false };
        turns.push_back(turn.clone());
        self.updates.push(Update::Decision(Box::new(turn)));
        self.view.status = Status::Choosing;
    }

    pub fn settle(&mut self, outcome: Outcome) {
        let Some(turn) = self.view.turns.back_mut() else { return };
        self.view.contradicted |= !outcome.likelihood.is_possible();
        turn.outcome = Some(outcome.clone());
        self.updates.push(Update::Outcome(outcome));
    }
}
