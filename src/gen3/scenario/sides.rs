//! The `player`, `partner` and `enemy` tables.

use super::pokemon::Pokemon;
use super::team::{HALF, Team};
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

/// The player's team, and whether Reflect and Light Screen are up.
pub fn player(tables: &Tables, table: &mut Table, positions: usize) -> Result<(Team, [bool; 2])> {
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
    team.send_out(active, &[0, 1][..positions])?;
    if team.out.len() > positions {
        return Err(
            active.error("the enemy has only one Pokémon out, or a partner has the other place")
        );
    }
    team.note_unknown_abilities(tables);

    // The Pack has no bearing here, so it is only checked.
    table.get("bag").bag(names::items(tables), 999)?;

    let mut screens = [false; 2];
    for screen in table.get("field").list(2)? {
        let known = [("Reflect", 0), ("Light Screen", 1)];
        screens[screen.required(|it| it.named("effect that bears on a replacement", known))?] =
            true;
    }
    Ok((team, screens))
}

pub fn partner(tables: &Tables, table: &mut Table) -> Result<Team> {
    let mut team = Team::of(&listed(tables, table.get("party"))?);
    team.read_as_ais(tables, table, &[0])?;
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
    table.get("first_turn").flag()?;
    let named = trainer.list(2)?;
    let two_trainers = table.get("two_trainers").flag()? == Some(true) || named.len() == 2;
    let mut foe = Foe { team: Team::of(&listed(tables, party)?), two_trainers, ..Foe::default() };
    let mut leads: &[usize] = if two_trainers { &[0, HALF] } else { &[0] };
    for (index, &name) in named.iter().enumerate() {
        let (rows, remark) = trainers::find(tables, name)?;
        let places = foe.team.members[index * HALF..].iter_mut().take(6 / named.len());
        places.zip(rows).for_each(|(place, row)| *place = Some(Pokemon::of_trainer(tables, row)));
        foe.trainers[index] = Some(rows[0].number);
        foe.team.assumptions.extend(remark);
        if rows[0].double && !two_trainers {
            leads = &[0, 1];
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
