//! The `player`, `partner` and `enemy` tables.

use super::pokemon::Pokemon;
use super::team::{HALF, Leads, Team};
use super::{names, trainers};
use crate::gen3::data::Tables;
use crate::scenario::{Field, Result, Table};

/// The enemy's team, and who leads it.
#[derive(Debug, Default)]
pub struct Foe {
    pub team: Team,
    pub trainers: [Option<u16>; 2],
    pub two_trainers: bool,
}

/// The player's team, and the screens on its side.
#[derive(Debug)]
pub struct Player {
    pub team: Team,
    pub reflect: bool,
    pub light_screen: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Screen {
    Reflect,
    Light,
}

pub fn player(tables: &Tables, table: &mut Table, leads: Leads) -> Result<Player> {
    let (party, active) = (table.get("party"), table.get("active"));
    let mut listed = listed(tables, party)?;
    // `[player]` is itself the first, unless it only lists a party.
    if table.get("species").is_given() || listed.is_empty() {
        listed.insert(0, Pokemon::read(tables, table)?);
    }
    if listed.len() > 6 {
        return Err(party.error("a bench has at most five"));
    }
    let mut team = Team::of(&listed);
    team.send_out_players(active, leads)?;
    if leads == Leads::One && team.out.len() > 1 {
        return Err(
            active.error("the enemy has only one Pokémon out, or a partner has the other place")
        );
    }
    team.note_unknown_abilities(tables);

    // The Pack has no bearing here, so it is only checked.
    table.get("bag").bag(names::items(tables), 999)?;

    let screens = table.get("field").list(2)?.into_iter().map(|name| name.required(screen));
    let screens = screens.collect::<Result<Vec<_>>>()?;
    let [reflect, light_screen] = [Screen::Reflect, Screen::Light].map(|it| screens.contains(&it));
    Ok(Player { team, reflect, light_screen })
}

fn screen(name: Field) -> Result<Option<Screen>> {
    let known = [("Reflect", Screen::Reflect), ("Light Screen", Screen::Light)];
    name.named("effect that bears on a replacement", known)
}

pub fn partner(tables: &Tables, table: &mut Table) -> Result<Team> {
    let mut team = Team::of(&listed(tables, table.get("party"))?);
    team.read_as_ais(tables, table, Leads::One)?;
    if team.out.len() == 1 {
        Ok(team)
    } else {
        Err(table.get("active").error("a partner has one Pokémon out"))
    }
}

pub fn enemy(tables: &Tables, table: &mut Table) -> Result<Foe> {
    let (trainer, party) = (table.get("trainer"), table.get("party"));
    match (trainer.is_given(), party.is_given()) {
        (true, true) => return Err(party.error("give a trainer or a party, not both")),
        (false, false) => return Err(table.field().error("give a trainer or a party")),
        _ => {}
    }
    if table.get("species").is_given() {
        return Err(table.get("species").error("in this game, `active` says who is out"));
    }
    // It has no bearing here, so it is only checked.
    table.get("first_turn").flag()?;
    let named = trainer.list(2)?;
    let two_trainers = table.get("two_trainers").flag()? == Some(true) || named.len() == 2;
    let mut foe = Foe { team: Team::of(&listed(tables, party)?), two_trainers, ..Foe::default() };
    let mut leads = if two_trainers { Leads::OneEach } else { Leads::One };
    for (index, &name) in named.iter().enumerate() {
        let (rows, remark) = trainers::find(tables, name)?;
        let places = foe.team.members[index * HALF..].iter_mut().take(6 / named.len());
        places.zip(rows).for_each(|(place, row)| *place = Some(Pokemon::of_trainer(tables, row)));
        foe.trainers[index] = Some(rows[0].number);
        foe.team.assumptions.extend(remark);
        if rows[0].double && !two_trainers {
            leads = Leads::Two;
        }
    }
    foe.team.read_as_ais(tables, table, leads)?;
    if two_trainers && !matches!(foe.team.out[..], [0..HALF, HALF..6]) {
        return Err(table
            .get("active")
            .error("two trainers have one out of slots 1-3, then one of 4-6"));
    }
    Ok(foe)
}

fn listed(tables: &Tables, party: Field) -> Result<Vec<Pokemon>> {
    party
        .list(6)?
        .into_iter()
        .map(|entry| entry.table(|table| Pokemon::read(tables, table)))
        .collect()
}
