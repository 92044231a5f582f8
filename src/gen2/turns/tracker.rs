//! Finds the turns in a run of frames, which may skip, repeat or jump.

use super::outcome::OpenTurn;
use super::{Outcome, TurnEvent};
use crate::ending::Ending;
use crate::gen2::battle::Battle;
use crate::gen2::edition::Edition;
use crate::gen2::ram::{Activity, ReadError, Signals};
use crate::slots::MoveSlot;
use crate::source::Wram;

/// The most frames that can pass unseen in a battle without hiding anything.
const LONGEST_STEP: i64 = 12;
/// The same between battles. No battle gets through its first turn so fast.
const LONGEST_STEP_OUTSIDE: i64 = 120;
/// A glimpse up to this many frames behind the last was overtaken on its way, and is no state load.
const OVERTAKEN: i64 = 15;

/// Turns frames into [`TurnEvent`]s.
#[derive(Debug)]
pub struct Tracker {
    edition: Edition,
    phase: Phase,
    /// The last turn to open, until its outcome is known.
    turn: Option<OpenTurn>,
    clock: Option<i64>,
    just_jumped: bool,
    /// The clock before a jump, until the one after it is known.
    jumped_from: Option<i64>,
    last_in_battle: Option<Signals>,
    last_glimpse: Option<Box<Result<Battle, ReadError>>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    NoBattle,
    /// The player is in the menus, which opened on this.
    Choosing(Activity, Option<MoveSlot>),
    Playing,
    /// Playing, and a gap has been reported since the last menu.
    Adrift,
}

impl Tracker {
    /// A tracker that has seen nothing yet.
    pub fn new(edition: Edition) -> Self {
        Self {
            edition,
            phase: Phase::NoBattle,
            turn: None,
            clock: None,
            just_jumped: false,
            jumped_from: None,
            last_in_battle: None,
            last_glimpse: None,
        }
    }

    /// The edition that it follows.
    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// Forgets the battle, because a state has been loaded or the console reset.
    pub fn jump(&mut self) -> Vec<TurnEvent> {
        let ended = self.last_in_battle.map(|last| TurnEvent::BattleEnded(Ending::given_up(&last)));
        let jumped_from = self.clock.or(self.jumped_from);
        *self = Self { just_jumped: true, jumped_from, ..Self::new(self.edition) };
        ended.into_iter().chain([TurnEvent::Jumped]).collect()
    }

    /// Takes RAM that may be torn: part from one moment and part from another.
    /// A turn opens only on a battle that two glimpses in a row agree on.
    pub fn glimpse(&mut self, wram: &Wram) -> Vec<TurnEvent> {
        let map = self.edition.map;
        let behind = self.clock.zip(map.clock(wram)).map(|(latest, own)| latest - own);
        if behind.is_some_and(|frames| (1..=OVERTAKEN).contains(&frames)) {
            return Vec::new();
        }
        let battle = map.awaits_player(wram).then(|| Box::new(map.battle(wram)));
        let confirmed = battle.is_none() || battle == self.last_glimpse;
        let events = if confirmed { self.observe(wram) } else { Vec::new() };
        self.last_glimpse = battle;
        events
    }

    /// Takes RAM as it was between two frames.
    pub fn observe(&mut self, wram: &Wram) -> Vec<TurnEvent> {
        let map = self.edition.map;
        // On a whole second a carry may be half done, which makes the clock read too early.
        let is_sound = |now: &i64| now % 60 != 0 || self.clock.is_some_and(|before| before <= *now);
        let (signals, clock) = (map.signals(wram), map.clock(wram).filter(is_sound));
        let step = clock.zip(self.clock).map_or(0, |(now, before)| now - before);
        let mut events = if step < 0 { self.jump() } else { Vec::new() };
        self.clock = clock.or(self.clock);
        let leap = clock.and_then(|now| Some(now - self.jumped_from.take()?)).unwrap_or(step);
        events.extend((leap > LONGEST_STEP_OUTSIDE).then_some(TurnEvent::Skipped));
        events.extend(self.follow(wram, signals, step));
        events
    }

    /// `step` is how many frames have passed since the last look.
    fn follow(&mut self, wram: &Wram, signals: Option<Signals>, step: i64) -> Vec<TurnEvent> {
        let mut events = Vec::new();
        let watched = step <= LONGEST_STEP;
        if watched && signals.is_some_and(|now| now.blank) && self.phase != Phase::NoBattle {
            if let Phase::Choosing(..) = self.phase {
                self.phase = Phase::Playing;
                events.push(TurnEvent::Committed);
            }
            return events;
        }
        let before = std::mem::replace(&mut self.last_in_battle, signals);
        let reloaded = std::mem::take(&mut self.just_jumped);

        if signals.is_some_and(|now| self.is_still_choosing(wram, &now, step)) {
            return events;
        }
        let missed = match self.phase {
            Phase::NoBattle => signals.is_some() && step > LONGEST_STEP_OUTSIDE,
            Phase::Choosing(..) | Phase::Playing => !watched,
            Phase::Adrift => false,
        };
        match (self.phase, &signals) {
            (Phase::NoBattle, None) => return events,
            (Phase::NoBattle, Some(_)) => events.push(TurnEvent::BattleBegan),
            (Phase::Choosing(..), _) => events.push(TurnEvent::Committed),
            (Phase::Playing | Phase::Adrift, _) => {}
        }
        if missed {
            (self.phase, self.turn) = (Phase::Adrift, None);
            events.push(TurnEvent::Gap);
        } else if self.phase != Phase::Adrift {
            self.phase = Phase::Playing;
        }

        if let Some(signals) = signals {
            events.extend(self.settle(wram, &signals).map(TurnEvent::Settled));
            events.extend(signals.awaiting_player.then(|| self.open(wram, &signals, reloaded)));
        } else {
            let outcome = self.turn.take().and_then(|turn| turn.at_battle_end(self.edition));
            let ending = before.filter(|_| !missed).map_or(Ending::Other, |last| Ending::of(&last));
            events.extend(outcome.map(TurnEvent::Settled));
            events.push(TurnEvent::BattleEnded(ending));
            self.phase = Phase::NoBattle;
        }
        events
    }

    /// Whether the menus that opened the last turn are still open, `step` frames on.
    fn is_still_choosing(&self, wram: &Wram, now: &Signals, step: i64) -> bool {
        let Phase::Choosing(opened, slot) = self.phase else { return false };
        let unchanged = (opened, slot) == (now.activity, now.chosen_slot);
        if step > LONGEST_STEP {
            return unchanged && now.awaiting_player;
        }
        // A frame can end in the tail of `ParsePlayerAction`, after a wild Pokémon has picked.
        unchanged || now.awaiting_player && !self.edition.map.at_menu(wram)
    }

    /// The outcome of the open turn, if this frame shows it.
    fn settle(&mut self, wram: &Wram, signals: &Signals) -> Option<Outcome> {
        let map = self.edition.map;
        let copy = || map.battle(wram).is_ok().then(|| Box::new(wram.clone()));
        let action = self.turn.as_mut()?.observe(signals, copy)?;
        self.turn.take()?.judge(self.edition, action)
    }

    fn open(&mut self, wram: &Wram, signals: &Signals, reloaded: bool) -> TurnEvent {
        self.phase = Phase::Choosing(signals.activity, signals.chosen_slot);
        self.turn = None;
        match self.edition.map.battle(wram) {
            Ok(battle) => {
                self.turn = OpenTurn::new(self.edition.tables, battle, wram, signals);
                let rolled = self.turn.as_ref().and_then(OpenTurn::rolled);
                TurnEvent::Opened { battle: Box::new(battle), rolled, reloaded }
            }
            Err(error) => TurnEvent::Unreadable(error),
        }
    }
}
