//! Types, and how they affect each other.

use std::sync::LazyLock;

use smallvec::SmallVec;
use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use super::{cell, rows};

/// A type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr, VariantArray)]
#[expect(missing_docs, reason = "the names are the documentation")]
#[rustfmt::skip]
pub enum Type {
    Normal, Fighting, Flying, Poison, Ground, Rock, Bug, Ghost, Steel,
    Fire, Water, Grass, Electric, Psychic, Ice, Dragon, Dark, Fairy,
    Stellar, Typeless,
}

/// A Pokémon's types: one or two, or three after Forest's Curse.
pub type Types = SmallVec<[Type; 3]>;

static CHART: LazyLock<[[f64; Type::COUNT]; Type::COUNT]> = LazyLock::new(|| {
    let mut chart = [[1.0; Type::COUNT]; Type::COUNT];
    for [attack, target, multiplier] in rows(include_str!("../../../data/gen9/type_chart.csv")) {
        chart[cell::<Type>(attack) as usize][cell::<Type>(target) as usize] = cell(multiplier);
    }
    chart
});

impl Type {
    /// What an attack of this type is multiplied by: 0, ½, 1 or 2.
    pub fn against(self, target: Self) -> f64 {
        CHART[self as usize][target as usize]
    }
}

/// How well an attack does, as far as the AIs tell the cases apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Effectiveness {
    Immune,
    Resisted,
    Neutral,
    Super,
}

impl Effectiveness {
    /// The case that a multiplier falls in.
    pub fn of(multiplier: f64) -> Self {
        match multiplier {
            0.0 => Self::Immune,
            1.0 => Self::Neutral,
            ..1.0 => Self::Resisted,
            _ => Self::Super,
        }
    }
}
