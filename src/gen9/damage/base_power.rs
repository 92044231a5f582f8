//! The power of the moves whose power varies.

use super::actor::Actor;
use super::blow::Blow;
use crate::gen9::battle::Terrain;
use crate::gen9::data::{Ability, Item, Move, Stat, Status, Type};
use crate::gen9::modifier::Modifier;

impl Blow<'_> {
    /// Its power before any modifier, or 0 if that can't be known.
    pub fn base_power(&self) -> u32 {
        let (user, target) = (self.user.is, self.target.is);
        let power = u32::from(self.data.power);
        let [hp, max_hp] = [user.hp, user.max_hp()].map(u32::from);
        let repeats = self.repeats();
        match self.data.id {
            Move::ElectroBall => {
                let ratio = self.user.speed().checked_div(self.target.speed()).unwrap_or(0);
                [40, 60, 80, 120, 150][ratio.min(4) as usize]
            }
            Move::GyroBall => (1
                + (25 * self.target.speed()).checked_div(self.user.speed()).unwrap_or(0))
            .min(150),
            Move::LowKick | Move::GrassKnot => {
                let steps = [100, 250, 500, 1000, 2000];
                20 + 20 * steps.partition_point(|&step| step <= weight(&self.target)) as u32
            }
            Move::HeavySlam | Move::HeatCrash => {
                20 + 20 * (weight(&self.user) / weight(&self.target)).clamp(1, 5)
            }
            Move::Punishment => (60 + 20 * self.target.stages.raised()).min(200),
            Move::StoredPower | Move::PowerTrip => power + 20 * self.user.stages.raised(),
            Move::Eruption | Move::WaterSpout | Move::DragonEnergy => (power * hp / max_hp).max(1),
            Move::Flail | Move::Reversal => match 48 * hp / max_hp {
                0..2 => 200,
                2..5 => 150,
                5..10 => 100,
                10..17 => 80,
                17..33 => 40,
                _ => 20,
            },
            Move::CrushGrip | Move::WringOut | Move::HardPress => {
                let share = Modifier(4096 * u32::from(target.hp) / u32::from(target.max_hp()));
                (share.apply(if self.data.id == Move::HardPress { 10_000 } else { 12_000 }) / 100)
                    .max(1)
            }
            Move::Return | Move::PikaPapow | Move::VeeveeVolley if power == 0 => {
                (u32::from(user.friendship) * 2 / 5).max(1)
            }
            Move::Frustration if power == 0 => (u32::from(255 - user.friendship) * 2 / 5).max(1),
            // Their usual power, which `gaps` owns up to.
            Move::Magnitude if power == 0 => 70,
            Move::Present | Move::TrumpCard if power == 0 => 40,
            Move::Fling => self.user.item.fling_power().map_or(0, u32::from),
            Move::NaturalGift => self.user.item.natural_gift().map_or(0, |(_, power)| power.into()),
            Move::BeatUp => self.gang().nth(self.landed.into()).map_or(0, |attack| attack / 10 + 5),
            Move::SpitUp => 100 * u32::from(user.history.stockpile),
            Move::TripleAxel | Move::TripleKick => power * u32::from(self.landed + 1),
            Move::RageFist => power * u32::from(1 + user.history.times_hit.min(6)),
            Move::LastRespects => power * (1 + self.fallen()),
            Move::FuryCutter => power << repeats.min(2),
            Move::Rollout | Move::IceBall => power << (repeats % 5),
            Move::EchoedVoice => power * (1 + repeats.min(4)),
            Move::Psyblade if self.terrain == Some(Terrain::Electric) => power * 3 / 2,
            Move::WaterShuriken if self.user.is_named("Greninja-Ash") => power + 5,
            Move::TeraBlast if self.kind == Type::Stellar => 100,
            _ => power << u32::from(self.has_double_power()),
        }
    }

    fn has_double_power(&self) -> bool {
        let (user, target) = (self.user.is, self.target.is);
        let is_comatose = self.target.ability == Ability::Comatose;
        match self.data.id {
            Move::Payback => !self.moves_first(),
            Move::BoltBeak | Move::FishiousRend => self.moves_first(),
            Move::Hex | Move::InfernalParade => target.status.is_some() || is_comatose,
            Move::BarbBarrage => target.is_poisoned(),
            Move::WakeUpSlap => target.status == Some(Status::Sleep) || is_comatose,
            Move::SmellingSalts => target.status == Some(Status::Paralysis),
            Move::Acrobatics => matches!(user.held_item(), Item::None | Item::FlyingGem),
            Move::StompingTantrum | Move::TemperFlare => user.history.last_move_failed,
            Move::WeatherBall => self.weather_ball().is_some(),
            Move::TerrainPulse => self.terrain_under(&self.user).is_some(),
            Move::RisingVoltage => self.terrain_under(&self.target) == Some(Terrain::Electric),
            _ => false,
        }
    }

    /// How many times running the user has just used this move.
    pub fn repeats(&self) -> u32 {
        let history = &self.user.is.history;
        let goes_on = self.user.is.last_move() == Some(self.data.id) && !history.last_move_failed;
        if goes_on { history.repeats.into() } else { 0 }
    }

    /// The base Attack of each Pokémon that joins a Beat Up.
    pub fn gang(&self) -> impl Iterator<Item = u32> {
        let user = self.user.is;
        let party = user.side().party.iter().enumerate();
        party
            .filter(move |&(slot, member)| {
                slot == user.slot() || member.hp > 0 && member.status.is_none()
            })
            .map(|(_, member)| member.species.base_stats[Stat::Attack].into())
    }

    /// How many of the user's party have fainted.
    pub fn fallen(&self) -> u32 {
        let side = self.user.is.side();
        (side.party.len() - side.alive()) as u32
    }
}

/// In tenths of a kilogram.
fn weight(actor: &Actor) -> u32 {
    let own = u32::from(actor.is.species.weight);
    let with_ability = match actor.ability {
        Ability::HeavyMetal => own * 2,
        Ability::LightMetal => own / 2,
        _ => own,
    };
    (with_ability >> u32::from(actor.item == Item::FloatStone)).max(1)
}
