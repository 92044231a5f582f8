//! A live session: takes a source's events, and keeps the state that the panel shows.

use std::collections::VecDeque;

use crate::game::{Basis, Game};
use crate::gen2::battle::Battle;
use crate::gen2::describe;
use crate::gen2::edition::Edition;
use crate::gen2::identify::Hints;
use crate::gen2::turns::{Tracker, TurnEvent};
use crate::prediction::{Action, Likelihood, Outcome, Prediction};
use crate::source::external::Emulator;
use crate::source::{Cartridge, Event, Wram};

/// How things stand.
#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// No emulator has answered yet.
    Searching,
    /// The emulator is there, but is paused or has no game.
    Connected(Emulator),
    /// The emulator has gone.
    Lost(Emulator),
    /// The ROM gets no odds, for this reason.
    Refused(String),
    /// The source shows no ROM, and no supported game's battle has been seen yet.
    Unidentified(Emulator),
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
    /// Whether a state was loaded after that move was rolled, so that it will be the same each time.
    pub reloaded: bool,
    /// Whether play went unseen after its menu opened, so that turns may be missing.
    pub gap_follows: bool,
}

/// What an event changed.
#[derive(Clone, Debug, PartialEq)]
pub enum Update {
    /// A battle has been joined before its first menu, so it can be retried from here.
    FightBegan,
    /// A turn has opened.
    Decision(Box<Turn>),
    /// The enemy's choice is known.
    Outcome(Outcome),
    /// Play went unseen, so an outcome or whole turns may be missing.
    Gap,
    /// These are now the rules in use.
    Following(Game, Basis),
    /// The status is now this.
    Status(Status),
    /// The source has something to tell the user.
    Notice(String),
}

/// See the [module](self).
#[derive(Debug)]
pub struct Session {
    hints: Hints,
    emulator: Option<Emulator>,
    tracker: Option<Tracker>,
    /// Whether RAM alone tells the game, which may then change without notice.
    guessing: bool,
    contradicted: bool,
    status: Status,
    turns: VecDeque<Turn>,
    /// The battle of the latest turn, for naming its outcome.
    battle: Option<Box<Battle>>,
    updates: Vec<Update>,
}

impl Session {
    /// More than any panel shows. It keeps an endless fight from growing memory.
    const TURNS_KEPT: usize = 200;

    /// A session that has heard from no source yet.
    pub fn new(hints: Hints) -> Self {
        Self {
            hints,
            emulator: None,
            tracker: None,
            guessing: false,
            contradicted: false,
            status: Status::Searching,
            turns: VecDeque::new(),
            battle: None,
            updates: Vec::new(),
        }
    }

    /// How things stand.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The rules in use, if any.
    pub fn edition(&self) -> Option<Edition> {
        self.tracker.as_ref().map(Tracker::edition)
    }

    /// Whether this ROM has done something that those rules say it can't.
    pub fn is_contradicted(&self) -> bool {
        self.contradicted
    }

    /// The turns of the current or last fight, oldest first.
    pub fn turns(&self) -> &VecDeque<Turn> {
        &self.turns
    }

    /// Takes the source's next event. Most frames change nothing.
    pub fn take(&mut self, event: Event) -> Vec<Update> {
        let status_before = self.status.clone();
        match event {
            Event::Connected(emulator) => {
                self.emulator = Some(emulator);
                self.stop_following(Status::Connected(emulator));
            }
            Event::Disconnected(emulator) => self.stop_following(Status::Lost(emulator)),
            Event::Loaded(cartridge) => self.load(&cartridge),
            Event::Jumped => self.track(Tracker::jump),
            Event::Frame(wram) => self.look(&wram, Tracker::observe),
            Event::Glimpse(wram) => self.look(&wram, Tracker::glimpse),
            Event::Notice(notice) => self.updates.push(Update::Notice(notice)),
        }
        if self.status != status_before {
            self.updates.push(Update::Status(self.status.clone()));
        }
        std::mem::take(&mut self.updates)
    }

    fn stop_following(&mut self, status: Status) {
        (self.tracker, self.guessing, self.status) = (None, false, status);
    }

    fn load(&mut self, cartridge: &Cartridge) {
        // With no hash, this may well be the ROM that was contradicted.
        self.contradicted &= cartridge.hash.is_none();
        match self.hints.identify(cartridge) {
            Ok(Some(edition)) => {
                self.guessing = false;
                self.follow(edition);
            }
            Ok(None) => {
                self.stop_following(self.emulator.map_or(Status::NoBattle, Status::Unidentified));
                self.guessing = true;
            }
            Err(refusal) => {
                self.turns.clear();
                self.stop_following(Status::Refused(refusal.to_string()));
            }
        }
    }

    fn follow(&mut self, edition: Edition) {
        self.turns.retain(|turn| turn.prediction.game == edition.game);
        (self.tracker, self.status) = (Some(Tracker::new(edition)), Status::NoBattle);
        self.updates.push(Update::Following(edition.game, edition.basis));
    }

    fn look(&mut self, wram: &Wram, see: fn(&mut Tracker, &Wram) -> Vec<TurnEvent>) {
        if self.guessing
            && let Ok((guess, _)) = Edition::read(None, wram)
            && self.edition().is_none_or(|edition| edition.game != guess.game)
        {
            self.follow(guess);
        }
        self.track(|tracker| see(tracker, wram));
    }

    fn track(&mut self, step: impl FnOnce(&mut Tracker) -> Vec<TurnEvent>) {
        let Some(tracker) = &mut self.tracker else { return };
        let (edition, events) = (tracker.edition(), step(tracker));
        if events == [TurnEvent::BattleBegan] {
            self.updates.push(Update::FightBegan);
        }
        for event in events {
            self.note(edition, event);
        }
    }

    fn note(&mut self, edition: Edition, event: TurnEvent) {
        let name = |battle: &Battle, action| describe::name_action(edition.tables, battle, action);
        match event {
            TurnEvent::BattleBegan => {
                self.turns.clear();
                self.status = Status::Playing;
            }
            TurnEvent::Opened { battle, rolled, reloaded } => {
                match describe::predict(edition, &battle) {
                    Ok(prediction) => {
                        self.open(prediction, rolled.map(|it| name(&battle, it)), reloaded)
                    }
                    Err(cause) => self.status = Status::NoOdds(cause.to_string()),
                }
                self.battle = Some(battle);
            }
            TurnEvent::Unreadable(cause) => self.status = Status::NoOdds(cause.to_string()),
            TurnEvent::Committed => self.status = Status::Playing,
            TurnEvent::Settled(settled) => {
                let Some((battle, turn)) = self.battle.as_ref().zip(self.turns.back_mut()) else {
                    return;
                };
                let likelihood = Likelihood::textbook(settled.odds);
                let outcome = Outcome { action: name(battle, settled.action), likelihood };
                self.contradicted |= !likelihood.is_possible();
                turn.outcome = Some(outcome.clone());
                self.updates.push(Update::Outcome(outcome));
            }
            TurnEvent::Gap => {
                self.turns.back_mut().into_iter().for_each(|turn| turn.gap_follows = true);
                self.updates.push(Update::Gap);
            }
            TurnEvent::BattleEnded => self.status = Status::NoBattle,
        }
    }

    fn open(&mut self, prediction: Prediction, rolled: Option<Action>, reloaded: bool) {
        // A gap can hide the end of one fight and the start of the next.
        self.turns.retain(|turn| turn.prediction.opponent == prediction.opponent);
        if self.turns.len() == Self::TURNS_KEPT {
            self.turns.pop_front();
        }
        let turn = Turn {
            number: self.turns.back().map_or(1, |last| last.number + 1),
            reloaded: reloaded && prediction.rests_on_an_earlier_roll(),
            prediction,
            rolled,
            outcome: None,
            gap_follows: false,
        };
        self.turns.push_back(turn.clone());
        self.updates.push(Update::Decision(Box::new(turn)));
        self.status = Status::Choosing;
    }
}
