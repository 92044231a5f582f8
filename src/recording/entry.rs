//! The entries of a recording. Files hold these types by position, so they must never change.
//! New kinds of entry go at the end of [`Entry`].

use serde::{Deserialize, Serialize};

use crate::ending::Ending;
use crate::game::{Basis, Game};
use crate::gen2::ai::Action;
use crate::gen2::data::Item;
use crate::slots::{MoveSlot, PartySlot};

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    /// These rules apply from here on, and RAM is taken as all zeros.
    Following {
        /// The game.
        game: Game,
        /// How sure that is.
        basis: Basis,
        /// The ROM's own tables, as in `data/`, unless they are the retail game's.
        tables: Option<Box<[String; 6]>>,
    },
    /// A battle has been joined.
    FightBegan,
    /// A turn has opened.
    Turn {
        /// The emulator's frame number, where it shows one.
        frame: Option<u64>,
        /// The game's own count of frames played.
        clock: Option<i64>,
        /// The fields that the battle was read from, since the last turn.
        ram: Changes,
        /// The odds that were shown, unless they were measured or there were none for an action.
        shown: Vec<(Act, f64)>,
        /// Whether a state was loaded after the enemy's move was rolled.
        reloaded: bool,
    },
    /// The enemy's choice in the last turn. A turn with none was abandoned.
    Outcome {
        /// The choice.
        action: Act,
        /// The battle in which it weighed a switch, an item or flight.
        due: Due,
    },
    /// The battle is over.
    FightEnded(Ending),
    /// A state load, a rewind or a reset.
    Jumped,
    /// Play went unseen.
    Gap,
    /// The random numbers were changed, so a moment seen before now brings a fresh roll.
    Reseeded,
    /// In Gen 3, the last turn's outcome. A turn with none had no replacement.
    Replaced {
        /// The position that was refilled, numbered as in the game.
        position: u8,
        /// The slot that was sent in, from 0.
        slot: u8,
        /// What had changed since the turn opened.
        ram: Changes,
    },
}

/// See [`Entry::Outcome`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Due {
    /// It never got the chance.
    Never,
    /// The turn's RAM, with these changes.
    After(Changes),
}

/// New values for bytes of RAM, at the retail game's offsets whatever the ROM's own are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Changes(Vec<(u16, u8)>);

impl Changes {
    /// What turns `old` into `new`.
    pub fn between(old: &[u8], new: &[u8]) -> Self {
        let pairs = (0..).zip(old.iter().zip(new.iter().copied()));
        Self(
            pairs
                .filter(|(_, (old, new))| *old != new)
                .map(|(index, (_, new))| (index, new))
                .collect(),
        )
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Makes the changes.
    pub fn apply(&self, ram: &mut [u8]) {
        for &(index, value) in &self.0 {
            if let Some(byte) = ram.get_mut(usize::from(index)) {
                *byte = value;
            }
        }
    }
}

/// An enemy action, with slots counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "they are those of `Action`")]
pub enum Act {
    Move(u8),
    Switch(u8),
    Item(u8),
    Flee,
    Struggle,
    Locked,
}

impl From<Action> for Act {
    fn from(action: Action) -> Self {
        match action {
            Action::Move(slot) => Self::Move(slot.number() - 1),
            Action::Switch(slot) => Self::Switch(slot.number() - 1),
            Action::Item(item) => Self::Item(item.number()),
            Action::Flee => Self::Flee,
            Action::Struggle => Self::Struggle,
            Action::Locked => Self::Locked,
        }
    }
}

impl Act {
    /// `None` for a slot or an item that doesn't exist.
    pub fn action(self) -> Option<Action> {
        Some(match self {
            Self::Move(index) => Action::Move(MoveSlot::from_index(index)?),
            Self::Switch(index) => Action::Switch(PartySlot::from_index(index)?),
            Self::Item(number) => Action::Item(Item::new(number)?),
            Self::Flee => Action::Flee,
            Self::Struggle => Action::Struggle,
            Self::Locked => Action::Locked,
        })
    }
}
