//! What decides how the player's Pokémon grow.

use crate::gen2::battle::{Pokemon, StatExp, Stats};
use crate::gen2::data::Tables;
use crate::slots::PartySlot;

/// One member's history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Training {
    /// Its experience points.
    pub experience: u32,
    /// Its stat experience, which counts from its next level.
    pub stat_exp: StatExp,
    /// Whether it has another trainer's ID.
    pub traded: bool,
    /// Whether it has or has had Pokérus.
    pub pokerus: bool,
    /// Whether this is the place where it was caught, which Crystal rewards.
    pub at_home: bool,
}

impl Training {
    /// The player's own, at the start of its level, with the least stat experience for its stats.
    pub fn inferred(tables: &Tables, pokemon: &Pokemon) -> Self {
        let species = tables.species(pokemon.species);
        let least = |enough: &dyn Fn(u16, Stats) -> bool| {
            let gives_enough = |&all: &u16| {
                let stat_exp =
                    StatExp { hp: all, attack: all, defense: all, speed: all, special: all };
                let (hp, stats) = Stats::at_level(species, pokemon.level, pokemon.dvs, stat_exp);
                enough(hp, stats)
            };
            (0..64).map(|points| (4 * points) * (4 * points)).find(gives_enough).unwrap_or(u16::MAX)
        };
        let real = pokemon.stats;
        Self {
            experience: if pokemon.level > 1 {
                species.growth.experience_at(pokemon.level)
            } else {
                0
            },
            stat_exp: StatExp {
                hp: least(&|hp, _| hp >= pokemon.hp.max),
                attack: least(&|_, stats| stats.attack >= real.attack),
                defense: least(&|_, stats| stats.defense >= real.defense),
                speed: least(&|_, stats| stats.speed >= real.speed),
                special: least(&|_, stats| {
                    stats.sp_attack >= real.sp_attack && stats.sp_defense >= real.sp_defense
                }),
            },
            ..Self::default()
        }
    }
}

/// Some of a party: a bit for each slot, the first lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Members(pub u8);

impl Members {
    /// Just this one.
    pub fn only(slot: PartySlot) -> Self {
        Self(1 << slot.index())
    }

    /// Whether this is one of them.
    pub fn contains(self, slot: PartySlot) -> bool {
        self.0 & Self::only(slot).0 != 0
    }

    /// Adds one.
    pub fn insert(&mut self, slot: PartySlot) {
        self.0 |= Self::only(slot).0;
    }

    /// Takes one away.
    pub fn remove(&mut self, slot: PartySlot) {
        self.0 &= !Self::only(slot).0;
    }

    /// Each of them.
    pub fn iter(self) -> impl Iterator<Item = PartySlot> {
        PartySlot::all().filter(move |&slot| self.contains(slot))
    }
}

impl FromIterator<PartySlot> for Members {
    fn from_iter<I: IntoIterator<Item = PartySlot>>(slots: I) -> Self {
        Self(slots.into_iter().fold(0, |bits, slot| bits | Self::only(slot).0))
    }
}
