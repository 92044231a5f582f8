//! Types, and the chart of how they affect each other.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, FromRepr, IntoStaticStr, VariantArray};

/// A type, numbered as in the game.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumCount,
    FromRepr,
    IntoStaticStr,
    VariantArray,
)]
#[repr(u8)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Type {
    Normal,
    Fighting,
    Flying,
    Poison,
    Ground,
    Rock,
    Bug,
    Ghost,
    Steel,
    /// Curse's type, shown as ???. It is neither physical nor special.
    Mystery,
    Fire,
    Water,
    Grass,
    Electric,
    Psychic,
    Ice,
    Dragon,
    Dark,
}

impl Type {
    /// Whether moves of this type use Attack and Defense.
    pub fn is_physical(self) -> bool {
        (self as u8) < Self::Mystery as u8
    }
}

/// A Pokémon's two types. A single type is stored twice.
pub type Types = [Type; 2];

/// A row of `gTypeEffectiveness`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub struct Matchup {
    pub attacker: Type,
    pub defender: Type,
    pub tenths: u8,
    pub lifted_by_foresight: bool,
}

/// The rows for each attacking type. Their order matters, as the game rounds after each.
#[derive(Debug)]
pub struct TypeChart([Vec<Matchup>; Type::COUNT]);

impl TypeChart {
    pub(super) fn new(rows: Vec<Matchup>) -> Self {
        let mut chart = Self(Default::default());
        rows.into_iter().for_each(|row| chart.0[row.attacker as usize].push(row));
        chart
    }

    /// The multipliers, in tenths and in the game's order, against a Pokémon's first type and any
    /// second. A type that is given twice counts twice.
    pub fn multipliers(
        &self,
        attack: Type,
        (first, second): (Type, Option<Type>),
        identified: bool,
    ) -> impl Iterator<Item = u32> {
        let rows = self.0[attack as usize].iter();
        rows.filter(move |row| !(identified && row.lifted_by_foresight)).flat_map(move |row| {
            let times =
                usize::from(row.defender == first) + usize::from(Some(row.defender) == second);
            std::iter::repeat_n(row.tenths.into(), times)
        })
    }

    /// The same, as the game means to apply them: a single type counts once.
    pub fn against(
        &self,
        attack: Type,
        [first, second]: Types,
        identified: bool,
    ) -> impl Iterator<Item = u32> {
        self.multipliers(attack, (first, (second != first).then_some(second)), identified)
    }
}
