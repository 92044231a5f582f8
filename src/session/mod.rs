//! A live session: takes a source's events, keeps a [`View`], and makes a recording's entries.

mod gen2;
mod gen3;

use crate::edition::{Edition, Refusal};
use crate::ending::Ending;
use crate::gen2::identify::Hints;
use crate::gen2::sample::{Background, Machinery};
use crate::gen2::setup::Setup;
use crate::prediction::{Action, Outcome, Prediction};
use crate::recording::{Entry, Journal};
use crate::source::embedded::Seeds;
use crate::source::external::Emulator;
use crate::source::{Cartridge, Event, Ram, Wram};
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
    /// A modified ROM's tables are never freed, so each ROM that is loaded is identified only once.
    editions: Vec<(Cartridge, Edition)>,
    view: View,
    updates: Vec<Update>,
    journal: Journal,
}

#[derive(Debug)]
enum Following {
    Gen2(Box<gen2::Following>),
    Gen3(Box<gen3::Following>),
}

impl Session {
    /// A session that has heard from no source yet.
    pub fn new(hints: Hints) -> Self {
        Self {
            hints,
            machinery: Machinery::default(),
            emulator: None,
            following: None,
            guessing: false,
            editions: Vec::new(),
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
        let Some(Following::Gen2(following)) = &self.following else { return false };
        following.trials.as_ref().is_some_and(Background::is_running)
    }

    /// Takes in the trials that have finished since the turn opened, or since the last call.
    pub fn refine(&mut self) -> Option<Update> {
        let Some(Following::Gen2(following)) = &mut self.following else { return None };
        match following.refine() {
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
        self.following.as_ref().map(|following| match following {
            Following::Gen2(following) => Edition::Gen2(following.tracker.edition()),
            Following::Gen3(following) => Edition::Gen3(following.edition),
        })
    }

    /// The latest turn of a Gen 2 game, to ask more of.
    pub fn setup(&self) -> Option<(crate::gen2::edition::Edition, &Setup)> {
        let Some(Following::Gen2(following)) = &self.following else { return None };
        Some((following.tracker.edition(), following.setup.as_deref()?))
    }

    /// Where the game keeps its random numbers, if it is known which game it is.
    pub fn seeds(&self) -> Option<Seeds> {
        self.edition().map(|edition| match edition {
            Edition::Gen2(edition) => Seeds::Hram(edition.map.seeds),
            Edition::Gen3(edition) => Seeds::Iwram(edition.map().seed),
        })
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
            Event::Jumped => self.track(None),
            Event::Reseeded => self.journal.push(Entry::Reseeded),
            Event::Frame(number, ram) => self.track(Some((&ram, Some(number)))),
            Event::Glimpse(ram) => self.track(Some((&ram, None))),
            Event::Notice(notice) => self.updates.push(Update::Notice(notice)),
            Event::Alert(alert) => self.updates.push(Update::Alert(alert)),
        }
        if self.view.status != Status::Choosing
            && let Some(Following::Gen2(following)) = &mut self.following
        {
            following.trials.iter_mut().for_each(Background::stop);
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

    fn identify(
        &mut self,
        seen: &Cartridge,
    ) -> anyhow::Result<Option<(Edition, Option<Background>)>> {
        let Some(edition) = self.edition_of(seen)? else { return Ok(None) };
        let (game, basis) = edition.game();
        if !basis.is_measured() {
            return Ok(Some((edition, None)));
        }
        let trials = Background::start(&self.machinery, &self.hints.rig(seen, game)?)
            .map_err(|cause| anyhow::anyhow!("this ROM's own AI can't be measured: {cause}"))?;
        Ok(Some((edition, Some(trials))))
    }

    fn edition_of(&mut self, seen: &Cartridge) -> Result<Option<Edition>, Refusal> {
        // The hash stands for the ROM.
        let key = Cartridge { rom: None, ..seen.clone() };
        if let Some(&(_, edition)) = self.editions.iter().find(|(known, _)| *known == key) {
            return Ok(Some(edition));
        }
        let edition = Edition::identify(&self.hints, seen)?;
        self.editions.extend(edition.map(|edition| (key, edition)));
        Ok(edition)
    }

    fn follow(&mut self, edition: Edition, trials: Option<Background>) {
        let (following, entry) = match edition {
            Edition::Gen2(edition) => {
                let (following, entry) = gen2::Following::new(edition, trials);
                (Following::Gen2(following.into()), entry)
            }
            Edition::Gen3(edition) => {
                let (following, entry) = gen3::Following::new(edition);
                (Following::Gen3(following.into()), entry)
            }
        };
        let (game, basis) = edition.game();
        self.following = Some(following);
        self.view.turns.retain(|turn| turn.prediction.game == game);
        (self.view.following, self.view.status) = (Some((game, basis)), Status::NoBattle);
        self.updates.push(Update::Following(game, basis));
        self.journal.lose_sight();
        self.journal.push(entry);
    }

    fn guess(&mut self, wram: &Wram) {
        if let Some(guess) = crate::gen2::edition::Edition::guess(wram)
            && self.view.following.is_none_or(|(game, _)| game != guess.game)
            && guess.map.battle(wram).is_ok()
        {
            self.follow(Edition::Gen2(guess), None);
        }
    }

    /// Takes RAM, with the number of its frame unless it may be torn. With none, a state has been loaded.
    fn track(&mut self, sight: Option<(&Ram, Option<u64>)>) {
        if let (true, Some((Ram::GameBoy(wram), _))) = (self.guessing, sight) {
            self.guess(wram);
        }
        let Some(mut following) = self.following.take() else { return };
        match (&mut following, sight) {
            (Following::Gen2(it), Some((Ram::GameBoy(wram), frame))) => {
                it.track(self, Some((wram, frame)))
            }
            (Following::Gen3(it), Some((Ram::Advance(ram), frame))) => {
                it.track(self, Some((ram, frame)))
            }
            (Following::Gen2(it), None) => it.track(self, None),
            (Following::Gen3(it), None) => it.track(self, None),
            (_, Some(_)) => {}
        }
        self.following = Some(following);
    }

    fn begin_fight(&mut self) {
        self.view.turns.clear();
        self.view.status = Status::Playing;
        self.journal.push(Entry::FightBegan);
    }

    fn end_fight(&mut self, ending: Ending) {
        self.view.status = Status::NoBattle;
        self.journal.push(Entry::FightEnded(ending));
    }

    fn note_gap(&mut self) {
        self.view.turns.back_mut().into_iter().for_each(|turn| turn.gap_follows = true);
        self.updates.push(Update::Gap);
        self.journal.push(Entry::Gap);
    }

    fn open_turn(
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

    fn settle(&mut self, outcome: Outcome) {
        let Some(turn) = self.view.turns.back_mut() else { return };
        self.view.contradicted |= !outcome.likelihood.is_possible();
        turn.outcome = Some(outcome.clone());
        self.updates.push(Update::Outcome(outcome));
    }
}
