//! `[enemy]`: a trainer by name, a class with a typed party, or a wild Pokémon.

use super::pokemon::{self, AVERAGE_DVS};
use super::vocabulary::Vocabulary;
use super::{Reader, party, side};
use crate::gen2::battle::{Badges, Conditions, Dvs, Opponent, Party, Pokemon, Side, Trainer};
use crate::gen2::data::{ClassId, Item, Version};
use crate::gen2::roster::{self, Entry};
use crate::scenario::{Field, Result, Table, names};
use crate::slots::PartySlot;

pub const BATTLE_TOWER: &str = "Battle Tower";

impl Reader<'_> {
    pub(super) fn enemy(&mut self, table: &mut Table) -> Result<(Opponent, Side)> {
        let words @ Vocabulary(tables) = self.words;
        let (named, typed) = (trainer(words, table)?.or(self.trainer.cloned()), table.get("party"));
        let mut opponent = match &named {
            Some(entry) => Opponent::Trainer(entry.trainer()),
            None => class(words, table.get("class"), typed.list(6)?.len())?,
        };
        let dvs = match &mut opponent {
            Opponent::Trainer(trainer) => {
                read_items(words, table, trainer)?;
                Dvs::of_class(tables.class(trainer.class))
            }
            _ => AVERAGE_DVS,
        };
        let members = party::read(words, typed, dvs)?;
        let mut party = match named.as_ref().filter(|_| members.is_empty()) {
            Some(entry) => entry.party(),
            None => Party::new(members.iter().map(|member| member.pokemon)),
        };
        party::read_line_up(words, table, &mut party)?;
        if members.is_empty()
            && !table.get("fainted").is_given()
            && party.active != PartySlot::FIRST
        {
            self.guess("the rest of the party is taken to be unhurt. Give `fainted`, as in [1].");
        }
        for (slot, member) in PartySlot::all().zip(&members) {
            if slot == party.active { member.send_out(table) } else { member.keep_back(words) }?;
        }

        let known = party.get(party.active).copied();
        let (active, mut origin) = pokemon::read(words, table, known, dvs)?;
        if let Some(entry) =
            members.get(party.active.index()).filter(|_| !table.get("status").is_given())
        {
            origin.badly_poisoned = entry.origin.badly_poisoned;
            origin.has_sleep_count = entry.origin.has_sleep_count;
        }
        let is_literal = side::is_literal(table)?;
        if known.is_some_and(|known| known.species != active.species) && !is_literal {
            return Err(table.get("species").error("that is not the one in the active slot"));
        }
        if opponent == Opponent::Wild && known.is_none() && !origin.has_stats && !origin.has_dvs {
            self.guess("the wild Pokémon's stats are those of DVs of 8. Give `dvs`.");
        }
        party.members[party.active.index()] = known.or(Some(active));
        let mut side = side::read(words, table, party, active, origin, Badges::empty())?;
        self.guess_counters(table, &side, origin);
        if !is_literal {
            side.party.members[party.active.index()] = Some(entry_for(&side, known));
        }
        Ok((opponent, side))
    }
}

/// The party's entry for the Pokémon on the field, brought up to date.
fn entry_for(side: &Side, known: Option<Pokemon>) -> Pokemon {
    let Pokemon { level, hp, status, .. } = side.active;
    match known.filter(|_| side.is(Conditions::TRANSFORMED)) {
        Some(own) => Pokemon { level, hp, status, ..own },
        None => Pokemon { stats: side.unboosted, ..side.active },
    }
}

fn trainer<'a>(words: Vocabulary<'a>, table: &mut Table) -> Result<Option<Entry<'a>>> {
    let field = table.get("trainer");
    let Some(name) = field.text()? else { return Ok(None) };
    let (Vocabulary(tables), class, rematch) = (words, table.get("class"), table.get("rematch"));
    let mut entries = roster::all(tables);
    if let Some(typed) = class.text()? {
        let classes = words.classes();
        let is_typed = |id: ClassId| {
            let own_names = classes.iter().filter(|(_, class)| *class == id).map(|(name, _)| name);
            own_names.chain([&tables.class(id).name]).any(|name| names::same(typed, name))
        };
        entries.retain(|entry| is_typed(entry.class));
        if entries.is_empty() {
            return Err(class.error(names::unknown(
                "class",
                typed,
                classes.iter().map(|it| &*it.0),
            )));
        }
    }
    let mut fights: Vec<_> =
        entries.iter().filter(|one| names::has_words(&one.title, name)).collect();
    fights.sort_by_key(|fight| (fight.title.len(), &fight.title));
    let person = |entry: &Entry| roster::name(tables, entry.class, entry.number);
    if rematch.is_given()
        && fights.first().is_some_and(|first| fights.iter().all(|one| person(one) == person(first)))
    {
        return Ok(rematch.number(0..=fights.len() - 1)?.map(|nth| fights[nth].clone()));
    }
    let found = names::find_by_words("trainer", name, entries.iter().map(|one| (&*one.title, one)));
    found.map(|entry| Some(entry.clone())).map_err(|cause| field.error(cause))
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
