//! What follows from what was typed: one who is underground is charging Dig, and so on.
//!
//! RAM can hold a side of which these are not true, and `literal = true` writes that.

use crate::gen2::battle::{Conditions as C, Side, Status};
use crate::gen2::data::{Effect, Move, Tables};

/// The hit that ends a Rollout.
const LAST_ROLL: u8 = 5;

/// Makes a side whole, or says why it can't be.
pub fn complete(tables: &Tables, side: &mut Side) -> Result<(), &'static str> {
    let counts = side.counts;
    for (is_implied, condition) in [
        (side.is(C::OUT_OF_REACH), C::CHARGING),
        (counts.toxic > 0, C::TOXIC),
        (counts.rage > 0, C::RAGING),
        (counts.rollout > 0 && !side.is(C::BIDING | C::RAMPAGING), C::ROLLING),
    ] {
        if is_implied {
            side.conditions |= condition;
        }
    }
    if side.is(C::TOXIC) && side.status == Status::Healthy {
        side.active.status = Status::Poisoned;
    }
    if side.is(C::ROLLING | C::BIDING | C::RAMPAGING) {
        side.counts.rollout = counts.rollout.max(1);
    }
    if side.is(C::ROLLING) && counts.rollout >= LAST_ROLL {
        return Err("a Rollout is over after five hits, so rollout can be 4 at most");
    }
    if side.is(C::LOCKED_IN) && side.last_move.is_none() {
        let id = side.moves.iter().find(|&id| locks(tables, id, side));
        side.last_move = Some(id.ok_or("give the last_move that it is in the middle of")?);
        (side.counter_move, side.counts.turns) = (side.last_move, counts.turns.max(1));
    }
    Ok(())
}

/// Whether this move would leave it as it is.
fn locks(tables: &Tables, id: Move, side: &Side) -> bool {
    use Effect::*;
    match tables.move_data(id).effect {
        Fly => side.is(if id == Move::Dig { C::UNDERGROUND } else { C::AIRBORNE }),
        RazorWind | SkyAttack | SkullBash | Solarbeam => {
            side.is(C::CHARGING) && !side.is(C::OUT_OF_REACH)
        }
        Rollout => side.is(C::ROLLING),
        Rampage => side.is(C::RAMPAGING),
        Bide => side.is(C::BIDING),
        HyperBeam => side.is(C::RECHARGING),
        _ => false,
    }
}
