//! Smart rules for attacks.

use super::{
    IT_IS_ABOVE_HALF, IT_IS_ABOVE_QUARTER, IT_IS_HALF_GONE, IT_IS_NEARLY_GONE, Judge,
    YOU_ARE_HALF_GONE, YOU_ARE_HARD_TO_HIT, YOU_ARE_NEARLY_GONE, hard_to_hit,
};
use crate::dice::Chance::{High, Low};
use crate::gen2::ai::chances::{HALF, USUALLY};
use crate::gen2::battle::{Conditions, Field, Status};
use crate::gen2::damage;
use crate::gen2::data::{Effect, Effectiveness};

/// `AI_Smart_LeechHit`: Absorb and its like.
pub fn leech_hit(j: &mut Judge) {
    match j.against_player(j.this.kind) {
        Effectiveness::Immune | Effectiveness::Resisted => {
            j.may_discourage(High(156), 1, "you resist this type");
        }
        Effectiveness::Super if !j.enemy.hp.is_full() => {
            j.may_encourage(USUALLY, 1, "it is hurt, and this is super effective on you");
        }
        _ => {}
    }
}

/// `AI_Smart_Selfdestruct`. The rule about the last Pokémon is new in Crystal.
pub fn selfdestruct(j: &mut Judge) {
    if j.is_crystal() && j.enemy.party.is_down_to_one() && !j.player.party.is_down_to_one() {
        j.discourage(3, "this is its last Pokémon, and you have others");
    } else if j.enemy.hp.above_half() {
        j.discourage(3, IT_IS_ABOVE_HALF);
    } else if j.enemy.hp.above_quarter() {
        j.may_discourage(High(236), 3, IT_IS_ABOVE_QUARTER);
    }
}

/// `AI_Smart_DreamEater`. It relies on the Basic layer to check for sleep.
pub fn dream_eater(j: &mut Judge) {
    j.may_encourage(High(231), 3, "it always likes this move");
}

/// `AI_Smart_AlwaysHit`: Swift and its like.
pub fn always_hit(j: &mut Judge) {
    if hard_to_hit(j) {
        j.may_encourage(USUALLY, 2, YOU_ARE_HARD_TO_HIT);
    }
}

/// `AI_Smart_Ohko`.
pub fn ohko(j: &mut Judge) {
    if j.player.level > j.enemy.level {
        j.dismiss("your level is higher");
    } else if !j.player.hp.above_half() {
        j.discourage(1, YOU_ARE_HALF_GONE);
    }
}

/// `AI_Smart_RazorWind`.
pub fn razor_wind(j: &mut Judge) {
    if j.enemy.is(Conditions::PERISHING) && j.enemy.counts.perish < 3 {
        return j.discourage(1, "its perish count is below 3");
    }
    j.look_up(j.battle.shown_moves.iter());
    if j.battle.shown_moves.iter().any(|id| j.data(id).effect == Effect::Protect) {
        j.discourage(6, "you have shown Protect or Detect");
    } else if j.enemy.is(Conditions::CONFUSED) {
        j.may_discourage(High(56), 1, "it is confused");
    } else if !j.enemy.hp.above_half() {
        j.may_discourage(High(56), 1, IT_IS_HALF_GONE);
    }
}

/// `AI_Smart_SuperFang`.
pub fn super_fang(j: &mut Judge) {
    if !j.player.hp.above_quarter() {
        j.discourage(1, YOU_ARE_NEARLY_GONE);
    }
}

/// `AI_Smart_HyperBeam`. Crystal is warier of it.
pub fn hyper_beam(j: &mut Judge) {
    if !j.enemy.hp.above_quarter() {
        j.may_encourage(HALF, 1, IT_IS_NEARLY_GONE);
    } else if j.enemy.hp.above_half() && j.rolls(High(if j.is_crystal() { 216 } else { 166 })) {
        let by = if j.rolls(HALF) { 2 } else { 1 };
        j.discourage(by, IT_IS_ABOVE_HALF);
    }
}

/// `AI_Smart_Rage`.
pub fn rage(j: &mut Judge) {
    if j.enemy.is(Conditions::RAGING) {
        j.may_encourage(HALF, 1, "its Rage is building");
        match j.enemy.counts.rage {
            0 | 1 => {}
            2 => j.encourage(1, "it has been hit twice while raging"),
            3.. => j.encourage(2, "it has been hit three times or more while raging"),
        }
    } else if j.enemy.hp.above_half() {
        j.may_encourage(Low(50), 1, IT_IS_ABOVE_HALF);
    } else {
        j.discourage(1, IT_IS_HALF_GONE);
    }
}

/// `AI_Smart_SleepTalk` and `AI_Smart_Snore`. They rely on the Basic layer to check for sleep.
pub fn sleep_talk(j: &mut Judge) {
    match j.enemy.status {
        Status::Asleep(1) => j.discourage(3, "it wakes up this turn"),
        Status::Asleep(_) => j.encourage(3, "it stays asleep this turn"),
        _ => j.encourage(3, "this rule takes being awake for deep sleep"),
    }
}

/// `AI_Smart_DefrostOpponent`. No retail move has this effect.
pub fn defrost_opponent(j: &mut Judge) {
    if j.enemy.status == Status::Frozen {
        j.encourage(3, "it is frozen");
    }
}

/// `AI_Smart_DestinyBond`, `AI_Smart_Reversal` and `AI_Smart_SkullBash`.
pub fn last_resort(j: &mut Judge) {
    if j.enemy.hp.above_quarter() {
        j.discourage(1, IT_IS_ABOVE_QUARTER);
    }
}

/// `AI_Smart_PriorityHit`: Quick Attack and its like.
pub fn priority_hit(j: &mut Judge) {
    if j.enemy_is_faster() {
        return;
    }
    if j.player.is(Conditions::OUT_OF_REACH) {
        return j.dismiss("you are in the air or underground");
    }
    j.unload_junk_type();
    if j.sees_a_ko() {
        j.encourage(3, "it is not faster, and sees a KO by striking first");
    }
}

/// `AI_Smart_Thief`.
pub fn thief(j: &mut Judge) {
    j.discourage(30, "it steals only as a last resort");
}

/// `AI_Smart_FlameWheel`.
pub fn flame_wheel(j: &mut Judge) {
    if j.enemy.status == Status::Frozen {
        j.encourage(5, "this would thaw it");
    }
}

/// `AI_Smart_FuryCutter`, which runs on into `AI_Smart_Rollout`.
pub fn fury_cutter(j: &mut Judge) {
    match j.enemy.counts.fury_cutter {
        0 => {}
        1 => j.encourage(1, "it has landed one Fury Cutter"),
        2 => j.encourage(3, "it has landed two in a row"),
        3.. => j.encourage(6, "it has landed three or more in a row"),
    }
    rollout(j);
}

/// `AI_Smart_Rollout`.
pub fn rollout(j: &mut Judge) {
    if j.enemy.is(Conditions::IN_LOVE | Conditions::CONFUSED) || j.enemy.status == Status::Paralyzed
    {
        j.may_discourage(USUALLY, 1, "it is in love, confused or paralyzed");
    } else if !j.enemy.hp.above_quarter() {
        j.may_discourage(USUALLY, 1, IT_IS_NEARLY_GONE);
    } else if j.enemy.stages.accuracy < 0 || j.player.stages.evasion > 0 {
        j.may_discourage(USUALLY, 1, "its accuracy is down, or your evasion up");
    } else {
        j.may_encourage(Low(200), 2, "nothing is likely to break its streak");
    }
}

/// `AI_Smart_Pursuit`.
pub fn pursuit(j: &mut Judge) {
    if j.player.hp.above_quarter() {
        j.may_discourage(USUALLY, 1, "you have more than a quarter of your HP");
    } else {
        j.may_encourage(HALF, 2, YOU_ARE_NEARLY_GONE);
    }
}

/// `AI_Smart_RapidSpin`.
pub fn rapid_spin(j: &mut Judge) {
    let enemy = j.enemy;
    if enemy.counts.wrapped > 0
        || enemy.is(Conditions::SEEDED)
        || enemy.field.contains(Field::SPIKES)
    {
        j.may_encourage(USUALLY, 2, "it is bound, seeded or among Spikes");
    }
}

/// `AI_Smart_HiddenPower`: the only rule that knows the move's real type and power.
pub fn hidden_power(j: &mut Judge) {
    let (power, kind) = damage::hidden_power(j.enemy.dvs);
    match j.against_player(kind) {
        Effectiveness::Immune | Effectiveness::Resisted => {
            j.discourage(1, "you resist its real type")
        }
        _ if power < 50 => j.discourage(1, "its real power is below 50"),
        Effectiveness::Super => j.encourage(1, "its real type is super effective on you"),
        Effectiveness::Neutral if power == 70 => j.encourage(1, "its real power is 70"),
        Effectiveness::Neutral => {}
    }
}

/// `AI_Smart_Stomp`.
pub fn stomp(j: &mut Judge) {
    if j.player.minimized {
        j.may_encourage(USUALLY, 1, "you have used Minimize");
    }
}
