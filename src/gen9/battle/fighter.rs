//! A Pokémon in its surroundings.

use std::ops::Deref;

use super::{Battle, Conditions, Pokemon, Side, Team, Terrain, Weather};
use crate::gen9::data::{Ability, Item, Stage, Stages, Stat, Type, Types};

/// A Pokémon on the field, or one imagined there. Its fields are the [`Pokemon`]'s own, and its
/// methods say what is in force: `ability` may be suppressed where `ability()` is not.
#[derive(Clone, Copy, Debug)]
pub struct Fighter<'a> {
    battle: &'a Battle,
    /// By team and position, the index in the party.
    lineup: [[Option<u8>; 2]; 2],
    team: Team,
    position: usize,
    pokemon: &'a Pokemon,
}

impl Deref for Fighter<'_> {
    type Target = Pokemon;

    fn deref(&self) -> &Pokemon {
        self.pokemon
    }
}

impl<'a> Fighter<'a> {
    pub(super) fn new(battle: &'a Battle, team: Team, position: usize) -> Self {
        let slots = |side: &Side| [0, 1].map(|at| side.active.get(at).map(|&slot| slot as u8));
        let side = battle.side(team);
        let lineup = [&battle.player, &battle.enemy].map(slots);
        Self { battle, lineup, team, position, pokemon: &side.party[side.active[position]] }
    }

    fn at(self, team: Team, position: usize) -> Option<Self> {
        let slot = usize::from(self.lineup[team as usize][position]?);
        Some(Self { team, position, pokemon: &self.battle.side(team).party[slot], ..self })
    }

    /// The Pokémon at this index of its party, imagined in its place.
    pub fn replaced_by(mut self, slot: usize) -> Self {
        self.lineup[self.team as usize][self.position] = Some(slot as u8);
        Self { pokemon: &self.side().party[slot], ..self }
    }

    /// Itself, with the other side as `other` imagines it.
    pub fn facing(mut self, other: Self) -> Self {
        if other.team != self.team {
            self.lineup[other.team as usize] = other.lineup[other.team as usize];
        }
        self
    }

    /// Its own state.
    pub fn pokemon(self) -> &'a Pokemon {
        self.pokemon
    }

    /// The battle that it is in.
    pub fn battle(self) -> &'a Battle {
        self.battle
    }

    /// Whose it is.
    pub fn team(self) -> Team {
        self.team
    }

    /// Its side of the field.
    pub fn side(self) -> &'a Side {
        self.battle.side(self.team)
    }

    /// Where it stands, from 0.
    pub fn position(self) -> usize {
        self.position
    }

    /// Its index in its party.
    pub fn slot(self) -> usize {
        self.lineup[self.team as usize][self.position].map_or(0, usize::from)
    }

    /// Its partner, unless that has fainted.
    pub fn ally(self) -> Option<Self> {
        self.at(self.team, 1 - self.position).filter(|ally| ally.hp > 0)
    }

    /// Its foes that have not fainted.
    pub fn foes(self) -> impl Iterator<Item = Self> + Clone {
        (0..2).filter_map(move |at| self.at(self.team.other(), at)).filter(|foe| foe.hp > 0)
    }

    /// Itself, its partner and its foes.
    pub fn everyone(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::once(self).chain(self.ally()).chain(self.foes())
    }

    /// Its ability, unless Neutralizing Gas suppresses it.
    pub fn ability(self) -> Ability {
        let is_gassed = self.everyone().any(|other| other.ability == Ability::NeutralizingGas);
        let resists = || self.ability.is_lasting() || self.item == Item::AbilityShield;
        if is_gassed && !resists() { Ability::None } else { self.ability }
    }

    /// Its ability, unless `attacker` has Mold Breaker and so gets past it.
    pub fn ability_against(self, attacker: Self) -> Ability {
        if attacker.ability().breaks_molds() { self.unbreakable_ability() } else { self.ability() }
    }

    /// What Mold Breaker leaves of its ability.
    pub fn unbreakable_ability(self) -> Ability {
        let holds = !self.ability.is_breakable() || self.item == Item::AbilityShield;
        if holds { self.ability() } else { Ability::None }
    }

    /// Its item, unless it is one that is used up at once: a seed on its terrain, or Booster Energy.
    pub fn held_item(self) -> Item {
        let is_spent = self.item == Item::BoosterEnergy && self.boosted_stat().is_some();
        if is_spent || self.seed().is_some() { Item::None } else { self.item }
    }

    /// Its held item, unless Klutz or Magic Room keeps it from working.
    pub fn item(self) -> Item {
        if self.can_use_item() { self.held_item() } else { Item::None }
    }

    fn can_use_item(self) -> bool {
        !self.battle.field.magic_room
            && (self.ability() != Ability::Klutz || self.item.is_for_training())
    }

    /// The stage that its seed raises on this terrain.
    fn seed(self) -> Option<Stage> {
        let stage = match (self.item, self.battle.field.terrain?) {
            (Item::ElectricSeed, Terrain::Electric) | (Item::GrassySeed, Terrain::Grassy) => {
                Stage::Defense
            }
            (Item::MistySeed, Terrain::Misty) | (Item::PsychicSeed, Terrain::Psychic) => {
                Stage::SpDefense
            }
            _ => return None,
        };
        self.can_use_item().then_some(stage)
    }

    /// Its stages, with its seed's.
    pub fn stages(self) -> Stages {
        let mut stages = self.stages;
        if let Some(stage) = self.seed() {
            stages.change(stage, self.ability().stage_factor());
        }
        stages
    }

    /// The weather, unless an ability cancels it.
    pub fn weather(self) -> Option<Weather> {
        let cancels =
            |other: Self| matches!(other.ability(), Ability::AirLock | Ability::CloudNine);
        self.battle.field.weather.filter(|_| !self.everyone().any(cancels))
    }

    /// Its types apart from Terastallizing, which Forecast and Mimicry change.
    pub fn original_types(self) -> Types {
        let changed = match (self.ability(), self.battle.field.terrain) {
            (Ability::Forecast, _) if self.species.family == "Castform" => match self.weather() {
                Some(weather) if weather.is_sunny() => Type::Fire,
                Some(weather) if weather.is_rainy() => Type::Water,
                Some(weather) if weather.is_icy() => Type::Ice,
                _ => Type::Normal,
            },
            (Ability::Mimicry, Some(terrain)) => terrain.kind(),
            _ => return self.types.clone(),
        };
        smallvec::smallvec![changed]
    }

    /// Its types on defence.
    pub fn types(self) -> Types {
        match self.tera() {
            None | Some(Type::Stellar) => self.original_types(),
            Some(tera) => smallvec::smallvec![tera],
        }
    }

    /// Whether it has this type on defence.
    pub fn has_type(self, kind: Type) -> bool {
        self.types().contains(&kind)
    }

    /// Whether Gravity, an Iron Ball or Smack Down holds it to the ground.
    pub fn is_held_down(self) -> bool {
        self.battle.field.gravity
            || self.item() == Item::IronBall
            || self.is(Conditions::GROUNDED | Conditions::INGRAIN)
    }

    /// Whether terrain and Ground moves reach it.
    pub fn is_grounded(self) -> bool {
        self.is_grounded_with(self.ability())
    }

    /// The same, if this were its ability.
    pub fn is_grounded_with(self, ability: Ability) -> bool {
        self.is_held_down()
            || !(self.has_type(Type::Flying)
                || matches!(ability, Ability::Levitate | Ability::Eelevate)
                || self.item() == Item::AirBalloon
                || self.is(Conditions::MAGNET_RISE))
    }

    /// A stat at a stage. Wonder Room swaps the two defences, but not their stages.
    pub fn stat_at(self, stat: Stage, stage: i8) -> u32 {
        let own = match (stat.stat(), self.battle.field.wonder_room) {
            (Some(Stat::Defense), true) => Stat::SpDefense,
            (Some(Stat::SpDefense), true) => Stat::Defense,
            (stat, _) => stat.expect("accuracy and evasion have no value"),
        };
        let [up, down] = [stage, -stage].map(|by| 2 + u32::try_from(by).unwrap_or(0));
        u32::from(self.stats[own]) * up / down
    }

    /// The stat that Protosynthesis or Quark Drive boosts.
    pub fn boosted_stat(self) -> Option<Stage> {
        let has_its_field = match self.ability() {
            Ability::Protosynthesis => self.weather().is_some_and(Weather::is_sunny),
            Ability::QuarkDrive => self.battle.field.terrain == Some(Terrain::Electric),
            _ => return None,
        };
        let is_on = has_its_field || self.item == Item::BoosterEnergy && self.can_use_item();
        let stages = self.stages();
        // The earliest wins a tie.
        let stats = Stage::OF_STATS.into_iter().rev().filter(|_| is_on);
        self.history.boosted_stat.or(stats.max_by_key(|&stat| self.stat_at(stat, stages[stat])))
    }
}
