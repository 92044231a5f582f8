//! A live session: takes a source's events, and keeps the state that the panel shows.

use std::collections::VecDeque;

use crate::game::{Game, RomHash};
use crate::gen2::battle::Battle;
use crate::gen2::data::Tables;
use crate::gen2::describe;
use crate::gen2::turns::{Tracker, TurnEvent};
use crate::prediction::{Action, Likelihood, Outcome, Prediction};
use crate::source::Event;

/// How things stand.
#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// No emulator has answered yet.
    Searching,
    /// The emulator is there, but is paused or has no game.
    Connected,
    /// The emulator has gone.
    Lost,
    /// The ROM is not one whose AI is known.
    UnknownRom(RomHash),
    /// The game is running, outside a battle.
    NoBattle,
    /// The player is choosing. Only now are the latest turn's odds current.
    Choosing,
    /// A battle is playing out between menus.
    Playing,
    /// The menu is open, but there are no odds, for this reason.
    NoOdds(String),
}

/// One turn of the current fight.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// Its number, counting the menus seen in this fight.
    pub number: usize,
    /// What was predicted.
    pub prediction: Prediction,
    /// The spoiler: the move that the enemy had already settled on.
    pub rolled: Option<Action>,
    /// What the enemy chose, once that is known.
    pub outcome: Option<Outcome>,
}

/// A game that is being followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Followed {
    /// The game whose rules apply.
    pub game: Game,
    /// Whether that rests on the user's word, the ROM being unknown.
    pub assumed: bool,
}

/// What an event changed.
#[derive(Clone, Debug, PartialEq)]
pub enum Update {
    /// A turn has opened.
    Decision(Box<Prediction>),
    /// The enemy's choice is known.
    Outcome(Outcome),
    /// The status is now this.
    Status(Status),
    /// The source has something to tell the user.
    Notice(String),
}

/// See the [module](self).
#[derive(Debug)]
pub struct Session {
    fallback: Option<Game>,
    following: Option<(Followed, Tracker)>,
    status: Status,
    turns: VecDeque<Turn>,
    /// The battle of the latest turn, for naming its outcome.
    battle: Option<Box<Battle>>,
}

impl Session {
    /// More than any panel shows. It keeps an endless fight from growing memory.
    const TURNS_KEPT: usize = 200;

    /// `fallback` is the game to assume when the ROM is unknown.
    pub fn new(fallback: Option<Game>) -> Self {
        let (status, turns) = (Status::Searching, VecDeque::new());
        Self { fallback, following: None, status, turns, battle: None }
    }

    /// How things stand.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The game being followed, if any.
    pub fn followed(&self) -> Option<Followed> {
        self.following.as_ref().map(|&(followed, _)| followed)
    }

    /// The turns of the current or last fight, oldest first.
    pub fn turns(&self) -> &VecDeque<Turn> {
        &self.turns
    }

    /// Takes the source's next event. Most frames change nothing.
    pub fn take(&mut self, event: Event) -> Vec<Update> {
        let status_before = self.status.clone();
        let mut updates = Vec::new();
        match event {
            Event::Connected => self.stop_following(Status::Connected),
            Event::Disconnected => self.stop_following(Status::Lost),
            Event::Started(rom) => self.start(rom),
            Event::Notice(notice) => updates.push(Update::Notice(notice)),
            Event::Frame(wram) => {
                if let Some((Followed { game, .. }, tracker)) = &mut self.following {
                    let (game, events) = (*game, tracker.observe(&wram));
                    updates.extend(events.into_iter().filter_map(|event| self.follow(game, event)));
                }
            }
        }
        if self.status != status_before {
            updates.push(Update::Status(self.status.clone()));
        }
        updates
    }

    fn stop_following(&mut self, status: Status) {
        (self.following, self.status) = (None, status);
    }

    fn start(&mut self, rom: RomHash) {
        let Some(game) = rom.game().or(self.fallback) else {
            self.turns.clear();
            return self.stop_following(Status::UnknownRom(rom));
        };
        self.turns.retain(|turn| turn.prediction.game == game);
        let followed = Followed { game, assumed: rom.game().is_none() };
        self.following = Some((followed, Tracker::new(game.into())));
        self.status = Status::NoBattle;
    }

    fn follow(&mut self, game: Game, event: TurnEvent) -> Option<Update> {
        match event {
            TurnEvent::BattleBegan => {
                self.turns.clear();
                self.status = Status::Playing;
            }
            TurnEvent::Opened { battle, rolled } => match describe::predict(game, &battle) {
                Ok(prediction) => {
                    self.battle = Some(battle);
                    let rolled = rolled.and_then(|action| self.name(game, action));
                    return Some(self.open(prediction, rolled));
                }
                Err(cause) => self.status = Status::NoOdds(cause.to_string()),
            },
            TurnEvent::Unreadable(cause) => self.status = Status::NoOdds(cause.to_string()),
            TurnEvent::Committed => self.status = Status::Playing,
            TurnEvent::Settled(settled) => {
                let outcome = Outcome {
                    action: self.name(game, settled.action)?,
                    likelihood: Likelihood::textbook(settled.odds),
                };
                self.turns.back_mut()?.outcome = Some(outcome.clone());
                return Some(Update::Outcome(outcome));
            }
            TurnEvent::BattleEnded => self.status = Status::NoBattle,
        }
        None
    }

    fn open(&mut self, prediction: Prediction, rolled: Option<Action>) -> Update {
        let number = self.turns.back().map_or(1, |last| last.number + 1);
        if self.turns.len() == Self::TURNS_KEPT {
            self.turns.pop_front();
        }
        self.turns.push_back(Turn {
            number,
            prediction: prediction.clone(),
            rolled,
            outcome: None,
        });
        self.status = Status::Choosing;
        Update::Decision(Box::new(prediction))
    }

    fn name(&self, game: Game, action: crate::gen2::ai::Action) -> Option<Action> {
        Some(describe::name_action(Tables::of(game.into()), self.battle.as_ref()?, action))
    }
}
