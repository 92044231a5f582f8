//! Values that several keys take.

use std::fmt::Display;
use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::gen9::data::{Dex, MoveData, Stage, Stat, Stats, Type, Types};
use crate::scenario::{Field, Result, names};

const STATS: [&str; 6] = ["hp", "attack", "defense", "sp_attack", "sp_defense", "speed"];
const STAGES: [&str; 7] =
    ["attack", "defense", "sp_attack", "sp_defense", "speed", "accuracy", "evasion"];

/// Each of an enum's values, with its name.
pub fn variants<T>() -> impl Iterator<Item = (&'static str, T)> + Clone
where
    T: VariantArray + Copy + Into<&'static str>,
{
    T::VARIANTS.iter().map(|&value| (value.into(), value))
}

/// Each stage, with its key.
pub fn stages() -> impl Iterator<Item = (&'static str, Stage)> + Clone {
    STAGES.into_iter().zip(Stage::VARIANTS.iter().copied())
}

/// Replaces `value` with what was given, if anything was.
pub fn replace<T>(value: &mut T, given: Option<T>) {
    if let Some(given) = given {
        *value = given;
    }
}

/// A name of the user's own, made safe for a terminal.
pub fn printable(name: &str) -> String {
    name.chars().filter(|letter| !letter.is_control()).take(80).collect()
}

/// Changes the stats that are given: a table of some, or one number for all.
pub fn stats(field: Field, stats: &mut Stats, [least, most]: [u16; 2]) -> Result<()> {
    if !field.is_table() {
        replace(stats, field.number(least..=most)?.map(|all| Stats([all; 6])));
        return Ok(());
    }
    field.table(|table| {
        for (key, &stat) in STATS.into_iter().zip(Stat::VARIANTS) {
            // Showdown's abbreviations do as well.
            for key in [key, stat.into()] {
                replace(&mut stats[stat], table.get(key).number(least..=most)?);
            }
        }
        Ok(())
    })
}

pub fn types(field: Field) -> Result<Option<Types>> {
    let mut types = Types::new();
    for kind in field.list(3)? {
        let kind: Type = kind.required(|kind| kind.named("type", variants()))?;
        types.extend((!types.contains(&kind)).then_some(kind));
    }
    if field.is_given() && types.is_empty() {
        return Err(field.error("give one or two types"));
    }
    Ok(field.is_given().then_some(types))
}

/// A move. "none" is as good as leaving it out.
pub fn move_or_none(field: Field, dex: &Dex) -> Result<Option<MoveData>> {
    let find = |name| dex.find_move(name).cloned().map_err(|cause| field.error(cause));
    field.text()?.filter(|name| !names::same(name, "none")).map(find).transpose()
}

/// Badges have no bearing, and the hacks publish no list of them.
pub fn check_badges(field: Field) -> Result<()> {
    field.list(32)?.into_iter().try_for_each(|badge| badge.text().map(drop))
}

/// The same goes for the Bag: a table of counts by name, or a list of names.
pub fn check_bag(field: Field) -> Result<()> {
    if field.is_table() {
        field.entries()?.into_iter().try_for_each(|(_, count)| count.number(0..=999).map(drop))
    } else {
        field.list(1 << 11)?.into_iter().try_for_each(|name| name.text().map(drop))
    }
}

/// One number, or a list of the least and the most.
pub fn range<T>(field: Field, limits: RangeInclusive<T>) -> Result<Option<[T; 2]>>
where
    T: TryFrom<i64> + PartialOrd + Display + Copy,
{
    let ends = field.list(2)?.into_iter().map(|end| end.required(|end| end.number(limits.clone())));
    match ends.collect::<Result<Vec<T>>>()?[..] {
        [] if !field.is_given() => Ok(None),
        [only] => Ok(Some([only; 2])),
        [least, most] if least <= most => Ok(Some([least, most])),
        _ => Err(field.error("expected one number, or the least and the most")),
    }
}

/// A list of the names of flags.
pub fn flags<T: bitflags::Flags + Copy>(field: Field, what: &str) -> Result<T> {
    let known = T::FLAGS.iter().map(|flag| (flag.name(), *flag.value()));
    field.list(32)?.into_iter().try_fold(T::empty(), |all, name| {
        Ok(all.union(name.required(|name| name.named(what, known.clone()))?))
    })
}
