//! The rules that any attack can meet.

use super::failing;
use crate::gen9::data::{Effectiveness, Flags, Move};
use crate::gen9::readings::Readings;
use crate::utopia::judge::Judge;
use crate::utopia::matchup::{Matchup, TOP_ROLL};
use crate::utopia::questions::{BOND_SCOPE, BOND_STACKS, KO_BONUS};

/// General AI 4 to 9, and Priority AI 1.
pub fn any_attack(j: &mut Judge) {
    let (kind, effectiveness) = (j.strike.damage.kind, j.effectiveness());
    let is_own_type = j.user.original_types().contains(&kind) || j.user.tera() == Some(kind);
    j.add_if(is_own_type, 12, "it is of the user's own type");

    let amount = j.strike.amount(TOP_ROLL, j.readings);
    let is_strongest = amount > 0 && amount == most_damage(j.matchup, j.readings);
    j.add_if(is_strongest, 10, "it does the most damage, on the top roll");
    j.add_if(effectiveness == Effectiveness::Super, 12, "it is super effective");
    j.add_if(effectiveness == Effectiveness::Resisted, -17, "you resist it");

    if j.knocks_out() {
        match j.is_faster() {
            true => j.add(10, "it is faster, and the top roll is a KO (up to 2 more)"),
            false => j.add(8, "it is slower, and the top roll is a KO (up to 2 more)"),
        }
        j.score.slack = Some((KO_BONUS, [0, 2]));
    }
    let crits_well = j.data.has(Flags::HIGH_CRITICAL) && effectiveness == Effectiveness::Super;
    j.add_if(crits_well, 5, "it is super effective, with a high critical-hit ratio");
    priority(j);
}

/// The top roll of its strongest attack that it could use now.
pub fn most_damage(matchup: &Matchup, readings: &mut Readings) -> u32 {
    let user = matchup.user;
    let usable = user.moves.iter().zip(&matchup.dealt).zip(&matchup.can_choose);
    usable
        .filter(|&((data, _), &can_choose)| {
            can_choose && data.id != Move::FutureSight && failing::by_the_user(user, data).is_none()
        })
        .map(|((_, strike), _)| strike.amount(TOP_ROLL, readings))
        .max()
        .unwrap_or(0)
}

/// Priority AI 1's condition.
pub fn is_desperate(matchup: &Matchup, readings: &mut Readings) -> bool {
    matchup.user.hp_percent() < 30.0 && !matchup.is_faster(readings)
}

fn priority(j: &mut Judge) {
    const WHY: &str = "it has priority, and the user is slower and under 30% HP";
    if j.user.priority(j.data) <= 0 || !is_desperate(j.matchup, j.readings) {
        return;
    }
    match j.premises.priority_roll {
        _ if j.is_doubles() => return j.add(12, WHY),
        Some(succeeds) => j.add_if(succeeds, 99, WHY),
        None => j.may_add(90, 99, WHY),
    }
    j.score.minds_a_weak_foe = true;
}

/// General Moves AI 8. It gives no signs and no scope.
pub fn destiny_bond_or_grudge(j: &mut Judge) {
    if !j.foe.knows(Move::DestinyBond) && !j.foe.knows(Move::Grudge) {
        return;
    }
    let (knocks_out, last) = (j.knocks_out(), j.foe.last_move());
    let is_alone = j.user.side().alive() == 1;
    // The third reading is the heading's: the rule is about the AI's own copy of the move.
    let is_the_same = matches!(j.data.id, Move::DestinyBond | Move::Grudge);
    let is_wary = j.readings.pick(BOND_SCOPE, [knocks_out, j.data.is_attack(), is_the_same]);
    let is_named = |j: &mut Judge, id| {
        j.data.id == id && j.readings.pick(BOND_SCOPE, [knocks_out, true, true])
    };
    let unchanged = j.score.odds.clone();

    if j.foe.hp_percent() <= 12.5 && is_named(j, Move::DarkestLariat) {
        j.add(-80, "you know Destiny Bond or Grudge, and have 12.5% HP or less");
    }
    if last == Some(Move::DestinyBond) && is_named(j, Move::BulletPunch) {
        j.add(-20, "you just used Destiny Bond");
        j.add_if(is_alone, -15, "it is the last Pokémon");
    }
    let penalties = match last {
        Some(Move::DestinyBond) => Some([-20, -10]),
        Some(Move::Grudge) => Some([-15, -7]),
        _ => None,
    };
    if let Some([penalty, if_alone]) = penalties.filter(|_| knocks_out && !j.is_faster()) {
        j.add(penalty, "it would KO you, and you are faster and just used Destiny Bond or Grudge");
        j.add_if(is_alone, if_alone, "it is the last Pokémon");
    }
    let has_lost_points = j.score.odds != unchanged;
    j.score.minds_a_weak_foe |= has_lost_points;
    if is_wary && j.readings.pick(BOND_STACKS, [true, !has_lost_points]) {
        j.add(-15, "you know Destiny Bond or Grudge");
    }
}
