//! One typed Pokémon.

use super::names;
use crate::gen3::battle::{Battler, Member, Potential, Stages, Stat, Stats};
use crate::gen3::data::{Species, Tables, TrainerMon};
use crate::scenario::{Field, Result, Table, spellings};
use crate::slots::PartySlot;

/// The keys of the stats, and then the two more that have stages, in the game's order.
const STAT_KEYS: [&str; 8] =
    ["hp", "attack", "defense", "speed", "sp_attack", "sp_defense", "accuracy", "evasion"];
/// What stats that are left out come from, with no EVs and a neutral nature.
const MIDDLING_IV: u8 = 15;
const HIGHEST_STAT: u16 = 999;

/// A Pokémon as it would be on the field, and how much of that is known.
#[derive(Clone, Copy, Debug)]
pub struct Pokemon {
    pub battler: Battler,
    pub known_stats: [bool; 6],
    pub known_moves: bool,
    pub typed_ability: bool,
    typed_item: bool,
}

#[derive(Clone, Copy)]
enum Condition {
    Identified,
    MudSport,
    WaterSport,
}

impl Pokemon {
    fn new(tables: &Tables, species: Species, level: u8, potential: Potential) -> Self {
        let (data, stats) = (tables.species(species), potential.stats(tables, species, level));
        let battler = Battler {
            slot: PartySlot::FIRST,
            species,
            level,
            hp: stats[Stat::Hp],
            stats,
            stages: Stages::default(),
            types: data.types(),
            ability: data.ability1,
            item: None,
            status: None,
            moves: [None; 4],
            spent: [false; 4],
            identified: false,
            mud_sport: false,
            water_sport: false,
            absent: false,
            faced: [false; 6],
        };
        Self {
            battler,
            known_stats: [false; 6],
            known_moves: false,
            typed_ability: false,
            typed_item: false,
        }
    }

    /// A trainer's Pokémon always has its first ability.
    pub fn of_trainer(tables: &Tables, row: &TrainerMon) -> Self {
        let plain =
            Self::new(tables, row.species, row.level, Potential::untrained(row.iv, row.nature));
        let battler = Battler { item: row.item, moves: row.moves(), ..plain.battler };
        Self { battler, known_stats: [true; 6], known_moves: true, ..plain }
    }

    pub fn read(tables: &Tables, table: &mut Table) -> Result<Self> {
        let species = table.get("species").required(|field| names::species(tables, field))?;
        let level = table.get("level").required(|field| field.number(1..=100))?;
        let mut pokemon = Self::new(tables, species, level, Potential::untrained(MIDDLING_IV, 0));
        pokemon.amend(tables, table).map(|()| pokemon)
    }

    /// Applies whichever keys the table has, and leaves the rest as it is.
    pub fn amend(&mut self, tables: &Tables, table: &mut Table) -> Result<()> {
        self.read_stats(table.get("stats"), table.get("hp"))?;
        self.read_moves(tables, table.get("moves"), table.get("pp"))?;
        let battler = &mut self.battler;
        table.get("stages").table(|stages| {
            for (key, stage) in STAT_KEYS.into_iter().zip(&mut battler.stages.0).skip(1) {
                *stage = stages.get(key).number(-6..=6)?.unwrap_or(*stage);
            }
            Ok(())
        })?;
        let kinds = table.get("types").list(2)?.into_iter().map(|kind| kind.required(names::kind));
        if let kinds @ [first, ..] = &kinds.collect::<Result<Vec<_>>>()?[..] {
            battler.types = [*first, kinds[kinds.len() - 1]];
        }
        let (item, ability) = (table.get("item"), table.get("ability"));
        if item.is_given() {
            (battler.item, self.typed_item) = (names::item(tables, item)?, true);
        }
        if ability.is_given() {
            (battler.ability, self.typed_ability) = (names::ability(tables, ability)?, true);
        }
        battler.status = table.get("status").ailment()?.or(battler.status);
        self.read_conditions(table.get("conditions"))
    }

    fn read_stats(&mut self, stats: Field, hp: Field) -> Result<()> {
        let Self { battler: Battler { stats: Stats(values), hp: left, .. }, known_stats, .. } =
            self;
        let was_full = *left == values[0];
        stats.table(|stats| {
            for ((key, value), known) in
                STAT_KEYS.into_iter().zip(&mut *values).zip(&mut *known_stats)
            {
                if let Some(typed) = stats.get(key).number(1..=HIGHEST_STAT)? {
                    (*value, *known) = (typed, true);
                }
            }
            Ok(())
        })?;
        let most = if known_stats[0] { values[0] } else { HIGHEST_STAT };
        *left = hp.number(0..=most)?.unwrap_or(if was_full { values[0] } else { most.min(*left) });
        values[0] = values[0].max(*left);
        Ok(())
    }

    fn read_moves(&mut self, tables: &Tables, moves: Field, pp: Field) -> Result<()> {
        if moves.is_given() {
            (self.battler.moves, self.known_moves) = ([None; 4], true);
        }
        for (slot, typed) in self.battler.moves.iter_mut().zip(moves.list(4)?) {
            *slot = names::move_or_none(tables, typed)?;
        }
        for (spent, typed) in self.battler.spent.iter_mut().zip(pp.list(4)?) {
            *spent = typed.number(0..=64_u8)? == Some(0);
        }
        Ok(())
    }

    fn read_conditions(&mut self, conditions: Field) -> Result<()> {
        const WHAT: &str = "condition that bears on a replacement";
        const KNOWN: [(&[&str], Condition); 3] = [
            (&["identified", "Foresight", "Odor Sleuth"], Condition::Identified),
            (&["Mud Sport"], Condition::MudSport),
            (&["Water Sport"], Condition::WaterSport),
        ];
        for typed in conditions.list(KNOWN.len())? {
            match typed.required(|typed| typed.named(WHAT, spellings(&KNOWN)))? {
                Condition::Identified => self.battler.identified = true,
                Condition::MudSport => self.battler.mud_sport = true,
                Condition::WaterSport => self.battler.water_sport = true,
            }
        }
        Ok(())
    }

    /// As it stands in this slot. One that has fainted has only the item and ability that were typed.
    pub fn sent_out(&self, slot: PartySlot) -> Battler {
        let Battler { hp, item, ability, .. } = self.battler;
        let item = item.filter(|_| hp > 0 || self.typed_item);
        let ability = ability.filter(|_| hp > 0 || self.typed_ability);
        Battler { slot, item, ability, ..self.battler }
    }

    pub fn member(&self) -> Member {
        let Battler { species, level, hp, item, moves, .. } = self.battler;
        Member { species, level, hp, item, moves, growth: None }
    }
}
