//! One enemy trainer: the party, the items, and who is out.

use super::sheet::Sheet;
use super::{PARTY, has_mist};
use crate::game::Game;
use crate::gen4::battle::{Position, SLOTS, Slot};
use crate::gen4::data::{self, ITEMS, Item, Trainer};
use crate::scenario::{Field, Result, Table, names};

pub struct Enemy {
    pub title: String,
    pub positions: Vec<Position>,
}

pub fn read(game: Game, table: &mut Table) -> Result<Enemy> {
    let trainer = trainer(game, table.get("trainer"))?;
    let listed = table.get("party");
    let mut party = party(trainer, listed)?;
    let own = Sheet::read(table)?;
    if party.is_empty() {
        own.species.ok_or_else(|| table.field().error("give a trainer, a party or a species"))?;
        party.push(Sheet::default());
    }
    let fainted = table.get("fainted");
    let gone = fainted.slots(PARTY, party.len())?;
    for &index in &gone {
        party[index].faint(fainted);
    }

    let out = who_is_out(table, &party, own)?;
    if out.first().is_some_and(|index| gone.contains(index)) {
        table.get("hp").hp_of_the_fainted()?;
    }
    for (&index, sheet) in out.iter().zip([own, own.shared()]) {
        party[index] = party[index].amended(sheet);
    }
    let blamed = if listed.is_given() { listed } else { table.field() };
    let party = party.into_iter().map(|sheet| sheet.finish(blamed)).collect::<Result<Vec<_>>>()?;

    let items = items(trainer, table.get("items"))?;
    let spent = spent(table.get("spent"), items.len(), out.len())?;
    let mist = has_mist(table.get("field"))?;
    let standing = (0..party.len()).filter(|&index| party[index].hp > 0);
    let position = |(&index, spent): (&usize, Vec<usize>)| Position {
        pokemon: party[index],
        slots: std::array::from_fn(|slot| {
            items.get(slot).map(|&item| Slot { item, is_spent: spent.contains(&slot) })
        }),
        pokemon_left: standing.clone().count() as u8,
        party_size: party.len() as u8,
        party_is_cut: trainer.is_some_and(|trainer| party.len() < trainer.party().len()),
        has_bench: standing.clone().any(|index| !out.contains(&index)),
        mist,
    };
    let title = trainer.map_or("Trainer", |trainer| &trainer.title).to_owned();
    Ok(Enemy { title, positions: out.iter().zip(spent).map(position).collect() })
}

/// By `active`, or else the first that stands and is of the species that the side's `own` keys name.
fn who_is_out(table: &mut Table, party: &[Sheet], own: Sheet) -> Result<Vec<usize>> {
    let active = table.get("active");
    let mut out = active.slots(2, party.len())?;
    let is_named = |&index: &usize| own.species.is_none_or(|species| party[index].may_be(species));
    if out.is_empty() {
        let named = (0..party.len()).filter(is_named);
        out.push(named.min_by_key(|&index| party[index].is_fainted()).unwrap_or(0));
    }
    if is_named(&out[0]) {
        return Ok(out);
    }
    let cause =
        if active.is_given() { "the active Pokémon is another" } else { "the party has none" };
    Err(table.get("species").error(cause))
}

fn trainer(game: Game, field: Field) -> Result<Option<&'static Trainer>> {
    let known = data::trainers(game).iter().map(|trainer| (&*trainer.title, trainer));
    let find = |typed| {
        names::find_by_words("boss or trainer with items", typed, known)
            .map_err(|cause| field.error(cause))
    };
    field.text()?.map(find).transpose()
}

/// Entries amend the trainer's party in order, unless they name other species and so replace it.
fn party<'a>(trainer: Option<&Trainer>, listed: Field<'a>) -> Result<Vec<Sheet<'a>>> {
    let read = |entry: Field<'a>| entry.table(Sheet::read);
    let entries = listed.list(PARTY)?.into_iter().map(read).collect::<Result<Vec<_>>>()?;
    let members = trainer.map(Trainer::party).unwrap_or_default();
    if entries.len() <= members.len()
        && entries.iter().zip(&members).all(|(entry, member)| entry.may_be(member.species))
    {
        let entries = entries.into_iter().chain(std::iter::repeat(Sheet::default()));
        let amend = |(member, entry)| Sheet::from(member).amended(entry);
        return Ok(members.into_iter().zip(entries).map(amend).collect());
    }
    let complete = |entry: Sheet<'a>| {
        let member =
            members.iter().find(|&one| entry.species.is_some() && entry.may_be(one.species));
        member.map_or(entry, |&member| Sheet::from(member).amended(entry))
    };
    Ok(entries.into_iter().map(complete).collect())
}

fn items(trainer: Option<&Trainer>, listed: Field) -> Result<Vec<&'static Item>> {
    if !listed.is_given() {
        return Ok(trainer.map(Trainer::items).unwrap_or_default());
    }
    // Later numbers are all held items.
    let known = ITEMS.iter().filter(|item| item.id <= 255).map(|item| (&*item.name, item));
    let item = |name: Field| name.named_or_none("usable item", known.clone()).transpose();
    listed.list(SLOTS)?.into_iter().filter_map(item).collect()
}

/// The spent slots of each position: one list for both, or `[[1], []]`.
fn spent(field: Field, items: usize, positions: usize) -> Result<[Vec<usize>; 2]> {
    if items == 0 && !field.list(SLOTS)?.is_empty() {
        return Err(field.error("the trainer has no items"));
    }
    let lists = match field.list(SLOTS)?[..] {
        [first, second] if first.text().is_err() && positions == 2 => [first, second],
        [first, ..] if first.text().is_err() => {
            return Err(field.error("give one list of slots, or in doubles one for each position"));
        }
        _ => [field; 2],
    };
    Ok([lists[0].slots(SLOTS, items)?, lists[1].slots(SLOTS, items)?])
}
