//! One Pokémon, and the small values that it is made of.

use super::{MoveSlot, Status};
use crate::gen2::data::{Item, Move, Species};

/// A Pokémon, in a party or on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub struct Pokemon {
    /// What it really is, even after Transform.
    pub species: Species,
    pub level: u8,
    pub hp: Hp,
    pub status: Status,
    pub item: Option<Item>,
    pub moves: Moves,
    pub pp: [Pp; 4],
    pub dvs: Dvs,
    /// On the field, these include stages, badge boosts, burn and paralysis.
    pub stats: Stats,
}

/// Hit points. The comparisons are the AI's, `AICheckMaxHP` and its kin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hp {
    /// What is left.
    pub current: u16,
    /// The most it can have.
    pub max: u16,
}

impl Hp {
    /// Whether it has fainted.
    pub fn is_zero(self) -> bool {
        self.current == 0
    }

    /// Whether it is unhurt.
    pub fn is_full(self) -> bool {
        self.current == self.max
    }

    /// Whether strictly more than half is left.
    pub fn above_half(self) -> bool {
        self.current.wrapping_mul(2) > self.max
    }

    /// Whether strictly more than a quarter is left.
    pub fn above_quarter(self) -> bool {
        self.current.wrapping_mul(4) > self.max
    }
}

/// A list of up to four moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Moves(pub [Option<Move>; 4]);

impl Moves {
    /// The move in a slot.
    pub fn get(self, slot: MoveSlot) -> Option<Move> {
        self.0[slot.index()]
    }

    /// The moves with their slots. Like the game's loops, it stops at the first empty slot.
    pub fn slots(self) -> impl Iterator<Item = (MoveSlot, Move)> + Clone {
        MoveSlot::all().map_while(move |slot| Some((slot, self.get(slot)?)))
    }

    /// The moves alone.
    pub fn iter(self) -> impl Iterator<Item = Move> + Clone {
        self.slots().map(|(_, id)| id)
    }

    /// The first slot that holds a move.
    pub fn find(self, wanted: Move) -> Option<MoveSlot> {
        self.slots().find(|&(_, id)| id == wanted).map(|(slot, _)| slot)
    }
}

/// A move's PP as the game stores it: the PP left, under two bits that count PP Ups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pp(pub u8);

impl Pp {
    /// The PP left.
    pub fn left(self) -> u8 {
        self.0 & 0x3f
    }
}

/// The four DVs, a nibble each: Attack, Defense, Speed, Special.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dvs(pub [u8; 2]);

impl Dvs {
    /// Attack, Defense, Speed and Special, from 0 to 15.
    pub fn each(self) -> [u8; 4] {
        let [first, second] = self.0;
        [first >> 4, first & 0xf, second >> 4, second & 0xf]
    }
}

/// The five stats other than HP.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub struct Stats {
    pub attack: u16,
    pub defense: u16,
    pub speed: u16,
    pub sp_attack: u16,
    pub sp_defense: u16,
}

/// Stat stages, from -6 to +6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub struct Stages {
    pub attack: i8,
    pub defense: i8,
    pub speed: i8,
    pub sp_attack: i8,
    pub sp_defense: i8,
    pub accuracy: i8,
    pub evasion: i8,
}

impl Stages {
    /// All seven, in the order of the fields.
    pub fn each(self) -> [i8; 7] {
        let Self { attack, defense, speed, sp_attack, sp_defense, accuracy, evasion } = self;
        [attack, defense, speed, sp_attack, sp_defense, accuracy, evasion]
    }
}
