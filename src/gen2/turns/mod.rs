//! Follows a running game from one battle menu to the next.
//!
//! Turns that open no menu, because the player is locked into a move, leave no time for advice, and
//! the [`Tracker`] passes over them. [`replay`] stops a movie on the game's own routines and sees them all.

mod ending;
mod exact;
mod outcome;

pub use exact::{Moment, replay};
pub use outcome::Outcome;

use self::outcome::OpenTurn;
use super::ai::Action;
use super::battle::Battle;
use super::edition::Edition;
use super::ram::{Activity, ReadError, Signals};
use crate::ending::Ending;
use crate::slots::MoveSlot;
use crate::source::Wram;

/// The most frames that can pass unseen in a battle without hiding anything.
pub const LONGEST_STEP: i64 = 12;
/// The same between battles. No battle gets through its first turn so fast.
const LONGEST_STEP_OUTSIDE: i64 = 120;
/// A glimpse up to this many frames behind the last was overtaken on its way, and is no state load.
const OVERTAKEN: i64 = 15;

/// Something that a frame has shown.
#[derive(Clone, Debug, PartialEq)]
pub enum TurnEvent {
    /// A battle is under way.
    BattleBegan,
    /// A new turn's menu has opened.
    Opened {
        /// The battle to predict from.
        battle: Box<Battle>,
        /// The spoiler: the move already settled on. A wild Pokémon picks only later.
        rolled: Option<Action>,
        /// Whether a save state has just been loaded straight into this turn.
        reloaded: bool,
    },
    /// A new turn's menu has opened, but RAM gives no battle.
    Unreadable(ReadError),
    /// The player has committed, so the odds are no longer current.
    Committed,
    /// The enemy's choice is known. It never is if the player escapes or makes a catch.
    Settled(Outcome),
    /// So many frames went unseen that an outcome, or whole turns, may have been missed.
    Gap,
    /// The battle is over.
    BattleEnded(Ending),
    /// A state has been loaded, or the console reset.
    Jumped,
    /// The game has leapt ahead, between battles or by a state load, far enough to pass over a turn.
    Skipped,
}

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
        let (map, mut events) = (self.edition.map, Vec::new());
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

        if let (Phase::Choosing(opened, slot), Some(now)) = (self.phase, &signals) {
            let unchanged = (opened, slot) == (now.activity, now.chosen_slot);
            // A frame can end in the tail of `ParsePlayerAction`, after a wild Pokémon has picked.
            let in_a_submenu = now.awaiting_player && !map.at_menu(wram);
            if (unchanged && (watched || now.awaiting_player)) || (watched && in_a_submenu) {
                return events;
            }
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

        let Some(signals) = signals else {
            let outcome = self.turn.take().and_then(|turn| turn.at_battle_end(self.edition));
            events.extend(outcome.map(TurnEvent::Settled));
            events.push(TurnEvent::BattleEnded(
                before.filter(|_| !missed).map_or(Ending::Other, |last| Ending::of(&last)),
            ));
            self.phase = Phase::NoBattle;
            return events;
        };
        if let Some(turn) = &mut self.turn
            && let Some(action) =
                turn.observe(&signals, || map.battle(wram).ok().map(|_| Box::new(wram.clone())))
        {
            events.extend(
                self.turn
                    .take()
                    .and_then(|turn| turn.judge(self.edition, action))
                    .map(TurnEvent::Settled),
            );
        }
        if signals.awaiting_player {
            events.push(self.open(wram, &signals, reloaded));
        }
        events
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
