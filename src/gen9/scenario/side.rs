//! `[player]` and `[enemy]`: a party, who is out, and what lies on that side.

use std::fmt::Display;

use super::layers::Keys;
use super::overrides::Rules;
use super::{set, showdown, state};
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
        let fainted = slots(self.fainted, PARTY, members.len())?;
        let leads = std::mem::replace(&mut side.active, slots(self.active, 2, members.len())?);
        if side.active.is_empty() {
            // An enemy at 0 HP stays out, to ask who comes in.
            let is_down = |slot: usize| {
                let hp = members[slot].1.as_ref().map(|keys| keys.get("hp").number(0..=0));
                let is_an_entry = slot > 0 || !own_is_a_member;
                fainted.contains(&slot)
                    || self.whose == Team::Player && is_an_entry && matches!(hp, Some(Ok(Some(0))))
            };
            let standing = (0..members.len()).filter(|&slot| !is_down(slot));
            let mut standing: Vec<_> = standing.collect();
            // Two trainers send out one each.
            standing.dedup_by_key(|slot| {
                leads.get(1).map_or(*slot, |second| (*slot >= *second).into())
            });
            side.active.extend(standing.into_iter().take(if context.doubles { 2 } else { 1 }));
        }
        let blamed = if self.fainted.is_given() { self.fainted } else { self.table };
        let &first = side.active.first().ok_or_else(|| blamed.error("no one is left"))?;
        if !own_is_a_member {
            let bench = (0..members.len())
                .filter(|slot| !self.active.is_given() && !fainted.contains(slot));
            let slots = side.active.iter().copied().chain(bench);
            let own = named(&self.own, &members, slots, context).unwrap_or(first);
            if !side.active.contains(&own) {
                let is_the_seconds = leads.get(1).is_some_and(|&second| own >= second);
                let position = usize::from(is_the_seconds).min(side.active.len() - 1);
                side.active[position] = own;
            }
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
            pokemon.hp = if fainted.contains(&slot) { 0 } else { pokemon.hp };
            Ok(pokemon)
        };
        side.party = members.into_iter().enumerate().map(pokemon).collect::<Result<_>>()?;
        self.lay_field(&mut side, context.own_effects)?;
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

    /// `field`, in which each mention of Spikes is a layer. It adds to what a trainer brings.
    fn lay_field(&self, side: &mut Side, own: &[&'static str]) -> Result<()> {
        type Lay = fn(&mut Side);
        const KNOWN: [(&str, Lay); 9] = [
            ("Reflect", |side| side.reflect = true),
            ("Light Screen", |side| side.light_screen = true),
            ("Aurora Veil", |side| side.aurora_veil = true),
            ("Tailwind", |side| side.tailwind = true),
            ("Safeguard", |side| side.safeguard = true),
            ("Stealth Rock", |side| side.stealth_rock = true),
            ("Sticky Web", |side| side.sticky_web = true),
            ("Spikes", |side| side.spikes += 1),
            ("Toxic Spikes", |side| side.toxic_spikes += 1),
        ];
        for name in self.field.list(12)? {
            let shared = KNOWN.into_iter().map(|(name, lay)| (name, (name, Some(lay))));
            let known = shared.chain(own.iter().map(|&name| (name, (name, None))));
            match name.required(|name| name.named("field effect", known))? {
                (_, Some(lay)) => lay(side),
                (name, None) => side.own_effects.push(name),
            }
        }
        if side.spikes > 3 || side.toxic_spikes > 2 {
            return Err(self.field.error("Spikes has at most 3 layers, and Toxic Spikes 2"));
        }
        Ok(())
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

/// A list of different slots of a party, as indices.
fn slots(field: Field, limit: usize, party: usize) -> Result<Vec<usize>> {
    let mut slots = Vec::new();
    for slot in field.list(limit)? {
        let slot = slot.required(|slot| slot.number(1..=party))?;
        if slots.contains(&(slot - 1)) {
            return Err(field.error(format_args!("it has slot {slot} twice")));
        }
        slots.push(slot - 1);
    }
    Ok(slots)
}
