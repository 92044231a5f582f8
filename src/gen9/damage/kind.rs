//! A move's category and type, after whatever changes them.

use super::actor::Actor;
use super::blow::Blow;
use crate::gen9::battle::{Terrain, Weather};
use crate::gen9::data::{Ability, Category, Flags, Item, Move, Stage, Type};

impl Blow<'_> {
    pub fn category(&self) -> Category {
        let [attack, special] = [Stage::Attack, Stage::SpAttack].map(|stat| self.user.staged(stat));
        let is_tera = self.user.is.tera().is_some();
        let is_physical = match self.data.id {
            Move::PhotonGeyser => attack > special,
            Move::TeraBlast if is_tera => attack > special,
            Move::TeraStarstorm if is_tera && self.user.is_named("Terapagos-Stellar") => {
                attack > special
            }
            Move::ShellSideArm => {
                // It looks through Wonder Room.
                let mut guards =
                    [Stage::Defense, Stage::SpDefense].map(|it| self.target.staged(it));
                guards.rotate_left(self.user.is.battle().field.wonder_room.into());
                attack * guards[1] > special * guards[0]
            }
            _ => return self.data.category,
        };
        if is_physical { Category::Physical } else { Category::Special }
    }

    pub fn settle_type(&mut self) {
        if let Some(fixed) = self.type_beyond_abilities() {
            self.kind = fixed;
            return;
        }
        self.kind = self.type_by_form().unwrap_or(self.kind);
        let converted = match (self.user.ability, self.kind) {
            (Ability::Normalize, _) => Type::Normal,
            (Ability::AcidCoat, Type::Normal) => Type::Poison,
            (Ability::Eclipsate, Type::Normal) => Type::Dark,
            (Ability::Aerilate, Type::Normal) => Type::Flying,
            (Ability::Dragonize, Type::Normal) => Type::Dragon,
            (Ability::Galvanize, Type::Normal) => Type::Electric,
            (Ability::Pixilate, Type::Normal) => Type::Fairy,
            (Ability::Refrigerate, Type::Normal) => Type::Ice,
            (Ability::LiquidVoice, _) if self.data.has(Flags::SOUND) => Type::Water,
            _ => return,
        };
        self.kind = converted;
        self.is_converted = self.user.ability != Ability::LiquidVoice;
    }

    /// The type of a move that no ability converts.
    fn type_beyond_abilities(&self) -> Option<Type> {
        let Actor { is: user, item, .. } = self.user;
        let kind = match self.data.id {
            Move::WeatherBall => self.weather_ball(),
            Move::TerrainPulse => self.terrain_under(&self.user).map(Terrain::kind),
            Move::Judgment => item.type_as("Plate"),
            Move::TechnoBlast => item.type_as("Drive"),
            Move::MultiAttack => item.type_as("Memory"),
            Move::NaturalGift => item.natural_gift().map(|(kind, _)| kind),
            Move::RevelationDance => user.types().first().copied(),
            Move::TeraBlast => return user.tera(),
            Move::Struggle => None,
            _ => return None,
        };
        kind.or(Some(self.data.kind))
    }

    fn type_by_form(&self) -> Option<Type> {
        let form = self.user.is.species.name.trim_end_matches("-Tera");
        Some(match (self.data.id, form) {
            (Move::AuraWheel, "Morpeko-Hangry") => Type::Dark,
            (Move::RagingBull, "Tauros-Paldea-Combat") => Type::Fighting,
            (Move::RagingBull, "Tauros-Paldea-Blaze")
            | (Move::IvyCudgel, "Ogerpon-Hearthflame") => Type::Fire,
            (Move::RagingBull, "Tauros-Paldea-Aqua") | (Move::IvyCudgel, "Ogerpon-Wellspring") => {
                Type::Water
            }
            (Move::IvyCudgel, "Ogerpon-Cornerstone") => Type::Rock,
            (Move::TeraStarstorm, "Terapagos-Stellar") => Type::Stellar,
            _ => return None,
        })
    }

    /// Weather Ball's type, if the weather changes it.
    pub fn weather_ball(&self) -> Option<Type> {
        let is_dry = self.user.item == Item::UtilityUmbrella;
        match self.weather_for_user()? {
            Weather::Sun | Weather::HarshSunshine if !is_dry => Some(Type::Fire),
            Weather::Rain | Weather::HeavyRain if !is_dry => Some(Type::Water),
            Weather::Sand => Some(Type::Rock),
            Weather::Snow | Weather::Hail => Some(Type::Ice),
            _ => None,
        }
    }
}
