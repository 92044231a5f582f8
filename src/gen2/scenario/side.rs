//! What is true of a typed Pokémon only while it is on the field.

use super::implied;
use super::pokemon::{self, Origin};
use super::vocabulary::{self, CONDITIONS, SCREENS, Vocabulary};
use crate::gen2::battle::{Badges, Conditions, Counts, Party, Pokemon, Side, Stages};
use crate::scenario::{Error, Field, Result, Table};
use crate::slots::MoveSlot;

/// The count just after the turn of the song.
const FRESH_PERISH: u8 = 3;

/// Reads a side on which `active`, with the stats of its summary screen, is out.
pub fn read(
    words: Vocabulary,
    table: &mut Table,
    party: Party,
    active: Pokemon,
    origin: Origin,
    badges: Badges,
) -> Result<Side> {
    let Vocabulary(tables) = words;
    let mut side = Side::new(tables, party, badges).ok_or_else(|| Error::new("no one is out"))?;
    (side.active, side.unboosted) = (active, active.stats);
    side.own_dvs = pokemon::read_dvs(table.get("own_dvs"), active.dvs)?;
    side.form = words.species(table.get("transformed_into"))?.unwrap_or(active.species);
    side.types =
        vocabulary::types(table.get("types"))?.unwrap_or(tables.species(side.form).types());
    side.stages = read_stages(table.get("stages"))?;
    let usual = active.stats.in_battle(side.stages, badges, active.status);
    side.active.stats =
        table.get("battle_stats").table(|table| pokemon::read_five(table, usual))?;

    side.field = vocabulary::flags(table.get("field"), "field effect", &SCREENS)?;
    side.minimized = table.get("minimized").flag()?.unwrap_or(false);
    read_moves(words, table, &mut side)?;
    side.conditions = vocabulary::flags(table.get("conditions"), "condition", &CONDITIONS)?;
    read_counts(table, &mut side)?;
    for (implied, condition) in [
        (origin.badly_poisoned, Conditions::TOXIC),
        (side.form != active.species, Conditions::TRANSFORMED),
    ] {
        if implied {
            side.conditions |= condition;
        }
    }
    if !is_literal(table)? {
        implied::complete(tables, &mut side).map_err(|cause| table.field().error(cause))?;
    }
    Ok(side)
}

/// Whether the side is to be taken just as typed.
pub fn is_literal(table: &mut Table) -> Result<bool> {
    Ok(table.get("literal").flag()?.unwrap_or(false))
}

fn read_stages(field: Field) -> Result<Stages> {
    field.table(|table| {
        let mut each = [0; Stages::NAMES.len()];
        for (stage, key) in each.iter_mut().zip(Stages::NAMES) {
            *stage = table.get(key).number(-Stages::LIMIT..=Stages::LIMIT)?.unwrap_or(0);
        }
        Ok(Stages::new(each))
    })
}

fn read_moves(words: Vocabulary, table: &mut Table, side: &mut Side) -> Result<()> {
    side.last_move = words.one_move(table.get("last_move"))?;
    let counter = table.get("counter_move");
    side.counter_move = if counter.is_given() { words.one_move(counter)? } else { side.last_move };

    let (disabled, slot) = (table.get("disabled"), table.get("disabled_slot"));
    side.disabled_move = words.one_move(disabled)?;
    side.disabled_slot = match (slot.number(0..=4_u8)?, side.disabled_move) {
        (Some(number), _) => MoveSlot::from_index(number.wrapping_sub(1)),
        (None, Some(id)) => Some(
            side.moves.find(id).ok_or_else(|| disabled.error("that is not one of its moves"))?,
        ),
        (None, None) => None,
    };
    Ok(())
}

fn read_counts(table: &mut Table, side: &mut Side) -> Result<()> {
    let first_turn = table.get("first_turn");
    let has_moved = first_turn.flag()?.map_or(side.last_move.is_some(), |first| !first);
    let turns = table.get("turns").number(0..=u8::MAX)?.unwrap_or(has_moved.into());
    if first_turn.is_given() && has_moved != (turns > 0) {
        return Err(first_turn.error("this disagrees with turns"));
    }
    let perish = table.get("perish").number(0..=4)?;
    let rollout = rollout_count(table, side)?;
    let mut count = |key, most| Ok(table.get(key).number(0..=most)?.unwrap_or(0));
    side.counts = Counts {
        turns,
        rollout,
        toxic: count("toxic_turns", u8::MAX)?,
        perish: perish.unwrap_or(if side.is(Conditions::PERISHING) { FRESH_PERISH } else { 0 }),
        fury_cutter: count("fury_cutter", u8::MAX)?,
        protect: count("protects", u8::MAX)?,
        rage: count("rage", u8::MAX)?,
        wrapped: count("bound_turns", 6)?,
    };
    if perish.is_some() {
        side.conditions |= Conditions::PERISHING;
    }
    Ok(())
}

/// The game keeps a Rollout's hits so far in the same byte as the turns left of Bide or Thrash.
fn rollout_count(table: &mut Table, side: &Side) -> Result<u8> {
    let (hits, left) = (table.get("rollout"), table.get("turns_left"));
    let counts_down = side.is(Conditions::BIDING | Conditions::RAMPAGING);
    if counts_down && hits.is_given() {
        Err(hits.error("for Bide or Thrash, give turns_left"))
    } else if !counts_down && left.is_given() {
        Err(left.error("it is neither biding nor rampaging"))
    } else {
        Ok(if counts_down { left } else { hits }.number(0..=5)?.unwrap_or(0))
    }
}
