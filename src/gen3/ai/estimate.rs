//! `AI_CalcDmg` and `CalculateBaseDamage`, as the choice of a replacement calls them.
//!
//! Game bug: they are given the last move that anyone used, and the fainted Pokémon as its user. So
//! one figure stands for every move on the bench. Fainting has cleared that user's stages and
//! status.

use super::Vacancy;
use crate::gen3::battle::{Badge, Battle, Battler, Position, Stat, Weather};
use crate::gen3::data::{Ability, Effect, HoldEffect, Move, MoveData, Species, Tables, Type};

/// What every estimate starts from. `None` if either position is empty.
pub fn base_damage(tables: &Tables, vacancy: &Vacancy, target: Position) -> Option<u32> {
    const ALWAYS_ADDED: u32 = 2;
    let Vacancy { battle, position, last_move } = vacancy;
    // No move is a Normal one with no power.
    let Some(id) = *last_move else { return Some(1 + ALWAYS_ADDED) };
    let side = |position| Some(Side::new(tables, battle, position, battle[position].as_ref()?));
    let (user, target) = (side(*position)?, side(target)?);
    Some(Estimate { battle, id, data: tables.move_data(id), user, target }.damage() + ALWAYS_ADDED)
}

struct Side<'a> {
    position: Position,
    pokemon: &'a Battler,
    held: HoldEffect,
    held_percent: u32,
}

impl<'a> Side<'a> {
    fn new(tables: &Tables, battle: &Battle, position: Position, pokemon: &'a Battler) -> Self {
        let item = pokemon.item.and_then(|item| tables.item(item));
        let item = item.filter(|item| battle.rules.soul_dew || item.effect != HoldEffect::SOUL_DEW);
        let (held, strength) = item.map(|item| (item.effect, item.strength)).unwrap_or_default();
        Self { position, pokemon, held, held_percent: 100 + u32::from(strength) }
    }

    fn has(&self, ability: Ability) -> bool {
        self.pokemon.ability == Some(ability)
    }

    fn holds(&self, effect: HoldEffect, species: &[Species]) -> bool {
        self.held == effect && species.contains(&self.pokemon.species)
    }

    fn has_soul_dew(&self) -> bool {
        self.holds(HoldEffect::SOUL_DEW, &[Species::LATIAS, Species::LATIOS])
    }
}

/// Applies each percentage whose condition holds, in order, rounding down in 16 bits.
fn scaled<const N: usize>(value: u16, steps: [(bool, u32); N]) -> u16 {
    let percents = steps.into_iter().filter_map(|(applies, percent)| applies.then_some(percent));
    percents.fold(value, |value, percent| (u32::from(value) * percent / 100) as u16)
}

struct Estimate<'a> {
    battle: &'a Battle,
    id: Move,
    data: &'a MoveData,
    user: Side<'a>,
    target: Side<'a>,
}

impl Estimate<'_> {
    fn damage(&self) -> u32 {
        match self.data.kind {
            Type::Mystery => 0,
            kind if kind.is_physical() => {
                let damage = self.formula(self.attack(), self.defense());
                self.spread(damage, self.battle.reflect).max(1)
            }
            _ => {
                let damage = self.formula(self.special_attack(), self.special_defense());
                self.weathered(self.spread(damage, self.battle.light_screen))
            }
        }
    }

    fn formula(&self, attack: u16, defense: u32) -> u32 {
        let level = 2 * u32::from(self.user.pokemon.level) / 5 + 2;
        let product = u32::from(attack) * u32::from(self.power()) * level;
        product.checked_div(defense).unwrap_or(0) / 50
    }

    fn type_boost(&self) -> (bool, u32) {
        (self.user.held.boosted_type() == Some(self.data.kind), self.user.held_percent)
    }

    fn attack(&self) -> u16 {
        let user = &self.user;
        let steps = [
            (user.has(Ability::HUGE_POWER) || user.has(Ability::PURE_POWER), 200),
            (self.battle.has_badge(user.position, Badge::Attack), 110),
            self.type_boost(),
            (user.held == HoldEffect::CHOICE_BAND, 150),
            (user.holds(HoldEffect::THICK_CLUB, &[Species::CUBONE, Species::MAROWAK]), 200),
            (user.has(Ability::HUSTLE), 150),
        ];
        scaled(user.pokemon.stats[Stat::Attack], steps)
    }

    fn special_attack(&self) -> u16 {
        let user = &self.user;
        let is_blunted = matches!(self.data.kind, Type::Fire | Type::Ice);
        let steps = [
            (self.battle.has_badge(user.position, Badge::Special), 110),
            self.type_boost(),
            (user.has_soul_dew(), 150),
            (user.holds(HoldEffect::DEEP_SEA_TOOTH, &[Species::CLAMPERL]), 200),
            (user.holds(HoldEffect::LIGHT_BALL, &[Species::PIKACHU]), 200),
            (self.target.has(Ability::THICK_FAT) && is_blunted, 50),
            (user.has(Ability::PLUS) && self.is_on_field(Ability::MINUS), 150),
            (user.has(Ability::MINUS) && self.is_on_field(Ability::PLUS), 150),
        ];
        scaled(user.pokemon.stats[Stat::SpAttack], steps)
    }

    fn defense(&self) -> u32 {
        let Side { position, pokemon, .. } = self.target;
        let steps = [
            (self.battle.has_badge(position, Badge::Defense), 110),
            (self.target.holds(HoldEffect::METAL_POWDER, &[Species::DITTO]), 200),
            (self.target.has(Ability::MARVEL_SCALE) && pokemon.status.is_some(), 150),
            (self.data.effect == Effect::EXPLOSION, 50),
        ];
        pokemon.stages.apply(Stat::Defense, scaled(pokemon.stats[Stat::Defense], steps))
    }

    fn special_defense(&self) -> u32 {
        let Side { position, pokemon, .. } = self.target;
        let steps = [
            (self.battle.has_badge(position, Badge::Special), 110),
            (self.target.has_soul_dew(), 150),
            (self.target.holds(HoldEffect::DEEP_SEA_SCALE, &[Species::CLAMPERL]), 200),
        ];
        pokemon.stages.apply(Stat::SpDefense, scaled(pokemon.stats[Stat::SpDefense], steps))
    }

    fn power(&self) -> u16 {
        let (is_dampened, pinch_ability) = match self.data.kind {
            Type::Electric => (self.on_field().any(|pokemon| pokemon.mud_sport), None),
            Type::Fire => {
                (self.on_field().any(|pokemon| pokemon.water_sport), Some(Ability::BLAZE))
            }
            Type::Grass => (false, Some(Ability::OVERGROW)),
            Type::Water => (false, Some(Ability::TORRENT)),
            Type::Bug => (false, Some(Ability::SWARM)),
            _ => (false, None),
        };
        let in_a_pinch = pinch_ability.is_some_and(|ability| self.user.has(ability));
        scaled(self.data.power.into(), [(is_dampened, 50), (in_a_pinch, 150)])
    }

    /// The screen, and the halving of a move that hits both foes.
    /// Game bug: the foes are counted on the fainted Pokémon's side.
    fn spread(&self, damage: u32, screen: bool) -> u32 {
        let two_foes = self.battle.present(self.user.position.partner()).is_some();
        let damage = match (screen, two_foes) {
            (false, _) => damage,
            (true, false) => damage / 2,
            (true, true) => 2 * (damage / 3),
        };
        if two_foes && self.data.hits_both { damage / 2 } else { damage }
    }

    fn weathered(&self, damage: u32) -> u32 {
        let is_calmed =
            self.is_on_field(Ability::CLOUD_NINE) || self.is_on_field(Ability::AIR_LOCK);
        let Some(weather) = self.battle.weather.filter(|_| !is_calmed) else { return damage };
        let damage = match (weather, self.data.kind) {
            (Weather::Rain, Type::Water) | (Weather::Sun, Type::Fire) => damage * 15 / 10,
            (Weather::Rain, Type::Fire) | (Weather::Sun, Type::Water) => damage / 2,
            _ => damage,
        };
        if self.id == Move::SOLAR_BEAM && weather != Weather::Sun { damage / 2 } else { damage }
    }

    fn on_field(&self) -> impl Iterator<Item = &Battler> {
        self.battle.field.iter().flatten()
    }

    fn is_on_field(&self, ability: Ability) -> bool {
        self.on_field().any(|pokemon| pokemon.ability == Some(ability))
    }
}
