//! One value of a battle, taken through a range: `predict --vary`.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::battle::{Conditions, Dvs, Pokemon, Side, Stages, StatExp, Stats, Who};
use super::data::Tables;
use super::setup::Setup;
use crate::prediction::Caveat;
use crate::scenario::names;

const AFRESH: &str = "every row has the stats of your DVs and stat experience, as after a level-up, \
    and those are not the stats that you have now.";

/// What to vary, such as `player.dvs.defense` or `enemy.hp=1..40`.
#[derive(Clone, Debug)]
pub struct Sweep {
    /// Its path, as in a scenario.
    pub path: String,
    who: Who,
    axis: Axis,
    range: Option<RangeInclusive<i16>>,
}

#[derive(Clone, Copy, Debug)]
enum Axis {
    Hp,
    Level,
    Rage,
    /// By its place in [`Dvs::NAMES`].
    Dv(usize),
    /// By its place in [`Stages::NAMES`].
    Stage(usize),
}

/// Why a battle can't be varied that way.
#[derive(Clone, Debug, thiserror::Error)]
pub enum SweepError {
    /// The range goes beyond what the game can hold.
    #[error("{0} can only go from {1} to {2}")]
    OutOfRange(String, i16, i16),
    /// Typed stats say nothing of what they would be otherwise.
    #[error(
        "the player's stats are typed, so give its dvs and stat_exp too, or leave the stats out"
    )]
    Untrained,
    /// An enemy has no stat experience to account for them.
    #[error("the enemy's stats are not those of its level and DVs, so they can't follow either")]
    Typed,
    /// Its stats are another's.
    #[error("a transformed Pokémon's stats don't follow from its level and DVs")]
    Transformed,
}

impl FromStr for Sweep {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (typed, range) =
            text.split_once('=').map_or((text, None), |(path, range)| (path, Some(range)));
        let axes = [("hp", Axis::Hp), ("level", Axis::Level), ("rage", Axis::Rage)];
        let axes = (axes.into_iter().map(|(name, axis)| (name.to_owned(), axis)))
            .chain((0..).zip(Dvs::NAMES).map(|(at, name)| (format!("dvs.{name}"), Axis::Dv(at))))
            .chain(
                (0..)
                    .zip(Stages::NAMES)
                    .map(|(at, name)| (format!("stages.{name}"), Axis::Stage(at))),
            );
        let known: Vec<_> = axes
            .flat_map(|(name, axis)| {
                let sides = [("player.", Who::Player), ("enemy.", Who::Enemy), ("", Who::Player)];
                sides.map(|(side, who)| (format!("{side}{name}"), who, axis))
            })
            .collect();
        let (path, who, axis) =
            names::find("value", typed, known.iter().map(|found| (&*found.0, found)))?.clone();
        Ok(Self { path, who, axis, range: range.map(parse_range).transpose()? })
    }
}

fn parse_range(text: &str) -> Result<RangeInclusive<i16>, String> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    match (low.trim().parse(), high.trim().parse()) {
        (Ok(low), Ok(high)) if low <= high => Ok(low..=high),
        _ => Err(format!("{} is not a range, such as 10..20", names::quoted(text))),
    }
}

impl Sweep {
    /// Each value, and the battle with it.
    pub fn over(&self, tables: &Tables, setup: &Setup) -> Result<Vec<(i16, Setup)>, SweepError> {
        let side = setup.battle.side(self.who);
        let (low, high) = self.limits(side);
        let range = self.range.clone().unwrap_or_else(|| match self.axis {
            Axis::Level => {
                (i16::from(side.level) - 5).max(low)..=(i16::from(side.level) + 5).min(high)
            }
            Axis::Rage => 0..=10,
            _ => low..=high,
        });
        if *range.start() < low || *range.end() > high {
            return Err(SweepError::OutOfRange(self.path.clone(), low, high));
        }
        let training = match (self.axis, self.who) {
            (Axis::Level | Axis::Dv(_), _) if side.is(Conditions::TRANSFORMED) => {
                return Err(SweepError::Transformed);
            }
            (Axis::Level | Axis::Dv(_), Who::Player) if !setup.knows_training => {
                return Err(SweepError::Untrained);
            }
            (_, Who::Player) => setup.fight.training[side.party.active.index()].stat_exp,
            (_, Who::Enemy) => StatExp::default(),
        };
        let afresh = Stats::at_level(tables.species(side.species), side.level, side.dvs, training);
        let mut setup = setup.clone();
        if matches!(self.axis, Axis::Level | Axis::Dv(_)) && afresh != (side.hp.max, side.unboosted)
        {
            if self.who == Who::Enemy {
                return Err(SweepError::Typed);
            }
            setup.guesses.push(Caveat::Condition(AFRESH.into()));
        }
        let with = |value| {
            setup.changed(|battle| {
                let badges = battle.badges_of(self.who);
                let side = battle.side_mut(self.who);
                self.set(tables, side, value, training);
                if !matches!(self.axis, Axis::Hp | Axis::Rage) {
                    side.active.stats = side.unboosted.in_battle(side.stages, badges, side.status);
                }
            })
        };
        Ok(range.map(|value| (value, with(value))).collect())
    }

    fn limits(&self, side: &Side) -> (i16, i16) {
        match self.axis {
            Axis::Hp => (1, side.hp.max.cast_signed()),
            Axis::Level => (1, 100),
            Axis::Rage => (0, 255),
            Axis::Dv(_) => (0, 15),
            Axis::Stage(_) => ((-Stages::LIMIT).into(), Stages::LIMIT.into()),
        }
    }

    fn set(&self, tables: &Tables, side: &mut Side, value: i16, training: StatExp) {
        let (mut level, mut dvs, mut stages) = (side.level, side.dvs.each(), side.stages.each());
        match self.axis {
            Axis::Hp => return side.active.hp.current = value.cast_unsigned(),
            Axis::Rage => return side.counts.rage = value as u8,
            Axis::Stage(at) => {
                stages[at] = value as i8;
                return side.stages = Stages::new(stages);
            }
            Axis::Level => level = value as u8,
            Axis::Dv(at) => dvs[at] = value as u8,
        }
        let dvs = Dvs::new(dvs);
        let (max, stats) = Stats::at_level(tables.species(side.species), level, dvs, training);
        (side.own_dvs, side.unboosted) = (dvs, stats);
        let entry = side.party.members[side.party.active.index()].as_mut();
        for pokemon in entry.into_iter().chain([&mut side.active]) {
            *pokemon = Pokemon { level, dvs, stats, hp: pokemon.hp.with_max(max), ..*pokemon };
        }
    }
}
