//! Smart rules for moves that answer what the player has done.

use super::{IT_IS_HALF_GONE, IT_IS_NOT_FASTER, Judge};
use crate::dice::Chance::{High, Low};
use crate::gen2::ai::chances::HALF;
use crate::gen2::battle::Conditions;
use crate::gen2::data::{Effectiveness, Move};

const NOTHING_TO_ANSWER_YET: &str = "it is faster, and you have not moved since the last send-out";
const NO_LAST_MOVE: &str = "you have not moved since the last send-out";
const LAST_MOVE_WAS_GOOD: &str = "your last move is one that it prizes";
const IT_WOULD_WAIT_FOR_YOU: &str = "it is faster, and you are in the air or underground";

/// pokecrystal `UsefulMoves`.
#[rustfmt::skip]
fn is_prized(id: Move) -> bool {
    use Move::*;
    matches!(
        id,
        DoubleEdge | Sing | Flamethrower | HydroPump | Surf | IceBeam | Blizzard | HyperBeam
            | SleepPowder | Thunderbolt | Thunder | Earthquake | Toxic | Psychic | Hypnosis
            | Recover | FireBlast | Softboiled | SuperFang
    )
}

/// pokecrystal `EncoreMoves`.
#[rustfmt::skip]
fn is_worth_an_encore(id: Move) -> bool {
    use Move::*;
    matches!(
        id,
        SwordsDance | Whirlwind | Leer | Roar | Disable | Mist | LeechSeed | Growth | Poisonpowder
            | StringShot | Meditate | Agility | Teleport | Screech | Haze | FocusEnergy | DreamEater
            | PoisonGas | Splash | Sharpen | Conversion | SuperFang | Substitute | TripleKick
            | SpiderWeb | MindReader | FlameWheel | Aeroblast | CottonSpore | PowderSnow
    )
}

/// `AI_Smart_MirrorMove`.
pub fn mirror_move(j: &mut Judge) {
    let last_move = j.player.counter_move;
    match last_move {
        None if j.enemy_is_faster() => j.dismiss(NOTHING_TO_ANSWER_YET),
        Some(last) if is_prized(last) && j.rolls(HALF) => {
            let by = if j.enemy_is_faster() && j.rolls(High(231)) { 2 } else { 1 };
            j.encourage(by, LAST_MOVE_WAS_GOOD);
        }
        _ => {}
    }
}

/// `AI_Smart_Mimic`.
pub fn mimic(j: &mut Judge) {
    let last = match j.player.counter_move {
        None if j.enemy_is_faster() => return j.dismiss(NOTHING_TO_ANSWER_YET),
        None => return j.discourage(1, NO_LAST_MOVE),
        Some(_) if !j.enemy.hp.above_half() => return j.discourage(1, IT_IS_HALF_GONE),
        Some(last) => last,
    };
    match j.against_player(j.data(last).kind) {
        Effectiveness::Immune | Effectiveness::Resisted => {
            return j.discourage(1, "you resist your own last move");
        }
        Effectiveness::Neutral => {}
        Effectiveness::Super => j.may_encourage(HALF, 1, "you are weak to your own last move"),
    }
    if is_prized(last) {
        j.may_encourage(HALF, 1, LAST_MOVE_WAS_GOOD);
    }
}

/// `AI_Smart_Disable`. Game bug: it means to spare the player's attacks, but tests its own power.
pub fn disable(j: &mut Judge) {
    if !j.enemy_is_faster() {
        j.may_discourage(High(236), 1, IT_IS_NOT_FASTER);
    } else if j.player.counter_move.is_some_and(is_prized) {
        j.may_encourage(High(156), 1, LAST_MOVE_WAS_GOOD);
    } else if j.this.power == 0 {
        j.may_discourage(High(236), 1, "your last move is not one that it prizes");
    }
}

/// `AI_Smart_Counter`.
pub fn counter(j: &mut Judge) {
    retaliate(j, false, "you have shown no physical attack", "it expects a physical attack");
}

/// `AI_Smart_MirrorCoat`.
pub fn mirror_coat(j: &mut Judge) {
    retaliate(j, true, "you have shown no special attack", "it expects a special attack");
}

fn retaliate(j: &mut Judge, special: bool, never_seen: &'static str, expected: &'static str) {
    j.look_up(j.battle.shown_moves.iter());
    let returnable = |id| j.is_attack(id) && j.data(id).kind.is_special() == special;
    let shown = j.battle.shown_moves.iter().filter(|&id| returnable(id)).count();
    if shown == 0 {
        j.discourage(1, never_seen);
    } else if shown >= 3 || j.player.counter_move.is_some_and(returnable) {
        j.may_encourage(High(156), 1, expected);
    }
}

/// `AI_Smart_Encore`. It goes by both of the player's "last moves", which a send-out sets apart.
pub fn encore(j: &mut Judge) {
    if !j.enemy_is_faster() {
        return j.discourage(3, IT_IS_NOT_FASTER);
    }
    let Some(last) = j.player.last_move else { return j.dismiss(NOTHING_TO_ANSWER_YET) };
    match j.is_attack(last).then(|| j.matchup(j.data(last).kind, j.enemy.types)) {
        Some(Effectiveness::Immune) => {
            j.may_encourage(High(186), 2, "it is immune to your last move")
        }
        Some(Effectiveness::Resisted) => {}
        _ if j.player.counter_move.is_some_and(is_worth_an_encore) => {
            j.may_encourage(High(186), 2, "it would like you to repeat your last move");
        }
        _ => j.discourage(3, "it would not like you to repeat your last move"),
    }
}

/// `AI_Smart_Conversion2`. Game bug: the test is backwards, so it looks up the player's last move
/// only when there is none, and finds a junk type.
pub fn conversion2(j: &mut Judge) {
    if j.player.last_move.is_some() {
        j.may_discourage(High(231), 1, "you have used a move (game bug)");
    } else {
        j.load_junk_type();
    }
}

/// `AI_Smart_Spite`. Game bug: it reads the raw PP byte, so any PP Up counts as plenty.
pub fn spite(j: &mut Judge) {
    let last = match j.player.counter_move {
        None if j.enemy_is_faster() => return j.dismiss(NOTHING_TO_ANSWER_YET),
        None => return j.may_discourage(HALF, 1, NO_LAST_MOVE),
        Some(last) => last,
    };
    match j.player.moves.find(last).map(|slot| j.player.pp[slot.index()].0) {
        Some(..6) => j.may_encourage(High(156), 2, "your last move has 5 PP or less"),
        Some(6..15) => j.may_discourage(Low(100), 1, "your last move has 6 to 14 PP"),
        Some(15..) => j.discourage(1, "your last move has 15 PP or more, or a PP Up"),
        None => {}
    }
}

/// `AI_Smart_Earthquake` and `AI_Smart_Magnitude`.
pub fn earthquake(j: &mut Judge) {
    flush_out(j, Move::Dig, Conditions::UNDERGROUND);
}

/// `AI_Smart_Gust` and `AI_Smart_Twister`.
pub fn gust(j: &mut Judge) {
    flush_out(j, Move::Fly, Conditions::AIRBORNE);
}

fn flush_out(j: &mut Judge, hiding_move: Move, hidden: Conditions) {
    if j.player.counter_move != Some(hiding_move) {
        return;
    }
    match (j.player.is(hidden), j.enemy_is_faster()) {
        (true, true) => j.encourage(2, "it is faster, and this reaches where you are hiding"),
        (false, false) => {
            j.may_encourage(HALF, 1, "it expects you to hide again, where this reaches")
        }
        _ => {}
    }
}

/// `AI_Smart_Fly`, and Dig.
pub fn fly(j: &mut Judge) {
    if j.player.is(Conditions::OUT_OF_REACH) && j.enemy_is_faster() {
        j.encourage(3, IT_WOULD_WAIT_FOR_YOU);
    }
}

/// `AI_Smart_FutureSight`.
pub fn future_sight(j: &mut Judge) {
    if j.player.is(Conditions::OUT_OF_REACH) && j.enemy_is_faster() {
        j.encourage(2, IT_WOULD_WAIT_FOR_YOU);
    }
}
