//! Reads which Pokémon are meant.

use super::words::Token;
use super::{PlanError, Reader, Result};
use crate::gen2::battle::Party;
use crate::gen2::fight::Members;
use crate::slots::PartySlot;

const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];
/// In place of an index among those.
const LAST: usize = usize::MAX;

impl Reader<'_> {
    /// Such as "Miltank", "Dragonite #3 and Charizard" or "each".
    pub(super) fn enemies(&mut self) -> Result<Option<Members>> {
        let (at, party) = (self.words.at, &self.fight.battle.enemy.party);
        let all = ["each", "each one", "each Pokémon", "every Pokémon", "all"];
        if self.words.phrase(&all) && !self.words.phrase(&["turn"]) {
            return Ok(Some(party.iter().map(|(slot, _)| slot).collect()));
        }
        self.words.at = at;
        let Some(mut members) = self.members(party, "the enemy's")? else { return Ok(None) };
        loop {
            let at = self.words.at;
            let is_joined = self.words.sign("/&") || self.words.phrase(&["and", "or"]);
            match self.members(party, "the enemy's")?.filter(|_| is_joined) {
                Some(more) => members.0 |= more.0,
                None => {
                    self.words.at = at;
                    return Ok(Some(members));
                }
            }
        }
    }

    /// The same, where nothing else will do.
    pub(super) fn required_enemies(&mut self) -> Result<Members> {
        self.enemies()?.ok_or_else(|| self.unknown_member(&self.fight.battle.enemy.party))
    }

    /// One of the player's Pokémon.
    pub(super) fn own_member(&mut self) -> Result<PartySlot> {
        let party = &self.fight.battle.player.party;
        self.words.phrase(&["my", "your"]);
        let members = self.members(party, "your")?.ok_or_else(|| self.unknown_member(party))?;
        let on_bench = members.iter().find(|&slot| slot != party.active);
        Ok(on_bench.unwrap_or(party.active))
    }

    /// Takes a species' name, if one of this party has it.
    pub(super) fn species_of(&mut self, party: &Party) -> Option<Members> {
        let names =
            party.iter().map(|(_, one)| (&*self.tables.species(one.species).name, one.species));
        let species = self.words.noun(names)?;
        Some(party.iter().filter(|(_, one)| one.species == species).map(|(slot, _)| slot).collect())
    }

    /// A species, one of a species, or a slot.
    fn members(&mut self, party: &Party, whose: &str) -> Result<Option<Members>> {
        let at = self.words.at;
        self.words.phrase(&["the", "his", "her", "their", "enemy"]);
        let nth = self.words.name(ORDINALS.into_iter().zip(0..).chain([("last", LAST)]));
        self.words.phrase(&["each", "every", "both", "all"]);
        let named = self.species_of(party);
        let is_marked = self.words.sign("#")
            || named.is_none() && self.words.phrase(&["slot", "Pokémon", "mon"]);
        let number = self.words.attempt(|words| {
            let number = words.number()?;
            // A bare number may as well be a count.
            (is_marked || named.is_none() && words.peek() == Some(Token::Sign(':')))
                .then_some(number)
        });
        let everyone = party.iter().map(|(slot, _)| slot).collect();
        let mut candidates = named.unwrap_or(everyone).iter();
        let found = match (nth, number) {
            (_, Some(number)) => candidates.find(|slot| u16::from(slot.number()) == number),
            (Some(LAST), _) if named.is_some() || is_marked => candidates.last(),
            (Some(nth), _) if named.is_some() || is_marked => candidates.nth(nth),
            _ if named.is_some() => return Ok(named),
            _ => {
                if self.words.noun(self.tables.named_species()).is_none() {
                    self.words.at = at;
                    return Ok(None);
                }
                None
            }
        };
        let names: Vec<_> =
            party.iter().map(|(_, one)| &*self.tables.species(one.species).name).collect();
        let cause = format!("{whose} party is {}", names.join(", "));
        found.map(|slot| Some(Members::only(slot))).ok_or_else(|| self.words.error_at(at, cause))
    }

    fn unknown_member(&self, party: &Party) -> PlanError {
        let names = party.iter().map(|(_, one)| &*self.tables.species(one.species).name);
        self.words.expected("a Pokémon", names)
    }
}
