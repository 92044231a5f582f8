//! Reads a typed battle. `docs/gen3.md` lists the keys.

mod names;
mod pokemon;
mod sides;
mod team;
mod trainers;

pub use trainers::listings;

use self::sides::{Foe, Player};
use self::team::Leads;
use super::battle::{Battle, Format, Position, Rules, Stat, Weather};
use super::data::{Move, Tables, Version};
use crate::scenario::{Field, Result, Sky, Table};

const HOENN_BADGES: [&str; 8] =
    ["Stone", "Knuckle", "Dynamo", "Heat", "Balance", "Feather", "Mind", "Rain"];
const KANTO_BADGES: [&str; 8] =
    ["Boulder", "Cascade", "Thunder", "Rainbow", "Soul", "Marsh", "Volcano", "Earth"];

/// A scenario, understood.
#[derive(Debug)]
pub struct Typed {
    /// The battle.
    pub battle: Battle,
    /// The last move used, if it names one.
    pub last_move: Option<Move>,
    /// Whether a stat that the damage estimate uses had to be made up.
    pub guessed_stats: bool,
    /// What else was taken for granted.
    pub assumptions: Vec<String>,
}

/// Reads the top level.
pub fn read(tables: &Tables, top: &mut Table) -> Result<Typed> {
    let [player, partner, enemy, arena] =
        ["player", "partner", "enemy", "arena"].map(|key| top.get(key));
    if let Some(missing) = [player, enemy].into_iter().find(|side| !side.is_given()) {
        return Err(missing.missing());
    }
    let foe = enemy.table(|table| sides::enemy(tables, table))?;
    let format = format(&foe, partner, arena)?;
    if !matches!(format, Format::Single | Format::Double) && tables.version != Version::Emerald {
        return Err(enemy.error("only Emerald has two trainers at once, or the Battle Arena"));
    }
    let has_both_places = matches!(format, Format::Double | Format::TwoTrainers);
    let leads = if has_both_places { Leads::Two } else { Leads::One };
    let Player { team: mut own, reflect, light_screen } =
        player.table(|table| sides::player(tables, table, leads))?;
    if partner.is_given() {
        let team = partner.table(|table| sides::partner(tables, table))?;
        own.join(team)
            .ok_or_else(|| partner.error("you and a partner bring at most three each"))?;
    }

    let is_ordinary = format != Format::Arena;
    let badges = badges(tables.version, top.get("badges"))?;
    let mut battle = Battle {
        trainers: foe.trainers,
        format,
        rules: Rules { experience: is_ordinary, soul_dew: is_ordinary },
        field: [None; 4],
        player_party: own.party(),
        enemy_party: foe.team.party(),
        weather: weather(top.get("weather"))?,
        reflect,
        light_screen,
        badges: if is_ordinary { badges } else { 0 },
    };
    for (team, left) in [(&own, Position::PlayerLeft), (&foe.team, Position::EnemyLeft)] {
        [left, left.partner()]
            .into_iter()
            .zip(team.battlers())
            .for_each(|(at, it)| battle[at] = Some(it));
    }
    close_empty_places(&mut battle);
    Ok(Typed {
        battle,
        last_move: names::move_or_none(tables, top.get("last_move"))?,
        guessed_stats: own.guessed([Stat::Defense, Stat::SpDefense])
            || foe.team.guessed([Stat::Attack, Stat::SpAttack]),
        assumptions: [own.assumptions, foe.team.assumptions].concat(),
    })
}

fn format(foe: &Foe, partner: Field, arena: Field) -> Result<Format> {
    let format = match (foe.two_trainers, partner.is_given()) {
        (true, true) => Format::Partnered,
        (true, false) => Format::TwoTrainers,
        (false, true) => return Err(partner.error("a partner needs two enemy trainers")),
        (false, false) if foe.team.out.len() == 1 => Format::Single,
        (false, false) => Format::Double,
    };
    match arena.flag()? {
        Some(true) if format == Format::Single => Ok(Format::Arena),
        Some(true) => Err(arena.error("the Battle Arena has only single battles")),
        _ => Ok(format),
    }
}

/// `gAbsentBattlerFlags`: in doubles, a place that no one is left to fill stays empty.
fn close_empty_places(battle: &mut Battle) {
    for position in Position::ALL {
        let is_spent = battle.is_down(position) && battle.bench(position).next().is_none();
        if is_spent && battle.present(position.partner()).is_some() {
            battle[position].iter_mut().for_each(|fainted| fainted.absent = true);
        }
    }
}

fn weather(field: Field) -> Result<Option<Weather>> {
    let known = |sky| match sky {
        Sky::Rain => Ok(Weather::Rain),
        Sky::Sun => Ok(Weather::Sun),
        Sky::Sandstorm => Ok(Weather::Sandstorm),
        Sky::Hail => Ok(Weather::Hail),
        Sky::Snow => Err(field.error("this game has no snow")),
    };
    field.sky()?.map(known).transpose()
}

/// By name, or as how many have been won in the usual order.
fn badges(version: Version, field: Field) -> Result<u8> {
    if let Ok(Some(count)) = field.number(0..=8_u8) {
        return Ok(((1_u16 << count) - 1) as u8);
    }
    let names = if version == Version::FireRedLeafGreen { KANTO_BADGES } else { HOENN_BADGES };
    let in_full = names.map(|name| format!("{name} Badge"));
    let known = names.into_iter().zip(0..8).chain(in_full.iter().map(String::as_str).zip(0..8));
    field.list(8)?.into_iter().try_fold(0, |won, badge| {
        Ok(won | 1 << badge.required(|badge| badge.named("badge", known.clone()))?)
    })
}
