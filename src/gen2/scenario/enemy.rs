//! `[enemy]`: a trainer by name, a class with a typed party, or a wild Pokémon.

use super::pokemon::{self, AVERAGE_DVS};
use super::vocabulary::Vocabulary;
use super::{Reader, side};
use crate::gen2::battle::{
    Badges, Conditions, Dvs, Hp, Opponent, Party, PartySlot, Pokemon, Side, Trainer,
};
use crate::gen2::data::{ClassId, Item, Version};
use crate::gen2::roster::{self, Entry};
use crate::scenario::{Field, Result, Table, names};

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
                Dvs(tables.class(trainer.class).dvs.to_be_bytes())
            }
            _ => AVERAGE_DVS,
        };
        let mut party = match named.as_ref().filter(|_| !typed.is_given()) {
            Some(entry) => entry.party(),
            None => Party::new(pokemon::read_party(words, typed, 6, dvs)?),
        };
        let all_are_up = !table.get("fainted").is_given() && !typed.is_given();
        read_line_up(table, &mut party)?;
        if all_are_up && party.active != PartySlot::FIRST {
            self.guess("the rest of the party is taken to be unhurt. Give `fainted`, as in [1].");
        }

        let known = party.get(party.active).copied();
        let (active, origin) = pokemon::read(words, table, known, dvs)?;
        if opponent == Opponent::Wild && known.is_none() && !origin.has_stats && !origin.has_dvs {
            self.guess("the wild Pokémon's stats are those of DVs of 8. Give `dvs`.");
        }
        party.members[party.active.index()] = known.or(Some(active));
        let mut side = side::read(words, table, party, active, origin, Badges::empty())?;
        if !table.get("stale_entry").flag()?.unwrap_or(false) {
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

/// `class` and `rematch` are just more words of the title.
fn trainer<'a>(words: Vocabulary<'a>, table: &mut Table) -> Result<Option<Entry<'a>>> {
    let field = table.get("trainer");
    let Some(name) = field.text()? else { return Ok(None) };
    let Vocabulary(tables) = words;
    let class = table.get("class").text()?.map(|typed| {
        let classes = words.classes();
        let known = classes.iter().find(|(name, _)| names::same(typed, name));
        known.map_or(typed, |&(_, class)| &tables.class(class).name)
    });
    let rematch = table.get("rematch").number(0..=u8::MAX - 1)?.map(|nth| (nth + 1).to_string());
    let typed: Vec<_> = class.into_iter().chain([name]).chain(rematch.as_deref()).collect();
    roster::find(tables, &typed.join(" ")).map(Some).map_err(|cause| field.error(cause))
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

/// Who is out, and who has fainted.
fn read_line_up(table: &mut Table, party: &mut Party) -> Result<()> {
    let count = party.iter().count().max(1) as u8;
    let slot = |field: Field| {
        Ok(field.number(1..=count)?.and_then(|number| PartySlot::from_index(number - 1)))
    };
    for field in table.get("fainted").list(6)? {
        if let Some(member) = &mut party.members[field.required(slot)?.index()] {
            member.hp = Hp { current: 0, ..member.hp };
        }
    }
    let first_up = party.iter().find(|(_, member)| !member.hp.is_zero()).map(|(slot, _)| slot);
    let active = table.get("active").list(1)?.pop().map(slot).transpose()?.flatten();
    party.active = active.or(first_up).unwrap_or(PartySlot::FIRST);
    Ok(())
}
