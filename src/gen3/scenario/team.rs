//! One side of a typed battle: its party, and who is out.

use std::ops::Range;

use super::pokemon::Pokemon;
use crate::gen3::battle::{Battler, Party, Stat};
use crate::gen3::data::{Ability, Tables};
use crate::scenario::{Field, Result, Table};
use crate::slots::PartySlot;

/// How many Pokémon each of two trainers on one side brings.
pub const HALF: usize = 3;
/// The abilities of the player's that the AI takes notice of, and that a species may or may not have.
const TELLING: [Ability; 2] = [Ability::THICK_FAT, Ability::CLOUD_NINE];

/// Who is out, if the scenario doesn't say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leads {
    One,
    Two,
    /// One from each half of the party.
    OneEach,
}

#[derive(Debug, Default)]
pub struct Team {
    pub members: [Option<Pokemon>; 6],
    /// Indices into the members, from the left.
    pub out: Vec<usize>,
    /// What was left out and bears on the answer.
    pub assumptions: Vec<String>,
}

impl Team {
    pub fn of(listed: &[Pokemon]) -> Self {
        Self { members: std::array::from_fn(|slot| listed.get(slot).copied()), ..Self::default() }
    }

    fn slots(&self, field: Field, limit: usize) -> Result<Vec<usize>> {
        let slots = field.slots(limit, self.members.len())?;
        if slots.iter().any(|&slot| self.members[slot].is_none()) {
            return Err(field.error("the party has no one in that slot"));
        }
        Ok(slots)
    }

    /// The first in the party, of whom those that are `gone` come last.
    fn first_up(&self, leads: Leads, gone: &[usize]) -> Vec<usize> {
        let first = |count: usize, slots: Range<usize>| {
            let mut slots: Vec<_> = slots.filter(|&slot| self.members[slot].is_some()).collect();
            slots.sort_by_key(|slot| gone.contains(slot));
            slots.truncate(count);
            slots
        };
        match leads {
            Leads::One => first(1, 0..6),
            Leads::Two => first(2, 0..6),
            Leads::OneEach => [first(1, 0..HALF), first(1, HALF..6)].concat(),
        }
    }

    /// Sends out the player's Pokémon. One that has fainted on the bench stays there.
    pub fn send_out_players(&mut self, active: Field, leads: Leads) -> Result<()> {
        let has_fainted = |&slot: &usize| self.members[slot].is_some_and(|it| it.battler.hp == 0);
        let gone: Vec<_> = (1..6).filter(has_fainted).collect();
        let mut by_default = self.first_up(leads, &gone);
        by_default.retain(|slot| !gone.contains(slot));
        self.send_out(active, by_default)
    }

    fn send_out(&mut self, active: Field, by_default: Vec<usize>) -> Result<()> {
        self.out = Some(self.slots(active, 2)?).filter(|out| !out.is_empty()).unwrap_or(by_default);
        if self.out.is_empty() { Err(active.error("the party is empty")) } else { Ok(()) }
    }

    /// Reads the keys that the enemy and a partner share. A Pokémon's own apply to the first one out.
    pub fn read_as_ais(&mut self, tables: &Tables, table: &mut Table, leads: Leads) -> Result<()> {
        let fainted = self.slots(table.get("fainted"), 6)?;
        self.send_out(table.get("active"), self.first_up(leads, &fainted))?;
        if fainted.contains(&self.out[0]) {
            table.get("hp").hp_of_the_fainted()?;
        }
        for slot in fainted {
            self.members[slot].iter_mut().for_each(|pokemon| pokemon.battler.hp = 0);
        }
        self.members[self.out[0]].iter_mut().try_for_each(|first| first.amend(tables, table))?;
        for (slot, pokemon) in self.members.iter_mut().enumerate() {
            let Some(Pokemon { battler, known_moves: false, .. }) = pokemon else { continue };
            let species = tables.species(battler.species);
            battler.moves = species.natural_moves(battler.level);
            if battler.hp > 0 && !self.out.contains(&slot) {
                self.assumptions
                    .push(format!("{} is taken to know the moves of its level.", species.name));
            }
        }
        Ok(())
    }

    pub fn note_unknown_abilities(&mut self, tables: &Tables) {
        for pokemon in self.out.iter().filter_map(|&slot| self.members[slot]) {
            let species = tables.species(pokemon.battler.species);
            let Some((first, second)) = species.ability1.zip(species.ability2) else { continue };
            if !pokemon.typed_ability && (TELLING.contains(&first) || TELLING.contains(&second)) {
                let (name, ability) = (&species.name, tables.ability_name(first));
                self.assumptions.push(format!("{name} is taken to have {ability}."));
            }
        }
    }

    /// Puts a partner's team in the second half of the party, if both fit.
    pub fn join(&mut self, partner: Self) -> Option<()> {
        (self.members[HALF].is_none() && partner.members[HALF].is_none()).then(|| {
            self.members[HALF..].copy_from_slice(&partner.members[..HALF]);
            self.out.push(HALF + partner.out[0]);
            self.assumptions.extend(partner.assumptions);
        })
    }

    pub fn party(&self) -> Party {
        self.members.map(|pokemon| pokemon.as_ref().map(Pokemon::member))
    }

    pub fn battlers(&self) -> impl Iterator<Item = Battler> {
        let out = self.out.iter();
        out.filter_map(|&index| {
            Some(self.members[index]?.sent_out(PartySlot::from_index(index as u8)?))
        })
    }

    /// Whether any of these stats of a Pokémon that is out had to be made up.
    pub fn guessed(&self, stats: [Stat; 2]) -> bool {
        let mut out = self.out.iter().filter_map(|&slot| self.members[slot]);
        out.any(|pokemon| stats.iter().any(|&stat| !pokemon.known_stats[stat as usize]))
    }
}
