//! The keys that say how a Pokémon stands.

use super::layers::Keys;
use super::values::{self, replace};
use crate::gen9::battle::{Conditions, GivenDamage, Pokemon};
use crate::gen9::data::Dex;
use crate::scenario::{Field, Result, names};

pub fn read(keys: &Keys, pokemon: &mut Pokemon, dex: &Dex) -> Result<()> {
    pokemon.hp = hp(keys.get("hp"), pokemon.max_hp())?.unwrap_or(pokemon.hp);
    if keys.get("status").is_given() {
        pokemon.status = keys.get("status").ailment()?;
    }
    pokemon.conditions = values::flags(keys.get("conditions"), "condition")?;
    replace(&mut pokemon.types, values::types(keys.get("types"))?);
    keys.get("stages").table(|table| {
        values::stages().try_for_each(|(key, stage)| {
            pokemon.stages.change(stage, table.get(key).number(-6..=6)?.unwrap_or(0));
            Ok(())
        })
    })?;

    let terastallized = keys.get("terastallized");
    pokemon.terastallized = terastallized.flag()?.unwrap_or(false);
    if pokemon.terastallized && pokemon.tera_type.is_none() {
        return Err(terastallized.error("give its tera_type too"));
    }
    for (slot, pp) in keys.get("pp").list(pokemon.moves.len())?.into_iter().enumerate() {
        pokemon.spent[slot] = pp.number(0..=64)? == Some(0);
    }
    let disabled = keys.get("disabled");
    if let Some(name) = disabled.text()? {
        let slot = own_move(pokemon, name, disabled)?;
        (pokemon.disabled, pokemon.spent[slot]) = (Some(slot), true);
    }
    pokemon.given_damage = given_damage(keys.get("damage"), pokemon)?;
    history(keys, pokemon, dex)?;
    if pokemon.is(Conditions::ENCORE) && pokemon.last_move().is_none() {
        return Err(keys.get("conditions").error("give the last_move that it is held to"));
    }
    Ok(())
}

fn history(keys: &Keys, pokemon: &mut Pokemon, dex: &Dex) -> Result<()> {
    let max_hp = pokemon.max_hp();
    let history = &mut pokemon.history;
    history.last_move = values::move_or_none(keys.get("last_move"), dex)?;
    history.damage_taken = hp(keys.get("damage_taken"), max_hp)?.unwrap_or(0);
    history.first_turn &= history.last_move.is_none();
    replace(&mut history.first_turn, keys.get("first_turn").flag()?);
    history.last_move_failed = keys.get("last_move_failed").flag()?.unwrap_or(false);
    history.repeats =
        keys.get("repeats").number(1..=99)?.unwrap_or(history.last_move.is_some().into());
    history.times_hit = keys.get("times_hit").number(0..=99)?.unwrap_or(0);
    history.stockpile = keys.get("stockpile").number(0..=3)?.unwrap_or(0);
    history.perish_count = keys.get("perish_count").number(0..=3)?;
    history.ability_active = keys.get("ability_active").flag()?;
    history.boosted_stat = keys.get("boosted_stat").named("stat", values::stages().take(5))?;
    Ok(())
}

/// A number, or a share such as "45%" for a bar that shows no number.
fn hp(field: Field, max_hp: u16) -> Result<Option<u16>> {
    let Some(percent) = field.text()?.and_then(|text| text.strip_suffix('%')) else {
        return field.number(0..=max_hp);
    };
    match percent.trim().parse::<f64>() {
        Ok(0.0) => Ok(Some(0)),
        Ok(percent @ 0.0..=100.0) => {
            Ok(Some(((percent * f64::from(max_hp) / 100.0).round() as u16).max(1)))
        }
        _ => Err(field.error("expected a share from 0% to 100%")),
    }
}

fn own_move(pokemon: &Pokemon, name: &str, field: Field) -> Result<usize> {
    pokemon.moves.iter().position(|data| names::same(&data.name, name)).ok_or_else(|| {
        field.error(format_args!("{} doesn't know {}", pokemon.species.name, names::quoted(name)))
    })
}

/// By move: a figure, a range, a table with `amount`, or a list of such tables.
fn given_damage(field: Field, pokemon: &Pokemon) -> Result<Vec<GivenDamage>> {
    let mut all = Vec::new();
    for (name, field) in field.entries()? {
        let name = &pokemon.moves[own_move(pokemon, name, field)?].name;
        let range = |field: Field| values::range(field, 0..=9999_u16);
        let given = |amount: [u16; 2], critical: Option<_>, target| {
            let critical = critical.unwrap_or(amount.map(|roll| roll * 3 / 2));
            GivenDamage { name: name.to_string(), target, amount, critical }
        };
        let entries = field.list(6)?;
        if !entries.iter().any(|entry| entry.is_table()) {
            all.push(given(field.required(range)?, None, None));
            continue;
        }
        for entry in entries {
            all.push(entry.table(|table| {
                let target = table.get("target").number(1..=6_usize)?.map(|slot| slot - 1);
                let critical = range(table.get("critical"))?;
                Ok(given(table.get("amount").required(range)?, critical, target))
            })?);
        }
    }
    // A figure for one target comes before one for any.
    all.sort_by_key(|given| given.target.is_none());
    Ok(all)
}
