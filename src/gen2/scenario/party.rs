//! The enemy's party: who is in it, who has fainted, and who is out.

use super::pokemon::{self, Origin};
use super::vocabulary::{self, Vocabulary};
use crate::gen2::battle::{Dvs, Party, Pokemon};
use crate::scenario::{Field, Result, Table};
use crate::slots::PartySlot;

/// Keys of the Pokémon that is out, which may be put in its entry in place of `[enemy]`.
const ON_THE_FIELD: [&str; 7] =
    ["stages", "types", "conditions", "last_move", "first_turn", "turns", "disabled"];

/// An entry of `[[enemy.party]]`.
pub struct Member<'a> {
    pub pokemon: Pokemon,
    pub origin: Origin,
    on_the_field: [Field<'a>; ON_THE_FIELD.len()],
}

pub fn read<'a>(words: Vocabulary, field: Field<'a>, dvs: Dvs) -> Result<Vec<Member<'a>>> {
    let member = |table: &mut Table<'a>| {
        let (pokemon, origin) = pokemon::read(words, table, None, dvs)?;
        Ok(Member { pokemon, origin, on_the_field: ON_THE_FIELD.map(|key| table.get(key)) })
    };
    field.list(6)?.into_iter().map(|field| field.table(member)).collect()
}

impl<'a> Member<'a> {
    /// Hands its keys to `[enemy]`, as it is out.
    pub fn send_out(&self, enemy: &mut Table<'a>) -> Result<()> {
        self.given().try_for_each(|(key, field)| enemy.inherit(key, field))
    }

    /// Refuses what it would lose by being on the bench.
    pub fn keep_back(&self, words: Vocabulary) -> Result<()> {
        let own_types = words.0.species(self.pokemon.species).types();
        for (key, field) in self.given() {
            if key != "types" || vocabulary::types(field)? != Some(own_types) {
                return Err(field.error("only the Pokémon that is out can have this"));
            }
        }
        Ok(())
    }

    fn given(&self) -> impl Iterator<Item = (&'static str, Field<'a>)> {
        ON_THE_FIELD.into_iter().zip(self.on_the_field).filter(|(_, field)| field.is_given())
    }
}

/// Reads who has fainted and who is out. Either may be named by slot or by species.
pub fn read_line_up(words: Vocabulary, table: &mut Table, party: &mut Party) -> Result<()> {
    let mut fainted = Vec::new();
    for field in table.get("fainted").list(6)? {
        let slot = field.required(|field| slot(words, field, party))?;
        party.members[slot.index()].iter_mut().for_each(|member| member.hp.current = 0);
        fainted.push(slot);
    }
    let active = match table.get("active").list(1)?.pop() {
        Some(field) => slot(words, field, party)?,
        None if party.iter().next().is_some() => slot(words, table.get("species"), party)?,
        None => None,
    };
    party.active = active.or(party.first_up()).unwrap_or(PartySlot::FIRST);
    if fainted.contains(&party.active) {
        table.get("hp").hp_of_the_fainted()?;
    }
    Ok(())
}

/// A species stands for the first of it that is still up.
fn slot(words: Vocabulary, field: Field, party: &Party) -> Result<Option<PartySlot>> {
    if !field.text()?.is_some_and(|text| text.starts_with(char::is_alphabetic)) {
        let count = party.iter().count().max(1) as u8;
        return Ok(field.number(1..=count)?.and_then(|number| PartySlot::from_index(number - 1)));
    }
    let species = words.species(field)?;
    let found = (party.iter().filter(|(_, member)| Some(member.species) == species))
        .min_by_key(|(_, member)| member.hp.is_zero());
    Ok(Some(found.ok_or_else(|| field.error("that is not in the party"))?.0))
}
