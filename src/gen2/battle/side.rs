//! One side of a battle: the Pokémon on the field, and the party behind it.

use std::ops::Deref;

use super::{Badges, Conditions, Dvs, Field, Pokemon, Stages, Stats};
use crate::gen2::data::{Move, Species, Tables, Types};
use crate::slots::{MoveSlot, PartySlot};

/// One side of a battle. It dereferences to its active Pokémon, so that a rule can say `enemy.hp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Side {
    /// The Pokémon on the field.
    pub active: Pokemon,
    /// The species that it looks like, which Transform changes.
    pub form: Species,
    /// Its types now, which Conversion and Transform change.
    pub types: Types,
    /// Its DVs before any Transform, which decide its gender.
    pub own_dvs: Dvs,
    /// Its stats as it came in, which a critical hit may use.
    pub unboosted: Stats,
    /// Its stat stages.
    pub stages: Stages,
    /// Its passing conditions.
    pub conditions: Conditions,
    /// Its counters.
    pub counts: Counts,
    /// Whether it has used Minimize.
    pub minimized: bool,
    /// The move that is disabled. The trainer AI goes by this.
    pub disabled_move: Option<Move>,
    /// The slot that is disabled. A wild Pokémon goes by this.
    pub disabled_slot: Option<MoveSlot>,
    /// Its last move, which Encore repeats.
    pub last_move: Option<Move>,
    /// Its last move, forgotten when either side sends out. Most rules go by this.
    pub counter_move: Option<Move>,
    /// What covers this side of the field.
    pub field: Field,
    /// The party. A wild Pokémon is a party of one.
    pub party: Party,
}

impl Side {
    /// A side whose Pokémon has just come out, if the party has one in that slot.
    /// pokecrystal `InitBattleMon`.
    pub fn new(tables: &Tables, party: Party, badges: Badges) -> Option<Self> {
        let member = *party.get(party.active)?;
        let stats = member.stats.with_status(member.status).with_badges(badges);
        Some(Self {
            active: Pokemon { stats, ..member },
            form: member.species,
            types: tables.species(member.species).types(),
            own_dvs: member.dvs,
            unboosted: member.stats,
            stages: Stages::default(),
            conditions: Conditions::empty(),
            counts: Counts::default(),
            minimized: false,
            disabled_move: None,
            disabled_slot: None,
            last_move: None,
            counter_move: None,
            field: Field::empty(),
            party,
        })
    }

    /// Whether it has any of these conditions.
    pub fn is(&self, conditions: Conditions) -> bool {
        self.conditions.intersects(conditions)
    }

    /// Whether it has yet to use a move. Items and turns lost to a status don't count.
    pub fn on_first_turn(&self) -> bool {
        self.counts.turns == 0
    }
}

impl Deref for Side {
    type Target = Pokemon;

    fn deref(&self) -> &Pokemon {
        &self.active
    }
}

/// The counters of the Pokémon on the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Counts {
    /// Moves that it has used.
    pub turns: u8,
    /// Hits so far in a Rollout, or turns left of Thrash or Bide.
    pub rollout: u8,
    /// Turns for which it has been badly poisoned.
    pub toxic: u8,
    /// Its perish count, if it is perishing.
    pub perish: u8,
    /// Fury Cutters in a row.
    pub fury_cutter: u8,
    /// Protects, Detects and Endures in a row.
    pub protect: u8,
    /// Hits taken while raging.
    pub rage: u8,
    /// Turns left in the grip of Wrap or its like.
    pub wrapped: u8,
}

/// Up to six Pokémon. The active one's entry is not kept in step with the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Party {
    /// The members, with no gaps.
    pub members: [Option<Pokemon>; 6],
    /// Which of them is on the field.
    pub active: PartySlot,
}

impl Party {
    /// The first six of these, led by the first.
    pub fn new(members: impl IntoIterator<Item = Pokemon>) -> Self {
        let mut members = members.into_iter();
        Self { members: std::array::from_fn(|_| members.next()), active: PartySlot::FIRST }
    }

    /// The member in a slot.
    pub fn get(&self, slot: PartySlot) -> Option<&Pokemon> {
        self.members[slot.index()].as_ref()
    }

    /// Every member, fainted or not.
    pub fn iter(&self) -> impl Iterator<Item = (PartySlot, &Pokemon)> + Clone {
        PartySlot::all().map_while(|slot| Some((slot, self.get(slot)?)))
    }

    /// The first that hasn't fainted, which leads a fight.
    pub fn first_up(&self) -> Option<PartySlot> {
        self.iter().find(|(_, member)| !member.hp.is_zero()).map(|(slot, _)| slot)
    }

    /// The members that could come in. pokecrystal `FindAliveEnemyMons`.
    pub fn bench(&self) -> impl Iterator<Item = (PartySlot, &Pokemon)> + Clone {
        self.iter().filter(|(slot, member)| *slot != self.active && !member.hp.is_zero())
    }

    /// Whether the active Pokémon is the last one standing. pokecrystal `AICheckLastPlayerMon`.
    pub fn is_down_to_one(&self) -> bool {
        self.bench().next().is_none()
    }
}
