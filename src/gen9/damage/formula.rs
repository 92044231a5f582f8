//! From power and stats to the 16 rolls of a hit.

use super::blow::Blow;
use super::{Rolls, spread_evenly};
use crate::gen9::battle::Weather;
use crate::gen9::data::{Ability, Flags, Item, Move, Status, Type};
use crate::gen9::modifier::*;

impl Blow<'_> {
    /// The next hit, or `None` if its damage can't be known. Parental Bond's second is weaker.
    pub fn rolls(&self, is_second_of_a_pair: bool) -> Option<Rolls> {
        if let Some(fixed) = self.fixed_damage() {
            return Some(fixed);
        }
        let power = Some(self.power()).filter(|&power| power > 0)?;
        let level = u32::from(self.user.is.level) * 2 / 5 + 2;
        let base = (level * power).wrapping_mul(self.attack()) / self.defense() / 50 + 2;
        let steps = [
            THREE_QUARTERS.when(self.is_spread()),
            QUARTER.when(is_second_of_a_pair),
            self.by_weather(),
            HALF_MORE.when(self.critical),
        ];
        let base = steps.iter().fold(base, |damage, step| step.apply(damage));
        let (same_type, burn, last) =
            (self.same_type_bonus(), self.by_burn(), self.last_modifier());
        Some(std::array::from_fn(|roll| {
            let rolled = same_type.apply(base.wrapping_mul(85 + roll as u32) / 100);
            let typed = (f64::from(rolled) * self.multiplier) as u32;
            // The games keep 16 bits of it.
            last.apply(burn.apply(typed)).max(1) as u16
        }))
    }

    fn fixed_damage(&self) -> Option<Rolls> {
        let (user, target) = (self.user.is, self.target.is);
        let level = u16::from(user.level);
        let amount = match self.data.id {
            Move::SeismicToss | Move::NightShade => level,
            Move::Psywave => return Some(spread_evenly([(level / 2).max(1), level * 3 / 2])),
            Move::DragonRage => 40,
            Move::SonicBoom => 20,
            Move::FinalGambit => user.hp,
            Move::Endeavor => target.hp.saturating_sub(user.hp),
            Move::SuperFang | Move::NaturesMadness | Move::Ruination => {
                (target.hp >> (1 + self.landed)).max(1)
            }
            _ if self.data.has(Flags::ONE_HIT_KO) => target.hp,
            _ => return None,
        };
        Some([amount; 16])
    }

    fn by_weather(&self) -> Modifier {
        let weather = self.weather_for_user();
        let steams = self.data.id == Move::HydroSteam && self.user.item != Item::UtilityUmbrella;
        match (weather, self.kind) {
            (Some(Weather::Sun), _) if steams => HALF_MORE,
            _ if self.target.item == Item::UtilityUmbrella => SAME,
            (Some(Weather::Sun | Weather::HarshSunshine), Type::Fire)
            | (Some(Weather::Rain | Weather::HeavyRain), Type::Water) => HALF_MORE,
            (Some(Weather::Sun), Type::Water) | (Some(Weather::Rain), Type::Fire) => HALF,
            _ => SAME,
        }
    }

    fn same_type_bonus(&self) -> Modifier {
        let user = self.user.is;
        let is_original = user.original_types().contains(&self.kind);
        let adapts = user.ability() == Ability::Adaptability;
        let shifts = matches!(user.ability(), Ability::Protean | Ability::Libero);
        match user.tera() {
            Some(Type::Stellar) if is_original => DOUBLE,
            Some(Type::Stellar) => FIFTH_MORE,
            Some(tera) if tera == self.kind => match (is_original, adapts) {
                (true, true) => Modifier(9216),
                (false, false) => HALF_MORE,
                _ => DOUBLE,
            },
            Some(_) => HALF_MORE.when(is_original),
            None if is_original && adapts => DOUBLE,
            None => HALF_MORE.when(is_original || shifts && self.kind != Type::Typeless),
        }
    }

    fn by_burn(&self) -> Modifier {
        let shrugs = self.user.ability == Ability::Guts || self.data.id == Move::Facade;
        HALF.when(self.user.is.status == Some(Status::Burn) && self.is_physical() && !shrugs)
    }

    fn last_modifier(&self) -> Modifier {
        let is_super = self.multiplier > 1.0;
        let is_fluffy = self.target.ability == Ability::Fluffy;
        Modifier::chain([
            self.by_screen(),
            match self.user.ability {
                Ability::Neuroforce => QUARTER_MORE.when(is_super),
                Ability::Sniper => HALF_MORE.when(self.critical),
                Ability::TintedLens => DOUBLE.when(self.multiplier < 1.0),
                _ => SAME,
            },
            match self.target.ability {
                Ability::Multiscale | Ability::ShadowShield => {
                    HALF.when(self.landed == 0 && self.target.is.has_full_hp())
                }
                Ability::Fluffy | Ability::AuraGuard => HALF.when(self.makes_contact()),
                Ability::PunkRock => HALF.when(self.data.has(Flags::SOUND)),
                Ability::IceScales => HALF.when(!self.is_physical()),
                Ability::Filter | Ability::SolidRock | Ability::PrismArmor => {
                    THREE_QUARTERS.when(is_super)
                }
                _ => SAME,
            },
            THREE_QUARTERS.when(self.target.ally_ability == Ability::FriendGuard),
            DOUBLE.when(is_fluffy && self.kind == Type::Fire),
            match self.user.item {
                Item::ExpertBelt => FIFTH_MORE.when(is_super),
                Item::LifeOrb => Modifier(5324),
                Item::Metronome if self.repeats() >= 5 => DOUBLE,
                Item::Metronome => Modifier(4096 + 819 * self.repeats()),
                _ => SAME,
            },
            self.by_berry(),
        ])
    }

    fn by_screen(&self) -> Modifier {
        let side = self.target.is.side();
        let is_up =
            side.aurora_veil || if self.is_physical() { side.reflect } else { side.light_screen };
        let passes = self.critical
            || self.user.ability == Ability::Infiltrator
            || matches!(self.data.id, Move::BrickBreak | Move::PsychicFangs | Move::RagingBull);
        if self.user.is.battle().doubles { Modifier(2732) } else { HALF }.when(is_up && !passes)
    }

    fn by_berry(&self) -> Modifier {
        let unnerving = [Ability::Unnerve, Ability::AsOneGlastrier, Ability::AsOneSpectrier];
        let is_eaten = self.landed == 0
            && self.target.item.resisted_type() == Some(self.kind)
            && (self.multiplier > 1.0 || self.kind == Type::Normal)
            && !unnerving.into_iter().any(|ability| self.user.side_has(ability));
        if self.target.ability == Ability::Ripen { QUARTER } else { HALF }.when(is_eaten)
    }
}
