//! Whom `[enemy]` names: a trainer, a class, or a wild Pokémon.

use super::vocabulary::Vocabulary;
use crate::gen2::battle::{Opponent, Trainer};
use crate::gen2::data::{ClassId, Item, Version};
use crate::gen2::roster::{self, Entry};
use crate::scenario::{Field, Result, Table, names};

pub const BATTLE_TOWER: &str = "Battle Tower";

/// The opponent, and the trainer's entry if one is named here or `apart` from the scenario.
pub fn read<'a>(
    words: Vocabulary<'a>,
    table: &mut Table,
    apart: Option<&Entry<'a>>,
) -> Result<(Opponent, Option<Entry<'a>>)> {
    let named = trainer(words, table)?.or(apart.cloned());
    let mut opponent = match &named {
        Some(entry) => Opponent::Trainer(entry.trainer()),
        None => class(words, table.get("class"), table.get("party").list(6)?.len())?,
    };
    if let Opponent::Trainer(trainer) = &mut opponent {
        read_items(words, table, trainer)?;
    }
    Ok((opponent, named))
}

fn trainer<'a>(words: Vocabulary<'a>, table: &mut Table) -> Result<Option<Entry<'a>>> {
    let field = table.get("trainer");
    let Some(name) = field.text()? else { return Ok(None) };
    let (entries, rematch) = (trainers_of(words, table.get("class"))?, table.get("rematch"));
    let titles = entries.iter().map(|entry| (&*entry.title, entry));
    let found = names::find_by_words("trainer", name, titles).map_err(|cause| field.error(cause));
    if !rematch.is_given() {
        return found.cloned().map(Some);
    }

    let person = |entry: &Entry| roster::name(words.0, entry.class, entry.number);
    let mut fights: Vec<_> =
        entries.iter().filter(|entry| names::has_words(&entry.title, name)).collect();
    if fights.is_empty() || fights.iter().any(|fight| person(fight) != person(fights[0])) {
        fights = vec![found?];
    }
    // By length first, so that a tenth fight follows the ninth.
    fights.sort_by_key(|fight| (fight.title.len(), &fight.title));
    Ok(rematch.number(0..=fights.len() - 1)?.map(|nth| fights[nth].clone()))
}

/// Every trainer, or those of a class if one is given.
fn trainers_of<'a>(words: Vocabulary<'a>, class: Field) -> Result<Vec<Entry<'a>>> {
    let mut entries = roster::all(words.0);
    let Some(typed) = class.text()? else { return Ok(entries) };
    let classes = words.classes();
    let is_typed = |id: ClassId| {
        let own_names = classes.iter().filter(|(_, class)| *class == id).map(|(name, _)| name);
        own_names.chain([&words.0.class(id).name]).any(|name| names::same(typed, name))
    };
    entries.retain(|entry| is_typed(entry.class));
    if entries.is_empty() {
        let known = classes.iter().map(|(name, _)| name.as_str());
        return Err(class.error(names::unknown("class", typed, known)));
    }
    Ok(entries)
}

fn class(words: Vocabulary, field: Field, party_size: usize) -> Result<Opponent> {
    let Vocabulary(tables) = words;
    let classes = words.classes();
    let trainer = |class: ClassId| Opponent::Trainer(Trainer::new(tables, class, 0));
    let known = (classes.iter().map(|(name, class)| (&**name, trainer(*class))))
        .chain([("Wild", Opponent::Wild)])
        .chain(
            (tables.version == Version::Crystal).then_some((BATTLE_TOWER, Opponent::BattleTower)),
        );
    let explain = |typed, unknown| {
        // "Leader" and its like name several, which differ in their AI, items or DVs.
        let sharing =
            classes.iter().filter(|(_, class)| names::same(typed, &tables.class(*class).name));
        let offered: Vec<_> = sharing.take(4).map(|(name, _)| names::quoted(name)).collect();
        field.error(match offered.join(" or ") {
            offered if offered.is_empty() => unknown,
            offered => format!("several classes have that name: say which, such as {offered}"),
        })
    };
    let found = (field.text()?)
        .map(|typed| names::find("class", typed, known).map_err(|unknown| explain(typed, unknown)));
    match found.transpose()? {
        None if party_size > 1 => Err(field.missing()),
        Some(Opponent::Wild) if party_size > 1 => Err(field.error("a wild Pokémon has no party")),
        found => Ok(found.unwrap_or(Opponent::Wild)),
    }
}

fn read_items(words: Vocabulary, table: &mut Table, trainer: &mut Trainer) -> Result<()> {
    let items = table.get("items");
    if items.is_given() {
        trainer.bag[..2].fill(None);
    }
    for (place, name) in trainer.bag.iter_mut().zip(items.list(2)?) {
        *place = words.item(name)?;
    }
    for slot in table.get("spent").list(2)? {
        trainer.bag[slot.required(|slot| slot.number(1..=2_usize))? - 1] = None;
    }
    if let Some(rate) = table.get("prize_rate").number(0..=u8::MAX)? {
        trainer.bag[2] = Item::new(rate);
    }
    Ok(())
}
