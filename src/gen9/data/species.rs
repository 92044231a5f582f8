//! Species and their forms.

use std::borrow::Cow;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Ability, Stats, Types, cell, optional, rows};

/// A Pokémon's gender.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Gender {
    #[strum(serialize = "M")]
    Male,
    #[strum(serialize = "F")]
    Female,
    #[strum(serialize = "N")]
    Genderless,
}

/// A species, or one of its forms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Species {
    /// Its name in Showdown, such as "Charizard-Mega-X".
    pub name: Cow<'static, str>,
    /// The name that all its forms share, such as "Charizard".
    pub family: &'static str,
    /// Its types.
    pub types: Types,
    /// Its base stats.
    pub base_stats: Stats,
    /// Its weight in tenths of a kilogram.
    pub weight: u16,
    /// Whether it can still evolve.
    pub evolves: bool,
    /// Its first ability.
    pub ability: Ability,
    /// Its gender, if it can have only one.
    pub gender: Option<Gender>,
}

impl Species {
    /// Whether it is a Mega Evolution or a Primal Reversion.
    pub fn is_mega(&self) -> bool {
        Self::names_a_mega(&self.name)
    }

    /// Whether this is the name of one.
    pub fn names_a_mega(name: &str) -> bool {
        name.contains("-Mega") || name.ends_with("-Primal")
    }
}

pub(super) static SPECIES: LazyLock<Vec<Species>> = LazyLock::new(|| {
    let abilities: FxHashMap<_, _> = Ability::all().collect();
    let species = |[name, family, types, stats, weight, evolves, ability, gender]: [&'static str;
                       8]| {
        let mut stats = stats.split(' ').map(cell);
        Species {
            name: name.into(),
            family,
            types: types.split(' ').map(cell).collect(),
            base_stats: Stats(std::array::from_fn(|_| stats.next().expect("six base stats"))),
            weight: cell(weight),
            evolves: !evolves.is_empty(),
            ability: abilities[ability],
            gender: optional(gender),
        }
    };
    rows(include_str!("../../../data/gen9/species.csv")).map(species).collect()
});
