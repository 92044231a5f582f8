//! A live session: takes a source's events, keeps a [`View`], and makes a recording's entries.

mod account;
mod gen2;
mod gen3;
mod identifier;

use self::account::Account;
use self::identifier::Identifier;
use crate::edition::Edition;
use crate::gen2::sample::{Background, Machinery};
use crate::gen2::setup::Setup;
use crate::hints::Hints;
use crate::recording::Entry;
use crate::source::embedded::Seeds;
use crate::source::external::Emulator;
use crate::source::{Cartridge, Event, Ram, Wram};
use crate::view::{Status, Update, View};

/// See the [module](self).
#[derive(Debug)]
pub struct Session {
    identifier: Identifier,
    emulator: Option<Emulator>,
    following: Option<Following>,
    /// Whether RAM alone tells the game, which may then change without notice.
    guessing: bool,
    account: Account,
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
            identifier: Identifier::new(hints),
            emulator: None,
            following: None,
            guessing: false,
            account: Account::new(),
        }
    }

    /// The same, but a ROM with its own AI is measured on this.
    pub fn measuring_on(mut self, machinery: Machinery) -> Self {
        self.identifier.machinery = machinery;
        self
    }

    /// Whether trials are running, so that [`refine`](Self::refine) is worth calling now and then.
    pub fn is_measuring(&self) -> bool {
        let Some(Following::Gen2(following)) = &self.following else { return false };
        following.trials.as_ref().is_some_and(Background::is_running)
    }

    /// Takes in the trials that have finished since the turn opened, or since the last call.
    pub fn refine(&mut self) -> Option<Update> {
        let Some(Following::Gen2(following)) = &mut self.following else { return None };
        following.refine(&mut self.account.view)
    }

    /// What there is to show.
    pub fn view(&self) -> &View {
        &self.account.view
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

    /// The recording's entries for the last event. The next event drops any that are left.
    pub fn take_entries(&mut self) -> Vec<Entry> {
        self.account.journal.take()
    }

    /// Takes the source's next event. Most frames change nothing.
    pub fn take(&mut self, event: Event) -> Vec<Update> {
        self.account.journal.take();
        let status_before = self.account.view.status.clone();
        match event {
            Event::Connected(emulator) => {
                self.emulator = Some(emulator);
                self.stop_following(Status::Connected(emulator));
            }
            Event::Disconnected(emulator) => {
                // The battle may go on, unseen.
                if matches!(self.account.view.status, Status::Choosing | Status::Playing) {
                    self.account.journal.push(Entry::Gap);
                }
                self.stop_following(Status::Lost(emulator));
            }
            Event::Loaded(cartridge) => self.load(&cartridge),
            Event::Jumped => self.jump(),
            Event::Reseeded => self.account.journal.push(Entry::Reseeded),
            Event::Frame(number, ram) => self.observe(&ram, Some(number)),
            Event::Glimpse(ram) => self.observe(&ram, None),
            Event::Notice(notice) => self.account.updates.push(Update::Notice(notice)),
            Event::Alert(alert) => self.account.updates.push(Update::Alert(alert)),
        }
        if self.account.view.status != Status::Choosing
            && let Some(Following::Gen2(following)) = &mut self.following
            && let Some(trials) = &mut following.trials
        {
            trials.stop();
        }
        if self.account.view.status != status_before {
            self.account.updates.push(Update::Status(self.account.view.status.clone()));
        }
        std::mem::take(&mut self.account.updates)
    }

    fn stop_following(&mut self, status: Status) {
        (self.following, self.guessing) = (None, false);
        (self.account.view.following, self.account.view.status) = (None, status);
    }

    fn load(&mut self, cartridge: &Cartridge) {
        // With no hash, this may well be the ROM that was contradicted.
        self.account.view.contradicted &= cartridge.hash.is_none();
        match self.identifier.identify(cartridge) {
            Ok(Some((edition, trials))) => {
                self.guessing = false;
                self.follow(edition, trials);
            }
            Ok(None) => {
                self.stop_following(self.emulator.map_or(Status::NoBattle, Status::Unidentified));
                self.guessing = true;
            }
            Err(refusal) => {
                self.account.view.turns.clear();
                self.stop_following(Status::Refused(refusal.to_string()));
            }
        }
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
        self.following = Some(following);
        self.account.begin_game(edition.game(), entry);
    }

    fn guess(&mut self, wram: &Wram) {
        if let Some(guess) = crate::gen2::edition::Edition::guess(wram)
            && self.account.view.following.is_none_or(|(game, _)| game != guess.game.into())
            && guess.map.battle(wram).is_ok()
        {
            self.follow(Edition::Gen2(guess), None);
        }
    }

    /// RAM has no frame number if it may be torn.
    fn observe(&mut self, ram: &Ram, frame: Option<u64>) {
        if let Ram::GameBoy(wram) = ram
            && self.guessing
        {
            self.guess(wram);
        }
        let account = &mut self.account;
        match (&mut self.following, ram) {
            (Some(Following::Gen2(game)), Ram::GameBoy(wram)) => {
                game.track(account, Some((wram, frame)))
            }
            (Some(Following::Gen3(game)), Ram::Advance(ram)) => {
                game.track(account, Some((ram, frame)))
            }
            _ => {}
        }
    }

    fn jump(&mut self) {
        match &mut self.following {
            Some(Following::Gen2(game)) => game.track(&mut self.account, None),
            Some(Following::Gen3(game)) => game.track(&mut self.account, None),
            None => {}
        }
    }
}
