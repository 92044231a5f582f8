//! What each of the enemy's Pokémon does this turn, over every reading.

use super::hits;
use crate::gen9::battle::{Fighter, Team};
use crate::gen9::naming::{self, Deed};
use crate::gen9::readings::{Question, every_reading};
use crate::lucid::ai::{self, Cause, Ledger, Mind};
use crate::prediction::{Choice, Figure, Reason};

pub fn describe(mind: &Mind) -> (Vec<Choice>, Vec<Question>) {
    let enemies = mind.battle.fighters(Team::Enemy);
    let options: Vec<_> =
        enemies.flat_map(|me| options(me).into_iter().map(move |pick| (me, pick))).collect();
    let mut ledger = Ledger::default();
    let survey = every_reading(|readings| {
        let turn = mind.turn(readings, &mut ledger);
        options.iter().map(|&(me, pick)| [turn[me.position()].of(pick); 2]).collect()
    });

    let choice = |((me, pick), [low, high]): ((Fighter, Deed), [f64; 2])| {
        let entry = ledger.get((me.position(), pick));
        let is_a_scored_move = matches!(pick, Deed::Move { .. }) && entry.is_some();
        let causes = entry.iter().flat_map(|entry| &entry.causes).map(|cause| reason(me, cause));
        (is_a_scored_move || high > 0.0).then(|| Choice {
            place: pick.place(me),
            score: entry.and_then(|entry| entry.score),
            reasons: damage_seen(mind, me, pick).into_iter().chain(causes).collect(),
            ..Choice::new(pick.action(me), Figure::between(low, high))
        })
    };
    (options.into_iter().zip(survey.bounds).filter_map(choice).collect(), survey.open)
}

/// All that it might do: its moves by slot, and then the rest.
fn options(me: Fighter) -> Vec<Deed> {
    let aims = |slot| me.foes().chain(me.ally()).map(move |target| ai::pick(me, slot, target));
    let mut options: Vec<_> = (0..me.moves.len()).flat_map(aims).collect();
    options.dedup();
    options.extend(me.side().bench().map(Deed::Switch).chain([Deed::Struggle, Deed::Locked]));
    options
}

fn damage_seen(mind: &Mind, me: Fighter, pick: Deed) -> Vec<Reason> {
    let Deed::Move { slot, target } = pick else { return Vec::new() };
    let is_hit = |foe: &Fighter| target.is_none_or(|at| at == naming::target(*foe));
    let describe = |foe: Fighter| {
        let seen = mind.sees(me, slot, foe);
        (seen.damage > 0).then(|| {
            let (damage, hits) = (seen.damage, hits(seen.hits_to_ko(foe)));
            let why = format!("it sees {damage} damage on {}: {hits}", foe.species.name);
            naming::reason(None, why)
        })
    };
    me.foes().filter(is_hit).filter_map(describe).collect()
}

fn reason(me: Fighter, &Cause { note: (change, why), against, odds }: &Cause) -> Reason {
    let why = match me.foes().find(|foe| Some(foe.position()) == against) {
        Some(foe) => format!("against {}, {why}", foe.species.name).into(),
        None => why.into(),
    };
    Reason { layer: None, change: (change != 0).then_some(change), odds: odds.min(1.0), why }
}
