//! One use of a move on one target, with everything about it settled.

use super::Landing;
use super::actor::Actor;
use crate::gen9::battle::{Fighter, Terrain, Weather};
use crate::gen9::data::{Ability, Aim, Category, Flags, Item, Move, MoveData, Stage, Type};

pub struct Blow<'a> {
    pub user: Actor<'a>,
    pub target: Actor<'a>,
    pub data: &'a MoveData,
    pub kind: Type,
    pub category: Category,
    /// What the types make of it.
    pub multiplier: f64,
    pub weather: Option<Weather>,
    pub terrain: Option<Terrain>,
    pub critical: bool,
    /// Whether Pixilate or the like changed its type.
    pub is_converted: bool,
    /// How many hits have landed already.
    pub landed: u8,
}

impl<'a> Blow<'a> {
    pub fn new(
        user: Fighter<'a>,
        data: &'a MoveData,
        target: Fighter<'a>,
        landing: Landing,
    ) -> Self {
        let terrain = user.battle().field.terrain;
        let data =
            if data.id == Move::NaturePower { nature_power(terrain).standard() } else { data };
        let breaks = user.ability().breaks_molds() || data.has(Flags::IGNORES_ABILITY);
        let critical = landing.critical || user.always_crits(data, target);
        let target = Actor::new(
            target,
            if breaks { Fighter::unbreakable_ability } else { Fighter::ability },
        );
        let mut blow = Self {
            user: Actor::new(user, Fighter::ability),
            target,
            data,
            kind: data.kind,
            category: data.category,
            multiplier: 1.0,
            weather: user.weather(),
            terrain,
            critical: critical
                && !matches!(target.ability, Ability::BattleArmor | Ability::ShellArmor),
            is_converted: false,
            landed: 0,
        };
        blow.prepare();
        blow.category = blow.category();
        blow.settle_type();
        blow.multiplier = blow.type_multiplier();
        blow
    }

    /// What the move does before it hits.
    fn prepare(&mut self) {
        match self.data.id {
            Move::MeteorBeam | Move::ElectroShot => self.user.change(Stage::SpAttack, 1),
            Move::SpectralThief => {
                for (stage, by) in self.target.stages.iter().filter(|&(_, by)| by > 0) {
                    self.user.change(stage, by);
                    self.target.stages.change(stage, -by);
                }
            }
            _ => {}
        }
    }

    /// The weather that the move is used in: Mega Sol brings its own sun.
    pub fn weather_for_user(&self) -> Option<Weather> {
        if self.user.ability == Ability::MegaSol { Some(Weather::Sun) } else { self.weather }
    }

    pub fn is_sunny(&self) -> bool {
        self.weather.is_some_and(Weather::is_sunny)
    }

    /// The terrain, if it reaches this Pokémon.
    pub fn terrain_under(&self, actor: &Actor) -> Option<Terrain> {
        self.terrain.filter(|_| actor.is_grounded())
    }

    pub fn is_physical(&self) -> bool {
        self.category == Category::Physical
    }

    pub fn makes_contact(&self) -> bool {
        let is_gloved = self.user.item == Item::PunchingGlove && self.data.has(Flags::PUNCH);
        let is_arm = self.data.id == Move::ShellSideArm && self.is_physical();
        (self.data.has(Flags::CONTACT) || is_arm)
            && !is_gloved
            && self.user.ability != Ability::LongReach
    }

    /// Whether it is shared between several targets.
    pub fn is_spread(&self) -> bool {
        let widens = match self.data.id {
            Move::ExpandingForce => self.terrain_under(&self.user) == Some(Terrain::Psychic),
            Move::TeraStarstorm => self.kind == Type::Stellar,
            _ => false,
        };
        let hits_ally = self.data.aim == Aim::Others && self.user.is.ally().is_some();
        let targets = self.user.is.foes().count() + usize::from(hits_ally);
        (widens || self.data.aim.is_spread()) && targets > 1
    }

    /// Whether anyone on the field has this ability.
    pub fn anyone_has(&self, ability: Ability) -> bool {
        self.user.side_has(ability) || self.target.side_has(ability)
    }

    /// Whether the user moves before the target, if both moves have one priority.
    pub fn moves_first(&self) -> bool {
        let (own, other) = (self.user.is.speed(), self.target.is.speed());
        if self.user.is.battle().field.trick_room { own < other } else { own > other }
    }
}

fn nature_power(terrain: Option<Terrain>) -> Move {
    match terrain {
        None => Move::TriAttack,
        Some(Terrain::Electric) => Move::Thunderbolt,
        Some(Terrain::Grassy) => Move::EnergyBall,
        Some(Terrain::Misty) => Move::Moonblast,
        Some(Terrain::Psychic) => Move::Psychic,
    }
}
