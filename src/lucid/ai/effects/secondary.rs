//! What an attack is sure to do as well: `AI_IsSecondaryMoveEffectBeneficial`.

use super::{field, trap};
use crate::gen9::battle::Conditions;
use crate::gen9::data::{Ability, Effectiveness, Flags, Item, Move, Stage, Status};
use crate::lucid::ai::judge::{BEST, Case, Check, GOOD, Judge, not_if};
use crate::lucid::ai::moves::{self, SPINS, knows_any};
use crate::lucid::ai::{ailments, attacks, drops, set_up};
use crate::lucid::questions;

pub fn score(j: &mut Judge) {
    let data = j.data;
    if !moves::is_guaranteed(j.me, data) {
        return;
    }
    if let Some((Stage::Speed, by)) = attacks::own_boost(j, data) {
        return j.award(GOOD, |j| gains_speed(j, by, 0));
    }
    let slows_by = data.target_stages[Stage::Speed];
    match (data.id, data.status) {
        _ if slows_by < 0 => j.award(GOOD, |j| {
            is_unguarded(j).and(drops::can_lower(j, Stage::Speed))?;
            gains_speed(j, 0, slows_by)
        }),
        (_, Some(Status::Paralysis)) => {
            j.award(GOOD, |j| is_unguarded(j).and_then(|()| ailments::paralysis(j)));
        }
        (_, Some(Status::Poison)) => {
            j.award(GOOD, |j| is_unguarded(j).and_then(|()| ailments::poison(j)));
        }
        (Move::StoneAxe, _) => j.award(GOOD, |j| field::hazard(j, Move::StealthRock)),
        (Move::CeaselessEdge, _) => j.award(GOOD, |j| field::hazard(j, Move::Spikes)),
        (Move::ThroatChop, _) => {
            let best = j.sight.best_move(j.foe, j.me);
            if j.is_faster() && best.is_some_and(|best| best.has(Flags::SOUND)) {
                j.add(GOOD, "it would silence your best move");
            }
        }
        (Move::SaltCure, _) => {
            let bonus = j.read(questions::SALT_CURE, [GOOD, BEST]);
            j.award(bonus, salt_cure);
        }
        _ if data.has(Flags::BINDS) => j.award(GOOD, |j| {
            not_if(knows_any(j.foe, SPINS), "you could spin free")?;
            trap(j)
        }),
        _ => {}
    }
}

/// `BattlerPreventsSecondaryEffect`. Game bug: a Clear Amulet counts against a status too.
fn is_unguarded(j: &Judge) -> Check {
    let is_guarded = j.foe.ability() == Ability::ShieldDust
        || matches!(j.foe.item(), Item::ClearAmulet | Item::CovertCloak);
    not_if(is_guarded, "it expects you to shrug off the effect")
}

/// `ShouldIncreaseSpeed` and `ShouldLowerSpeed`.
fn gains_speed(j: &Judge, own: i8, yours: i8) -> Case {
    let gain = set_up::would_outspeed(j, own, yours)?;
    if j.seen().damage + j.sight.best_damage(j.me, j.foe) >= j.foe.hp.into() {
        return Ok("it would then be faster, and KO");
    }
    not_if(j.seen().effectiveness < Effectiveness::Neutral, "you resist it")?;
    not_if(j.wins_the_race(), "it already needs fewer hits than you").and(Ok(gain))
}

/// `ShouldTrySaltCure`.
fn salt_cure(j: &mut Judge) -> Case {
    not_if(j.foe.is(Conditions::SALT_CURED), "you are already salted")?;
    not_if(j.hits_to_lose() < 3, "you need two hits at most")?;
    if j.me.moves.iter().any(|data| data.has(Flags::HEALS)) {
        return Ok("it can heal while the salt works");
    }
    j.half_the_time("you need three hits or more")
}
