//! The attacking and the defending stat of a hit.

use super::actor::Actor;
use super::blow::Blow;
use crate::gen9::battle::{Terrain, Weather};
use crate::gen9::data::{Ability, Flags, Item, Move, Stage, Type};
use crate::gen9::modifier::*;

impl Blow<'_> {
    pub fn attack(&self) -> u32 {
        let usual = if self.is_physical() { Stage::Attack } else { Stage::SpAttack };
        let (source, stat) = match self.data.id {
            Move::FoulPlay => (&self.target, usual),
            // Wonder Room has moved its Defense, which it takes with the other stage.
            Move::BodyPress if self.user.is.battle().field.wonder_room => {
                (&self.user, Stage::SpDefense)
            }
            Move::BodyPress => (&self.user, Stage::Defense),
            _ => (&self.user, usual),
        };
        let stage = match source.stages[stat] {
            _ if self.target.ability == Ability::Unaware => 0,
            stage if self.critical => stage.max(0),
            stage => stage,
        };
        let hustles = self.user.ability == Ability::Hustle && self.is_physical();
        let ruin = if self.is_physical() { Ability::TabletsOfRuin } else { Ability::VesselOfRuin };
        let modifier = Modifier::chain([
            self.attack_by_ability(),
            HALF_MORE.when(self.is_physical() && self.has_flower_gift(&self.user)),
            HALF_MORE
                .when(self.user.ally_ability == Ability::SteelySpirit && self.kind == Type::Steel),
            HALF.when(match self.target.ability {
                Ability::ThickFat => matches!(self.kind, Type::Fire | Type::Ice),
                Ability::Heatproof | Ability::WaterBubble => self.kind == Type::Fire,
                Ability::PurifyingSalt => self.kind == Type::Ghost,
                _ => false,
            }),
            self.ruin(ruin, &self.user),
            THREE_TENTHS_MORE.when(self.user.is.boosted_stat() == Some(usual)),
            THIRD_MORE.when(match self.user.ability {
                Ability::HadronEngine => {
                    !self.is_physical() && self.terrain == Some(Terrain::Electric)
                }
                Ability::OrichalcumPulse => {
                    self.is_physical() && self.is_sunny() && self.user.item != Item::UtilityUmbrella
                }
                _ => false,
            }),
            self.attack_by_item(),
        ]);
        modifier.apply(HALF_MORE.when(hustles).apply(source.is.stat_at(stat, stage))).max(1)
    }

    fn attack_by_ability(&self) -> Modifier {
        let user = self.user.is;
        let (is_physical, is_active) = (self.is_physical(), user.ability_is_active());
        let in_a_pinch = |kind| self.kind == kind && 3 * u32::from(user.hp) <= user.max_hp().into();
        HALF_MORE.when(match self.user.ability {
            Ability::SlowStart => return HALF.when(is_active && is_physical),
            Ability::Defeatist => return HALF.when(user.hp_percent() <= 50.0),
            Ability::Transistor => return THREE_TENTHS_MORE.when(self.kind == Type::Electric),
            Ability::Stakeout => return DOUBLE.when(is_active),
            Ability::WaterBubble => return DOUBLE.when(self.kind == Type::Water),
            Ability::HugePower | Ability::PurePower => return DOUBLE.when(is_physical),
            Ability::SolarPower => !is_physical && self.is_sunny(),
            Ability::GorillaTactics => is_physical,
            Ability::Guts => is_physical && user.status.is_some(),
            Ability::Plus | Ability::Minus => {
                !is_physical && matches!(self.user.ally_ability, Ability::Plus | Ability::Minus)
            }
            Ability::Overgrow => in_a_pinch(Type::Grass),
            Ability::Blaze => in_a_pinch(Type::Fire),
            Ability::Torrent => in_a_pinch(Type::Water),
            Ability::Swarm => in_a_pinch(Type::Bug),
            Ability::FlashFire => is_active && self.kind == Type::Fire,
            Ability::FireMane => self.kind == Type::Fire,
            Ability::Steelworker => self.kind == Type::Steel,
            Ability::DragonsMaw => self.kind == Type::Dragon,
            Ability::RockyPayload => self.kind == Type::Rock,
            _ => false,
        })
    }

    fn attack_by_item(&self) -> Modifier {
        let (user, is_physical) = (&self.user, self.is_physical());
        match user.item {
            Item::ChoiceBand => HALF_MORE.when(is_physical),
            Item::ChoiceSpecs => HALF_MORE.when(!is_physical),
            Item::ThickClub => {
                DOUBLE.when(is_physical && (user.is_a("Cubone") || user.is_a("Marowak")))
            }
            Item::DeepSeaTooth => DOUBLE.when(!is_physical && user.is_a("Clamperl")),
            Item::LightBall => DOUBLE.when(user.is_a("Pikachu")),
            _ => SAME,
        }
    }

    pub fn defense(&self) -> u32 {
        let target = &self.target;
        let is_body = self.is_physical()
            || matches!(self.data.id, Move::Psyshock | Move::Psystrike | Move::SecretSword);
        let stat = if is_body { Stage::Defense } else { Stage::SpDefense };
        let stage = match target.stages[stat] {
            _ if self.user.ability == Ability::Unaware || self.data.has(Flags::IGNORES_STAGES) => 0,
            stage if self.critical => stage.min(0),
            stage => stage,
        };
        let by_weather = HALF_MORE.when(match self.weather {
            Some(Weather::Sand) => !is_body && target.is.has_type(Type::Rock),
            Some(Weather::Snow) => is_body && target.is.has_type(Type::Ice),
            _ => false,
        });
        let modifier = Modifier::chain([
            match target.ability {
                _ if !is_body => HALF_MORE.when(self.has_flower_gift(target)),
                Ability::MarvelScale => HALF_MORE.when(target.is.status.is_some()),
                Ability::GrassPelt => HALF_MORE.when(self.terrain == Some(Terrain::Grassy)),
                Ability::FurCoat => DOUBLE,
                _ => SAME,
            },
            self.ruin(if is_body { Ability::SwordOfRuin } else { Ability::BeadsOfRuin }, target),
            Modifier(5324).when(target.is.boosted_stat() == Some(stat)),
            match target.item {
                Item::Eviolite => HALF_MORE.when(target.is.species.evolves),
                Item::AssaultVest => HALF_MORE.when(!is_body),
                Item::MetalPowder => DOUBLE.when(is_body && target.is_a("Ditto")),
                Item::DeepSeaScale => DOUBLE.when(!is_body && target.is_a("Clamperl")),
                _ => SAME,
            },
        ]);
        modifier.apply(by_weather.apply(target.is.stat_at(stat, stage))).max(1)
    }

    /// An ability of Ruin weakens everyone who doesn't have it.
    fn ruin(&self, ability: Ability, victim: &Actor) -> Modifier {
        THREE_QUARTERS.when(self.anyone_has(ability) && victim.ability != ability)
    }

    fn has_flower_gift(&self, actor: &Actor) -> bool {
        let is_own = actor.ability == Ability::FlowerGift && actor.is_a("Cherrim");
        self.is_sunny() && (is_own || actor.ally_ability == Ability::FlowerGift)
    }
}
