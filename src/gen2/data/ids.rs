//! Numbers for species, items and trainer classes, with names for those that a rule mentions.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

const fn id(number: u8) -> NonZeroU8 {
    NonZeroU8::new(number).expect("the game counts from 1")
}

/// A species, by its Pokédex number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Species(NonZeroU8);

#[expect(missing_docs, reason = "the names are the documentation")]
impl Species {
    pub const COUNT: usize = 251;

    pub const PIKACHU: Self = Self(id(25));
    pub const MAGNEMITE: Self = Self(id(81));
    pub const FARFETCHD: Self = Self(id(83));
    pub const GRIMER: Self = Self(id(88));
    pub const CUBONE: Self = Self(id(104));
    pub const MAROWAK: Self = Self(id(105));
    pub const CHANSEY: Self = Self(id(113));
    pub const TANGELA: Self = Self(id(114));
    pub const MR_MIME: Self = Self(id(122));
    pub const DITTO: Self = Self(id(132));
    pub const EEVEE: Self = Self(id(133));
    pub const PORYGON: Self = Self(id(137));
    pub const ARTICUNO: Self = Self(id(144));
    pub const ZAPDOS: Self = Self(id(145));
    pub const MOLTRES: Self = Self(id(146));
    pub const DRATINI: Self = Self(id(147));
    pub const DRAGONAIR: Self = Self(id(148));
    pub const TOGETIC: Self = Self(id(176));
    pub const QUAGSIRE: Self = Self(id(195));
    pub const UMBREON: Self = Self(id(197));
    pub const UNOWN: Self = Self(id(201));
    pub const SNUBBULL: Self = Self(id(209));
    pub const HERACROSS: Self = Self(id(214));
    pub const TEDDIURSA: Self = Self(id(216));
    pub const DELIBIRD: Self = Self(id(225));
    pub const PHANPY: Self = Self(id(231));
    pub const RAIKOU: Self = Self(id(243));
    pub const ENTEI: Self = Self(id(244));
    pub const SUICUNE: Self = Self(id(245));
}

impl Species {
    /// The species with this number, unless it is a glitch.
    pub fn new(number: u8) -> Option<Self> {
        NonZeroU8::new(number).filter(|n| usize::from(n.get()) <= Self::COUNT).map(Self)
    }

    /// Its Pokédex number.
    pub fn number(self) -> u8 {
        self.0.get()
    }
}

/// An item, held or in a bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Item(NonZeroU8);

#[expect(missing_docs, reason = "the names are the documentation")]
impl Item {
    pub const COUNT: usize = 255;

    pub const FULL_RESTORE: Self = Self(id(14));
    pub const MAX_POTION: Self = Self(id(15));
    pub const HYPER_POTION: Self = Self(id(16));
    pub const SUPER_POTION: Self = Self(id(17));
    pub const POTION: Self = Self(id(18));
    pub const LUCKY_PUNCH: Self = Self(id(30));
    pub const X_ACCURACY: Self = Self(id(33));
    pub const METAL_POWDER: Self = Self(id(35));
    pub const FULL_HEAL: Self = Self(id(38));
    pub const GUARD_SPEC: Self = Self(id(41));
    pub const DIRE_HIT: Self = Self(id(44));
    pub const X_ATTACK: Self = Self(id(49));
    pub const X_DEFEND: Self = Self(id(51));
    pub const X_SPEED: Self = Self(id(52));
    pub const X_SPECIAL: Self = Self(id(53));
    pub const STICK: Self = Self(id(105));
    pub const THICK_CLUB: Self = Self(id(118));
    pub const LIGHT_BALL: Self = Self(id(163));
}

impl Item {
    /// The item with this number; 0 is no item.
    pub fn new(number: u8) -> Option<Self> {
        NonZeroU8::new(number).map(Self)
    }

    /// The game's number for it.
    pub fn number(self) -> u8 {
        self.0.get()
    }
}

/// A trainer class. Each gym leader is a class of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassId(NonZeroU8);

impl ClassId {
    /// The first class, whose AI everyone in the Battle Tower uses.
    pub const FALKNER: Self = Self(id(1));

    /// The class with this number, if the game has that many.
    pub fn new(number: u8, version: super::Version) -> Option<Self> {
        NonZeroU8::new(number).filter(|n| n.get() <= version.class_count()).map(Self)
    }

    /// The game's number for it.
    pub fn number(self) -> u8 {
        self.0.get()
    }
}
