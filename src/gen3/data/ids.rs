//! The game's numbers for things, and names for those that a rule singles out.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::Type;

/// A number from 1 to `count`.
macro_rules! numbered {
    ($(#[$doc:meta])* $type:ident, $count:literal, { $($name:ident = $number:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(try_from = "u16")]
        pub struct $type(NonZeroU16);

        impl $type {
            /// The highest number.
            pub const COUNT: u16 = $count;
            $(pub(in crate::gen3) const $name: Self = Self(NonZeroU16::new($number).unwrap());)*

            /// `None` for 0, or a number that no game has.
            pub fn new(number: u16) -> Option<Self> {
                NonZeroU16::new(number).filter(|_| number <= Self::COUNT).map(Self)
            }

            /// Every one, in order.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                (1..=Self::COUNT).filter_map(Self::new)
            }

            /// Its number.
            pub fn number(self) -> u16 {
                self.0.get()
            }

            pub(super) fn index(self) -> usize {
                usize::from(self.number() - 1)
            }
        }

        impl TryFrom<u16> for $type {
            type Error = &'static str;

            fn try_from(number: u16) -> Result<Self, Self::Error> {
                Self::new(number).ok_or("out of range")
            }
        }
    };
}

numbered!(
    /// A move.
    Move, 354, {
    SOLAR_BEAM = 76,
    STRUGGLE = 165,
});

numbered!(
    /// A species, by the game's own number. From Treecko on, that is not the Pokédex's.
    Species, 411, {
    PIKACHU = 25,
    CUBONE = 104,
    MAROWAK = 105,
    DITTO = 132,
    SHEDINJA = 303,
    CLAMPERL = 373,
    LATIAS = 407,
    LATIOS = 408,
    DEOXYS = 410,
});

numbered!(
    /// An item. Only Emerald has them all.
    Item, 376, {}
);

numbered!(
    /// An ability.
    Ability, 77, {
    CLOUD_NINE = 13,
    LEVITATE = 26,
    SERENE_GRACE = 32,
    HUGE_POWER = 37,
    THICK_FAT = 47,
    HUSTLE = 55,
    PLUS = 57,
    MINUS = 58,
    MARVEL_SCALE = 63,
    OVERGROW = 65,
    BLAZE = 66,
    TORRENT = 67,
    SWARM = 68,
    PURE_POWER = 74,
    AIR_LOCK = 77,
});

/// What a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect(pub(super) u8);

#[expect(missing_docs, reason = "they are pokeemerald's `EFFECT_` constants")]
impl Effect {
    pub const EXPLOSION: Self = Self(7);
    pub const MIRROR_MOVE: Self = Self(9);
    pub const RECOIL_IF_MISS: Self = Self(45);
    pub const RECOIL: Self = Self(48);
    pub const METRONOME: Self = Self(83);
    pub const SLEEP_TALK: Self = Self(97);
    pub const HIDDEN_POWER: Self = Self(135);
    pub const DEFENSE_UP_HIT: Self = Self(138);
    pub const ALL_STATS_UP_HIT: Self = Self(140);
    pub const SKULL_BASH: Self = Self(145);
    pub const FUTURE_SIGHT: Self = Self(148);
    pub const MEMENTO: Self = Self(168);
    pub const NATURE_POWER: Self = Self(173);
    pub const ASSIST: Self = Self(180);
    pub const SUPERPOWER: Self = Self(182);
    pub const DOUBLE_EDGE: Self = Self(198);
    pub const WEATHER_BALL: Self = Self(203);
}

/// What an item does when held. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HoldEffect(pub(super) u8);

#[expect(missing_docs, reason = "they are pokeemerald's `HOLD_EFFECT_` constants")]
impl HoldEffect {
    pub const MACHO_BRACE: Self = Self(24);
    pub const EXP_SHARE: Self = Self(25);
    pub const CHOICE_BAND: Self = Self(29);
    pub const SOUL_DEW: Self = Self(34);
    pub const DEEP_SEA_TOOTH: Self = Self(35);
    pub const DEEP_SEA_SCALE: Self = Self(36);
    pub const LUCKY_EGG: Self = Self(40);
    pub const LIGHT_BALL: Self = Self(45);
    pub const METAL_POWDER: Self = Self(64);
    pub const THICK_CLUB: Self = Self(65);

    /// `sHoldEffectToType`: the type whose moves it strengthens.
    pub fn boosted_type(self) -> Option<Type> {
        use Type::*;
        const FROM_46: [Type; 15] = [
            Ground, Rock, Grass, Dark, Fighting, Electric, Water, Flying, Poison, Ice, Ghost,
            Psychic, Fire, Dragon, Normal,
        ];
        match self.0 {
            31 => Some(Bug),
            42 => Some(Steel),
            number => FROM_46.get(usize::from(number.checked_sub(46)?)).copied(),
        }
    }
}
