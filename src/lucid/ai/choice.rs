//! From scores to a move: `ChooseMoveOrAction_Singles` and `ChooseMoveOrAction_Doubles`.

use super::judge::{Judge, START, Scene};
use super::ledger::Ledger;
use super::{moves, scoring, teamwork};
use crate::dice::every_outcome;
use crate::gen9::battle::{Conditions, Fighter};
use crate::gen9::data::{Aim, Move, MoveData};
use crate::gen9::naming::{self, Deed};
use crate::gen9::readings::Readings;
use crate::gen9::scoring::chance_to_win;
use crate::odds::Odds;
use crate::prediction::Target;

/// What one Pokémon does if it stays in. The ledger's causes are weighted by `weight`.
pub fn choose(
    scene: Scene,
    weight: f64,
    readings: &mut Readings,
    ledger: &mut Ledger,
) -> Odds<Deed> {
    let me = scene.me;
    if me.is(Conditions::LOCKED) {
        return Odds::certain(Deed::Locked);
    }
    if (0..me.moves.len()).all(|slot| me.obstacle(slot).is_some()) {
        return Odds::certain(Deed::Struggle);
    }
    let targets: Vec<_> = me.foes().chain(me.ally()).collect();
    let mut row = |&target: &Fighter| -> Vec<_> {
        let slots = 0..me.moves.len();
        slots.map(|slot| score(scene, (slot, target), weight, readings, ledger)).collect()
    };
    let scores: Vec<_> = targets.iter().map(&mut row).collect();
    let tops: Vec<_> = scores.iter().map(|row| highest(row)).collect();

    // It draws the best move for each target, and then the best target.
    let mut picks = Odds::new();
    for (at, (&target, row)) in targets.iter().zip(&scores).enumerate() {
        for (slot, own) in row.iter().enumerate() {
            for (score, odds) in own.iter() {
                let score = Odds::certain(score);
                let odds = odds * beats(&score, row, slot) * beats(&score, &tops, at);
                if odds > 0.0 {
                    picks.add(pick(me, slot, target), odds);
                }
            }
        }
    }
    picks
}

/// The chance that `score` is drawn over all the `others` but the one at `own`.
fn beats(score: &Odds<i16>, others: &[Odds<i16>], own: usize) -> f64 {
    let rivals = others.iter().enumerate().filter(|&(index, _)| index != own);
    chance_to_win(score, rivals.map(|(_, rival)| (rival, 0)))
}

fn highest(scores: &[Odds<i16>]) -> Odds<i16> {
    scores.iter().fold(Odds::certain(i16::MIN), |top, score| top.and(score, i16::max))
}

fn score(
    scene: Scene,
    (slot, target): (usize, Fighter),
    weight: f64,
    readings: &mut Readings,
    ledger: &mut Ledger,
) -> Odds<i16> {
    let me = scene.me;
    let is_at_a_foe = target.team() != me.team();
    let is_left_to_partner = is_at_a_foe
        && !is_for_no_one(&me.moves[slot])
        && teamwork::assigned_foe(me, scene.sight).is_some_and(|foe| foe != target.position());
    let ruled_out = me.obstacle(slot).or(is_left_to_partner.then_some(LEFT_TO_PARTNER));

    let pick = pick(me, slot, target);
    let is_aimless = matches!(pick, Deed::Move { target: None | Some(Target::Ally), .. });
    let against = (is_aimless && is_at_a_foe && me.foes().count() > 1).then(|| target.position());
    let is_described = readings.is_likeliest();
    let mut scores = Odds::new();
    every_outcome(|dice| {
        let mut judge = Judge::new(scene, (slot, target), dice, readings);
        match ruled_out {
            Some(why) => judge.add(-START, why),
            None => scoring::score(&mut judge),
        }
        let (score, notes) = (judge.score(), judge.into_notes());
        scores.add(score, dice.odds());
        if is_at_a_foe || score > 0 {
            let entry = ledger.entry((me.position(), pick));
            entry.widen(score);
            for note in notes.into_iter().filter(|_| is_described) {
                entry.record(note, against, weight * dice.odds());
            }
        }
    });
    scores
}

const LEFT_TO_PARTNER: &str = "a KO is in sight, so the pair take a foe each";

/// Whether it is exempt from the sharing out of foes.
fn is_for_no_one(data: &MoveData) -> bool {
    matches!(data.aim, Aim::User | Aim::OwnSide | Aim::FoeSide | Aim::Field)
        && !matches!(data.id, Move::SleepTalk | Move::Metronome)
}

/// A move, with its target if the user's aim decides whom it hits.
pub fn pick(me: Fighter, slot: usize, target: Fighter) -> Deed {
    let data = &me.moves[slot];
    let takes_no_aim = moves::COUNTERS.contains(&data.id) || me.turns_on_itself(data);
    let target = match moves::aim(me, data) {
        _ if !me.battle().doubles || takes_no_aim => None,
        Aim::One if target.team() != me.team() => Some(naming::target(target)),
        Aim::One | Aim::Ally => Some(Target::Ally),
        _ => None,
    };
    Deed::Move { slot, target }
}
