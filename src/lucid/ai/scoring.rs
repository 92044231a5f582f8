//! The order in which a move's rules apply.

use super::judge::{BEST, Judge, KO, POWERFUL, START};
use super::moves::{self, DELAYED};
use super::{attacks, effects, failure, set_up, teamwork};

/// `AI_CheckBadMove`, then `AI_CheckViability`.
pub fn score(j: &mut Judge) {
    if j.foe.team() == j.me.team() {
        return teamwork::aid_partner(j);
    }
    failure::check(j);
    teamwork::combine(j);
    if moves::has_power(j.data) {
        if j.seen().damage == 0 && !DELAYED.contains(&j.data.id) {
            return j.penalise(j.seen().doubt.unwrap_or("it sees no damage"));
        }
        attacks::score(j);
        if j.score() >= START + KO {
            return;
        }
    }
    if j.memory.favours_field_moves == Some(true) && effects::is_powerful(j) {
        return j.add(POWERFUL, "this trainer favours moves that change the field");
    }
    match set_up::case(j) {
        Some(Ok(why)) => return j.add(BEST, why),
        Some(Err(why)) => j.add(0, why),
        None => {}
    }
    effects::score(j);
}
