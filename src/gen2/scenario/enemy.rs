//! `[enemy]`: the opponent, the party, and the one of it that is out.

use super::pokemon::{self, AVERAGE_DVS};
use super::vocabulary::Vocabulary;
use super::{Reader, opponent, party, side};
use crate::gen2::battle::{Badges, Conditions, Dvs, Opponent, Party, Pokemon, Side};
use crate::scenario::{Result, Table};
use crate::slots::PartySlot;

impl Reader<'_> {
    pub(super) fn enemy(&mut self, table: &mut Table) -> Result<(Opponent, Side)> {
        let words @ Vocabulary(tables) = self.words;
        let (opponent, named) = opponent::read(words, table, self.trainer)?;
        let dvs = match opponent {
            Opponent::Trainer(trainer) => Dvs::of_class(tables.class(trainer.class)),
            Opponent::Wild | Opponent::BattleTower => AVERAGE_DVS,
        };
        let members = party::read(words, table.get("party"), dvs)?;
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
