//! Smart rules for moves that heal, shield or get away.

use super::{
    IT_IS_ABOVE_HALF, IT_IS_ABOVE_QUARTER, IT_IS_HALF_GONE, IT_IS_HURT, IT_IS_NEARLY_GONE, Judge,
    YOU_ARE_HALF_GONE,
};
use crate::dice::Chance::High;
use crate::gen2::ai::chances::{HALF, USUALLY};
use crate::gen2::ai::scene::EVEN;
use crate::gen2::battle::Conditions;
use crate::gen2::data::Effect;

const JUST_PROTECTED: &str = "it has just used Protect, Detect or Endure";

/// `AI_Smart_Bide`.
pub fn bide(j: &mut Judge) {
    if !j.enemy.hp.is_full() {
        j.may_discourage(High(231), 1, IT_IS_HURT);
    }
}

/// `AI_Smart_Heal`, which Morning Sun, Synthesis and Moonlight share.
pub fn heal(j: &mut Judge) {
    if !j.enemy.hp.above_quarter() {
        j.may_encourage(High(231), 2, IT_IS_NEARLY_GONE);
    } else if j.enemy.hp.above_half() {
        j.discourage(1, IT_IS_ABOVE_HALF);
    }
}

/// `AI_Smart_LightScreen` and `AI_Smart_Reflect`.
pub fn screen(j: &mut Judge) {
    if !j.enemy.hp.is_full() {
        j.may_discourage(High(236), 1, IT_IS_HURT);
    }
}

/// `AI_Smart_Substitute`.
pub fn substitute(j: &mut Judge) {
    if !j.enemy.hp.above_half() {
        j.dismiss(IT_IS_HALF_GONE);
    }
}

/// `AI_Smart_PainSplit`.
pub fn pain_split(j: &mut Judge) {
    if j.enemy.hp.current.wrapping_mul(2) > j.player.hp.current {
        j.discourage(1, "it has more than half as much HP as you");
    }
}

/// `AI_Smart_HealBell`. The party entry of the active Pokémon counts, though it may be out of date.
pub fn heal_bell(j: &mut Judge) {
    let (party, status) = (&j.enemy.party, j.enemy.status);
    let party_ails = party.iter().any(|(_, one)| !one.hp.is_zero() && one.status.is_ailing());
    if party_ails && status.is_ailing() {
        j.encourage(1, "it has a status");
        if status.is_helpless() {
            j.may_encourage(HALF, 2, "it is asleep or frozen");
        }
    } else if !party_ails && !status.is_ailing() {
        j.dismiss("no one in its party has a status");
    }
}

/// `AI_Smart_Protect`.
pub fn protect(j: &mut Judge) {
    let player = j.player;
    let doubt = if j.enemy.counts.protect > 0 {
        j.discourage(1, JUST_PROTECTED);
        JUST_PROTECTED
    } else if player.is(Conditions::LOCKED_ONTO) {
        "it has locked on to you"
    } else if player.is(Conditions::TOXIC | Conditions::SEEDED | Conditions::CURSED) {
        return j.may_encourage(USUALLY, 1, "you are badly poisoned, seeded or cursed");
    } else if player.is(Conditions::CHARGING)
        || player.counts.fury_cutter >= 3
        || (player.is(Conditions::ROLLING) && player.counts.rollout >= 3)
    {
        return j.may_encourage(USUALLY, 1, "you have built up a big hit");
    } else {
        "it gains nothing by waiting"
    };
    j.may_discourage(High(236), 2, doubt);
}

/// `AI_Smart_Endure`.
pub fn endure(j: &mut Judge) {
    if j.enemy.counts.protect > 0 {
        j.discourage(2, JUST_PROTECTED);
    } else if j.enemy.hp.is_full() {
        j.discourage(2, "it is at full HP");
    } else if j.enemy.hp.above_quarter() {
        j.discourage(1, IT_IS_ABOVE_QUARTER);
    } else if j.enemy_knows(Effect::Reversal) {
        j.may_encourage(USUALLY, 3, "it is low on HP, and knows Reversal or Flail");
    } else if j.enemy.is(Conditions::LOCKED_ONTO) {
        j.may_encourage(HALF, 2, "it is low on HP, and you have locked on");
    }
}

/// `AI_Smart_Safeguard`.
pub fn safeguard(j: &mut Judge) {
    if !j.player.hp.above_half() {
        j.may_discourage(USUALLY, 1, YOU_ARE_HALF_GONE);
    }
}

/// `AI_Smart_ForceSwitch` and `AI_Smart_BatonPass`.
pub fn change_the_matchup(j: &mut Judge) {
    if j.outlook() >= EVEN {
        j.discourage(1, "it does not think itself outmatched");
    }
}
