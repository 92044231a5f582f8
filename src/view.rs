//! All that the panel shows, whether of a live session or a recording.

use std::collections::VecDeque;

use crate::game::{Basis, Game};
use crate::prediction::{Action, Outcome, Prediction};
use crate::source::external::Emulator;

/// See the [module](self).
#[derive(Clone, Debug)]
pub struct View {
    /// How things stand.
    pub status: Status,
    /// The rules in use, if any.
    pub following: Option<(Game, Basis)>,
    /// Whether this ROM has done something that those rules say it can't.
    pub contradicted: bool,
    /// The turns of the current or last fight, oldest first.
    pub turns: VecDeque<Turn>,
}

impl View {
    /// More than any panel shows. It keeps an endless fight from growing memory.
    pub const TURNS_KEPT: usize = 200;

    /// A view with nothing in it.
    pub fn new(status: Status) -> Self {
        Self { status, following: None, contradicted: false, turns: VecDeque::new() }
    }

    /// Whether the last turn is the one to be looking at, and not just the last there was.
    pub fn is_current(&self) -> bool {
        matches!(self.status, Status::Choosing | Status::Replaying { .. })
    }
}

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
    /// A recording is being stepped through.
    Replaying {
        /// Which fight, from 1.
        fight: usize,
        /// How many it has.
        of: usize,
    },
}

/// One turn of the current fight.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// Its number, counting the menus seen in this fight.
    pub number: usize,
    /// The emulator's frame number as it opened, where there is one.
    pub frame: Option<u64>,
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
    /// More trials have refined the open turn's measured odds.
    Refined(Box<Prediction>),
    /// The enemy's choice is known.
    Outcome(Outcome),
    /// Play went unseen, so an outcome or whole turns may be missing.
    Gap,
    /// These are now the rules in use.
    Following(Game, Basis),
    /// The status is now this.
    Status(Status),
    /// The recording has had to stop, for this reason.
    RecordingStopped(String),
    /// The source has something to tell the user.
    Notice(String),
    /// The source has a trouble that lasts, or with `None` no longer has.
    Alert(Option<String>),
}
