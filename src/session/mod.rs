//! A live session: takes a source's events, keeps a [`View`], and makes a recording's entries.

mod following;

use self::following::Following;
use crate::gen2::ai::Action;
use crate::gen2::battle::Battle;
use crate::gen2::describe;
use crate::gen2::edition::Edition;
use crate::gen2::identify::Hints;
use crate::gen2::sample::{Background, Machinery};
use crate::gen2::turns::{self, Tracker, TurnEvent};
use crate::prediction::Outcome;
use crate::recording::{Entry, Journal, Scribe};
use crate::source::external::Emulator;
use crate::source::{Cartridge, Event, Wram};
use crate::view::{Status, Turn, Update, View};

/// See the [module](self).
#[derive(Debug)]
pub struct Session {
    hints: Hints,
    machinery: Machinery,
    emulator: Option<Emulator>,
    following: Option<Following>,
    /// Whether RAM alone tells the game, which may then change without notice.
    guessing: bool,
    view: View,
    updates: Vec<Update>,
    journal: Journal,
}

/// RAM, and the emulator's number for its frame.
type Sight<'a> = (&'a Wram, Option<u64>);

impl Session {
    /// A session that has heard from no source yet.
    pub fn new(hints: Hints) -> Self {
        Self {
            hints,
            machinery: Machinery::default(),
            emulator: None,
            following: None,
            guessing: false,
            view: View::new(Status::Searching),
            updates: Vec::new(),
            journal: Journal::default(),
        }
    }

    /// The same, but a ROM with its own AI is measured on this.
    pub fn measuring_on(self, machinery: Machinery) -> Self {
        Self { machinery, ..self }
    }

    /// Whether trials are running, so that [`refine`](Self::refine) is worth calling now and then.
    pub fn is_measuring(&self) -> bool {
        let trials = self.following.as_ref().and_then(|following| following.trials.as_ref());
        trials.is_some_and(Background::is_running)
    }

    /// Takes in the trials that have finished since the turn opened, or since the last call.
    pub fn refine(&mut self) -> Option<Update> {
        match self.following.as_mut()?.refine() {
            Ok(prediction) => {
                self.view.turns.back_mut()?.prediction = prediction.clone()?;
                prediction.map(Box::new).map(Update::Refined)
            }
            Err(cause) => {
                self.view.status = Status::NoOdds(cause.to_string());
                Some(Update::Status(self.view.status.clone()))
            }
        }
    }

    /// What there is to show.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The rules in use, if any.
    pub fn edition(&self) -> Option<Edition> {
        self.following.as_ref().map(|following| following.tracker.edition())
    }

    /// The recording's entries for the last event.
    pub fn take_entries(&mut self) -> Vec<Entry> {
        self.journal.take()
    }

    /// Takes the source's next event. Most frames change nothing.
    pub fn take(&mut self, event: Event) -> Vec<Update> {
        self.journal.take();
        let status_before = self.view.status.clone();
        match event {
            Event::Connected(emulator) => {
                self.emulator = Some(emulator);
                self.stop_following(Status::Connected(emulator));
            }
            Event::Disconnected(emulator) => {
                // The battle may go on, unseen.
                if matches!(self.view.status, Status::Choosing | Status::Playing) {
                    self.journal.push(Entry::Gap);
                }
                self.stop_following(Status::Lost(emulator));
            }
            Event::Loaded(cartridge) => self.load(&cartridge),
            Event::Jumped => self.track(None, Tracker::jump),
            Event::Reseeded => self.journal.push(Entry::Reseeded),
            Event::Frame(number, wram) => self.look((&wram, Some(number)), Tracker::observe),
            Event::Glimpse(wram) => self.look((&wram, None), Tracker::glimpse),
            Event::Notice(notice) => self.updates.push(Update::Notice(notice)),
        }
        if self.view.status != Status::Choosing {
            self.following.iter_mut().flat_map(|it| &mut it.trials).for_each(Background::stop);
        }
        if self.view.status != status_before {
            self.updates.push(Update::Status(self.view.status.clone()));
        }
        std::mem::take(&mut self.updates)
    }

    fn stop_following(&mut self, status: Status) {
        (self.following, self.guessing) = (None, false);
        (self.view.following, self.view.status) = (None, status);
    }

    fn load(&mut self, cartridge: &Cartridge) {
        // With no hash, this may well be the ROM that was contradicted.
        self.view.contradicted &= cartridge.hash.is_none();
        match self.identify(cartridge) {
            Ok(Some((edition, trials))) => {
                self.guessing = false;
                self.follow(edition, trials);
            }
            Ok(None) => {
                self.stop_following(self.emulator.map_or(Status::NoBattle, Status::Unidentified));
                self.guessing = true;
            }
            Err(refusal) => {
                self.view.turns.clear();
                self.stop_following(Status::Refused(refusal.to_string()));
            }
        }
    }

    fn identify(&self, seen: &Cartridge) -> anyhow::Result<Option<(Edition, Option<Background>)>> {
        let Some(edition) = self.hints.identify(seen)? else { return Ok(None) };
        if !edition.basis.is_measured() {
            return Ok(Some((edition, None)));
        }
        let trials = Background::start(&self.machinery, &self.hints.rig(seen, edition.game)?)
            .map_err(|cause| anyhow::anyhow!("this ROM's own AI can't be measured: {cause}"))?;
        Ok(Some((edition, Some(trials))))
    }

    fn follow(&mut self, edition: Edition, trials: Option<Background>) {
        let (tracker, (scribe, entry)) = (Tracker::new(edition), Scribe::new(edition));
        self.following = Some(Following { tracker, scribe, battle: None, trials });
        self.view.turns.retain(|turn| turn.prediction.game == edition.game);
        (self.view.following, self.view.status) =
            (Some((edition.game, edition.basis)), Status::NoBattle);
        self.updates.push(Update::Following(edition.game, edition.basis));
        self.journal.lose_sight();
        self.journal.push(entry);
    }

    fn look(&mut self, sight @ (wram, _): Sight, see: fn(&mut Tracker, &Wram) -> Vec<TurnEvent>) {
        if self.guessing
            && let Some(guess) = Edition::guess(wram)
            && self.edition().is_none_or(|edition| edition.game != guess.game)
            && guess.map.battle(wram).is_ok()
        {
            self.follow(guess, None);
        }
        self.track(Some(sight), |tracker| see(tracker, wram));
    }

    fn track(&mut self, sight: Option<Sight>, step: impl FnOnce(&mut Tracker) -> Vec<TurnEvent>) {
        let Some(mut following) = self.following.take() else { return };
        let events = step(&mut following.tracker);
        if events.last() == Some(&TurnEvent::BattleBegan) {
            self.updates.push(Update::FightBegan);
        }
        for event in events {
            self.note(&mut following, event, sight);
        }
        self.following = Some(following);
    }

    fn note(&mut self, following: &mut Following, event: TurnEvent, sight: Option<Sight>) {
        let clock = sight.and_then(|(wram, _)| following.tracker.edition().map.clock(wram));
        let entry = match event {
            TurnEvent::BattleBegan => {
                self.view.turns.clear();
                self.view.status = Status::Playing;
                Entry::FightBegan
            }
            TurnEvent::Opened { battle, rolled, reloaded } => {
                let Some((wram, frame)) = sight else { return };
                let reloaded = self.open(following, &battle, (wram, frame), rolled, reloaded);
                following.battle = Some(battle).filter(|_| self.view.status == Status::Choosing);
                following.scribe.turn(frame, clock, wram, reloaded)
            }
            TurnEvent::Unreadable(cause) => {
                self.view.status = Status::NoOdds(cause.to_string());
                let Some((wram, frame)) = sight.filter(|_| cause.is_corruption()) else { return };
                following.scribe.turn(frame, clock, wram, false)
            }
            TurnEvent::Committed => return self.view.status = Status::Playing,
            TurnEvent::Settled(outcome) => {
                self.settle(following, &outcome);
                following.scribe.outcome(outcome.action, outcome.when_due.as_deref())
            }
            TurnEvent::Gap => {
                self.view.turns.back_mut().into_iter().for_each(|turn| turn.gap_follows = true);
                self.updates.push(Update::Gap);
                Entry::Gap
            }
            TurnEvent::BattleEnded(ending) => {
                self.view.status = Status::NoBattle;
                Entry::FightEnded(ending)
            }
            TurnEvent::Jumped => Entry::Jumped,
            TurnEvent::Skipped => return self.journal.lose_sight(),
        };
        self.journal.push(entry);
    }

    /// Says whether the turn repeats a roll that was saved in a state.
    fn open(
        &mut self,
        following: &mut Following,
        battle: &Battle,
        (wram, frame): Sight,
        rolled: Option<Action>,
        reloaded: bool,
    ) -> bool {
        let edition = following.tracker.edition();
        let prediction = match following.predict(battle, wram) {
            Ok(prediction) => prediction,
            Err(cause) => {
                self.view.status = Status::NoOdds(cause.to_string());
                return false;
            }
        };
        let turns = &mut self.view.turns;
        // A gap can hide the end of one fight and the start of the next.
        turns.retain(|turn| turn.prediction.opponent == prediction.opponent);
        if turns.len() == View::TURNS_KEPT {
            turns.pop_front();
        }
        let reloaded = reloaded && prediction.rests_on_an_earlier_roll();
        let turn = Turn {
            number: turns.back().map_or(1, |last| last.number + 1),
            frame,
            prediction,
            rolled: rolled.map(|action| describe::name_action(edition.tables, battle, action)),
            outcome: None,
            reloaded,
            gap_follows: false,
        };
        turns.push_back(turn.clone());
        self.updates.push(Update::Decision(Box::new(turn)));
        self.view.status = Status::Choosing;
        reloaded
    }

    fn settle(&mut self, following: &Following, settled: &turns::Outcome) {
        let Some((battle, turn)) = following.battle.as_ref().zip(self.view.turns.back_mut()) else {
            return;
        };
        let action =
            describe::name_action(following.tracker.edition().tables, battle, settled.action);
        let Some(likelihood) = following.likelihood(settled) else { return };
        let outcome = Outcome { action, likelihood };
        self.view.contradicted |= !outcome.likelihood.is_possible();
        turn.outcome = Some(outcome.clone());
        self.updates.push(Update::Outcome(outcome));
    }
}
