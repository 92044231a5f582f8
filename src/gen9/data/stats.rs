//! Stats, their stages, and natures.

use std::ops::{Index, IndexMut};

use strum::{EnumString, IntoStaticStr, VariantArray};

/// A stat of the summary screen. Its text is Showdown's abbreviation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Stat {
    #[strum(to_string = "HP")]
    Hp,
    #[strum(to_string = "Atk")]
    Attack,
    #[strum(to_string = "Def")]
    Defense,
    #[strum(to_string = "SpA")]
    SpAttack,
    #[strum(to_string = "SpD")]
    SpDefense,
    #[strum(to_string = "Spe")]
    Speed,
}

/// A number for each [`Stat`]: the stats themselves, base stats, IVs or EVs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats(pub [u16; 6]);

impl Index<Stat> for Stats {
    type Output = u16;

    fn index(&self, stat: Stat) -> &u16 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut u16 {
        &mut self.0[stat as usize]
    }
}

/// A stat that has a stage. Its text is Showdown's abbreviation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(ascii_case_insensitive)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Stage {
    #[strum(to_string = "Atk")]
    Attack,
    #[strum(to_string = "Def")]
    Defense,
    #[strum(to_string = "SpA")]
    SpAttack,
    #[strum(to_string = "SpD")]
    SpDefense,
    #[strum(to_string = "Spe")]
    Speed,
    Accuracy,
    Evasion,
}

impl Stage {
    /// The five that scale a [`Stat`].
    pub const OF_STATS: [Self; 5] =
        [Self::Attack, Self::Defense, Self::SpAttack, Self::SpDefense, Self::Speed];

    /// The stat that it scales, if it is one of [`Self::OF_STATS`].
    pub fn stat(self) -> Option<Stat> {
        Stat::VARIANTS.get(self as usize + 1).copied()
    }
}

/// A number from -6 to 6 for each [`Stage`]: where they stand, or how a move changes them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stages([i8; 7]);

impl Stages {
    /// Moves a stage, as far as it can go.
    pub fn change(&mut self, stage: Stage, by: i8) {
        self.0[stage as usize] = self[stage].saturating_add(by).clamp(-6, 6);
    }

    /// Those that are not 0.
    pub fn iter(self) -> impl Iterator<Item = (Stage, i8)> + Clone {
        Stage::VARIANTS.iter().copied().zip(self.0).filter(|&(_, by)| by != 0)
    }

    /// The sum of those above 0.
    pub fn raised(self) -> u32 {
        self.0.iter().map(|&by| u32::try_from(by).unwrap_or(0)).sum()
    }

    /// Whether any is below 0.
    pub fn any_lowered(self) -> bool {
        self.0.iter().any(|&by| by < 0)
    }
}

impl Index<Stage> for Stages {
    type Output = i8;

    fn index(&self, stage: Stage) -> &i8 {
        &self.0[stage as usize]
    }
}

impl FromIterator<(Stage, i8)> for Stages {
    fn from_iter<I: IntoIterator<Item = (Stage, i8)>>(changes: I) -> Self {
        let mut stages = Self::default();
        changes.into_iter().for_each(|(stage, by)| stages.change(stage, by));
        stages
    }
}

/// A nature. Its row is the stat that it raises, and its column the one that it lowers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[expect(missing_docs, reason = "the names are the documentation")]
#[rustfmt::skip]
pub enum Nature {
    #[default]
    Hardy,  Lonely, Adamant, Naughty, Brave,
    Bold,   Docile, Impish,  Lax,     Relaxed,
    Modest, Mild,   Bashful, Rash,    Quiet,
    Calm,   Gentle, Careful, Quirky,  Sassy,
    Timid,  Hasty,  Jolly,   Naive,   Serious,
}

impl Nature {
    /// What it makes of a stat, in percent.
    pub fn percent(self, stat: Stat) -> u32 {
        let is = |index: usize| u32::from(stat as usize == index + 1);
        100 + 10 * is(self as usize / 5) - 10 * is(self as usize % 5)
    }
}
