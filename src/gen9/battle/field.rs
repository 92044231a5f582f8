//! The field, and each side of it.

use strum::{IntoStaticStr, VariantArray};

use super::Pokemon;
use crate::gen9::data::{Ability, Move, Type};

/// The weather.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "title_case")]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Weather {
    Sun,
    Rain,
    Sand,
    Snow,
    Hail,
    HarshSunshine,
    HeavyRain,
    StrongWinds,
}

impl Weather {
    /// The weather that a move starts.
    pub fn of_move(id: Move) -> Option<Self> {
        match id {
            Move::SunnyDay => Some(Self::Sun),
            Move::RainDance => Some(Self::Rain),
            Move::Sandstorm => Some(Self::Sand),
            Move::Hail => Some(Self::Hail),
            Move::Snowscape | Move::ChillyReception => Some(Self::Snow),
            _ => None,
        }
    }

    /// The weather that an ability starts when its Pokémon comes in.
    pub fn of_ability(ability: Ability) -> Option<Self> {
        match ability {
            Ability::Drought | Ability::OrichalcumPulse => Some(Self::Sun),
            Ability::Drizzle => Some(Self::Rain),
            Ability::SandStream => Some(Self::Sand),
            Ability::SnowWarning => Some(Self::Snow),
            Ability::DesolateLand => Some(Self::HarshSunshine),
            Ability::PrimordialSea => Some(Self::HeavyRain),
            Ability::DeltaStream => Some(Self::StrongWinds),
            _ => None,
        }
    }

    /// Whether it is sun, of either strength.
    pub fn is_sunny(self) -> bool {
        matches!(self, Self::Sun | Self::HarshSunshine)
    }

    /// Whether it is rain, of either strength.
    pub fn is_rainy(self) -> bool {
        matches!(self, Self::Rain | Self::HeavyRain)
    }

    /// Whether it is snow or hail.
    pub fn is_icy(self) -> bool {
        matches!(self, Self::Snow | Self::Hail)
    }

    /// Whether only another of its kind can replace it.
    pub fn is_primal(self) -> bool {
        matches!(self, Self::HarshSunshine | Self::HeavyRain | Self::StrongWinds)
    }
}

/// The terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub enum Terrain {
    Electric,
    Grassy,
    Misty,
    Psychic,
}

impl Terrain {
    /// The terrain that a move starts.
    pub fn of_move(id: Move) -> Option<Self> {
        match id {
            Move::ElectricTerrain => Some(Self::Electric),
            Move::GrassyTerrain => Some(Self::Grassy),
            Move::MistyTerrain => Some(Self::Misty),
            Move::PsychicTerrain => Some(Self::Psychic),
            _ => None,
        }
    }

    /// The type that goes with it.
    pub fn kind(self) -> Type {
        match self {
            Self::Electric => Type::Electric,
            Self::Grassy => Type::Grass,
            Self::Misty => Type::Fairy,
            Self::Psychic => Type::Psychic,
        }
    }
}

/// What affects both sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub struct Field {
    pub weather: Option<Weather>,
    pub terrain: Option<Terrain>,
    pub trick_room: bool,
    pub magic_room: bool,
    pub wonder_room: bool,
    pub gravity: bool,
}

/// A party, and what lies on its side of the field.
#[derive(Clone, Debug, Default)]
#[expect(missing_docs, reason = "the names are the documentation")]
pub struct Side {
    pub party: Vec<Pokemon>,
    /// The index in `party` of the Pokémon in each position: one or two.
    pub active: Vec<usize>,
    pub reflect: bool,
    pub light_screen: bool,
    pub aurora_veil: bool,
    pub tailwind: bool,
    pub safeguard: bool,
    pub stealth_rock: bool,
    pub sticky_web: bool,
    /// Layers, up to 3.
    pub spikes: u8,
    /// Layers, up to 2.
    pub toxic_spikes: u8,
    /// Those of [`Hack::SIDE_EFFECTS`](crate::gen9::scenario::Hack::SIDE_EFFECTS) that hold.
    pub own_effects: Vec<&'static str>,
}

impl Side {
    /// The indices of the Pokémon that could come in.
    pub fn bench(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.party.len()).filter(|slot| self.party[*slot].hp > 0 && !self.active.contains(slot))
    }

    /// How many of the party have not fainted.
    pub fn alive(&self) -> usize {
        self.party.iter().filter(|pokemon| pokemon.hp > 0).count()
    }
}
