//! Moves that raise the user's stats: `AI_CalcSetUpEffectScore`.

use super::ailments;
use super::estimate::NEVER;
use super::judge::{Case, Check, Judge, not_if};
use super::moves::has_category;
use crate::gen9::battle::{Conditions, Fighter};
use crate::gen9::data::{Ability, Category, Item, Move, MoveData, Stage, Stages, Type};
use crate::lucid::questions;

const MAXED: &str = "its stat can go no higher";
const NO_USE: &str = "it has no move that uses the stat";
const THREATENED: &str = "you would KO it too soon";

/// The stages that a move is used for, if the AI counts it as setting up.
fn boosts(me: Fighter, data: &MoveData) -> Option<Stages> {
    use Move::*;
    let only = |stat| Some(Stages::from_iter([(stat, 1)]));
    let is_contrary = me.ability() == Ability::Contrary;
    match data.id {
        Overheat | DracoMeteor | LeafStorm | FleurCannon if is_contrary => only(Stage::SpAttack),
        Superpower if is_contrary => only(Stage::Attack),
        BellyDrum => only(Stage::Attack),
        Geomancy if me.item() != Item::PowerHerb => None,
        Geomancy => Some(QuiverDance.standard().user_stages),
        Autotomize | Charge | ClangorousSoul | FilletAway | Minimize | NoRetreat => None,
        _ => Some(data.user_stages).filter(|stages| !data.is_attack() && stages.raised() > 0),
    }
}

/// The part of `AI_CheckBadMove` for these moves.
pub fn check(j: &mut Judge) -> Check {
    use Move::*;
    let is_contrary = j.me.ability() == Ability::Contrary;
    let stages = match j.data.id {
        // Game bug: the test for Contrary is the wrong way round.
        HoneClaws if !is_contrary => return Err("it never uses this move"),
        BellyDrum | FilletAway => {
            not_if(is_contrary, "Contrary would reverse it")?;
            return not_if(j.is_in_ko_range(), THREATENED);
        }
        Growth | WorkUp => {
            return not_if(!j.can_raise(Stage::Attack) && !j.can_raise(Stage::SpAttack), MAXED);
        }
        Curse => Stages::from_iter([(Stage::Attack, 1), (Stage::Defense, 1)]),
        Agility | RockPolish | Autotomize | ShellSmash | ClangorousSoul | NoRetreat => {
            return Ok(());
        }
        _ if j.data.is_attack() => return Ok(()),
        _ => j.data.user_stages,
    };
    stages.iter().try_for_each(|(stat, _)| {
        not_if(!j.can_raise(stat), MAXED)?;
        not_if(!uses(j.me, stat) && j.data.id != CalmMind, NO_USE)
    })
}

fn uses(me: Fighter, stat: Stage) -> bool {
    match stat {
        Stage::Attack => has_category(me, Category::Physical),
        Stage::SpAttack => has_category(me, Category::Special),
        _ => true,
    }
}

/// Whether it sets up, if this is a move that does.
pub fn case(j: &mut Judge) -> Option<Case> {
    let stages = boosts(j.me, j.data)?;
    let cases = [Source::Code, Source::Book].map(|source| weigh(j, stages, source));
    let sets_up = j.read(questions::SET_UP, cases.map(|case| case.is_ok()));
    Some(cases[usize::from(sets_up != cases[0].is_ok())])
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Code,
    Book,
}

fn weigh(j: &Judge, stages: Stages, source: Source) -> Case {
    let is_enough = has_set_up(j, source) && j.wins_quickly();
    not_if(is_enough, "it has set up, is faster, and needs two hits at most")?;
    if j.data.id == Move::BellyDrum {
        let enough = if source == Source::Code { 4 } else { 1 };
        not_if(j.is_in_ko_range(), THREATENED)?;
        not_if(j.me.stages()[Stage::Attack] >= enough, "its Attack is high enough")?;
        return not_if(!uses(j.me, Stage::Attack), NO_USE).and(Ok("you can't KO it"));
    }
    if stages.iter().all(|(stat, _)| stat == Stage::Speed) {
        return would_outspeed(j, stages[Stage::Speed], 0);
    }
    is_worthwhile(j)?;
    let mut raised = stages.iter().filter(|&(_, by)| by > 0);
    match source {
        Source::Code if raised.any(|(stat, by)| wants(j, stat, by)) => Ok("it has time to set up"),
        Source::Code if has_time(j) => Err("it sees no use for the boost"),
        Source::Book if has_time(j) => Ok("it has time to set up"),
        _ => Err(THREATENED),
    }
}

/// `usedSetUpMoveBefore`. A last move or stages that fit a boosting move count as having used it.
fn has_set_up(j: &Judge, source: Source) -> bool {
    j.me.moves.iter().any(|data| {
        // Game bug: `IsStatBoostingMove` lacks these.
        let is_forgotten = matches!(data.id, Move::QuiverDance | Move::Coil | Move::BellyDrum);
        let Some(stages) = boosts(j.me, data) else { return false };
        let shows = stages.iter().all(|(stat, by)| by < 0 || j.me.stages[stat] > 0);
        (source == Source::Book || !is_forgotten)
            && (j.me.is(Conditions::SET_UP)
                || j.me.last_move() == Some(data.id)
                || shows && !j.memory.never_set_up)
    })
}

/// The opening tests of `IncreaseStatUpScore`.
fn is_worthwhile(j: &Judge) -> Check {
    let is_reversed = j.me.ability() == Ability::Contrary && !j.data.is_attack();
    not_if(is_reversed, "Contrary would reverse it")?;
    not_if(ailments::residual_damage(j.me) >= j.me.hp, "it faints at the end of the turn")?;
    let is_wasted = matches!(j.foe.ability(), Ability::Unaware | Ability::Opportunist);
    not_if(is_wasted, "your ability would ignore or copy the boost")
}

fn has_time(j: &Judge) -> bool {
    j.hits_to_lose() >= if j.is_faster() { 2 } else { 3 }
}

/// The rest of `IncreaseStatUpScore`. One stage of a defence is worth a point that is then dropped.
fn wants(j: &Judge, stat: Stage, by: i8) -> bool {
    let guards = |own, other| by == 2 && (has_category(j.foe, own) || !has_category(j.foe, other));
    match stat {
        Stage::Attack | Stage::SpAttack => uses(j.me, stat) && has_time(j),
        Stage::Defense => guards(Category::Physical, Category::Special),
        Stage::SpDefense => guards(Category::Special, Category::Physical),
        Stage::Speed => j.hits_to_lose() >= 3 && !j.is_faster() || j.hits_to_lose() == NEVER,
        Stage::Accuracy => j.data.id != Move::Coil && j.me.stages[stat] <= -3,
        Stage::Evasion => true,
    }
}

/// Curse, which is scored apart from the other boosts.
pub fn curse(j: &mut Judge) -> Case {
    if j.me.has_type(Type::Ghost) {
        return Ok("it is a Ghost");
    }
    is_worthwhile(j)?;
    not_if(!uses(j.me, Stage::Attack), NO_USE)?;
    not_if(!has_time(j), THREATENED).and(Ok("it has time to set up"))
}

/// Whether it is slower now, and would not be after these changes to its own stage and yours.
pub fn would_outspeed(j: &Judge, own: i8, yours: i8) -> Case {
    not_if(j.is_faster(), "it is already faster")?;
    let after = |who: Fighter, by: i8| who.speed_at((who.stages()[Stage::Speed] + by).clamp(-6, 6));
    not_if(after(j.foe, yours) > after(j.me, own), "it would still be slower")?;
    Ok("it would then be faster")
}
