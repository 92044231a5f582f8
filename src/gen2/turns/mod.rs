//! Follows a running game from one battle menu to the next.
//!
//! It needs to see at least one frame in every six. Turns that open no menu, because the player
//! is locked into a move, leave no time for advice and are passed over.

mod outcome;

pub use outcome::Outcome;

use self::outcome::OpenTurn;
use super::ai::Action;
use super::battle::Battle;
use super::data::{Tables, Version};
use super::ram::{Activity, RamMap, ReadError, Signals};
use crate::source::Wram;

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
    },
    /// A new turn's menu has opened, but RAM gives no battle.
    Unreadable(ReadError),
    /// The player has committed, so the odds are no longer current.
    Committed,
    /// The enemy's choice is known. It never is if the player escapes or makes a catch.
    Settled(Outcome),
    /// The battle is over.
    BattleEnded,
}

/// Turns frames into [`TurnEvent`]s. Start a new one after a state load or a gap.
#[derive(Debug)]
pub struct Tracker {
    tables: &'static Tables,
    map: &'static RamMap,
    phase: Phase,
    /// The last turn to open, until its outcome is known.
    turn: Option<OpenTurn>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    NoBattle,
    /// The player is in the menus, which opened on this.
    Choosing(Activity),
    Playing,
}

impl Tracker {
    /// A tracker that has seen nothing yet.
    pub fn new(version: Version) -> Self {
        let (tables, map) = (Tables::of(version), RamMap::of(version));
        Self { tables, map, phase: Phase::NoBattle, turn: None }
    }

    /// Takes the next frame.
    pub fn observe(&mut self, wram: &Wram) -> Vec<TurnEvent> {
        let mut events = Vec::new();
        let Some(signals) = self.map.signals(wram) else {
            if self.phase != Phase::NoBattle {
                let outcome = self.turn.take().and_then(|turn| turn.at_battle_end(self.tables));
                events.extend(outcome.map(TurnEvent::Settled));
                events.push(TurnEvent::BattleEnded);
                self.phase = Phase::NoBattle;
            }
            return events;
        };

        match self.phase {
            Phase::NoBattle => events.push(TurnEvent::BattleBegan),
            Phase::Choosing(opened) if opened == signals.activity && !signals.enemy_fled => {
                return events;
            }
            Phase::Choosing(_) => events.push(TurnEvent::Committed),
            Phase::Playing => {}
        }
        self.phase = Phase::Playing;

        if let Some(turn) = &mut self.turn
            && let Some(action) = turn.observe(&signals, || self.map.battle(wram).ok())
        {
            events.extend(turn.judge(self.tables, action).map(TurnEvent::Settled));
            self.turn = None;
        }
        if signals.at_menu {
            events.push(self.open(wram, &signals));
        }
        events
    }

    fn open(&mut self, wram: &Wram, signals: &Signals) -> TurnEvent {
        self.phase = Phase::Choosing(signals.activity);
        self.turn = None;
        match self.map.battle(wram) {
            Ok(battle) => {
                self.turn = OpenTurn::new(self.tables, battle, signals);
                let rolled = self.turn.as_ref().and_then(OpenTurn::rolled);
                TurnEvent::Opened { battle: Box::new(battle), rolled }
            }
            Err(error) => TurnEvent::Unreadable(error),
        }
    }
}
