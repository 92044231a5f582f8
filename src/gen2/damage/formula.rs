//! The steps that every attack shares, up to the random roll.

use super::{Hit, Rolls};
use crate::gen2::battle::{Conditions, Field, Weather};
use crate::gen2::data::{Effect, Item, Move, Species, Type, Version};

/// The bytes that the game hands to its formula.
#[derive(Clone, Copy)]
pub struct Operands {
    pub level: u8,
    pub attack: u8,
    pub defense: u8,
}

impl Hit<'_> {
    /// What the AI takes it to do: the highest roll, or a fixed amount whatever the target's types.
    /// pokecrystal `AIDamageCalc`.
    pub fn estimate(&self) -> Rolls {
        self.constant().unwrap_or_else(|| Rolls::Fixed(self.ordinary()))
    }

    /// The highest roll of a plain attack of this power and type.
    pub(super) fn ordinary(&self) -> u16 {
        self.with_types(self.base_damage(self.operands()))
    }

    /// What its user does to itself instead. pokecrystal `HitSelfInConfusion`.
    /// Game bug: an item that boosts the move's type counts, and so does Selfdestruct's halving.
    pub fn in_confusion(&self) -> u16 {
        let user = self.attacker();
        let defense = user.stats.defense << u8::from(user.field.contains(Field::REFLECT));
        let (attack, defense) = fit_in_bytes(user.stats.attack, defense, self.tables.version);
        Self { power: 40, ..*self }.base_damage(Operands { level: user.level, attack, defense })
    }

    /// pokecrystal `BattleCommand_DamageStats`.
    pub(super) fn operands(&self) -> Operands {
        let (attacker, target, special) = (self.attacker(), self.target(), self.kind.is_special());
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
        let (mut attack, mut defense) = fit_in_bytes(attack, defense, self.tables.version);
        if (target.species, target.item) == (Species::DITTO, Some(Item::METAL_POWDER)) {
            (attack, defense) = metal_powder(attack, defense);
        }
        Operands { level: attacker.level, attack, defense }
    }

    /// pokecrystal `BattleCommand_DamageCalc`.
    pub(super) fn base_damage(&self, Operands { level, attack, mut defense }: Operands) -> u16 {
        if self.power == 0 {
            return 0;
        }
        if self.effect == Effect::Selfdestruct {
            defense /= 2;
        }
        let [level, power, attack, defense] =
            [level, self.power, attack, defense.max(1)].map(u32::from);
        let mut damage = (level * 2 / 5 + 2) * power * attack / defense / 50;

        let held = self.attacker().item.map(|item| self.tables.item(item));
        if let Some(item) = held.filter(|item| item.boosts == Some(self.kind)) {
            damage = damage * u32::from(item.strength.wrapping_add(100)) / 100;
        }
        if self.critical {
            damage *= 2;
        }
        damage.min(997) as u16 + 2
    }

    /// pokecrystal `BattleCommand_Stab`.
    pub(super) fn with_types(&self, damage: u16) -> u16 {
        if self.id == Move::Struggle {
            return damage;
        }
        let mut damage = scale(damage, self.weather_tenths());
        // `DoBadgeTypeBoosts`
        if self.battle.badges_of(self.who).strengthen(self.kind) {
            damage += (damage / 8).max(1);
        }
        if self.attacker().types.contains(&self.kind) {
            damage += damage / 2;
        }
        self.matchups().into_iter().fold(damage, scale)
    }

    /// How the target's types take it, each in tenths.
    pub(super) fn matchups(&self) -> [u8; 2] {
        let target = self.target();
        self.tables.chart.multipliers(self.kind, target.types, target.is(Conditions::IDENTIFIED))
    }

    /// pokecrystal `DoWeatherModifiers`.
    fn weather_tenths(&self) -> u8 {
        match (self.battle.weather, self.kind) {
            (Some(Weather::Rain), Type::Water) | (Some(Weather::Sun), Type::Fire) => 15,
            (Some(Weather::Rain), Type::Fire) | (Some(Weather::Sun), Type::Water) => 5,
            (Some(Weather::Rain), _) if self.effect == Effect::Solarbeam => 5,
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
