//! Stats, and all that raises and lowers them.

use super::{Badges, Dvs, Status};
use crate::gen2::data::{Effect, SpeciesData};

/// What has a stage, in the game's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Stat {
    Attack,
    Defense,
    Speed,
    SpAttack,
    SpDefense,
    Accuracy,
    Evasion,
}

impl Stat {
    /// Each, in order.
    pub const ALL: [Self; 7] = {
        use Stat::*;
        [Attack, Defense, Speed, SpAttack, SpDefense, Accuracy, Evasion]
    };

    /// The stat of an effect, if it is among the seven from `first`, such as `AttackUp` to `EvasionUp`.
    pub fn in_run(effect: Effect, first: Effect) -> Option<Self> {
        Self::ALL.get((effect as usize).checked_sub(first as usize)?).copied()
    }

    /// For an effect that only raises its user's stat or lowers its target's: which, and how far.
    pub fn shifted_by(effect: Effect) -> Option<(Self, i8)> {
        use Effect::{AttackDown, AttackDown2, AttackUp, AttackUp2};
        let runs = [(AttackUp, 1), (AttackUp2, 2), (AttackDown, -1), (AttackDown2, -2)];
        runs.into_iter().find_map(|(first, by)| Some((Self::in_run(effect, first)?, by)))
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

impl Stats {
    /// What a scenario calls them, in order.
    pub const NAMES: [&str; 5] = ["attack", "defense", "speed", "sp_attack", "sp_defense"];
    /// The most that a stat can be.
    pub const MAX: u16 = 999;

    /// From the five, in the order of the fields.
    pub fn new([attack, defense, speed, sp_attack, sp_defense]: [u16; 5]) -> Self {
        Self { attack, defense, speed, sp_attack, sp_defense }
    }

    /// All five, in the order of the fields.
    pub fn each(self) -> [u16; 5] {
        [self.attack, self.defense, self.speed, self.sp_attack, self.sp_defense]
    }

    /// One of them. Accuracy and evasion have only a stage.
    pub fn get(self, stat: Stat) -> Option<u16> {
        self.each().get(stat as usize).copied()
    }

    /// The maximum HP, and the rest. pokecrystal `CalcMonStats`.
    pub fn at_level(species: &SpeciesData, level: u8, dvs: Dvs, training: StatExp) -> (u16, Self) {
        let stat = |base: u8, dv: u8, experience: u16, least: u16| {
            // `GetSquareRoot` rounds up, and stops at 255.
            let root = (experience.saturating_sub(1).isqrt() + 1).min(255);
            let points = u32::from((u16::from(base) + u16::from(dv)) * 2 + root / 4);
            ((points * u32::from(level) / 100) as u16 + least).min(Self::MAX)
        };
        let [attack, defense, speed, special] = dvs.each();
        let stats = Self {
            attack: stat(species.attack, attack, training.attack, 5),
            defense: stat(species.defense, defense, training.defense, 5),
            speed: stat(species.speed, speed, training.speed, 5),
            sp_attack: stat(species.sp_attack, special, training.special, 5),
            sp_defense: stat(species.sp_defense, special, training.special, 5),
        };
        (stat(species.hp, dvs.hp(), training.hp, u16::from(level) + 10), stats)
    }

    /// What they become on the field whenever a stage changes. pokecrystal `CalcPlayerStats`.
    pub fn in_battle(self, stages: Stages, badges: Badges, status: Status) -> Self {
        self.with_stages(stages).with_badges(badges).with_status(status)
    }

    /// pokecrystal `CalcBattleStats`.
    pub fn with_stages(self, stages: Stages) -> Self {
        const PERCENT: [u32; 13] = [25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400];
        let (stats, stages) = (self.each(), stages.each());
        Self::new(std::array::from_fn(|index| {
            let percent = PERCENT[(stages[index] + Stages::LIMIT) as usize];
            (u32::from(stats[index]) * percent / 100).clamp(1, Self::MAX.into()) as u16
        }))
    }

    /// pokecrystal `BadgeStatBoosts`.
    pub fn with_badges(self, badges: Badges) -> Self {
        let boost = |stat: u16, earned: bool| {
            if earned { stat.saturating_add(stat / 8).min(Self::MAX) } else { stat }
        };
        let glacier = badges.contains(Badges::GLACIER);
        let sp_attack = boost(self.sp_attack, glacier);
        // Game bug: the Glacier Badge's second test reads a bit left over from its first boost.
        let left_over = sp_attack == Self::MAX || sp_attack.wrapping_sub(Self::MAX) & 0x100 != 0;
        Self {
            attack: boost(self.attack, badges.contains(Badges::ZEPHYR)),
            defense: boost(self.defense, badges.contains(Badges::MINERAL)),
            speed: boost(self.speed, badges.contains(Badges::PLAIN)),
            sp_attack,
            sp_defense: boost(self.sp_defense, glacier && left_over),
        }
    }

    /// pokecrystal `ApplyStatusEffectOnStats`.
    pub fn with_status(self, status: Status) -> Self {
        match status {
            Status::Paralyzed => Self { speed: (self.speed / 4).max(1), ..self },
            Status::Burned => Self { attack: (self.attack / 2).max(1), ..self },
            _ => self,
        }
    }
}

/// Stat experience.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub struct StatExp {
    pub hp: u16,
    pub attack: u16,
    pub defense: u16,
    pub speed: u16,
    pub special: u16,
}

/// Stat stages, from -6 to +6.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    /// What a scenario calls them, in order.
    pub const NAMES: [&str; 7] =
        ["attack", "defense", "speed", "sp_attack", "sp_defense", "accuracy", "evasion"];
    /// How far a stage can go, either way.
    pub const LIMIT: i8 = 6;

    /// From the seven, in the order of the fields.
    pub fn new(
        [attack, defense, speed, sp_attack, sp_defense, accuracy, evasion]: [i8; 7],
    ) -> Self {
        Self { attack, defense, speed, sp_attack, sp_defense, accuracy, evasion }
    }

    /// One of them.
    pub fn get(self, stat: Stat) -> i8 {
        self.each()[stat as usize]
    }

    /// One of them, to change.
    pub fn get_mut(&mut self, stat: Stat) -> &mut i8 {
        match stat {
            Stat::Attack => &mut self.attack,
            Stat::Defense => &mut self.defense,
            Stat::Speed => &mut self.speed,
            Stat::SpAttack => &mut self.sp_attack,
            Stat::SpDefense => &mut self.sp_defense,
            Stat::Accuracy => &mut self.accuracy,
            Stat::Evasion => &mut self.evasion,
        }
    }

    /// All seven, in the order of the fields.
    pub fn each(self) -> [i8; 7] {
        let Self { attack, defense, speed, sp_attack, sp_defense, accuracy, evasion } = self;
        [attack, defense, speed, sp_attack, sp_defense, accuracy, evasion]
    }
}
