//! Whose the top level's `last_move` is, and what a last move holds a Pokémon to.

use super::side::SideKeys;
use super::values;
use crate::gen9::battle::{Fighter, Pokemon, Side};
use crate::gen9::data::{Dex, Move};
use crate::scenario::{Field, Result};

/// The player's side and the enemy's, which `build` makes from their keys with the move as one
/// side's. It is the player's, unless the player has another or only the enemy knows it.
pub fn give<'a>(
    field: Field<'a>,
    dex: &Dex,
    [players_keys, enemys_keys]: [&SideKeys<'a>; 2],
    build: impl Fn([&SideKeys<'a>; 2]) -> Result<[Side; 2]>,
) -> Result<[Side; 2]> {
    let sides = build([&players_keys.after(field), enemys_keys])?;
    let Some(data) = values::move_or_none(field, dex)? else { return Ok(sides) };
    let knows = |one: &Pokemon| one.moves.iter().any(|own| own.name == data.name);
    let used =
        |one: &Pokemon| one.history.last_move.as_ref().is_some_and(|last| last.name == data.name);

    let [player, enemy] = &sides;
    let is_the_enemys_alone =
        out(enemy).any(knows) && !out(player).any(|one| one.moves.is_empty() || knows(one));
    if out(player).any(used) && !is_the_enemys_alone {
        return Ok(sides);
    }
    let sides = build([players_keys, &enemys_keys.after(field)])?;
    if !out(&sides[1]).any(|one| knows(one) && used(one)) {
        return Err(field.error("it disagrees with a Pokémon's own last_move"));
    }
    Ok(sides)
}

fn out(side: &Side) -> impl Iterator<Item = &Pokemon> {
    side.active.iter().map(|&slot| &side.party[slot])
}

/// Refuses a Pokémon that is held to a move that it doesn't have.
pub fn check(fighter: Fighter) -> std::result::Result<(), String> {
    let Some(last) = &fighter.history.last_move else { return Ok(()) };
    let is_foreign =
        !fighter.moves.is_empty() && fighter.moves.iter().all(|own| own.name != last.name);
    if is_foreign && last.id != Move::Struggle && fighter.lock().is_some() {
        let (name, last) = (&fighter.species.name, &last.name);
        return Err(format!("{name} is held to its last_move, and doesn't know {last}"));
    }
    Ok(())
}

/// A note on a Pokémon that may be held to a move that wasn't given.
pub fn doubt(fighter: Fighter) -> Option<String> {
    let has_moved_unseen = !fighter.history.first_turn && fighter.history.last_move.is_none();
    (has_moved_unseen && fighter.lock().is_some()).then(|| {
        format!(
            "{} is taken to be free to choose: give the last_move that it is held to",
            fighter.species.name
        )
    })
}
