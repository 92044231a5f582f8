//! The attacks that have a rule of their own.

use crate::gen9::battle::Conditions;
use crate::gen9::data::{Ability, Effectiveness, Move};
use crate::utopia::judge::Judge;
use crate::utopia::matchup::TOP_ROLL;
use crate::utopia::questions::PURSUIT;

/// General Moves AI 1.
pub fn pursuit(j: &mut Judge) {
    let (knocks_out, is_faster, hp) = (j.knocks_out(), j.is_faster(), j.foe.hp_percent());
    j.add_if(knocks_out, 15, "Pursuit can KO you");
    let adds_up = hp < 20.0 && j.readings.pick(PURSUIT, [false, true]);
    if hp < 40.0 && (hp >= 20.0 || adds_up) {
        j.may_add(50, 10, "you are under 40% HP");
    }
    j.add_if(hp < 20.0 && (hp > 10.0 || adds_up), 18, "you are under 20% HP");
    j.add_if(hp <= 10.0, 30, "you have 10% HP or less");
    j.add_if(is_faster, 4, "it is faster");
    j.score.minds_a_weak_foe = true;
}

/// General Moves AI 2. It gets nothing as an attack.
pub fn future_sight(j: &mut Judge) {
    let is_doomed = j.matchup.taken.iter().any(|strike| strike.knocks_out(TOP_ROLL, j.readings));
    match is_doomed && j.is_faster() {
        true => j.add(8, "it is faster, and you can KO it"),
        false => j.add(6, "Future Sight gets this in place of an attack's bonuses"),
    }
}

/// General Moves AI 6, and Double Battle AI 2.
pub fn speed_drop(j: &mut Judge) {
    if matches!(j.foe.ability(), Ability::Contrary | Ability::ClearBody | Ability::WhiteSmoke) {
        j.rule_out("never against Contrary, Clear Body or White Smoke");
    } else if j.is_doubles() {
        j.add(8, "it lowers Speed, in a double battle");
    } else if j.is_faster() {
        j.add(2, "it lowers Speed, and the user is faster");
    } else {
        j.add(6, "it lowers Speed, and the user is slower");
    }
}

/// General Moves AI 17, in singles.
pub fn fake_out(j: &mut Judge) {
    j.add_if(j.user.history.first_turn, 22, "it is its first turn");
}

/// General Moves AI 18.
pub fn terrain_pulse(j: &mut Judge) {
    if j.user.battle().field.terrain.is_some() && j.effectiveness() == Effectiveness::Super {
        j.add(20, "the terrain makes it super effective");
        let is_faster = j.is_faster();
        j.add_if(is_faster, 5, "it is faster");
    }
}

/// General Moves AI 19: Fishious Rend and Bolt Beak.
pub fn first_strike(j: &mut Judge) {
    match j.effectiveness() {
        _ if !j.is_faster() => {}
        Effectiveness::Immune => {}
        Effectiveness::Resisted => j.add(20, "it is faster, though you resist the move"),
        Effectiveness::Neutral => j.add(25, "it is faster, and the move is neutral"),
        Effectiveness::Super => j.add(35, "it is faster, and the move is super effective"),
    }
}

/// General Moves AI 21.
pub fn binding(j: &mut Judge) {
    let opens = j.user.history.first_turn && j.effectiveness() != Effectiveness::Super;
    j.add_if(opens, 10, "it is its first turn, and the move isn't super effective");
    j.add_if(j.foe.is(Conditions::FREED), 5, "you were bound before, and are free");
}

/// Priority AI 2.
pub fn sucker_punch(j: &mut Judge) {
    let just_worked = j.just_used(&[Move::SuckerPunch]) && !j.user.history.last_move_failed;
    if just_worked {
        j.may_add(50, -10, "it worked last turn");
    }
    let is_nearly_gone = j.foe.hp_percent() < 10.0;
    j.add_if(is_nearly_gone, 8, "you are under 10% HP");
    j.score.minds_a_weak_foe |= is_nearly_gone;
}
