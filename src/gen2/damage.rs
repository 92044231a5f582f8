//! The damage formula, up to the random roll that ends it.

use super::battle::{Conditions, Field, Side, Weather};
use super::data::{Effect, Item, Move, MoveData, Species, Tables, Type, Version};

/// One hit of an ordinary attack.
pub struct Hit<'a> {
    pub tables: &'a Tables,
    pub attacker: &'a Side,
    pub target: &'a Side,
    pub id: Move,
    pub weather: Option<Weather>,
    pub critical: bool,
}

impl Hit<'_> {
    /// The damage on the highest roll.
    pub fn top_roll(&self) -> u16 {
        let data = self.tables.move_data(self.id);
        if data.power == 0 {
            return 0;
        }
        let damage = self.base_damage(data);
        if self.id == Move::Struggle { damage } else { self.with_types(data, damage) }
    }

    /// pokecrystal `EnemyAttackDamage`.
    fn attack_and_defense(&self, special: bool) -> (u8, u8) {
        let Self { attacker, target, .. } = *self;
        let (attack_stage, defense_stage, screen) = if special {
            (attacker.stages.sp_attack, target.stages.sp_defense, Field::LIGHT_SCREEN)
        } else {
            (attacker.stages.attack, target.stages.defense, Field::REFLECT)
        };
        // `CheckDamageStatsCritical`: a critical hit ignores boosts unless they favour the attacker.
        let boosted = !self.critical || attack_stage > defense_stage;
        let [own, theirs] = [attacker, target].map(|s| if boosted { s.stats } else { s.unboosted });
        let (mut attack, mut defense) =
            if special { (own.sp_attack, theirs.sp_defense) } else { (own.attack, theirs.defense) };

        if boosted && target.field.contains(screen) {
            defense <<= 1;
        }
        // `SpeciesItemBoost`
        if matches!(
            (attacker.species, attacker.item, special),
            (Species::PIKACHU, Some(Item::LIGHT_BALL), true)
                | (Species::CUBONE | Species::MAROWAK, Some(Item::THICK_CLUB), false)
        ) {
            attack <<= 1;
        }
        let (attack, defense) = fit_in_bytes(attack, defense, self.tables.version);
        if (target.species, target.item) == (Species::DITTO, Some(Item::METAL_POWDER)) {
            metal_powder(attack, defense)
        } else {
            (attack, defense)
        }
    }

    /// pokecrystal `BattleCommand_DamageCalc`.
    fn base_damage(&self, data: &MoveData) -> u16 {
        let (attack, mut defense) = self.attack_and_defense(data.kind.is_special());
        if data.effect == Effect::Selfdestruct {
            defense /= 2;
        }
        let [level, power, attack, defense] =
            [self.attacker.level, data.power, attack, defense.max(1)].map(u32::from);
        let mut damage = (level * 2 / 5 + 2) * power * attack / defense / 50;

        let held = self.attacker.item.map(|item| self.tables.item(item));
        if let Some(item) = held.filter(|item| item.boosts == Some(data.kind)) {
            damage = damage * u32::from(item.strength.wrapping_add(100)) / 100;
        }
        if self.critical {
            damage *= 2;
        }
        damage.min(997) as u16 + 2
    }

    /// pokecrystal `BattleCommand_Stab`.
    fn with_types(&self, data: &MoveData, damage: u16) -> u16 {
        let mut damage = scale(damage, self.weather_tenths(data));
        if self.attacker.types.contains(&data.kind) {
            damage += damage / 2;
        }
        let identified = self.target.is(Conditions::IDENTIFIED);
        let multipliers = self.tables.chart.multipliers(data.kind, self.target.types, identified);
        multipliers.into_iter().fold(damage, scale)
    }

    /// pokecrystal `DoWeatherModifiers`.
    fn weather_tenths(&self, data: &MoveData) -> u8 {
        match (self.weather, data.kind) {
            (Some(Weather::Rain), Type::Water) | (Some(Weather::Sun), Type::Fire) => 15,
            (Some(Weather::Rain), Type::Fire) | (Some(Weather::Sun), Type::Water) => 5,
            (Some(Weather::Rain), _) if data.effect == Effect::Solarbeam => 5,
            _ => 10,
        }
    }
}

/// Multiplies by `tenths` / 10, but never rounds any damage down to none.
fn scale(damage: u16, tenths: u8) -> u16 {
    match u32::from(damage) * u32::from(tenths) {
        0 => 0,
        product => (product / 10).max(1) as u16,
    }
}

/// pokecrystal `TruncateHL_BC`. Game bug: Gold and Silver quarter only once, so 1024 wraps to 0.
fn fit_in_bytes(mut attack: u16, mut defense: u16, version: Version) -> (u8, u8) {
    while attack > 255 || defense > 255 {
        (attack, defense) = ((attack / 4).max(1), (defense / 4).max(1));
        if version == Version::GoldSilver {
            break;
        }
    }
    (attack as u8, defense as u8)
}

/// pokecrystal `DittoMetalPowder`.
fn metal_powder(attack: u8, defense: u8) -> (u8, u8) {
    match defense.overflowing_add(defense / 2) {
        (raised, false) => (attack, raised),
        (wrapped, true) => ((attack / 2).max(1), wrapped / 2 + 128),
    }
}
