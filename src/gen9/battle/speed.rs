//! What decides who moves first.

use super::{Fighter, Terrain, Weather};
use crate::gen9::data::{Ability, Flags, Item, Move, MoveData, Stage, Status, Type};
use crate::gen9::modifier::{DOUBLE, HALF, HALF_MORE, Modifier, SAME};

impl Fighter<'_> {
    /// Its Speed with everything that changes it. Trick Room doesn't.
    pub fn speed(self) -> u32 {
        self.speed_at(self.stages()[Stage::Speed])
    }

    /// Its Speed if its stage were this.
    pub fn speed_at(self, stage: i8) -> u32 {
        let (ability, weather) = (self.ability(), self.weather());
        let is_active = self.ability_is_active();
        let by_ability = match ability {
            Ability::Chlorophyll => DOUBLE.when(weather.is_some_and(Weather::is_sunny)),
            Ability::SwiftSwim => DOUBLE.when(weather.is_some_and(Weather::is_rainy)),
            Ability::SandRush => DOUBLE.when(weather == Some(Weather::Sand)),
            Ability::SlushRush => DOUBLE.when(weather.is_some_and(Weather::is_icy)),
            Ability::SurgeSurfer => {
                DOUBLE.when(self.battle().field.terrain == Some(Terrain::Electric))
            }
            Ability::Unburden => DOUBLE.when(is_active || self.held_item() != self.item),
            Ability::QuickFeet => HALF_MORE.when(self.status.is_some()),
            Ability::SlowStart => HALF.when(is_active),
            _ => HALF_MORE.when(self.boosted_stat() == Some(Stage::Speed)),
        };
        let by_item = match self.item() {
            // Unburden is set off by losing the item.
            _ if ability == Ability::Unburden && is_active => SAME,
            Item::ChoiceScarf => HALF_MORE,
            Item::QuickPowder if self.species.name == "Ditto" => DOUBLE,
            item if item == Item::IronBall || item.is_for_training() => HALF,
            _ => SAME,
        };
        let all = Modifier::chain([DOUBLE.when(self.side().tailwind), by_ability, by_item]);
        let is_slowed = self.status == Some(Status::Paralysis) && ability != Ability::QuickFeet;
        HALF.when(is_slowed).apply(all.apply(self.stat_at(Stage::Speed, stage))).min(10_000)
    }

    /// A move's priority when it uses it.
    pub fn priority(self, data: &MoveData) -> i8 {
        let glides = data.id == Move::GrassyGlide && self.stands_on(Terrain::Grassy);
        let by_ability = match self.ability() {
            Ability::Prankster if !data.is_attack() => 1,
            Ability::GaleWings if data.kind == Type::Flying && self.has_full_hp() => 1,
            Ability::Triage if data.has(Flags::HEALS) => 3,
            _ => 0,
        };
        data.priority + by_ability + i8::from(glides)
    }
}
