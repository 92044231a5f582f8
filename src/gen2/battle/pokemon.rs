//! One Pokémon, and the small values that it is made of.

use super::{StatExp, Stats, Status};
use crate::gen2::data::{ClassData, Item, Move, Species, SpeciesData, Tables};
use crate::slots::MoveSlot;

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
    pub happiness: u8,
}

impl Pokemon {
    /// That of every enemy, and of a Pokémon just caught. pokecrystal `BASE_HAPPINESS`.
    const BASE_HAPPINESS: u8 = 70;

    /// One as the game makes it: unhurt, with the moves of its level. pokecrystal `TryAddMonToParty`.
    pub fn new(tables: &Tables, species: Species, level: u8, dvs: Dvs, training: StatExp) -> Self {
        let data = tables.species(species);
        let (max, stats) = Stats::at_level(data, level, dvs, training);
        let moves = Moves(data.learnset.known_at(level));
        Self {
            species,
            level,
            hp: Hp { current: max, max },
            status: Status::Healthy,
            item: None,
            moves,
            pp: moves.full_pp(tables),
            dvs,
            stats,
            happiness: Self::BASE_HAPPINESS,
        }
    }

    /// The PP left in a slot.
    pub fn pp_left(&self, slot: MoveSlot) -> u8 {
        self.pp[slot.index()].left()
    }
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

    /// The same under another maximum. One that was unhurt stays so.
    pub fn with_max(self, max: u16) -> Self {
        Self { current: if self.is_full() { max } else { self.current.min(max) }, max }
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

    /// Their PP, with no PP Ups.
    pub fn full_pp(self, tables: &Tables) -> [Pp; 4] {
        self.0.map(|id| Pp(id.map_or(0, |id| tables.move_data(id).pp)))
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
    /// The most that its bits can hold.
    pub const MOST: u8 = 0x3f;

    /// So many left, after so many PP Ups.
    pub fn new(left: u8, ups: u8) -> Self {
        Self(ups << 6 | left & Self::MOST)
    }

    /// All that a move can have. pokecrystal `ComputeMaxPP`.
    pub fn full(base: u8, ups: u8) -> Self {
        Self::new(base.saturating_add((base / 5).min(7) * ups), ups)
    }

    /// The PP left.
    pub fn left(self) -> u8 {
        self.0 & Self::MOST
    }

    /// How many PP Ups it has had.
    pub fn ups(self) -> u8 {
        self.0 >> 6
    }
}

/// The four DVs, a nibble each: Attack, Defense, Speed, Special.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dvs(pub [u8; 2]);

impl Dvs {
    /// What a scenario calls them, in order.
    pub const NAMES: [&str; 4] = ["attack", "defense", "speed", "special"];

    /// From Attack, Defense, Speed and Special.
    pub fn new([attack, defense, speed, special]: [u8; 4]) -> Self {
        Self([attack << 4 | defense, speed << 4 | special])
    }

    /// The gender that they give a species, if it has one. pokecrystal `GetGender`.
    pub fn gender(self, species: &SpeciesData) -> Option<Gender> {
        let [attack, _, speed, _] = self.each();
        match species.gender_ratio {
            255 => None,
            254 => Some(Gender::Female),
            ratio @ 1.. if attack * 16 + speed <= ratio => Some(Gender::Female),
            _ => Some(Gender::Male),
        }
    }

    /// The DV of HP, which is made of the lowest bit of each of the others.
    pub fn hp(self) -> u8 {
        self.each().into_iter().fold(0, |bits, dv| bits << 1 | dv & 1)
    }

    /// Those of all a trainer class's Pokémon. pokecrystal `GetTrainerDVs`.
    pub fn of_class(class: &ClassData) -> Self {
        Self(class.dvs.to_be_bytes())
    }

    /// Attack, Defense, Speed and Special, from 0 to 15.
    pub fn each(self) -> [u8; 4] {
        let [first, second] = self.0;
        [first >> 4, first & 0xf, second >> 4, second & 0xf]
    }
}

/// A Pokémon's gender.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Gender {
    Male,
    Female,
}
