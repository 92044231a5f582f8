//! `[player]` and `[enemy]`: a party, who is out, and what lies on that side.

use std::fmt::Display;

use super::layers::Keys;
use super::overrides::Rules;
use super::{field, set, showdown, state};
use crate::gen9::battle::{Set, Side, Team};
use crate::scenario::{Error, Field, Result, Table};

const PARTY: usize = 6;

/// What a side needs to know of the rest of the scenario.
pub struct Context<'a> {
    pub rules: &'a Rules,
    pub doubles: bool,
    pub turn: Option<u16>,
    pub own_effects: &'static [&'static str],
}

/// A side's keys, yet to be read.
#[derive(Clone)]
pub struct SideKeys<'a> {
    whose: Team,
    table: Field<'a>,
    /// Those that stand directly in the side's table.
    own: Keys<'a>,
    /// Each entry of `party`, and its `slot`.
    entries: Vec<(Keys<'a>, Field<'a>)>,
    team: Field<'a>,
    active: Field<'a>,
    fainted: Field<'a>,
    field: Field<'a>,
}

/// A member of the party: what a team or a trainer says of it, and what the scenario adds.
type Member<'a> = (Option<Set>, Option<Keys<'a>>);

impl<'a> SideKeys<'a> {
    pub fn gather(whose: Team, table: &mut Table<'a>) -> Result<Self> {
        let entry =
            |entry: Field<'a>| entry.table(|table| Ok((Keys::gather(table), table.get("slot"))));
        Ok(Self {
            whose,
            table: table.field(),
            own: Keys::gather(table),
            entries: table
                .get("party")
                .list(PARTY)?
                .into_iter()
                .map(entry)
                .collect::<Result<_>>()?,
            team: table.get("team"),
            active: table.get("active"),
            fainted: table.get("fainted"),
            field: table.get("field"),
        })
    }

    /// These keys, with a `last_move` from the top level if they have none.
    pub fn after(&self, last_move: Field<'a>) -> Self {
        let mut keys = self.clone();
        keys.own.fall_back("last_move", last_move);
        keys
    }

    pub fn has_a_pair(&self) -> Result<bool> {
        Ok(self.active.list(2)?.len() == 2)
    }

    pub fn error(&self, cause: impl Display) -> Error {
        self.table.error(cause)
    }

    /// The side, from a trainer's `party` and `side` if there is one.
    pub fn build(&self, context: &Context, party: Vec<Set>, mut side: Side) -> Result<Side> {
        let (mut members, own_is_a_member) = self.members(context, party)?;
        let fainted = self.fainted.slots(PARTY, members.len())?;
        let second_trainer = side.active.get(1).copied();
        side.active = self.active.slots(2, members.len())?;
        if side.active.is_empty() {
            // An enemy at 0 HP stays out, to ask who comes in.
            let is_at_zero = |slot: usize| {
                let is_an_entry = slot > 0 || !own_is_a_member;
                self.whose == Team::Player && is_an_entry && has_no_hp(&members[slot])
            };
            let is_up = |slot: &usize| !fainted.contains(slot) && !is_at_zero(*slot);
            side.active = (0..members.len()).filter(is_up).collect();
            // Two trainers send out one each.
            side.active
                .dedup_by_key(|slot| second_trainer.map_or(*slot, |at| (*slot >= at).into()));
            side.active.truncate(if context.doubles { 2 } else { 1 });
        }
        let blamed = if self.fainted.is_given() { self.fainted } else { self.table };
        let &first = side.active.first().ok_or_else(|| blamed.error("no one is left"))?;
        if !own_is_a_member {
            let bench = (0..members.len())
                .filter(|slot| !self.active.is_given() && !fainted.contains(slot));
            let slots = side.active.iter().copied().chain(bench);
            let own = named(&self.own, &members, slots, context).unwrap_or(first);
            bring_out(own, &mut side.active, second_trainer);
            let keys = &mut members[own].1;
            *keys = Some(self.own.clone().over(keys.as_ref().unwrap_or(&self.own)));
        }

        let pokemon = |(slot, (base, keys)): (usize, Member<'a>)| {
            let set = match &keys {
                Some(keys) => set::read(keys, base, context.rules)?,
                None => base.expect("a member has a set or keys"),
            };
            let mut pokemon = set.into_pokemon();
            if side.active.contains(&slot) {
                let first_turn = self.own.get("first_turn").flag()?;
                pokemon.history.first_turn = first_turn.unwrap_or(context.turn <= Some(1));
            }
            if let Some(keys) = &keys {
                state::read(keys, &mut pokemon, &context.rules.dex)?;
            }
            if fainted.contains(&slot) {
                keys.iter().try_for_each(|keys| keys.get("hp").hp_of_the_fainted())?;
                pokemon.hp = 0;
            }
            Ok(pokemon)
        };
        side.party = members.into_iter().enumerate().map(pokemon).collect::<Result<_>>()?;
        field::lay_on_side(self.field, &mut side, context.own_effects)?;
        Ok(side)
    }

    /// The party, and whether the side's own keys are its first member.
    fn members(&self, context: &Context, mut sets: Vec<Set>) -> Result<(Vec<Member<'a>>, bool)> {
        if let Some(text) = self.team.text()? {
            if !sets.is_empty() {
                return Err(self.team.error("give a trainer or a team, not both"));
            }
            sets = showdown::parse(text, context.rules)
                .map_err(|(line, cause)| self.team.error_within(line, cause))?;
        }
        let mut members: Vec<Member> = sets.into_iter().map(|set| (Some(set), None)).collect();
        let own_is_a_member =
            members.is_empty() && (self.own.name_a_pokemon() || self.entries.is_empty());
        members.extend(own_is_a_member.then(|| (None, Some(self.own.clone()))));

        let mut next = usize::from(own_is_a_member);
        for (keys, slot) in &self.entries {
            let free = (next..members.len()).chain(0..next).filter(|&at| members[at].1.is_none());
            let likely = named(keys, &members, free, context).unwrap_or(next);
            let index = slot.number(1..=members.len() + 1)?.map_or(likely, |slot| slot - 1);
            members.resize(members.len().max(index + 1), (None, None));
            if members[index].1.replace(keys.clone()).is_some() {
                return Err(slot.error(format_args!("{} is described twice", index + 1)));
            }
            next = index + 1;
        }
        if members.len() > PARTY {
            return Err(
                self.error(format_args!("it has {} Pokémon, and the most is 6", members.len()))
            );
        }
        Ok((members, own_is_a_member))
    }
}

fn has_no_hp((_, keys): &Member) -> bool {
    keys.as_ref().is_some_and(|keys| matches!(keys.get("hp").number(0..=0), Ok(Some(0))))
}

/// Puts the Pokémon in a slot in its trainer's position, unless it is out already.
fn bring_out(slot: usize, active: &mut [usize], second_trainer: Option<usize>) {
    if !active.contains(&slot) {
        let is_the_seconds = second_trainer.is_some_and(|first| slot >= first);
        active[usize::from(is_the_seconds).min(active.len() - 1)] = slot;
    }
}

/// The first of these slots in which a team or a trainer has the species that `keys` name.
fn named(
    keys: &Keys,
    members: &[Member],
    mut slots: impl Iterator<Item = usize>,
    context: &Context,
) -> Option<usize> {
    let family = context.rules.dex.find_species(keys.get("species").text().ok()??).ok()?.family;
    slots.find(|&slot| members[slot].0.as_ref().is_some_and(|set| set.species.family == family))
}
