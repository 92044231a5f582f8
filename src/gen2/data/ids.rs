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

    pub const ANTIDOTE: Self = Self(id(9));
    pub const BURN_HEAL: Self = Self(id(10));
    pub const ICE_HEAL: Self = Self(id(11));
    pub const AWAKENING: Self = Self(id(12));
    pub const PARLYZ_HEAL: Self = Self(id(13));
    pub const FULL_RESTORE: Self = Self(id(14));
    pub const MAX_POTION: Self = Self(id(15));
    pub const HYPER_POTION: Self = Self(id(16));
    pub const SUPER_POTION: Self = Self(id(17));
    pub const POTION: Self = Self(id(18));
    pub const MAX_ELIXER: Self = Self(id(21));
    pub const LUCKY_PUNCH: Self = Self(id(30));
    pub const X_ACCURACY: Self = Self(id(33));
    pub const METAL_POWDER: Self = Self(id(35));
    pub const POKE_DOLL: Self = Self(id(37));
    pub const FULL_HEAL: Self = Self(id(38));
    pub const REVIVE: Self = Self(id(39));
    pub const MAX_REVIVE: Self = Self(id(40));
    pub const GUARD_SPEC: Self = Self(id(41));
    pub const DIRE_HIT: Self = Self(id(44));
    pub const FRESH_WATER: Self = Self(id(46));
    pub const SODA_POP: Self = Self(id(47));
    pub const LEMONADE: Self = Self(id(48));
    pub const X_ATTACK: Self = Self(id(49));
    pub const X_DEFEND: Self = Self(id(51));
    pub const X_SPEED: Self = Self(id(52));
    pub const X_SPECIAL: Self = Self(id(53));
    pub const EXP_SHARE: Self = Self(id(57));
    pub const ETHER: Self = Self(id(63));
    pub const MAX_ETHER: Self = Self(id(64));
    pub const ELIXER: Self = Self(id(65));
    pub const MOOMOO_MILK: Self = Self(id(72));
    pub const PSNCUREBERRY: Self = Self(id(74));
    pub const PRZCUREBERRY: Self = Self(id(78));
    pub const BURNT_BERRY: Self = Self(id(79));
    pub const ICE_BERRY: Self = Self(id(80));
    pub const BITTER_BERRY: Self = Self(id(83));
    pub const MINT_BERRY: Self = Self(id(84));
    pub const STICK: Self = Self(id(105));
    pub const MIRACLEBERRY: Self = Self(id(109));
    pub const RAGECANDYBAR: Self = Self(id(114));
    pub const THICK_CLUB: Self = Self(id(118));
    pub const ENERGYPOWDER: Self = Self(id(121));
    pub const ENERGY_ROOT: Self = Self(id(122));
    pub const HEAL_POWDER: Self = Self(id(123));
    pub const REVIVAL_HERB: Self = Self(id(124));
    pub const LUCKY_EGG: Self = Self(id(126));
    pub const BERRY_JUICE: Self = Self(id(139));
    pub const MYSTERYBERRY: Self = Self(id(150));
    pub const BERSERK_GENE: Self = Self(id(152));
    pub const LIGHT_BALL: Self = Self(id(163));
    pub const BERRY: Self = Self(id(173));
    pub const GOLD_BERRY: Self = Self(id(174));
}

impl Item {
    /// The item with this number; 0 is no item.
    pub fn new(number: u8) -> Option<Self> {
        NonZeroU8::new(number).map(Self)
    }

    /// pokecrystal `ItemIsMail`.
    pub fn is_mail(self) -> bool {
        matches!(self.number(), 158 | 181..=189)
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
