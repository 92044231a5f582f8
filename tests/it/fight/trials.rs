//! Picks the turns that are worth playing many times.

use fastrand::Rng;
use mindreader::gen2::battle::Conditions;
use mindreader::gen2::data::{Effect, Move, Tables};
use mindreader::gen2::fight::{Choice, Fight, Question};
use mindreader::slots::MoveSlot;
use rustc_hash::FxHashMap;

use super::compare::Trial;
use super::random::{self, Whim};
use crate::autoplay::stage::Reached;

/// The turns of one made-up fight after another, as the model plays them.
fn turns(tables: &Tables, seed: u64, featured: Option<Move>) -> impl Iterator<Item = Trial> {
    let mut rng = Rng::with_seed(seed);
    let mut fight = random::fight(&mut rng, tables, featured);
    std::iter::repeat_with(move || {
        loop {
            let start = fight;
            match random::choice(&mut rng, tables, &start).filter(|_| rng.u8(..20) > 0) {
                Some(choice) => {
                    fight.play(tables, choice, &mut rng).unwrap();
                    if start.question() == Question::Turn {
                        return Trial { start, choice, whim: Whim(rng.u8(..)) };
                    }
                }
                None => fight = random::fight(&mut rng, tables, featured),
            }
        }
    })
}

/// Whether the turn has enough outcomes to test the odds, and few enough to list quickly.
fn is_telling(tables: &Tables, trial: &Trial, at_most: usize) -> bool {
    (3..at_most).contains(&trial.start.outcomes(tables, trial.choice).unwrap().len())
}

pub fn varied(tables: &Tables, seed: u64) -> Trial {
    let mut later = turns(tables, seed, None).skip(seed as usize % 10);
    later.find(|trial| is_telling(tables, trial, 5000)).unwrap()
}

/// A turn in which the move makes a difference, and if it lasts, one in which it comes to its end.
pub fn showing(tables: &Tables, id: Move) -> Vec<Trial> {
    let first = Choice::Move(MoveSlot::FIRST);
    let all = || turns(tables, 1000 + id as u64, Some(id));
    let at_most = if id == Move::Metronome { 20_000 } else { 5000 };
    let begins = all().map(|trial| Trial { choice: first, ..trial }).find(|trial| {
        let mut idle = *trial;
        idle.start.battle.player.active.moves.0[0] = Some(Move::Splash);
        trial.start.allows(tables, first)
            && trial.start.battle.player.moves.0[0] == Some(id)
            && is_telling(tables, trial, at_most)
            && (id == Move::Splash || distance(tables, trial, &idle) > 0.2)
    });
    let ending: Option<fn(&Fight) -> bool> = match tables.move_data(id).effect {
        Effect::Bide => {
            Some(|fight| fight.player.bide > 0 && fight.battle.player.counts.rollout == 1)
        }
        Effect::Rampage => Some(|fight| fight.battle.player.is(Conditions::RAMPAGING)),
        Effect::Rollout => Some(|fight| fight.battle.player.counts.rollout > 1),
        Effect::HyperBeam => Some(|fight| fight.battle.player.is(Conditions::RECHARGING)),
        Effect::FutureSight => {
            Some(|fight| fight.player.future_sight.is_some_and(|due| due.turns == 1))
        }
        Effect::PerishSong => Some(|fight| fight.battle.player.counts.perish == 1),
        Effect::RazorWind
        | Effect::SkyAttack
        | Effect::SkullBash
        | Effect::Solarbeam
        | Effect::Fly => Some(|fight| {
            fight.battle.player.is(Conditions::CHARGING)
                && fight.player.current == fight.battle.player.moves.0[0]
        }),
        _ => None,
    };
    let ends = ending.map(|is_due| {
        all().find(|trial| is_due(&trial.start) && is_telling(tables, trial, at_most)).unwrap()
    });
    [begins.unwrap()].into_iter().chain(ends).collect()
}

/// The share of the odds on which two turns differ, in more than which move the player used.
fn distance(tables: &Tables, one: &Trial, other: &Trial) -> f64 {
    let mut surplus = FxHashMap::<Reached, f64>::default();
    for (trial, sign) in [(one, 1.0), (other, -1.0)] {
        let used = trial.start.battle.player.moves.0[0];
        for (mut reached, odds) in trial.predicted(tables).unwrap() {
            let (fight, start) = (&mut reached.fight, &trial.start);
            let player = &mut fight.battle.player;
            player.active.moves.0[0].take_if(|id| Some(*id) == used);
            (player.last_move, player.counter_move) = (None, None);
            (player.counts.protect, player.counts.turns) = (0, 0);
            fight.battle.shown_moves = start.battle.shown_moves;
            *surplus.entry(reached).or_default() += sign * odds;
        }
    }
    surplus.into_values().map(f64::abs).sum::<f64>() / 2.0
}
