//! One use of a move on one target, with everything about it settled.

use crate::gen9::battle::{Fighter, Terrain, Weather};
use crate::gen9::data::{Ability, Aim, Category, Flags, Item, Move, MoveData, Stage, Stages, Type};

/// One of the two Pokémon, with what a hit can change.
#[derive(Clone, Copy)]
pub struct Actor<'a> {
    pub is: Fighter<'a>,
    pub ability: Ability,
    pub ally_ability: Ability,
    pub item: Item,
    pub stages: Stages,
}

impl<'a> Actor<'a> {
    fn new(is: Fighter<'a>, ability: fn(Fighter<'a>) -> Ability) -> Self {
        let ally_ability = is.ally().map_or(Ability::None, ability);
        Self { is, ability: ability(is), ally_ability, item: is.item(), stages: is.stages() }
    }

    pub fn staged(&self, stat: Stage) -> u32 {
        self.is.stat_at(stat, self.stages[stat])
    }

    pub fn speed(&self) -> u32 {
        self.is.speed_at(self.stages[Stage::Speed])
    }

    pub fn is_grounded(&self) -> bool {
        self.is.is_grounded_with(self.ability)
    }

    pub fn is_named(&self, species: &str) -> bool {
        self.is.species.name == species
    }

    pub fn is_a(&self, family: &str) -> bool {
        self.is.species.family == family
    }

    /// Whether it or its partner has this ability.
    pub fn side_has(&self, ability: Ability) -> bool {
        self.ability == ability || self.ally_ability == ability
    }

    pub fn change(&mut self, stage: Stage, by: i8) {
        self.stages.change(stage, by * self.ability.stage_factor());
    }
}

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
    pub fn new(user: Fighter<'a>, data: &'a MoveData, target: Fighter<'a>, lucky: bool) -> Self {
        let terrain = user.battle().field.terrain;
        let data =
            if data.id == Move::NaturePower { nature_power(terrain).standard() } else { data };
        let breaks = user.ability().breaks_molds() || data.has(Flags::IGNORES_ABILITY);
        let critical = lucky || user.always_crits(data, target);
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

    fn category(&self) -> Category {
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

    fn settle_type(&mut self) {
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
