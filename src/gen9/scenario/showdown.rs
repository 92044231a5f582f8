//! Teams in the text that Pokémon Showdown and damage calculators export.

use std::fmt::Display;
use std::str::FromStr;

use super::overrides::Rules;
use super::values::variants;
use crate::gen9::battle::Set;
use crate::gen9::data::{Gender, Stat, Stats};
use crate::scenario::names::{self, quoted};

/// The sets of a team, with blank lines between them. An error has its line, from 0.
pub fn parse(text: &str, rules: &Rules) -> Result<Vec<Set>, (usize, String)> {
    let mut sets: Vec<Set> = Vec::new();
    let mut is_within_a_set = false;
    for (number, line) in text.lines().map(str::trim).enumerate() {
        let is_a_gap = line.is_empty() || line.starts_with("===");
        let read = match sets.last_mut() {
            _ if is_a_gap => Ok(()),
            Some(set) if is_within_a_set => detail(line, set, rules),
            _ => heading(line, rules).map(|set| sets.push(set)),
        };
        read.map_err(|cause| (number, cause))?;
        is_within_a_set = !is_a_gap;
    }
    Ok(sets)
}

/// `Nickname (Species) (F) @ Item`, of which only the species is needed.
fn heading(line: &str, rules: &Rules) -> Result<Set, String> {
    let (name, item) = line.rsplit_once('@').unwrap_or((line, ""));
    let name = name.trim();
    let (name, gender) = match (name.strip_suffix("(M)"), name.strip_suffix("(F)")) {
        (Some(name), _) => (name.trim(), Some(Gender::Male)),
        (_, Some(name)) => (name.trim(), Some(Gender::Female)),
        _ => (name, None),
    };
    let bracketed = name.strip_suffix(')').and_then(|name| name.rsplit_once('('));
    let species = rules.dex.find_species(bracketed.map_or(name, |(_, species)| species))?;
    let mut set = Set { gender, ..Set::new(species.clone()) };
    rules.give_item(&mut set, item.trim())?;
    Ok(set)
}

fn detail(line: &str, set: &mut Set, rules: &Rules) -> Result<(), String> {
    if let Some(name) = line.strip_prefix(['-', '–', '~']) {
        if set.moves.len() == 4 {
            return Err("there is a fifth move".into());
        }
        set.moves.push(rules.dex.find_move(name.trim())?.clone());
        return Ok(());
    }
    let nature = line.rsplit_once(' ').filter(|(_, word)| names::same(word, "Nature"));
    let (key, value) = (line.split_once(':').or(nature.map(|(value, key)| (key, value))))
        .ok_or_else(|| format!("{} is no part of a set", quoted(line)))?;
    let value = value.trim();
    match &*names::letters(key).collect::<String>() {
        "ability" | "trait" => rules.give_ability(set, value)?,
        "level" => set.level = number(value, 1, 100)?,
        "happiness" | "friendship" => set.friendship = number(value, 0, 255)?,
        "nature" => set.nature = names::find("nature", value, variants())?,
        "teratype" => set.tera_type = Some(names::find("type", value, variants())?),
        "evs" => stats(value, &mut set.evs, 255)?,
        "ivs" => stats(value, &mut set.ivs, 31)?,
        // These change nothing in either hack. The move's name or the IVs give Hidden Power's type.
        "shiny" | "pokeball" | "dynamaxlevel" | "gigantamax" | "hiddenpower" => {}
        _ => return Err(format!("{} is no part of a set", quoted(key))),
    }
    Ok(())
}

/// `252 Atk / 4 SpD / 252 Spe`
fn stats(text: &str, stats: &mut Stats, most: u16) -> Result<(), String> {
    for part in text.split('/').map(str::trim) {
        let (value, stat) = part.split_once(' ').unwrap_or((part, ""));
        stats[names::find("stat", stat, variants::<Stat>())?] = number(value, 0, most)?;
    }
    Ok(())
}

fn number<T: FromStr + PartialOrd + Display>(text: &str, least: T, most: T) -> Result<T, String> {
    let number = text.parse().ok().filter(|number| least <= *number && *number <= most);
    number.ok_or_else(|| format!("expected a number from {least} to {most}, not {}", quoted(text)))
}
