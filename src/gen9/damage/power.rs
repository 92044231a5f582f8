//! What modifies a hit's power.

use super::blow::Blow;
use crate::gen9::battle::{Conditions, Terrain, Weather};
use crate::gen9::data::{Ability, Flags, Gender, Item, Move, Status, Type};
use crate::gen9::modifier::*;

/// The moves that Pokémon Lucid's Striker boosts.
#[rustfmt::skip]
const KICKS: [Move; 13] = [
    Move::AxeKick, Move::BlazeKick, Move::DoubleKick, Move::HighJumpKick, Move::LowKick,
    Move::LowSweep, Move::MegaKick, Move::Stomp, Move::ThunderousKick, Move::TripleArrows,
    Move::TripleAxel, Move::TripleKick, Move::TropKick,
];

impl Blow<'_> {
    /// Its power with every modifier, or 0 if that can't be known.
    pub fn power(&self) -> u32 {
        let base = self.base_power();
        if base == 0 {
            return 0;
        }
        let user = self.user.is;
        let [early, late] = self.power_by_ability(base);
        let modifier = Modifier::chain([
            self.power_by_move(),
            HALF_MORE.when(user.is(Conditions::HELPING_HAND)),
            self.power_by_terrain(),
            self.power_lost_to_terrain(),
            early,
            DOUBLE.when(user.is(Conditions::CHARGED) && self.kind == Type::Electric),
            self.power_by_aura(),
            late,
            THREE_TENTHS_MORE.when(match self.user.ally_ability {
                Ability::Battery => !self.is_physical(),
                other => other == Ability::PowerSpot,
            }),
            self.power_by_last_abilities(),
            QUARTER_MORE.when(self.target.ability == Ability::DrySkin && self.kind == Type::Fire),
            self.power_by_the_fallen(),
            self.power_by_item(),
        ]);
        modifier.apply(base).max(if self.has_tera_floor() { 60 } else { 1 })
    }

    fn has_tera_floor(&self) -> bool {
        let varies = matches!(self.data.id, Move::DragonEnergy | Move::Eruption | Move::WaterSpout);
        self.user.is.tera().is_some_and(|tera| tera == self.kind || tera == Type::Stellar)
            && self.data.hits == [1, 1]
            && self.data.priority <= 0
            && self.data.power > 0
            && !varies
    }

    fn power_by_move(&self) -> Modifier {
        let (user, target) = (self.user.is, self.target.is);
        let ground = self.terrain_under(&self.user);
        match self.data.id {
            Move::Facade => DOUBLE.when(
                user.is_poisoned() || matches!(user.status, Some(Status::Burn | Status::Paralysis)),
            ),
            Move::Brine => DOUBLE.when(target.hp_percent() <= 50.0),
            Move::Venoshock => DOUBLE.when(target.is_poisoned()),
            Move::ExpandingForce => HALF_MORE.when(ground == Some(Terrain::Psychic)),
            Move::MistyExplosion => HALF_MORE.when(ground == Some(Terrain::Misty)),
            Move::GravApple => HALF_MORE.when(user.battle().field.gravity),
            Move::KnockOff => {
                let item = target.held_item();
                let is_fixed = item.is_z_crystal() || item.form_of(target.species.family).is_some();
                HALF_MORE.when(item != Item::None && !is_fixed)
            }
            Move::SolarBeam | Move::SolarBlade => HALF.when(
                self.weather_for_user()
                    .is_some_and(|it| !it.is_sunny() && it != Weather::StrongWinds),
            ),
            Move::CollisionCourse | Move::ElectroDrift => THIRD_MORE.when(self.multiplier > 1.0),
            _ => SAME,
        }
    }

    fn power_by_terrain(&self) -> Modifier {
        let boosts = |terrain: Terrain| terrain != Terrain::Misty && terrain.kind() == self.kind;
        THREE_TENTHS_MORE.when(self.terrain_under(&self.user).is_some_and(boosts))
    }

    fn power_lost_to_terrain(&self) -> Modifier {
        HALF.when(match self.terrain_under(&self.target) {
            Some(Terrain::Misty) => self.kind == Type::Dragon,
            Some(Terrain::Grassy) => matches!(self.data.id, Move::Earthquake | Move::Bulldoze),
            _ => false,
        })
    }

    /// The user's ability, as it counts before and after the auras.
    fn power_by_ability(&self, base: u32) -> [Modifier; 2] {
        let user = self.user.is;
        let early = match self.user.ability {
            Ability::Technician => base <= 60,
            Ability::FlareBoost => user.status == Some(Status::Burn) && !self.is_physical(),
            Ability::ToxicBoost => user.is_poisoned() && self.is_physical(),
            Ability::MegaLauncher => self.data.has(Flags::PULSE),
            Ability::StrongJaw => self.data.has(Flags::BITE),
            Ability::Sharpness => self.data.has(Flags::SLICING),
            Ability::SteelySpirit => self.kind == Type::Steel,
            _ => false,
        };
        let late = match self.user.ability {
            Ability::SheerForce => self.data.has(Flags::SHEER_FORCE),
            Ability::SandForce => {
                self.weather == Some(Weather::Sand)
                    && matches!(self.kind, Type::Rock | Type::Ground | Type::Steel)
            }
            Ability::Analytic => !self.moves_first() || user.ability_is_active(),
            Ability::ToughClaws => self.makes_contact(),
            Ability::Striker => KICKS.contains(&self.data.id),
            Ability::PunkRock => self.data.has(Flags::SOUND),
            _ => false,
        };
        [HALF_MORE.when(early), THREE_TENTHS_MORE.when(late)]
    }

    fn power_by_aura(&self) -> Modifier {
        let has_aura = match self.kind {
            Type::Dark => self.anyone_has(Ability::DarkAura),
            Type::Fairy => self.anyone_has(Ability::FairyAura),
            _ => false,
        };
        if self.anyone_has(Ability::AuraBreak) { THREE_QUARTERS } else { Modifier(5448) }
            .when(has_aura)
    }

    /// The user's abilities that count after its partner's.
    fn power_by_last_abilities(&self) -> Modifier {
        match self.user.ability {
            Ability::Rivalry => match (self.user.is.gender, self.target.is.gender) {
                (None | Some(Gender::Genderless), _) | (_, None | Some(Gender::Genderless)) => SAME,
                (own, other) if own == other => QUARTER_MORE,
                _ => THREE_QUARTERS,
            },
            Ability::Reckless | Ability::FieryCharge => {
                FIFTH_MORE.when(self.data.has(Flags::RECOIL | Flags::CRASH))
            }
            Ability::IronFist => FIFTH_MORE.when(self.data.has(Flags::PUNCH)),
            _ => FIFTH_MORE.when(self.is_converted),
        }
    }

    fn power_by_the_fallen(&self) -> Modifier {
        let tenths = 10 + self.fallen().min(5);
        Modifier((4096 * tenths + 5) / 10).when(self.user.ability == Ability::SupremeOverlord)
    }

    fn power_by_item(&self) -> Modifier {
        let (user, item) = (&self.user, self.user.item);
        let is_dragon_or = |kind| self.kind == Type::Dragon || self.kind == kind;
        FIFTH_MORE.when(match item {
            Item::MuscleBand => return Modifier(4505).when(self.is_physical()),
            Item::WiseGlasses => return Modifier(4505).when(!self.is_physical()),
            Item::PunchingGlove => return Modifier(4506).when(self.data.has(Flags::PUNCH)),
            _ if item.gem_type() == Some(self.kind) => return THREE_TENTHS_MORE,
            Item::AdamantOrb => user.is_named("Dialga") && is_dragon_or(Type::Steel),
            Item::AdamantCrystal => user.is_named("Dialga-Origin") && is_dragon_or(Type::Steel),
            Item::LustrousOrb => user.is_named("Palkia") && is_dragon_or(Type::Water),
            Item::LustrousGlobe => user.is_named("Palkia-Origin") && is_dragon_or(Type::Water),
            Item::GriseousOrb | Item::GriseousCore => {
                user.is_a("Giratina") && is_dragon_or(Type::Ghost)
            }
            Item::SoulDew => {
                (user.is_a("Latias") || user.is_a("Latios")) && is_dragon_or(Type::Psychic)
            }
            Item::CornerstoneMask | Item::HearthflameMask | Item::WellspringMask => {
                item.form_of("Ogerpon").is_some_and(|form| user.is.species.name.starts_with(form))
            }
            _ => item.boosted_type() == Some(self.kind),
        })
    }
}
