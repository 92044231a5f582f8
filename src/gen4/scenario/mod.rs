//! Reads a scenario. `docs/gen4.md` lists the keys.

mod enemy;
mod sheet;

use self::enemy::Enemy;
use self::sheet::{Sheet, a_move};
use super::battle::{Battle, Pokemon};
use crate::game::Game;
use crate::scenario::{Field, Result, Scenario, Sky, Table, names};

const PARTY: usize = 6;

pub fn read(game: Game, scenario: &Scenario) -> Result<Battle> {
    scenario.read(|top| {
        let Enemy { title: opponent, positions: enemies } = enemy_side(game, top.get("enemy"))?;
        // These have no bearing here, so they are only checked.
        a_move(top.get("last_move"))?;
        for badge in top.get("badges").list(16)? {
            badge.text()?;
        }
        let (players, has_partner) = top.get("player").table(player)?;
        let weather = weather(top.get("weather"))?;
        Ok(Battle { opponent, enemies, players, has_partner, weather })
    })
}

/// The trainer, and any second one beside it.
fn enemy_side(game: Game, field: Field) -> Result<Enemy> {
    if !field.is_given() {
        return Err(field.missing());
    }
    let (mut side, ally) =
        field.table(|table| Ok((enemy::read(game, table)?, table.get("partner"))))?;
    if ally.is_given() {
        let second = ally.table(|table| enemy::read(game, table))?;
        side.title = format!("{} and {}", side.title, second.title);
        side.positions.extend(second.positions);
        if side.positions.len() > 2 {
            return Err(ally.error("two trainers have one Pokémon out each"));
        }
    }
    if side.positions.iter().all(|position| position.pokemon.hp == 0) {
        let cause = "its Pokémon has fainted, and in this game only items are predicted";
        return Err(field.error(cause));
    }
    let mist = side.positions.iter().any(|position| position.mist);
    side.positions.iter_mut().for_each(|position| position.mist = mist);
    Ok(side)
}

/// The player's Pokémon that are out, which are only shown, and whether there is an AI partner.
fn player(table: &mut Table) -> Result<(Vec<Pokemon>, bool)> {
    let own = Sheet::read(table)?;
    let mut party = Vec::new();
    if own.species.is_some() {
        party.push(own.finish_for_player(table.field())?);
    }
    for entry in table.get("party").list(PARTY - party.len())? {
        party.push(entry.table(Sheet::read)?.finish_for_player(entry)?);
    }
    let out = match table.get("active").slots(2, party.len())? {
        out if out.is_empty() => party.into_iter().take(1).collect(),
        out => out.into_iter().map(|index| party[index]).collect(),
    };
    has_mist(table.get("field"))?;
    table.get("bag").bag(sheet::item_names(), 999)?;
    Ok((out, table.get("partner").flag()?.unwrap_or(false)))
}

fn weather(field: Field) -> Result<Option<&'static str>> {
    if field.text()?.is_some_and(|name| names::same(name, "fog")) {
        return Ok(Some("fog"));
    }
    let name = |sky| match sky {
        Sky::Rain => Ok("rain"),
        Sky::Sun => Ok("sun"),
        Sky::Sandstorm => Ok("sandstorm"),
        Sky::Hail => Ok("hail"),
        Sky::Snow => Err(field.error("this game has hail, and no snow")),
    };
    field.sky()?.map(name).transpose()
}

/// Of what can lie on a side of the field, only Mist has a bearing.
fn has_mist(field: Field) -> Result<bool> {
    const EFFECTS: [&str; 9] = [
        "Mist",
        "Reflect",
        "Light Screen",
        "Safeguard",
        "Tailwind",
        "Lucky Chant",
        "Spikes",
        "Toxic Spikes",
        "Stealth Rock",
    ];
    let known = EFFECTS.map(|name| (name, name == "Mist"));
    let is_mist = |name: Field| name.required(|name| name.named("field effect", known));
    field.list(EFFECTS.len())?.into_iter().try_fold(false, |any, name| Ok(any | is_mist(name)?))
}
