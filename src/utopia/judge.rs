//! The score of one move at one target, as the rules build it up.

use super::matchup::{Matchup, Strike, TOP_ROLL};
use super::questions::ROUND_ONE;
use crate::gen9::battle::Fighter;
use crate::gen9::data::{Category, Effectiveness, Move, MoveData};
use crate::gen9::readings::{Question, Readings};
use crate::odds::Odds;
use crate::prediction::Reason;

/// What every move starts at.
pub const START: i16 = 90;

/// What the rules made of a move.
#[derive(Clone, Debug)]
pub struct Score {
    /// The score, by the rolls that the rules state.
    pub odds: Odds<i16>,
    /// Points that it may gain on top by no stated rule, and the question that this raises.
    pub slack: Option<(Question, [i16; 2])>,
    /// Whether it is used only if nothing else can be.
    pub is_ruled_out: bool,
    /// Whether it has a rule that would be pointless if a weak foe always drew a random attack.
    pub minds_a_weak_foe: bool,
    /// Kept only on the likeliest reading.
    pub reasons: Vec<Reason>,
}

/// What is settled before any move is scored, because it bears on several.
#[derive(Clone, Copy, Debug, Default)]
pub struct Premises {
    /// How the 90% roll fell, on the reading that priority moves share it.
    pub priority_roll: Option<bool>,
    pub partner_uses_a_status_move: bool,
    pub partner_takes_trick_room: bool,
}

pub struct Judge<'a> {
    pub user: Fighter<'a>,
    /// The target, or for a move that has none the foe that it is judged against.
    pub foe: Fighter<'a>,
    pub data: &'a MoveData,
    pub strike: &'a Strike,
    pub matchup: &'a Matchup<'a>,
    /// The user against each foe.
    pub matchups: &'a [Matchup<'a>],
    pub slot: usize,
    pub premises: Premises,
    pub readings: &'a mut Readings,
    pub score: Score,
}

impl Score {
    pub fn new() -> Self {
        Self {
            odds: Odds::certain(START),
            slack: None,
            is_ruled_out: false,
            minds_a_weak_foe: false,
            reasons: Vec::new(),
        }
    }
}

impl Judge<'_> {
    pub fn add(&mut self, points: i16, why: &'static str) {
        self.may_add(100, points, why);
    }

    pub fn add_if(&mut self, applies: bool, points: i16, why: &'static str) {
        if applies {
            self.add(points, why);
        }
    }

    /// Adds the points on a roll of its own.
    pub fn may_add(&mut self, percent: u8, points: i16, why: &'static str) {
        let [hit, miss] = [percent, 100 - percent].map(|percent| f64::from(percent) / 100.0);
        let roll = [(points, hit), (0, miss)].into_iter().filter(|&(_, odds)| odds > 0.0).collect();
        self.score.odds = self.score.odds.and(&roll, |score, points| score + points);
        self.explain(Some(points), hit, why);
    }

    pub fn rule_out(&mut self, why: &'static str) {
        self.score.is_ruled_out = true;
        self.explain(None, 1.0, why);
    }

    pub fn explain(&mut self, change: Option<i16>, odds: f64, why: &'static str) {
        if self.readings.is_likeliest() {
            self.score.reasons.push(Reason { layer: None, change, odds, why: why.into() });
        }
    }

    pub fn is_doubles(&self) -> bool {
        self.user.battle().doubles
    }

    pub fn is_faster(&mut self) -> bool {
        self.matchup.is_faster(self.readings)
    }

    pub fn knocks_out(&mut self) -> bool {
        self.strike.knocks_out(TOP_ROLL, self.readings)
    }

    pub fn effectiveness(&self) -> Effectiveness {
        self.strike.damage.effectiveness
    }

    pub fn foe_has(&self, category: Category) -> bool {
        self.foe.moves.iter().any(|data| data.category == category)
    }

    pub fn just_used(&self, moves: &[Move]) -> bool {
        self.user.last_move().is_some_and(|last| moves.contains(&last))
    }

    pub fn is_round_one(&mut self) -> bool {
        let (battle, side) = (self.user.battle(), self.user.side());
        let looks_fresh = || {
            side.alive() == side.party.len()
                && self.user.slot() < side.active.len()
                && self.user.everyone().all(|anyone| anyone.history.first_turn)
        };
        let battle_begins = battle.turn.map_or_else(looks_fresh, |turn| turn == 1);
        self.user.history.first_turn && self.readings.pick(ROUND_ONE, [true, battle_begins])
    }
}
