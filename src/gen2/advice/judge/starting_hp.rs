//! The lowest HP at which a plan still wins often enough.
//!
//! More HP is not always better: the AI reads it, and so do a plan's conditions. So there is no
//! bisection. Each HP gets playouts until it is clear on which side of the mark it lies.

use super::{exact, sampled};
use crate::gen2::advice::Plan;
use crate::gen2::data::Tables;
use crate::gen2::fight::Fight;
use crate::prediction::StartingHp;

const FIRST_ROUND: u64 = 64;
const MOST_PLAYOUTS: u64 = 1 << 18;
const MOST_TURNS: u64 = 6_000_000;
/// In standard errors. Hundreds of HPs are each judged several times, so this is well above 1.96.
const CLEAR: f64 = 3.5;

struct Candidate {
    hp: u16,
    fight: Fight,
    won: f64,
    is_enough: Option<bool>,
}

pub fn lowest(tables: &Tables, fight: &Fight, plan: &Plan, wanted: f64) -> StartingHp {
    let mut effort = 4 * exact::EFFORT;
    let mut candidates: Vec<_> = (1..=fight.battle.player.hp.max)
        .map(|hp| {
            let mut fight = *fight;
            fight.battle.player.active.hp.current = hp;
            fight.tidy();
            Candidate { hp, fight, won: 0.0, is_enough: None }
        })
        .collect();

    let (mut played, mut turns) = (0, 0);
    while played < MOST_PLAYOUTS && turns < MOST_TURNS {
        let total = (2 * played).max(FIRST_ROUND);
        for candidate in undecided(&mut candidates) {
            let tally = sampled::play(tables, &candidate.fight, plan, played..total);
            turns += tally.turns_played;
            candidate.won += tally.won;
            let expected = wanted * total as f64;
            let surplus = candidate.won - expected;
            // The spare wins allow for the skew of a count that is expected to be near its limit.
            let is_clear = surplus.abs() > CLEAR * (expected * (1.0 - wanted)).sqrt() + 2.0;
            candidate.is_enough = is_clear.then_some(surplus > 0.0);
            if candidate.is_enough == Some(true) || turns > MOST_TURNS {
                break;
            }
        }
        played = total;
    }
    for candidate in undecided(&mut candidates) {
        let Some(tally) = exact::tally(tables, &candidate.fight, plan, &mut effort) else { break };
        candidate.is_enough = Some(tally.interval()[0] >= wanted);
    }

    let first = |is: fn(Option<bool>) -> bool| {
        candidates.iter().find(|one| is(one.is_enough)).map(|one| one.hp)
    };
    let hp = first(|is_enough| is_enough == Some(true));
    let perhaps = first(|is_enough| is_enough != Some(false)).filter(|&lowest| Some(lowest) != hp);
    StartingHp { wanted, hp, perhaps }
}

/// Those that could still lower the answer.
fn undecided(candidates: &mut [Candidate]) -> impl Iterator<Item = &mut Candidate> {
    let lower = candidates.iter_mut().take_while(|one| one.is_enough != Some(true));
    lower.filter(|one| one.is_enough.is_none())
}
