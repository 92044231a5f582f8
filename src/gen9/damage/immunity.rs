//! How well a move's type does, and what stops the move altogether.

use super::blow::Blow;
use crate::gen9::battle::{Conditions, Terrain, Weather};
use crate::gen9::data::{Ability, Flags, Item, Move, Status, Type};

/// What keeps a move from doing anything to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    /// The target's type.
    Type,
    /// An ability of the target or its partner.
    Ability(Ability),
    /// The target's item.
    Item(Item),
    /// The weather, the terrain or Magnet Rise.
    Field,
    /// The move needs something that it lacks, as Dream Eater needs sleep.
    Fails,
}

impl Blow<'_> {
    pub fn type_multiplier(&self) -> f64 {
        let target = self.target.is;
        if self.kind == Type::Stellar {
            return if target.tera().is_some() { 2.0 } else { 1.0 };
        }
        // These two hit whatever flies for neutral damage, whatever its other type.
        let drags_down = self.data.id == Move::ThousandArrows || self.target.item == Item::IronBall;
        let flies = target.has_type(Type::Flying) && !self.is_pinned();
        let by_chart = if self.kind == Type::Ground && drags_down && flies {
            1.0
        } else {
            target.types().iter().map(|&kind| self.against(kind)).product()
        };
        let is_shelled = self.target.ability == Ability::TeraShell && target.has_full_hp();
        if is_shelled && by_chart > 0.0 { 0.5 } else { by_chart }
    }

    /// Whether Flying is no defence against Ground.
    fn is_pinned(&self) -> bool {
        let target = self.target.is;
        target.battle().field.gravity
            || target.is(Conditions::GROUNDED | Conditions::INGRAIN)
            || self.target.item == Item::RingTarget
    }

    fn against(&self, kind: Type) -> f64 {
        let sees_ghosts = matches!(self.user.ability, Ability::Scrappy | Ability::MindsEye)
            || self.target.is.is(Conditions::IDENTIFIED);
        let own = match (self.kind.against(kind), kind) {
            (_, Type::Water) if self.data.id == Move::FreezeDry => 2.0,
            (0.0, Type::Fairy) if self.data.id == Move::NihilLight => 1.0,
            (0.0, Type::Ghost) if sees_ghosts => 1.0,
            (0.0, Type::Flying) if self.is_pinned() => 1.0,
            (0.0, _) if self.target.item == Item::RingTarget => 1.0,
            (2.0, Type::Flying) if self.weather == Some(Weather::StrongWinds) => 1.0,
            (by_chart, _) => by_chart,
        };
        if self.data.id == Move::FlyingPress { own * Type::Flying.against(kind) } else { own }
    }

    /// What stops it. For a status move, that is only what would stop any move of its kind.
    pub fn block(&self) -> Option<Block> {
        if !self.data.aim.is_at_a_foe() {
            return None;
        }
        let heeds_types = self.data.is_attack() || self.data.id == Move::ThunderWave;
        if heeds_types && self.multiplier == 0.0 {
            return Some(Block::Type);
        }
        (self.fails().then_some(Block::Fails))
            .or_else(|| self.is_absorbed().then_some(Block::Ability(self.target.ability)))
            .or_else(|| self.block_of_powder())
            .or_else(|| self.block_of_ground())
            .or_else(|| self.block_of_priority())
            .or_else(|| self.block_by_surroundings())
    }

    fn fails(&self) -> bool {
        let (user, target) = (self.user.is, self.target.is);
        match self.data.id {
            Move::DreamEater => {
                target.status != Some(Status::Sleep) && self.target.ability != Ability::Comatose
            }
            Move::Synchronoise => !user.types().iter().any(|&kind| target.has_type(kind)),
            Move::SkyDrop => {
                target.has_type(Type::Flying)
                    || target.species.weight >= 2000
                    || user.battle().field.gravity
            }
            Move::SteelRoller => self.terrain.is_none(),
            Move::Poltergeist => target.held_item() == Item::None,
            Move::Fling => self.user.item.fling_power().is_none(),
            Move::NaturalGift => self.user.item.natural_gift().is_none(),
            Move::SpitUp => user.history.stockpile == 0,
            Move::Endeavor => user.hp >= target.hp,
            Move::SheerCold if target.has_type(Type::Ice) => true,
            _ => self.data.has(Flags::ONE_HIT_KO) && user.level < target.level,
        }
    }

    fn is_absorbed(&self) -> bool {
        match self.target.ability {
            Ability::WonderGuard => {
                self.data.is_attack() && self.multiplier <= 1.0 && self.kind != Type::Typeless
            }
            Ability::SapSipper => self.kind == Type::Grass,
            Ability::FlashFire | Ability::WellBakedBody => self.kind == Type::Fire,
            Ability::DrySkin | Ability::StormDrain | Ability::WaterAbsorb => {
                self.kind == Type::Water
            }
            Ability::LightningRod | Ability::MotorDrive | Ability::VoltAbsorb => {
                self.kind == Type::Electric
            }
            Ability::EarthEater => self.kind == Type::Ground,
            Ability::Bulletproof => self.data.has(Flags::BULLET),
            Ability::Soundproof => self.data.has(Flags::SOUND),
            Ability::WindRider => self.data.has(Flags::WIND),
            Ability::Overcoat => self.data.has(Flags::POWDER),
            Ability::Sturdy => self.data.has(Flags::ONE_HIT_KO),
            Ability::GoodAsGold => !self.data.is_attack(),
            Ability::MagicBounce => self.data.has(Flags::BOUNCES),
            Ability::Telepathy => self.data.is_attack() && !self.is_at_a_foe(),
            _ => false,
        }
    }

    fn is_at_a_foe(&self) -> bool {
        self.user.is.team() != self.target.is.team()
    }

    fn block_of_powder(&self) -> Option<Block> {
        match self.target.item {
            _ if !self.data.has(Flags::POWDER) => None,
            _ if self.target.is.has_type(Type::Grass) => Some(Block::Type),
            Item::SafetyGoggles => Some(Block::Item(Item::SafetyGoggles)),
            _ => None,
        }
    }

    fn block_of_ground(&self) -> Option<Block> {
        let can_miss = self.kind == Type::Ground
            && self.data.is_attack()
            && self.data.id != Move::ThousandArrows
            && !self.target.is.is_held_down();
        match (self.target.ability, self.target.item) {
            _ if !can_miss => None,
            (ability @ (Ability::Levitate | Ability::Eelevate), _) => Some(Block::Ability(ability)),
            (_, Item::AirBalloon) => Some(Block::Item(Item::AirBalloon)),
            _ => self.target.is.is(Conditions::MAGNET_RISE).then_some(Block::Field),
        }
    }

    fn block_of_priority(&self) -> Option<Block> {
        if self.user.is.priority(self.data) <= 0 || !self.is_at_a_foe() {
            return None;
        }
        let is_prank = self.user.ability == Ability::Prankster && !self.data.is_attack();
        if is_prank && self.target.is.has_type(Type::Dark) {
            return Some(Block::Type);
        }
        let guards = [Ability::ArmorTail, Ability::Dazzling, Ability::QueenlyMajesty];
        let guard = guards.into_iter().find(|&guard| self.target.side_has(guard));
        let is_shielded = self.terrain_under(&self.target) == Some(Terrain::Psychic);
        guard.map(Block::Ability).or(is_shielded.then_some(Block::Field))
    }

    fn block_by_surroundings(&self) -> Option<Block> {
        let explodes = matches!(
            self.data.id,
            Move::Explosion | Move::SelfDestruct | Move::MindBlown | Move::MistyExplosion
        );
        match (self.weather, self.kind) {
            _ if explodes && self.anyone_has(Ability::Damp) => Some(Block::Ability(Ability::Damp)),
            (Some(Weather::HarshSunshine), Type::Water)
            | (Some(Weather::HeavyRain), Type::Fire) => {
                self.data.is_attack().then_some(Block::Field)
            }
            _ => None,
        }
    }
}
