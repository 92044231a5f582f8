//! The player's badges.

use bitflags::bitflags;

use crate::gen2::data::Type;

bitflags! {
    /// Johto's badges, then Kanto's, in the order of the game's bits.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Badges: u16 {
        /// From Falkner.
        const ZEPHYR = 1 << 0;
        /// From Bugsy.
        const HIVE = 1 << 1;
        /// From Whitney.
        const PLAIN = 1 << 2;
        /// From Morty.
        const FOG = 1 << 3;
        /// From Jasmine.
        const MINERAL = 1 << 4;
        /// From Chuck.
        const STORM = 1 << 5;
        /// From Pryce.
        const GLACIER = 1 << 6;
        /// From Clair.
        const RISING = 1 << 7;
        /// From Brock.
        const BOULDER = 1 << 8;
        /// From Misty.
        const CASCADE = 1 << 9;
        /// From Lt. Surge.
        const THUNDER = 1 << 10;
        /// From Erika.
        const RAINBOW = 1 << 11;
        /// From Janine.
        const SOUL = 1 << 12;
        /// From Sabrina.
        const MARSH = 1 << 13;
        /// From Blaine.
        const VOLCANO = 1 << 14;
        /// From Blue.
        const EARTH = 1 << 15;
    }
}

impl Badges {
    /// Whether one of them strengthens moves of this type. pokecrystal `BadgeTypeBoosts`.
    pub fn strengthen(self, kind: Type) -> bool {
        use Type::*;
        const TYPES: [Type; 16] = [
            Flying, Bug, Normal, Ghost, Steel, Fighting, Ice, Dragon, Rock, Water, Electric, Grass,
            Poison, Psychic, Fire, Ground,
        ];
        !self.is_empty()
            && TYPES
                .iter()
                .position(|&own| own == kind)
                .is_some_and(|bit| self.bits() >> bit & 1 == 1)
    }
}
