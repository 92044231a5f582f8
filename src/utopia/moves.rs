//! Which move one of the AI's Pokémon picks, if it doesn't switch.

use smallvec::{SmallVec, smallvec};

use super::contest::{Contest, Entry};
use super::judge::{Judge, Premises, Score};
use super::matchup::{Matchup, Strike, TOP_ROLL, outspeeds};
use super::options::{self, Pair, Pick};
use super::questions::*;
use super::rules;
use crate::gen9::battle::Fighter;
use crate::gen9::data::Move;
use crate::gen9::naming;
use crate::gen9::readings::{Bounds, Question, Readings, every_reading};
use crate::odds::Odds;
use crate::prediction::{Reason, Target};

/// Far enough to put a move below, or above, any that is scored.
const OUT_OF_REACH: i16 = 1000;

pub struct Picks {
    pub picks: Vec<Pick>,
    pub habits: Habits,
    pub open: Vec<Question>,
}

/// How likely it is to pick what its partner must work around.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    pub status_move: Bounds,
    pub trick_room: Bounds,
}

/// The pairs whose odds are added into one figure.
#[derive(Clone, Copy)]
enum Tally {
    /// Those of the pick at this index.
    Pick(usize),
    StatusMove,
    TrickRoom,
}

struct Chooser<'a> {
    user: Fighter<'a>,
    matchups: &'a [Matchup<'a>],
    pairs: Vec<Pair>,
    partner: Habits,
}

/// The odds of each move that can be chosen, beside a partner with these habits.
pub fn choose(matchups: &[Matchup], partner: Habits) -> Picks {
    let user = matchups[0].user;
    let (mut picks, pairs) = options::list(matchups);
    let chooser = Chooser { user, matchups, pairs, partner };
    let habits = [Tally::StatusMove, Tally::TrickRoom];
    let tallies: Vec<_> = (0..picks.len()).map(Tally::Pick).chain(habits).collect();
    let survey = every_reading(|readings| chooser.odds(&tallies, readings, &mut picks));
    picks.iter_mut().zip(&survey.bounds).for_each(|(pick, &bounds)| pick.bounds = bounds);
    let [status_move, trick_room] = [0, 1].map(|habit| survey.bounds[picks.len() + habit]);
    Picks { picks, habits: Habits { status_move, trick_room }, open: survey.open }
}

impl Chooser<'_> {
    /// The odds of each tally, on one reading.
    fn odds(&self, tallies: &[Tally], readings: &mut Readings, picks: &mut [Pick]) -> Vec<Bounds> {
        let mut totals = vec![[0.0; 2]; tallies.len()];
        for (index, (premises, weight)) in self.premises(readings).into_iter().enumerate() {
            let entries = self.entries(premises, readings, picks, index == 0);
            let contest = Contest::new(&entries);
            for (&tally, total) in tallies.iter().zip(&mut totals) {
                let bounds = contest.bounds(|at| self.counts(&self.pairs[at], tally), readings);
                *total = [0, 1].map(|end| f64::min(total[end] + weight * bounds[end], 1.0));
            }
        }
        totals
    }

    fn counts(&self, pair: &Pair, tally: Tally) -> bool {
        match tally {
            Tally::Pick(pick) => pair.pick == pick,
            Tally::StatusMove => !self.user.moves[pair.slot].is_attack(),
            Tally::TrickRoom => self.user.moves[pair.slot].id == Move::TrickRoom,
        }
    }

    /// Each way that the things which bear on several moves can fall, and its odds.
    fn premises(&self, readings: &mut Readings) -> SmallVec<[(Premises, f64); 4]> {
        let user = self.user;
        let mut all: SmallVec<_> = smallvec![(Premises::default(), 1.0)];
        let mut split = |odds: f64, set: fn(&mut Premises, bool)| {
            let both = all.iter().flat_map(|&(mut premises, weight)| {
                [(false, 1.0 - odds), (true, odds)].map(|(holds, odds)| {
                    set(&mut premises, holds);
                    (premises, weight * odds)
                })
            });
            all = both.filter(|&(_, weight)| weight > 0.0).collect();
        };
        if !user.battle().doubles && rules::is_desperate(&self.matchups[0], readings) {
            let quick =
                user.moves.iter().filter(|data| data.is_attack() && user.priority(data) > 0);
            if readings.pick(PRIORITY_ROLL, [false, quick.count() > 1]) {
                split(0.9, |premises, succeeds| premises.priority_roll = Some(succeeds));
            }
        }
        let supports = user.knows(Move::HelpingHand) || user.knows(Move::FollowMe);
        if supports && readings.pick(ORDER, [false, self.partner.status_move[1] > 0.0]) {
            let odds = readings.pick(PARTNER, self.partner.status_move);
            split(odds, |premises, holds| premises.partner_uses_a_status_move = holds);
        }
        if user.knows(Move::TrickRoom) {
            // When both would use it, each is drawn half the time.
            let odds = readings.pick(PARTNER, self.partner.trick_room) / 2.0;
            split(odds, |premises, holds| premises.partner_takes_trick_room = holds);
        }
        all
    }

    /// Scores each pair, and notes in `picks` what the player is to be shown.
    fn entries(
        &self,
        premises: Premises,
        readings: &mut Readings,
        picks: &mut [Pick],
        explains: bool,
    ) -> Vec<Entry> {
        let scores: Vec<_> =
            self.pairs.iter().map(|pair| self.score(pair, premises, readings)).collect();
        let finishers = self.finishers(&scores, readings);
        let explains = explains && readings.is_likeliest();
        let entry = |((pair, mut score), finishes): ((&Pair, Score), bool)| {
            let Pair { slot, target, .. } = *pair;
            let mut entry = Entry { slot, target, odds: score.odds, slack: score.slack };
            let pick = &mut picks[pair.pick];
            if finishes {
                pick.may_finish = true;
                (entry.odds, entry.slack) = (Odds::certain(OUT_OF_REACH), None);
                let why = "you have 16% HP or less, so it picks any attack at random";
                score.reasons = vec![naming::reason(None, why)];
            } else if score.is_ruled_out {
                entry.odds =
                    entry.odds.iter().map(|(score, odds)| (score - OUT_OF_REACH, odds)).collect();
                score.reasons.retain(|reason| reason.change.is_none());
                score.reasons.truncate(1);
            } else {
                let [low, high] = entry.range();
                pick.score =
                    Some(pick.score.map_or([low, high], |[a, b]| [a.min(low), b.max(high)]));
            }
            if explains {
                let foe = pair.foe.filter(|_| pick.target.is_none() && self.matchups.len() > 1);
                pick.reasons
                    .extend(score.reasons.into_iter().map(|reason| self.named(reason, foe)));
            }
            entry
        };
        self.pairs.iter().zip(scores).zip(finishers).map(entry).collect()
    }

    /// A spread move's reason, with the foe that it is about.
    fn named(&self, reason: Reason, foe: Option<usize>) -> Reason {
        let Some(foe) = foe else { return reason };
        let why = format!("at {}, {}", self.matchups[foe].foe.species.name, reason.why).into();
        Reason { why, ..reason }
    }

    fn score(&self, pair: &Pair, premises: Premises, readings: &mut Readings) -> Score {
        let Self { user, matchups, .. } = *self;
        let foe = pair.foe.unwrap_or_else(|| readings.pick(WHICH_FOE, [0, matchups.len() - 1]));
        let (matchup, slot) = (&matchups[foe], pair.slot);
        let (data, strike) = (&user.pokemon().moves[slot], &matchup.dealt[slot]);
        let (foe, score) = (matchup.foe, Score::new());
        let mut judge =
            Judge { user, foe, data, strike, matchup, matchups, slot, premises, readings, score };
        match (data.id, pair.target) {
            (Move::Swagger, Some(Target::Ally)) => rules::swagger_at_the_partner(&mut judge),
            _ => rules::score(&mut judge),
        }
        judge.score
    }

    /// General AI 10: for each pair, whether it is among the random attacks on a nearly beaten foe.
    fn finishers(&self, scores: &[Score], readings: &mut Readings) -> Vec<bool> {
        let on_a_weak_foe = |(pair, score): (&Pair, &Score)| {
            let matchup = &self.matchups[pair.foe?];
            let data = &self.user.moves[pair.slot];
            let counts = data.is_attack() && data.id != Move::FutureSight && !score.is_ruled_out;
            (counts && matchup.foe.hp_percent() <= 16.0).then_some(&matchup.dealt[pair.slot])
        };
        let strikes: Vec<_> = self.pairs.iter().zip(scores).map(on_a_weak_foe).collect();
        let has_a_rule =
            strikes.iter().zip(scores).any(|(it, score)| it.is_some() && score.minds_a_weak_foe);
        let applies = strikes.iter().any(Option::is_some)
            && self.is_the_faster_of_its_side(readings)
            && readings.pick(FINISH_OR_SCORE, [true, !has_a_rule]);
        let finishes = |strike: Option<&_>| {
            strike.filter(|_| applies).is_some_and(|strike: &Strike| {
                let knocks_out = strike.knocks_out(TOP_ROLL, readings);
                readings.pick(FINISH_WITH_ANY, [true, knocks_out])
            })
        };
        strikes.into_iter().map(finishes).collect()
    }

    fn is_the_faster_of_its_side(&self, readings: &mut Readings) -> bool {
        let Some(ally) = self.user.ally() else { return true };
        let speeds = [self.user.speed(), ally.speed()];
        outspeeds(self.user, speeds, readings)
            && readings.pick(FASTER_PARTNER, [true, speeds[0] != speeds[1]])
    }
}
