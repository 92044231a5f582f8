//! A Gen 4 trainer's items, and the HP at which they are used.

use std::io::{self, Write};

use crate::output::wording::{self, whose};
use crate::prediction::{HealRange, ItemSlot, Prediction};

pub fn write(out: &mut impl Write, prediction: &Prediction) -> io::Result<()> {
    for slots in prediction.items.chunk_by(|one, other| one.position == other.position) {
        writeln!(out, "\n  Items{}", whose(prediction, slots[0].position))?;
        for ItemSlot { slot, name, fate, why, .. } in slots {
            writeln!(out, "    {slot} {name:<13} {fate:<9}  {why}")?;
        }
    }
    for ranges in prediction.heal_ranges.chunk_by(|one, other| one.position == other.position) {
        writeln!(out, "\n  Heal ranges{}", whose(prediction, ranges[0].position))?;
        for HealRange { pokemon_left, hp, name, .. } in ranges {
            writeln!(out, "    {pokemon_left} left  {:>7} HP  {name}", wording::range(*hp))?;
        }
    }
    Ok(())
}
