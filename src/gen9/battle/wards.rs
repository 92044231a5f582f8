//! What keeps a status move from taking hold.

use super::{Conditions, Fighter, Terrain, Weather};
use crate::gen9::data::{Ability, Flags, Gender, MoveData, Status, Type};

impl Fighter<'_> {
    /// Whether its Substitute takes this move of `attacker`'s.
    pub fn hides_from(self, attacker: Fighter, data: &MoveData) -> bool {
        self.is(Conditions::SUBSTITUTE)
            && !data.has(Flags::PASSES_SUBSTITUTE)
            && attacker.ability() != Ability::Infiltrator
    }

    /// Whether `attacker` can give it this status.
    pub fn can_catch(self, status: Status, attacker: Fighter) -> bool {
        use Ability::*;
        let ability = self.ability_against(attacker);
        let veils = |veil| {
            ability == veil
                || self.ally().is_some_and(|ally| ally.ability_against(attacker) == veil)
        };
        let is_immune = match status {
            Status::Burn => {
                self.has_type(Type::Fire)
                    || matches!(ability, WaterVeil | WaterBubble | ThermalExchange)
            }
            Status::Freeze => self.has_type(Type::Ice) || ability == MagmaArmor,
            Status::Paralysis => self.has_type(Type::Electric) || ability == Limber,
            Status::Poison | Status::Toxic => {
                let by_type = self.has_type(Type::Poison) || self.has_type(Type::Steel);
                by_type && attacker.ability() != Corrosion
                    || ability == Immunity
                    || veils(PastelVeil)
            }
            Status::Sleep => {
                matches!(ability, Insomnia | VitalSpirit)
                    || veils(SweetVeil)
                    || self.stands_on(Terrain::Electric)
            }
        };
        let is_immune_to_all = matches!(ability, Comatose | PurifyingSalt)
            || ability == LeafGuard && self.weather().is_some_and(Weather::is_sunny)
            || ability == ShieldsDown && self.species.name.ends_with("-Meteor")
            || veils(FlowerVeil) && self.has_type(Type::Grass);
        self.status.is_none() && !is_immune && !is_immune_to_all && !self.is_warded(attacker)
    }

    /// Whether `attacker` can confuse it.
    pub fn can_be_confused(self, attacker: Fighter) -> bool {
        !self.is(Conditions::CONFUSED)
            && self.ability_against(attacker) != Ability::OwnTempo
            && !self.is_warded(attacker)
    }

    /// Whether it and `other` are of opposite genders, if that is known.
    pub fn is_opposite_of(self, other: Fighter) -> Option<bool> {
        if [self.gender, other.gender].contains(&Some(Gender::Genderless)) {
            return Some(false);
        }
        Some(self.gender? != other.gender?)
    }

    fn is_warded(self, attacker: Fighter) -> bool {
        self.stands_on(Terrain::Misty)
            || self.side().safeguard && attacker.ability() != Ability::Infiltrator
    }

    /// Whether it is grounded on this terrain.
    pub fn stands_on(self, terrain: Terrain) -> bool {
        self.battle().field.terrain == Some(terrain) && self.is_grounded()
    }
}
