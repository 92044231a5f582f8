//! Healing, shielding, and moves that wait for a hit.

use crate::gen9::battle::{Conditions, Weather};
use crate::gen9::data::{Ability, Category, Item, Move, Status, Type};
use crate::lucid::ai::judge::{BEST, Case, GOOD, Judge, POWERFUL, not_if};
use crate::lucid::ai::moves::{self, has_category, knows_any};
use crate::lucid::ai::{ailments, sight};
use crate::lucid::memory::{MAGMA_STORM, player_has};
use crate::lucid::questions;

/// A healing move that isn't wanted counts as one that fails.
pub fn recover(j: &mut Judge) {
    let is_shore_up = j.data.id == Move::ShoreUp;
    let case = match j.data.id {
        Move::Rest => should_recover(j, 100),
        Move::ShoreUp if j.me.weather() == Some(Weather::Sand) => {
            should_recover(j, 67).or_else(|_| should_recover(j, 50))
        }
        _ => should_recover(j, 50),
    };
    match case {
        Ok(why) => j.add(if is_shore_up { GOOD } else { BEST }, why),
        Err(why) => j.penalise(why),
    }
}

/// `ShouldRecover`.
fn should_recover(j: &mut Judge, heals_percent: u32) -> Case {
    const HIGH: &str = "its HP is high enough for what you do";
    let [hp, max_hp] = [j.me.hp, j.me.max_hp()].map(u32::from);
    let (percent, damage) = (j.hp_percent(), j.sight.best_damage(j.foe, j.me));
    not_if(percent >= 90, "it has 90% of its HP or more")?;
    not_if(damage >= max_hp.min(hp + max_hp * heals_percent / 100), "you would KO it anyway")?;

    // By the share of its HP that a hit takes: the percent at which it heals if faster, or slower.
    let tier =
        [(4, 30, 50), (3, 40, 70), (2, 50, 80)].into_iter().find(|it| damage <= max_hp / it.0);
    let is_low = match tier {
        Some((4, most, _)) if j.is_faster() => {
            j.read(questions::RECOVERY, [percent <= most, percent <= 40])
        }
        Some((_, faster, slower)) => percent <= if j.is_faster() { faster } else { slower },
        None => false,
    };
    let why = if is_low {
        "it heals more than you take"
    } else {
        not_if(j.is_faster() && tier.is_some_and(|(share, ..)| share > 2), HIGH)?;
        not_if(j.data.id == Move::Rest || percent > 80 || !is_worn_down(j), HIGH)?;
        "you are losing HP each turn"
    };
    not_if(j.rolls(10), "one time in ten it doesn't heal").and(Ok(why))
}

/// `IsMonDamagedByResidualDamage`, of the foe.
fn is_worn_down(j: &Judge) -> bool {
    let foe = j.foe;
    foe.ability() != Ability::MagicGuard
        && (foe.is_poisoned()
            || foe.status == Some(Status::Burn)
            || foe.is(Conditions::CURSED | Conditions::BOUND | Conditions::SALT_CURED)
            || player_has(foe.battle(), MAGMA_STORM)
            || ailments::is_buffeted(foe))
}

/// `AI_ShouldAbsorb`.
pub fn drain(j: &mut Judge) -> Case {
    not_if(j.foe.ability() == Ability::LiquidOoze, "you have Liquid Ooze")?;
    not_if(j.me.has_full_hp(), "it has no HP to regain")?;
    let percent = match j.data.id {
        Move::BouncyBubble => 100,
        Move::DrainingKiss | Move::OblivionWing => 75,
        _ => 50,
    };
    let drained = (j.seen().damage * percent / 100).max(1);
    let drained = if j.me.item() == Item::BigRoot { drained * 13 / 10 } else { drained };
    let hp = u32::from(j.me.hp);
    if j.is_faster() && (hp..hp + drained).contains(&j.sight.best_damage(j.foe, j.me)) {
        return Ok("what it drains would let it survive your hit");
    }
    not_if(j.seen().hits_to_ko(j.foe) > j.hits_to_win(), "another move needs fewer hits")?;
    j.half_the_time("it drains, and no move needs fewer hits")
}

/// `ShouldUseProtect`.
pub fn protect(j: &mut Judge) {
    if j.me.history.last_move.as_ref().is_some_and(moves::is_protect) {
        j.penalise("it has just protected itself");
    }
    if !j.me.battle().doubles {
        return j.award(BEST, |j| j.half_the_time("a coin flip goes its way"));
    }
    j.award(POWERFUL, |j| {
        not_if(j.me.foes().any(|foe| foe.knows(Move::Encore)), "you have Encore")?;
        not_if(j.me.foes().all(|foe| sight::is_faster(j.me, foe)), "it is faster than your side")?;
        not_if(!j.is_in_ko_range(), "it is not in KO range")?;
        j.first_turn_or_coin().and(Ok("it is in KO range"))
    });
}

pub fn endure(j: &mut Judge) -> Case {
    use Item::*;
    not_if(!j.is_in_ko_range(), "it is not in KO range")?;
    let has_a_pinch_berry =
        matches!(j.me.item(), LiechiBerry | GanlonBerry | SalacBerry | PetayaBerry | ApicotBerry)
            || matches!(j.me.item(), LansatBerry | StarfBerry | CustapBerry | MicleBerry);
    let profits = has_a_pinch_berry && j.me.hp > j.me.max_hp() / 4
        || j.me.hp > 1 && knows_any(j.me, &[Move::Flail, Move::Reversal, Move::Endeavor]);
    not_if(!profits, "it would gain nothing at 1 HP").and(Ok("it profits by being at 1 HP"))
}

/// `AI_ShouldSubstitute`. Game bug: the cost after a hit is taken from its current HP.
pub fn substitute(j: &mut Judge) -> Case {
    let is_shed_tail = j.data.id == Move::ShedTail;
    let (share, hp) = (if is_shed_tail { 2 } else { 4 }, u32::from(j.me.hp));
    not_if(is_shed_tail && !j.has_a_bench(), "it has no one to switch to")?;
    not_if(j.hp_percent() <= 100 / share, "it lacks the HP")?;
    let left = hp.saturating_sub(j.sight.best_damage(j.foe, j.me));
    not_if(!j.is_faster() && left <= hp / share, "it would lack the HP after your hit")?;
    if is_shed_tail { Ok("it has the HP") } else { j.half_the_time("it has the HP") }
}

pub fn destiny_bond(j: &mut Judge) -> Case {
    not_if(!j.is_in_ko_range(), "it is not in KO range")?;
    not_if(!j.is_faster() && j.me.item() != Item::QuickClaw, "it is slower")?;
    j.half_the_time("it is faster, and in KO range")
}

/// `AI_ShouldMirrorCoatOrCounter`.
pub fn counter(j: &mut Judge) {
    if j.is_in_ko_range() {
        return j.add(0, "you would KO it");
    }
    let mut kinds = [Category::Physical, Category::Special].map(|kind| has_category(j.foe, kind));
    kinds.rotate_left(usize::from(j.data.kind == Type::Psychic));
    let [has_its_kind, has_the_other] = kinds;
    let bonuses = [(!has_the_other).then_some(GOOD), has_its_kind.then_some(BEST)];
    match j.read(questions::COUNTER, bonuses) {
        Some(bonus) => j.award(bonus, |j| j.half_the_time("it would survive your hit")),
        None => j.add(0, "you have a move that it can't return"),
    }
}
