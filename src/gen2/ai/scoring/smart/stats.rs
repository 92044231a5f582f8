//! Smart rules for moves that change stats or aim.

use super::{
    IT_IS_HALF_GONE, IT_IS_HURT, IT_IS_NEARLY_GONE, Judge, YOU_ARE_HALF_GONE, YOU_ARE_HARD_TO_HIT,
    YOU_ARE_NEARLY_GONE, YOU_ARE_TOXIC, hard_to_hit,
};
use crate::dice::Chance::{High, Low};
use crate::gen2::ai::chances::{HALF, USUALLY};
use crate::gen2::battle::{Conditions, Hp, Side};
use crate::gen2::data::{Effectiveness, Move, Type};

/// `AI_Smart_EvasionUp`: Double Team and Minimize.
pub fn evasion_up(j: &mut Judge) {
    if j.enemy.stages.evasion >= 6 {
        return j.dismiss("its evasion can go no higher");
    }
    let fresh = j.enemy.hp.is_full().then_some("it is at full HP");
    make_player_miss(j, fresh, j.enemy.hp, [IT_IS_HALF_GONE, IT_IS_NEARLY_GONE]);
}

/// `AI_Smart_AccuracyDown`: Sand-Attack and its like.
pub fn accuracy_down(j: &mut Judge) {
    let fresh = (j.player.hp.is_full() && j.enemy.hp.above_half())
        .then_some("you are at full HP, and it has more than half");
    make_player_miss(j, fresh, j.player.hp, [YOU_ARE_HALF_GONE, YOU_ARE_NEARLY_GONE]);
}

/// The body that both rules share. They differ in whose `hp` says how late in the fight it is.
fn make_player_miss(
    j: &mut Judge,
    fresh: Option<&'static str>,
    hp: Hp,
    [half_gone, nearly_gone]: [&'static str; 2],
) {
    let toxic = j.player.is(Conditions::TOXIC);
    match fresh {
        Some(_) if toxic => return j.encourage(2, YOU_ARE_TOXIC),
        Some(why) if j.rolls(Low(178)) => return j.encourage(2, why),
        Some(_) => {}
        None if !hp.above_quarter() => j.discourage(2, nearly_gone),
        None if j.rolls(Low(10)) || (hp.above_half() && j.rolls(Low(50))) => {
            return j.encourage(2, "it sometimes tries this on a whim");
        }
        None if !hp.above_half() => j.may_discourage(HALF, 2, half_gone),
        None => {}
    }

    if toxic {
        j.may_encourage(High(176), 2, YOU_ARE_TOXIC);
    } else if j.player.is(Conditions::SEEDED) {
        j.may_encourage(HALF, 1, "you are seeded");
    } else if j.enemy.stages.evasion > j.player.stages.accuracy {
        j.discourage(1, "its evasion stage is above your accuracy stage");
    } else if j.player.counts.fury_cutter > 0 || j.player.is(Conditions::ROLLING) {
        j.encourage(2, "a miss would end your Fury Cutter or Rollout");
    } else {
        j.discourage(1, "otherwise, it has nothing to stall for");
    }
}

/// `AI_Smart_ResetStats`.
pub fn haze(j: &mut Judge) {
    if j.enemy.stages.each().iter().any(|&stage| stage < -2) {
        j.may_encourage(High(216), 1, "one of its stats is below -2");
    } else if j.player.stages.each().iter().any(|&stage| stage > 2) {
        j.may_encourage(High(216), 1, "one of your stats is above +2");
    } else {
        j.discourage(1, "no stat has moved far enough");
    }
}

/// `AI_Smart_SpDefenseUp2`.
pub fn amnesia(j: &mut Judge) {
    if !j.enemy.hp.above_half() {
        j.discourage(1, IT_IS_HALF_GONE);
    } else if j.enemy.stages.sp_defense >= 4 {
        j.discourage(1, "its Special Defense is already +4 or more");
    } else if j.enemy.stages.sp_defense < 2 && j.player.types.iter().any(|kind| kind.is_special()) {
        j.may_encourage(USUALLY, 2, "one of your types is a special one");
    }
}

/// `AI_Smart_SpeedDownHit`, which is only for Icy Wind.
pub fn speed_down_hit(j: &mut Judge) {
    if j.this.id == Move::IcyWind
        && j.enemy.hp.above_quarter()
        && j.player.on_first_turn()
        && !j.enemy_is_faster()
    {
        j.may_encourage(High(226), 2, "it is not faster, and you have yet to use a move");
    }
}

/// `AI_Smart_LockOn`, and Mind Reader. Accuracy of 70% is stored as 178, so it counts as poor.
pub fn lock_on(j: &mut Judge) {
    let mut inaccurate = j.moves().filter(|candidate| candidate.accuracy < 180);
    let (accuracy, evasion) = (j.enemy.stages.accuracy, j.player.stages.evasion);
    if j.player.is(Conditions::LOCKED_ONTO) {
        j.dismiss("it has already locked on");
        for gainer in inaccurate {
            j.about(gainer).encourage(2, "it has locked on, so this can't miss");
        }
    } else if !j.enemy.hp.above_quarter() {
        j.discourage(1, IT_IS_NEARLY_GONE);
    } else if !j.enemy.hp.above_half() && !j.enemy_is_faster() {
        j.discourage(1, "it has half its HP or less, and is not faster");
    } else if evasion >= 3 || (evasion <= 0 && accuracy <= -3) {
        j.may_encourage(HALF, 2, YOU_ARE_HARD_TO_HIT);
    } else if evasion <= 0
        && accuracy >= 0
        && !inaccurate.any(|gainer| j.against_player(gainer.kind) >= Effectiveness::Neutral)
    {
        j.discourage(1, "it has no inaccurate move worth aiming");
    }
}

/// `AI_Smart_Foresight`.
pub fn foresight(j: &mut Judge) {
    if hard_to_hit(j) {
        j.may_encourage(High(156), 2, YOU_ARE_HARD_TO_HIT);
    } else if j.player.types.contains(&Type::Ghost) {
        j.may_encourage(High(156), 2, "you are a Ghost");
    } else {
        j.may_discourage(High(236), 1, "it can already hit you");
    }
}

/// `AI_Smart_BellyDrum`.
pub fn belly_drum(j: &mut Judge) {
    if j.enemy.stages.attack >= 3 {
        j.discourage(5, "its Attack is already +3 or more");
    } else if !j.enemy.hp.above_half() {
        j.discourage(6, IT_IS_HALF_GONE);
    } else if !j.enemy.hp.is_full() {
        j.discourage(1, IT_IS_HURT);
    }
}

/// `AI_Smart_PsychUp`. Game bug: Gold and Silver encourage it only if the player's evasion is
/// both +2 or more and 0 or less, so never.
pub fn psych_up(j: &mut Judge) {
    let total = |side: &Side| side.stages.each().into_iter().sum::<i8>();
    if total(j.enemy) >= total(j.player) {
        let by = if j.is_crystal() { 2 } else { 1 };
        j.discourage(by, "your stat stages add up to no more than its own");
    } else if j.is_crystal() && j.player.stages.accuracy >= -1 && j.enemy.stages.evasion <= 0 {
        j.may_encourage(USUALLY, 1, "your stat stages add up to more than its own");
    }
}
