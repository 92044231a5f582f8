//! What can be wrong, or right, with a Pokémon and its side of the field.

use bitflags::bitflags;

/// A status that outlasts switching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Status {
    Healthy,
    /// It wakes when the count, which drops before each of its moves, reaches 0.
    Asleep(u8),
    Poisoned,
    Burned,
    Frozen,
    Paralyzed,
}

impl Status {
    /// Whether it has any status.
    pub fn is_ailing(self) -> bool {
        self != Self::Healthy
    }

    /// Whether it is asleep.
    pub fn is_asleep(self) -> bool {
        matches!(self, Self::Asleep(_))
    }

    /// Whether it is asleep or frozen.
    pub fn is_helpless(self) -> bool {
        self.is_asleep() || self == Self::Frozen
    }
}

/// The weather.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Weather {
    Rain,
    Sun,
    Sandstorm,
}

impl Weather {
    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rain => "rain",
            Self::Sun => "sun",
            Self::Sandstorm => "sandstorm",
        }
    }
}

bitflags! {
    /// Conditions that end on switching: the game's five `SubStatus` bytes, the first lowest.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Conditions: u64 {
        /// It has a Nightmare.
        const NIGHTMARE = 1 << 0;
        /// A Ghost has cursed it.
        const CURSED = 1 << 1;
        /// Foresight has identified it.
        const IDENTIFIED = 1 << 3;
        /// It has heard Perish Song.
        const PERISHING = 1 << 4;
        /// It is in the middle of Rollout.
        const ROLLING = 1 << 6;
        /// It is infatuated.
        const IN_LOVE = 1 << 7;
        /// It has used Defense Curl.
        const CURLED = 1 << 8;
        /// It is in the middle of Bide.
        const BIDING = 1 << 16;
        /// It is in the middle of Thrash, Petal Dance or Outrage.
        const RAMPAGING = 1 << 17;
        /// It is between the two turns of a two-turn move.
        const CHARGING = 1 << 20;
        /// It is in the middle of Dig.
        const UNDERGROUND = 1 << 21;
        /// It is in the middle of Fly.
        const AIRBORNE = 1 << 22;
        /// It is confused.
        const CONFUSED = 1 << 23;
        /// It has had an X Accuracy.
        const X_ACCURACY = 1 << 24;
        /// Mist or Guard Spec. covers it.
        const MIST = 1 << 25;
        /// It has used Focus Energy or had a Dire Hit.
        const FOCUSED = 1 << 26;
        /// It is behind a Substitute.
        const SUBSTITUTE = 1 << 28;
        /// It must recharge after Hyper Beam.
        const RECHARGING = 1 << 29;
        /// Its Rage is building.
        const RAGING = 1 << 30;
        /// Leech Seed is draining it.
        const SEEDED = 1 << 31;
        /// Its poison is the worsening kind.
        const TOXIC = 1 << 32;
        /// It has used Transform.
        const TRANSFORMED = 1 << 35;
        /// It must repeat its last move.
        const ENCORED = 1 << 36;
        /// The other side has locked on to it.
        const LOCKED_ONTO = 1 << 37;
        /// It has used Destiny Bond.
        const DESTINY_BOND = 1 << 38;
        /// It holds the other side with Mean Look or Spider Web.
        const TRAPPING = 1 << 39;
    }

    /// What covers one side of the field.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Field: u8 {
        /// Spikes lie on this side.
        const SPIKES = 1 << 0;
        /// Safeguard is up.
        const SAFEGUARD = 1 << 2;
        /// Light Screen is up.
        const LIGHT_SCREEN = 1 << 3;
        /// Reflect is up.
        const REFLECT = 1 << 4;
    }
}

impl Conditions {
    /// In the middle of Fly or Dig.
    pub const OUT_OF_REACH: Self = Self::AIRBORNE.union(Self::UNDERGROUND);

    /// pokecrystal `CheckPlayerLockedIn`.
    pub const SKIPS_THE_MENU: Self =
        Self::RECHARGING.union(Self::CHARGING).union(Self::RAMPAGING).union(Self::ROLLING);

    /// pokecrystal `CheckEnemyLockedIn`.
    pub const LOCKED_IN: Self = Self::SKIPS_THE_MENU.union(Self::BIDING);
}
