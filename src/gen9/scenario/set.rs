//! The keys that say what a Pokémon is.

use super::layers::Keys;
use super::overrides::Rules;
use super::showdown;
use super::values::{self, replace, variants};
use crate::gen9::battle::Set;
use crate::gen9::data::Gender;
use crate::scenario::{Field, Result, names, spellings};

const GENDERS: [(&[&str], Gender); 3] = [
    (&["male", "m"], Gender::Male),
    (&["female", "f"], Gender::Female),
    (&["genderless", "none", "n"], Gender::Genderless),
];

/// The set that the keys give, over a pasted `set`, or else over `base`.
pub fn read(keys: &Keys, base: Option<Set>, rules: &Rules) -> Result<Set> {
    let dex = &rules.dex;
    let mut set = starting_set(keys, base, rules)?;
    replace(&mut set.level, keys.get("level").number(1..=100)?);
    replace(&mut set.nature, keys.get("nature").named("nature", variants())?);
    replace(&mut set.friendship, keys.get("friendship").number(0..=255)?);
    values::stats(keys.get("ivs"), &mut set.ivs, [0, 31])?;
    values::stats(keys.get("evs"), &mut set.evs, [0, 255])?;
    values::stats(keys.get("stats"), &mut set.stats, [1, 999])?;
    set.tera_type = keys.get("tera_type").named("type", variants())?.or(set.tera_type);
    set.gender = keys.get("gender").named("gender", spellings(&GENDERS))?.or(set.gender);

    let [item, mega, ability, moves] =
        ["item", "mega", "ability", "moves"].map(|key| keys.get(key));
    if let Some(name) = item.text()? {
        rules.give_item(&mut set, name).map_err(|cause| item.error(cause))?;
    }
    if mega.flag()? == Some(true) && !set.species.is_mega() && !set.mega_evolve(dex) {
        return Err(mega.error(format_args!("{} doesn't hold its Mega Stone", set.species.name)));
    }
    if let Some(name) = ability.text()? {
        rules.give_ability(&mut set, name).map_err(|cause| ability.error(cause))?;
    }
    if moves.is_given() {
        let moves = moves.list(4)?.into_iter();
        let moves = moves.filter_map(|name| values::move_or_none(name, dex).transpose());
        set.moves = moves.collect::<Result<_>>()?;
    }
    Ok(set)
}

/// The set before any key but `set` and `species` is laid over it.
fn starting_set(keys: &Keys, base: Option<Set>, rules: &Rules) -> Result<Set> {
    let (field, pasted) = (keys.get("species"), pasted(keys.get("set"), rules)?);
    // "Ninetales" says which of a party's Pokémon is meant, and not that it isn't Alolan.
    let points_at_base = |typed: &&str| {
        pasted.is_none() && base.as_ref().is_some_and(|set| names::same(typed, set.species.family))
    };
    let find = |typed| rules.dex.find_species(typed).cloned().map_err(|cause| field.error(cause));
    let species = field.text()?.filter(|typed| !points_at_base(typed)).map(find).transpose()?;
    match (pasted.or(base), species) {
        (Some(set), Some(species))
            if species.family != set.species.family && !keys.get("moves").is_given() =>
        {
            let old = &set.species.name;
            Err(field.error(format_args!("this is {old}: give moves to make it another")))
        }
        (Some(set), Some(species)) => Ok(set.changed_to(species)),
        (Some(set), None) => Ok(set),
        (None, Some(species)) => {
            let level = keys.get("level").required(|level| level.number(1..=100))?;
            Ok(Set { level, ..Set::new(species) })
        }
        (None, None) => Err(field.missing()),
    }
}

fn pasted(field: Field, rules: &Rules) -> Result<Option<Set>> {
    let Some(text) = field.text()? else { return Ok(None) };
    let mut sets =
        showdown::parse(text, rules).map_err(|(line, cause)| field.error_within(line, cause))?;
    match sets.len() {
        1 => Ok(sets.pop()),
        count => Err(field.error(format_args!("it has {count} Pokémon: several go in team"))),
    }
}
