//! What is known of each ability, apart from what it does.

use std::sync::LazyLock;

use strum::VariantArray;

use super::{Ability, rows};

static ROWS: LazyLock<Vec<[&str; 3]>> =
    LazyLock::new(|| rows(include_str!("../../../data/gen9/abilities.csv")).collect());

impl Ability {
    /// Each ability, with its name.
    pub fn all() -> impl Iterator<Item = (&'static str, Self)> + Clone {
        ROWS.iter().map(|&[name, ..]| name).zip(Self::VARIANTS.iter().copied())
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        ROWS.get(self as usize).map_or("no ability", |&[name, ..]| name)
    }

    /// Whether Mold Breaker gets past it.
    pub fn is_breakable(self) -> bool {
        ROWS.get(self as usize).is_some_and(|[_, breakable, _]| !breakable.is_empty())
    }

    /// Whether it works even in Neutralizing Gas.
    pub fn is_lasting(self) -> bool {
        self == Self::NeutralizingGas
            || ROWS.get(self as usize).is_some_and(|[.., lasting]| !lasting.is_empty())
    }

    /// What it multiplies a change of stage by.
    pub fn stage_factor(self) -> i8 {
        match self {
            Self::Contrary => -1,
            Self::Simple => 2,
            _ => 1,
        }
    }

    /// Whether it is Mold Breaker, or does the same.
    pub fn breaks_molds(self) -> bool {
        matches!(self, Self::MoldBreaker | Self::Teravolt | Self::Turboblaze)
    }
}
